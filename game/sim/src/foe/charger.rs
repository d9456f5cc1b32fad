//! A charger announces its run, cannot turn, and is stunned by a wall or the statue.

use super::Mood;
use crate::solids::Solids;
use crate::thing::Turn;
use crate::weapon::Zone;
use crate::{Charger, Condition, EventKind, Fx, Hero, TILE, Ticks, Vector};

/// It sees only along its own floor.
const HEED: i32 = 2 * TILE;
const LONGEST_RUN: Ticks = Ticks(75);
const BREATHER: Ticks = Ticks(30);

pub(super) fn guard(turn: &mut Turn, solids: &Solids, charger: &Charger) {
    let (side, time) = (turn.me().facing(), turn.me().timer);
    turn.brake(Fx::from_num(1) / 4);
    match turn.me().mood() {
        Mood::Calm | Mood::Hunting if time >= BREATHER => look_out(turn, solids, charger),
        Mood::Warning if time >= charger.warning => {
            turn.me().enter(Mood::Attacking);
            turn.announce(EventKind::FoeCharged);
        }
        Mood::Attacking if time >= LONGEST_RUN => turn.me().enter(Mood::Calm),
        Mood::Attacking => turn.me().body.velocity.x = charger.speed * side,
        Mood::Stunned if time >= charger.stun => turn.me().enter(Mood::Calm),
        _ => {}
    }

    let heading = turn.me().body.velocity.x.signum().to_num();
    let is_at_an_edge = solids.support(turn.area())
        && !turn.has_floor_ahead(solids, heading)
        && !solids.block(turn.area().moved(heading * turn.area().width(), 0));
    if is_at_an_edge {
        turn.me().body.stop_x();
    }
    turn.fall();
    let hit_a_wall = !turn.travel(solids).0;
    let hit_the_statue = turn.tick.state.gable.is(Condition::STONE)
        && turn.touches(Hero::Gable, turn.area())
        && (turn.tick.state.gable.body.at.x - turn.area().centre().x) * side > 0;

    if turn.me().mood() == Mood::Attacking && (hit_a_wall || hit_the_statue) {
        turn.me().body.velocity = Vector { x: Fx::from_num(-2 * side), y: Fx::from_num(-3) };
        turn.me().enter(Mood::Stunned);
        turn.announce(EventKind::FoeCrashed);
    } else if turn.me().mood() == Mood::Attacking && is_at_an_edge {
        turn.me().enter(Mood::Calm);
    }
}

fn look_out(turn: &mut Turn, solids: &Solids, charger: &Charger) {
    let (middle, sight) = (turn.area().centre(), turn.placed().range.unwrap_or(charger.sight));
    let prey = turn.prey(|_, at| {
        (at.x - middle.x).abs() <= sight && (at.y - middle.y).abs() <= HEED && turn.sees(solids, at)
    });
    if let Some(prey) = prey {
        turn.turn_to(prey);
        turn.me().enter(Mood::Warning);
        turn.announce(EventKind::FoeWarned);
    }
}

/// Its horn turns a blade that comes from the front.
pub(super) fn is_shielded(turn: &mut Turn, zone: &Zone) -> bool {
    let me = turn.me();
    zone.push.x * me.facing() < Fx::default() && me.mood() != Mood::Stunned && !me.is_frozen()
}
