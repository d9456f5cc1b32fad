//! Which foes a hero may take on without having been asked to.

use super::{Needs, Scene};
use crate::sight;
use wishfall_sim::{Behaviour, Entity, Force, Hero, Mind, Relic, TILE};

/// A stroke at a foe this near to a villager could hit both.
const BERTH: i32 = 3 * TILE;
const BY_A_PLATE: i32 = 5 * TILE;

impl Scene<'_> {
    pub fn strike(self, hero: Hero, foe: &Entity) -> Needs {
        self.beat(hero, foe.placement_id(), self.weapon(hero, foe.placement_id()))
    }

    /// What is frozen, held or flung is somebody's plan, and a boss has tactics of its own.
    pub fn is_fair_game(self, hero: Hero, foe: &Entity) -> bool {
        let Self { world, state } = self;
        let Behaviour::Foe(kind) = &world[foe.kind].behaviour else { return false };
        let yields = kind.yields_to.is_empty()
            || (hero == Hero::Pip && kind.yields_to.contains(&Force::Pick));
        let is_by_the_harmless = state.things_in(foe.room).any(|it| {
            world[it.kind].behaviour.is_harmless() && it.body.at.distance_to(foe.body.at) <= BERTH
        });
        yields
            && self.weapon(hero, foe.placement_id()).is_none_or(|relic| state.bag.has(relic))
            && !(foe.is_frozen() || foe.is_airborne() || kind.mind.is_boss())
            && !(is_by_the_harmless || self.is_of_use(foe, &kind.mind))
            && !(hero == Hero::Gable && sight::is_sunlit(world, state, foe.body.at))
    }

    /// Frozen, a wheel is a step, and a foe that lives by a plate can hold it down.
    fn is_of_use(self, foe: &Entity, mind: &Mind) -> bool {
        let (world, home) = (self.world, foe.placement(self.world));
        let is_by_a_plate = world[foe.room].placements.iter().any(|placed| {
            matches!(world[placed.kind].behaviour, Behaviour::Plate { needs_stone: false })
                && placed.area.feet().distance_to(home.area.feet()) <= BY_A_PLATE
        });
        self.state.bag.has(Relic::FrostInk)
            && (matches!(mind, Mind::Wheel(_)) || (is_by_a_plate && home.signal.is_none()))
    }
}
