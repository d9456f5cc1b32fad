//! Frost ink: a bolt that freezes what it meets.

use super::Relic;
use crate::weapon::shot;
use crate::{Aim, Condition, EventKind, Hero, Tick};

pub(super) fn cast(tick: &mut Tick, aim: Aim) {
    let frost = &tick.world.tuning.relics.frost;
    tick.state.gable.hand.begin(Relic::FrostInk, aim, frost.lasts);
    tick.announce(Hero::Gable, EventKind::FrostCast);

    let mut from = tick.hitbox(Hero::Gable).centre();
    // From the floor it flies low enough for whatever crawls there.
    from.y += if tick.state.gable.is(Condition::GROUNDED) { 3 } else { 0 };
    let towards = from.moved(aim.x.into(), aim.y.into());
    shot::fire(tick, tick.state.gable.room, &frost.shot, from, towards);
}
