//! In deep water both heroes bob up to the surface. The statue sinks, with whoever hauls it.

use super::Mover;
use crate::number::{ZERO, approach};
use crate::{Condition, HeroState};

impl HeroState {
    pub fn is_under_water(&self) -> bool {
        self.is(Condition::SWIMMING) && !self.is(Condition::AFLOAT)
    }
}

/// Stands in for gravity. Returns whether it did: a hero who is jumping out is left to that.
pub(super) fn bob_or_sink(mover: &mut Mover) -> bool {
    let water = &mover.tuning.water;
    let speed = mover.me.body.velocity.y;
    let is_heavy = mover.me.is(Condition::STONE) || mover.is_hauling_stone();
    mover.me.body.velocity.y = match mover.me.is(Condition::AFLOAT) {
        _ if is_heavy && mover.me.is(Condition::GROUNDED) => speed,
        _ if is_heavy => approach(speed, water.sink, water.drag),
        false => approach(speed, -water.rise, water.drag),
        true if speed < -water.rise => return false,
        true => approach(speed.max(ZERO), ZERO, water.drag),
    };
    true
}
