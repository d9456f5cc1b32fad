//! The sword's two inks: frost freezes what it meets, and ember sets it alight.

use super::Relic;
use crate::weapon::shot;
use crate::{Aim, Condition, EventKind, Hero, Ink, Tick};

pub(super) fn cast(tick: &mut Tick, relic: Relic, ink: &Ink, aim: Aim) {
    tick.state.gable.hand.begin(relic, aim, ink.lasts);
    let is_frost = relic == Relic::FrostInk;
    tick.announce(Hero::Gable, if is_frost { EventKind::FrostCast } else { EventKind::EmberCast });

    let mut from = tick.hitbox(Hero::Gable).centre();
    // From the floor it flies low enough for whatever crawls there.
    from.y += if tick.state.gable.is(Condition::GROUNDED) { 3 } else { 0 };
    let towards = from.moved(aim.x.into(), aim.y.into());
    if let Some(slot) = shot::fire(tick, tick.state.gable.room, &ink.shot, from, towards) {
        tick.state.entities[slot].body.velocity.x += tick.state.gable.head_start(aim);
    }
}
