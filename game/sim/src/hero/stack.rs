//! Heroes never block each other. They can stand on each other, and they nudge.

use super::fly;
use crate::number::ZERO;
use crate::solids::Solids;
use crate::{Condition, Hero, Rect, Tick};

/// Lands one hero on the other's head and keeps them there. `before` holds both hitboxes from
/// before they moved.
pub(super) fn stand_on_each_other(tick: &mut Tick, before: [Rect; 2]) {
    for rider in Hero::BOTH {
        let was_riding = tick.state[rider].is(Condition::RIDING);
        let riding = !is_either_borne(tick) && settle_on_partner(tick, rider, before);
        let base = tick.state[rider.partner()];
        let me = &mut tick.state[rider];
        me.condition.set(Condition::RIDING, riding);
        if riding {
            if base.is_on_a_floor() && me.act().is_none() {
                me.floor_y = base.floor_y;
                me.condition.remove(Condition::DASH_SPENT | Condition::GUSTED);
            }
            if let Some(thud) = me.touch_down() {
                tick.announce(rider, thud);
            }
        } else if was_riding {
            me.condition.remove(Condition::GROUNDED);
        }
    }
}

fn settle_on_partner(tick: &mut Tick, rider: Hero, before: [Rect; 2]) -> bool {
    let (base, base_before) = (tick.hitbox(rider.partner()), before[rider.partner().index()]);
    let me = tick.state[rider];
    let riding = me.is(Condition::RIDING);
    let fell_onto = before[rider.index()].bottom <= base_before.top
        && me.body.at.y >= base.top
        && tick.hitbox(rider).shares_columns(base)
        && !me.is(Condition::GROUNDED)
        && !(rider == Hero::Pip && fly::is_out_of_reach(tick));
    let partner_rides = tick.state[rider.partner()].is(Condition::RIDING);
    if me.body.velocity.y < ZERO || partner_rides || !(riding || fell_onto) {
        return false;
    }

    let size = me.size(&tick.world.tuning);
    let solids = Solids::of(tick.world, tick.state, me.room);
    let body = &mut tick.state[rider].body;
    if riding {
        body.shift_x(base.left - base_before.left, size, &solids);
    }
    let gap = base.top - body.at.y;
    body.rect(size).shares_columns(base)
        && gap.abs() < size.height
        && body.shift_y(gap, size, &solids)
}

/// Eases two heroes who stand in one place apart, so that neither hides the other.
pub(super) fn nudge_apart(tick: &mut Tick) {
    let standing_still = |hero: Hero| {
        tick.state[hero].is(Condition::GROUNDED) && tick.state[hero].body.velocity.x == ZERO
    };
    let crowded = tick.hitbox(Hero::Pip).overlaps(tick.hitbox(Hero::Gable));
    if !crowded || is_either_borne(tick) || !Hero::BOTH.into_iter().all(standing_still) {
        return;
    }
    let pip_side = match (tick.state.pip.body.at.x - tick.state.gable.body.at.x).signum() {
        0 => tick.state.pip.facing(),
        side => side,
    };
    for (hero, side) in [(Hero::Pip, pip_side), (Hero::Gable, -pip_side)] {
        let solids = Solids::of(tick.world, tick.state, tick.state[hero].room);
        let floor_goes_on = solids.support(tick.hitbox(hero).moved(side, 0));
        let me = &mut tick.state[hero];
        if floor_goes_on && !me.is(Condition::STONE) {
            let size = me.size(&tick.world.tuning);
            me.body.shift_x(side, size, &solids);
        }
    }
}

fn is_either_borne(tick: &Tick) -> bool {
    Hero::BOTH.into_iter().any(|hero| tick.state.is_borne(hero))
}
