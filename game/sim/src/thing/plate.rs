//! A plate is down under a hero, a crate or a frozen foe. A heavy one needs the statue, a block of
//! stone or a cart.

use super::Turn;
use crate::{Behaviour, Condition, Entity, EventKind, Hero, Make, Status};

pub(super) fn weigh(turn: &mut Turn, needs_stone: bool) {
    let (world, state, area) = (turn.tick.world, &*turn.tick.state, turn.placed().area);
    let is_down = Hero::BOTH.into_iter().any(|hero| {
        let bears_partner =
            state[hero].is(Condition::CARRYING) || state[hero.partner()].is(Condition::RIDING);
        let bears_stone =
            state.gable.is(Condition::STONE) && (hero == Hero::Gable || bears_partner);
        state[hero].is(Condition::GROUNDED)
            && turn.touches(hero, area)
            && (bears_stone || !needs_stone)
    });
    let weighs_enough = |thing: &&Entity| match world[thing.kind].behaviour {
        _ if thing.is_airborne() || thing.is_spent() => false,
        Behaviour::Cart | Behaviour::Crate { make: Make::Stone, .. } => true,
        Behaviour::Crate { make, .. } => make != Make::Raft && !needs_stone,
        _ => thing.is_frozen() && !needs_stone,
    };
    let mut weights = state.things_in(state.entities[turn.slot].room).filter(weighs_enough);
    let is_down = is_down || weights.any(|thing| thing.area(world).overlaps(area));
    drop(weights);
    turn.switch(Status::ON, is_down, [EventKind::PlateReleased, EventKind::PlatePressed]);
}
