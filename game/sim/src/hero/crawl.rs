//! Pip fits through one-tile gaps, and stands up only where there is room.

use super::Mover;
use crate::{Condition, EventKind, Input};

pub(super) fn duck_or_stand(mover: &mut Mover) {
    let me = &mut *mover.me;
    let ducking = mover.buttons.holds(Input::DOWN)
        && !mover.buttons.holds(Input::JUMP)
        && me.is(Condition::GROUNDED)
        && !me.is(Condition::CARRYING);

    if ducking && !me.is(Condition::CRAWLING) {
        me.condition.insert(Condition::CRAWLING);
        mover.announce(EventKind::Crouched);
    } else if !ducking && !mover.solids.block(me.body.rect(mover.tuning.size)) {
        me.condition.remove(Condition::CRAWLING);
    }
}
