//! Crates of every [`Make`] bear heroes, and float or sink.

use super::{Turn, riders};
use crate::number::{ZERO, approach};
use crate::solids::Solids;
use crate::weapon::{Answer, Zone};
use crate::{Condition, EventKind, Fx, Hero, Make, Rect, Status, TILE};

const SAIL_HEIGHT: i32 = 2 * TILE;
const TICKS_PER_SCRAPE: u32 = 14;

pub(super) fn slide(turn: &mut Turn, make: Make, friction: Fx) {
    let (before, room) = (turn.area(), turn.me().room);
    let solids = Solids::of(turn.tick.world, turn.tick.state, room);
    let shove = if matches!(make, Make::Wood | Make::Keg) { be_pushed(turn) } else { 0 };
    let speed = &mut turn.me().body.velocity.x;
    *speed = if shove == 0 { approach(*speed, ZERO, friction) } else { Fx::from_num(shove) };
    float_or_fall(turn, &solids, make);

    let was_falling = turn.me().body.velocity.y > Fx::from_num(2);
    if !turn.travel(&solids).1 && was_falling {
        turn.announce(EventKind::CrateLanded);
    }
    if shove != 0 {
        // It stops with the hero, so that it can be placed to the pixel.
        turn.me().body.stop_x();
    }
    let is_sliding = turn.area().left != before.left;
    turn.me().status.set(Status::BUSY, is_sliding);
    if is_sliding && solids.support(before) && turn.tick.state.tick.is_multiple_of(TICKS_PER_SCRAPE)
    {
        turn.announce(EventKind::CrateScraped);
    }
    riders::take_along(turn, before);
}

/// Which way the heroes, taken together, are walking into it.
fn be_pushed(turn: &mut Turn) -> i32 {
    let area = turn.area();
    let mut push = |hero: Hero| {
        let (side, me) = (turn.tick.buttons(hero).sideways(), turn.tick.state[hero]);
        let pushes = me.condition.intersects(Condition::GROUNDED | Condition::SWIMMING)
            && !me.is(Condition::STONE)
            && !turn.tick.state.is_borne(hero)
            && !turn.touches(hero, area)
            && turn.touches(hero, area.moved(-2 * side, 0));
        if pushes {
            turn.tick.state[hero].condition.insert(Condition::PUSHING);
        }
        side * i32::from(pushes)
    };
    (push(Hero::Pip) + push(Hero::Gable)).signum()
}

/// What floats comes to rest with its middle at the surface.
fn float_or_fall(turn: &mut Turn, solids: &Solids, make: Make) {
    let (waterline, fall) = (turn.area().centre(), turn.tick.world.tuning.pip.fall);
    let (one, body) = (Fx::from_num(1), &mut turn.me().body);
    if make == Make::Stone && solids.ground.is_wet(waterline) {
        body.velocity.y = approach(body.velocity.y, one * 2, fall.gravity);
    } else if make != Make::Stone && solids.ground.is_wet(waterline.moved(0, -1)) {
        body.velocity.y = approach(body.velocity.y, -one, fall.gravity);
    } else if !solids.ground.is_wet(waterline) {
        body.velocity.y = approach(body.velocity.y, fall.cap, fall.gravity);
    } else if body.velocity.y <= one {
        body.stop_y();
    }
    if body.velocity.y <= fall.gravity && body.velocity.y > ZERO && solids.support(turn.area()) {
        turn.me().body.stop_y();
    }
}

pub(super) fn blow(turn: &mut Turn, zone: &Zone, make: Make) -> Answer {
    let (area, is_raft) = (turn.area(), make == Make::Raft);
    let sail = if is_raft { Rect { top: area.top - SAIL_HEIGHT, ..area } } else { area };
    if make == Make::Stone || zone.push.x == ZERO || !zone.area.overlaps(sail) {
        return Answer::Missed;
    }
    turn.me().body.velocity.x = zone.push.x;
    if is_raft { Answer::Absorbed } else { Answer::Stood }
}
