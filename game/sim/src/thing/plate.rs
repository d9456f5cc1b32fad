//! A plate is down under a hero, a crate or a frozen foe. A heavy one needs the statue.

use super::Turn;
use crate::solids::{Foothold, Solids};
use crate::{Condition, EventKind, Hero, Status};

pub(super) fn weigh(turn: &mut Turn, solids: &Solids, needs_stone: bool) {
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
    let is_weighted = solids.footholds.iter().any(|&(area, kind)| {
        kind != Foothold::Platform && area.overlaps(turn.placed().area) && !needs_stone
    });
    turn.switch(
        Status::ON,
        is_down || is_weighted,
        [EventKind::PlateReleased, EventKind::PlatePressed],
    );
}
