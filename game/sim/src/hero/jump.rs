//! Pip's jump, with the windows that forgive a press a little late or a little early.

use super::{HeroState, Mover};
use crate::{Condition, EventKind, Fall, Input, PipTuning, Ticks};

pub(super) fn fall_or_jump(mover: &mut Mover) {
    let pip = &mover.tuning.pip;
    let holding = mover.buttons.holds(Input::JUMP);
    let pressed = mover.buttons.pressed(Input::JUMP);

    let near_apex = holding && mover.me.body.velocity.y.abs() < pip.apex_speed;
    let gravity = if near_apex { pip.fall.gravity / 2 } else { pip.fall.gravity };
    mover.fall(Fall { gravity, ..pip.fall });

    if holding && mover.me.jump_hold.is_running() {
        mover.me.body.velocity.y = mover.me.body.velocity.y.min(-pip.jump_speed);
        mover.me.jump_hold.count_down();
    } else {
        mover.me.jump_hold = Ticks::NONE;
    }

    let wants_to = pressed || mover.me.jump_buffer.is_running();
    let has_footing = mover.me.can_push_off() || mover.me.coyote.is_running();
    keep_windows(mover.me, pip, pressed);

    if wants_to && has_footing && !mover.me.is(Condition::CRAWLING) {
        let hold = if mover.me.is(Condition::MERMAID) {
            mover.tuning.relics.sash.hop_hold
        } else if mover.is_hauling_stone() {
            pip.haul_jump_hold
        } else {
            pip.jump_hold
        };
        leap(mover.me, pip, hold);
        mover.announce(EventKind::Jumped);
    } else if pressed && has_air_jump(mover) {
        leap(mover.me, pip, pip.jump_hold);
        mover.me.condition.insert(Condition::AIR_JUMP_SPENT);
        mover.announce(EventKind::AirJumped);
    }
}

impl HeroState {
    fn can_push_off(&self) -> bool {
        // Not on the way out of the water, or one jump would count as two.
        let is_leaving = self.body.velocity.y < -crate::Fx::from_num(2);
        self.is(Condition::GROUNDED) || (self.is(Condition::AFLOAT) && !is_leaving)
    }
}

fn keep_windows(me: &mut HeroState, pip: &PipTuning, pressed: bool) {
    me.coyote.count_down();
    me.jump_buffer.count_down();
    if me.can_push_off() {
        me.coyote = pip.coyote_time;
    }
    if pressed {
        me.jump_buffer = pip.jump_buffer;
    }
}

/// Gable's wings lend her one while she carries him awake, and so does a boon.
fn has_air_jump(mover: &Mover) -> bool {
    (mover.me.is(Condition::CARRYING) || (mover.has_spring && !mover.me.is(Condition::CRAWLING)))
        && !mover.is_hauling_stone()
        && !mover.me.is(Condition::AIR_JUMP_SPENT)
}

pub(super) fn leap(me: &mut HeroState, pip: &PipTuning, hold: Ticks) {
    me.body.velocity.y = -pip.jump_speed;
    // This tick is the first of the hold.
    me.jump_hold = hold;
    me.jump_hold.count_down();
    me.coyote = Ticks::NONE;
    me.jump_buffer = Ticks::NONE;
    me.condition.remove(Condition::GROUNDED | Condition::RIDING);
}
