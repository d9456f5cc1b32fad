//! A chaser hunts the nearest hero in its territory, on foot, on the wing or under water.

use super::Mood;
use crate::number::{approach, wave};
use crate::solids::Solids;
use crate::thing::Turn;
use crate::{Chaser, Condition, EventKind, Fx, Locomotion, Point, Rect, TILE, Ticks, Vector};

const REELING: Ticks = Ticks(20);
/// With nobody to hunt it wanders this far to each side of home, and back in this long.
const STROLL: i32 = TILE + TILE / 2;
const STROLL_LAP: u32 = 300;
/// A walker ignores whoever is further above or below it than this.
const WALKER_HEED: i32 = 4 * TILE;

pub(super) fn hunt(turn: &mut Turn, solids: &Solids, chaser: &Chaser) {
    let (placed, now) = (turn.placed(), turn.tick.state.tick);
    let (home, middle) = (placed.area.centre(), turn.area().centre());
    let territory = Rect::around(home, placed.range.unwrap_or(chaser.territory));
    let prey = turn.prey(|hero, at| {
        let is_in_its_element = match chaser.moves {
            Locomotion::Walks => (at.y - middle.y).abs() <= WALKER_HEED,
            Locomotion::Flies => !turn.tick.state[hero].is_under_water(),
            Locomotion::Swims => turn.tick.state[hero].is(Condition::SWIMMING),
        };
        territory.touches(at) && is_in_its_element && turn.sees(solids, at)
    });

    let (target, speed) = match (turn.me().mood(), prey) {
        (Mood::Stunned, _) => {
            if turn.me().timer >= REELING {
                turn.me().enter(Mood::Hunting);
            }
            (middle, chaser.speed)
        }
        (Mood::Calm, Some(prey)) => {
            turn.me().enter(Mood::Warning);
            turn.announce(EventKind::FoeAlerted);
            (prey, Fx::default())
        }
        (Mood::Warning, Some(prey)) if turn.me().timer < chaser.warning => (prey, Fx::default()),
        (mood, Some(prey)) => {
            if mood != Mood::Hunting {
                turn.me().enter(Mood::Hunting);
            }
            (prey, chaser.speed)
        }
        (mood, None) => {
            if mood != Mood::Calm {
                turn.me().enter(Mood::Calm);
            }
            (home.moved(wave(now, STROLL_LAP, STROLL) * turn.inwards(), 0), chaser.speed / 3)
        }
    };
    head_for(turn, solids, chaser, target, speed);
}

fn head_for(turn: &mut Turn, solids: &Solids, chaser: &Chaser, target: Point, speed: Fx) {
    let middle = turn.area().centre();
    if (target.x - middle.x).abs() > 2 {
        turn.turn_to(target);
    }
    let before = turn.me().body;
    let target =
        if chaser.moves == Locomotion::Walks { Point { y: middle.y, ..target } } else { target };
    let wanted = Vector::between(middle, target, speed);
    turn.me().body.velocity.x = approach(before.velocity.x, wanted.x, chaser.acceleration);

    if chaser.moves == Locomotion::Walks {
        let heading = turn.me().body.velocity.x.signum().to_num();
        // Only a shove takes it over an edge.
        let is_careful = turn.me().mood() != Mood::Stunned && solids.support(turn.area());
        if is_careful && !turn.has_floor_ahead(solids, heading) {
            turn.me().body.stop_x();
        }
        turn.fall();
        turn.travel(solids);
        return;
    }
    turn.me().body.velocity.y = approach(before.velocity.y, wanted.y, chaser.acceleration);
    turn.travel(&solids.hard());

    let is_wet = |at: Point| solids.ground.is_wet(at.moved(0, middle.y - before.at.y));
    let belongs = |at: Point| is_wet(at) == (chaser.moves == Locomotion::Swims);
    if belongs(before.at) && !belongs(turn.me().body.at) {
        let body = &mut turn.me().body;
        body.at.y = before.at.y;
        body.stop_y();
        if !belongs(body.at) || solids.block(turn.area()) {
            turn.me().body.at = before.at;
        }
    }
}
