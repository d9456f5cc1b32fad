//! Either hero can lift, carry and throw the other, and the carried one can always jump off.

use super::jump;
use crate::solids::Solids;
use crate::{Condition, EventKind, Hero, Input, Tick, Ticks, Vector, thing};

pub(crate) fn lift_and_let_go(tick: &mut Tick) {
    for hero in Hero::BOTH {
        let buttons = tick.buttons(hero);
        if tick.state.is_carried(hero) {
            if buttons.pressed(Input::JUMP) {
                return jump_off(tick, hero);
            }
        } else if buttons.pressed(Input::GRAB) {
            if hero == Hero::Pip && thing::open_within_reach(tick) {
                continue;
            } else if tick.state[hero].is(Condition::CARRYING) {
                return throw(tick, hero);
            } else if can_lift(tick, hero) {
                return lift(tick, hero);
            }
        }
    }
}

fn can_lift(tick: &Tick, hero: Hero) -> bool {
    let reach = tick.hitbox(hero).grown(tick.world.tuning.reach);
    reach.overlaps(tick.hitbox(hero.partner()))
        && !tick.state[hero].is(Condition::STONE)
        && !tick.state.pip.is(Condition::CRAWLING)
}

fn lift(tick: &mut Tick, carrier: Hero) {
    tick.state[carrier].condition.insert(Condition::CARRYING);
    tick.state[carrier].condition.remove(Condition::RIDING);
    let carried = &mut tick.state[carrier.partner()];
    carried.condition.remove(Condition::GROUNDED | Condition::RIDING);
    (carried.coyote, carried.jump_hold, carried.tumble) = (Ticks::NONE, Ticks::NONE, Ticks::NONE);
    tick.announce(carrier, EventKind::Lifted);
}

/// Ends a carry. The carried hero keeps the carrier's speed.
pub(super) fn let_go(tick: &mut Tick, carrier: Hero) {
    tick.state[carrier].condition.remove(Condition::CARRYING);
}

fn throw(tick: &mut Tick, carrier: Hero) {
    let_go(tick, carrier);
    let tuning = &tick.world.tuning.carrying;
    let buttons = tick.buttons(carrier);
    let side = buttons.sideways();
    let (speed, side, kind) = match (buttons.holds(Input::UP), side) {
        (true, _) => (tuning.lob, side, EventKind::Threw),
        (false, 0) if carrier == Hero::Gable => (Vector::default(), 0, EventKind::Dropped),
        (false, 0) => (tuning.set_down, tick.state[carrier].facing(), EventKind::Dropped),
        (false, _) => (tuning.throw, side, EventKind::Threw),
    };
    let thrown = &mut tick.state[carrier.partner()];
    thrown.body.velocity = Vector { x: speed.x * side, y: -speed.y };
    if side != 0 || kind == EventKind::Threw {
        thrown.tumble = tuning.tumble;
    }
    tick.announce(carrier, kind);
}

fn jump_off(tick: &mut Tick, hero: Hero) {
    let_go(tick, hero.partner());
    let tuning = &tick.world.tuning;
    let me = &mut tick.state[hero];
    if hero == Hero::Pip {
        jump::leap(me, &tuning.pip, tuning.pip.jump_hold);
    } else if me.is(Condition::STONE) {
        let topple = tuning.carrying.set_down;
        me.body.velocity = Vector { x: topple.x * me.facing(), y: -topple.y };
    }
    tick.announce(hero, EventKind::Jumped);
}

/// Puts the carried hero where the carrier holds them.
///
/// They start from the carrier's own place, which is free, and slide towards the hold. So a low
/// roof squeezes the two together and never pushes either into a wall.
pub(crate) fn bring_along(tick: &mut Tick) {
    let Some(hero) = Hero::BOTH.into_iter().find(|&hero| tick.state.is_carried(hero)) else {
        return;
    };
    let tuning = &tick.world.tuning;
    let carrier = tick.state[hero.partner()];
    let solids = Solids::of(tick.world, tick.state, carrier.room);
    let carried = &mut tick.state[hero];
    carried.body = carrier.body;
    carried.face(carrier.facing());
    if hero == Hero::Gable {
        carried.body.shift_y(-tuning.size.height, tuning.size, &solids);
        return;
    }
    carried.body.shift_y(tuning.carrying.hang, tuning.size, &solids);
    if carrier.is(Condition::GROUNDED) {
        carried.floor_y = carrier.floor_y;
    }
    // Near the ground there is no room below him, so he holds her out in front.
    let squeezed = tuning.carrying.hang - (carried.body.at.y - carrier.body.at.y);
    carried.body.shift_x(carrier.facing() * (squeezed / 2), tuning.size, &solids);
}
