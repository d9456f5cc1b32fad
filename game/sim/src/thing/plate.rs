//! A plate is down while a hero stands on it. A heavy one needs the statue.

use super::Turn;
use crate::{Condition, EventKind, Hero, Status};

pub(super) fn weigh(turn: &mut Turn, needs_stone: bool) {
    let state = &*turn.tick.state;
    let is_down = Hero::BOTH.into_iter().any(|hero| {
        let bears_partner =
            state[hero].is(Condition::CARRYING) || state[hero.partner()].is(Condition::RIDING);
        let bears_stone =
            state.gable.is(Condition::STONE) && (hero == Hero::Gable || bears_partner);
        state[hero].is(Condition::GROUNDED)
            && turn.touches(hero, turn.placed().area)
            && (bears_stone || !needs_stone)
    });
    turn.switch(Status::ON, is_down, [EventKind::PlateReleased, EventKind::PlatePressed]);
}
