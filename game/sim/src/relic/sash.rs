//! The Tide Sash: as a mermaid Pip dives, swims fast, leaps from the water and tows Gable under.

use crate::hero::Mover;
use crate::number::{ZERO, approach};
use crate::{Aim, Condition, EventKind, Hero, Input, Tick, Ticks, Vector};

const TICKS_PER_STROKE: u32 = 24;

pub(super) fn grow_or_shed_tail(tick: &mut Tick) {
    tick.state.pip.condition.toggle(Condition::MERMAID);
    let grown = tick.state.pip.is(Condition::MERMAID);
    tick.announce(Hero::Pip, if grown { EventKind::TailGrown } else { EventKind::TailShed });
}

pub(crate) fn swim(mover: &mut Mover) {
    let sash = &mover.tuning.relics.sash;
    let towing = mover.me.is(Condition::CARRYING);
    let (gait, leap) = if towing { (sash.tow, sash.towing_leap) } else { (sash.swim, sash.leap) };
    // Stretched out, she is as low as when she crawls.
    mover.me.condition.set(Condition::CRAWLING, !towing);
    (mover.me.jump_hold, mover.me.jump_buffer) = (Ticks::NONE, Ticks::NONE);

    let rising = mover.buttons.holds(Input::JUMP);
    let mut aim = mover.buttons.aim().unwrap_or(Aim::sideways(0));
    aim.y = if rising { -1 } else { aim.y };
    if mover.me.is(Condition::AFLOAT) && rising {
        mover.me.fling(Vector { x: gait.speed * i32::from(aim.x), y: -leap }, Ticks::NONE);
        return mover.announce(EventKind::Leapt);
    }

    let velocity = &mut mover.me.body.velocity;
    // Swimming up ends at the surface. Being thrown up does not.
    if mover.me.condition.contains(Condition::AFLOAT) && velocity.y >= -gait.speed {
        (aim.y, velocity.y) = (aim.y.max(0), velocity.y.max(ZERO));
    }
    let wanted = aim.at_speed(gait.speed);
    velocity.x = approach(velocity.x, wanted.x, gait.acceleration);
    velocity.y = approach(velocity.y, wanted.y, gait.acceleration);
    mover.me.tumble = Ticks::NONE;
    mover.me.face(aim.x.into());
    if wanted != Vector::default() && mover.now.is_multiple_of(TICKS_PER_STROKE) {
        mover.announce(EventKind::Stroked);
    }
}
