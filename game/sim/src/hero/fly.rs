//! Gable flaps without limit and falls slowly. With Pip or snow on him he flies lower and slower.

use super::Mover;
use crate::{Condition, EventKind, Input, Tick};

/// One wingbeat takes him this far past the height at which he can flap no more.
const OVERSHOOT: i32 = 24;

/// Whether he is too high to take Pip aboard. Otherwise she could jump off at his limit, be caught
/// above it, and so climb for ever.
pub(super) fn is_out_of_reach(tick: &Tick) -> bool {
    let (pip, gable) = (&tick.state.pip, &tick.state.gable);
    let limit = pip.floor_y - tick.world.tuning.gable.laden_lift - OVERSHOOT;
    !gable.is_on_a_floor() && gable.body.at.y < limit
}

pub(super) fn steer_and_flap(mover: &mut Mover) {
    let gable = &mover.tuning.gable;
    let laden = mover.me.is(Condition::CARRYING) || mover.partner.is(Condition::RIDING);
    let floor_y = if laden { mover.partner.floor_y } else { mover.me.floor_y };
    let laden = laden || mover.me.is(Condition::CHILLED);
    let flight = if laden { gable.laden } else { gable.free };

    mover.steer(flight.gait);
    let plunges = mover.buttons.holds(Input::DOWN) || mover.me.is(Condition::DOWNED);
    mover.fall(if plunges { gable.dive } else { flight.fall });

    mover.me.wingbeat.count_down();
    let beat_is_due = mover.buttons.holds(Input::JUMP) && !mover.me.wingbeat.is_running();
    let too_high = laden && mover.me.body.at.y <= floor_y - gable.laden_lift;
    if (mover.buttons.pressed(Input::JUMP) || beat_is_due)
        && !too_high
        && !mover.me.is_under_water()
    {
        mover.me.body.velocity.y = mover.me.body.velocity.y.min(-flight.flap_speed);
        mover.me.wingbeat = gable.wingbeat;
        mover.me.condition.remove(Condition::GROUNDED | Condition::RIDING);
        mover.announce(EventKind::Flapped);
    }
}
