//! Either hero can lift, carry and throw the other, and the carried one can always jump off.

use super::{fly, jump, seat};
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
            if thing::grab_within_reach(tick, hero) {
                continue;
            } else if tick.state[hero].is(Condition::SEATED) {
                return seat::get_out(tick, hero);
            } else if seat::get_in(tick, hero) {
                return;
            } else if tick.state[hero].is(Condition::CARRYING) {
                return throw(tick, hero);
            } else if can_lift(tick, hero) {
                return lift(tick, hero);
            }
        }
    }
}

pub(crate) fn can_lift(tick: &Tick, hero: Hero) -> bool {
    let reach = tick.hitbox(hero).grown(tick.world.tuning.reach);
    let pip = &tick.state.pip;
    // A mermaid swims stretched out, and straightens up if there is room.
    let is_upright = !pip.is(Condition::CRAWLING)
        || (pip.is(Condition::SWIMMING)
            && !Solids::of(tick.world, tick.state, pip.room)
                .block(pip.body.rect(tick.world.tuning.size)));
    reach.overlaps(tick.hitbox(hero.partner()))
        && !tick.state[hero].is(Condition::STONE)
        && is_upright
        && !Hero::BOTH.into_iter().any(|hero| tick.state.is_borne(hero))
        && !(hero == Hero::Gable && fly::is_out_of_reach(tick))
}

pub(crate) fn lift(tick: &mut Tick, carrier: Hero) {
    tick.state.pip.condition.remove(Condition::CRAWLING);
    tick.state.pip.hand.stop();
    tick.state[carrier].condition.insert(Condition::CARRYING);
    tick.state[carrier].condition.remove(Condition::RIDING);
    let carried = &mut tick.state[carrier.partner()];
    carried.condition.remove(Condition::GROUNDED | Condition::RIDING);
    (carried.coyote, carried.jump_hold, carried.tumble) = (Ticks::NONE, Ticks::NONE, Ticks::NONE);
    tick.announce(carrier, EventKind::Lifted);
}

/// Ends a carry. The carried hero keeps the carrier's speed.
pub(crate) fn let_go(tick: &mut Tick, carrier: Hero) {
    tick.state[carrier].condition.remove(Condition::CARRYING);
}

fn throw(tick: &mut Tick, carrier: Hero) {
    let tuning = &tick.world.tuning.carrying;
    let (side, upwards) =
        (tick.buttons(carrier).sideways(), tick.buttons(carrier).holds(Input::UP));
    if side == 0 && !upwards {
        set_down(tick, carrier);
        return tick.announce(carrier, EventKind::Dropped);
    }
    let_go(tick, carrier);
    let speed = if upwards { tuning.lob } else { tuning.throw };
    let thrown = &mut tick.state[carrier.partner()];
    thrown.body.velocity = Vector { x: speed.x * side, y: -speed.y };
    thrown.tumble = tuning.tumble;
    tick.announce(carrier, EventKind::Threw);
}

/// Gable just lets Pip fall. She puts him down in front of her, and lower than her head, or he
/// would land on it.
fn set_down(tick: &mut Tick, carrier: Hero) {
    let_go(tick, carrier);
    tick.state[carrier.partner()].body.velocity = Vector::default();
    if carrier == Hero::Pip {
        let (size, facing) = (tick.world.tuning.size, tick.state.pip.facing());
        let solids = Solids::of(tick.world, tick.state, tick.state.gable.room);
        tick.state.gable.body.shift_x(facing * size.width, size, &solids);
        tick.state.gable.body.shift_y(size.height / 4, size, &solids);
    }
}

fn jump_off(tick: &mut Tick, hero: Hero) {
    if tick.state[hero].is(Condition::STONE) {
        // All that a statue can do is topple.
        set_down(tick, hero.partner());
    } else {
        let_go(tick, hero.partner());
    }
    if hero == Hero::Pip {
        let pip = &tick.world.tuning.pip;
        jump::leap(&mut tick.state.pip, pip, pip.jump_hold);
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
    if carrier.is_on_a_floor() {
        carried.floor_y = carrier.floor_y;
        carried.condition.remove(Condition::DASH_SPENT | Condition::GUSTED);
    }
    // Near the ground there is no room below him, so he holds her out in front.
    let squeezed = tuning.carrying.hang - (carried.body.at.y - carrier.body.at.y);
    carried.body.shift_x(carrier.facing() * (squeezed / 2), tuning.size, &solids);
}
