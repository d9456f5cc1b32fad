//! How to beat Old Lamplight. In each phase one hero makes the opening, and the other uses it.

use crate::sight;
use crate::task::{Goal, Needs, Scene};
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{
    Angler, Behaviour, Entity, Foe, Hero, Mind, Mood, Phase, PlacementId, Relic, World,
};

impl Scene<'_> {
    /// The next task of the fight, for players who take turns.
    pub(super) fn fight_angler(self, boss: PlacementId) -> Needs {
        self.unladen(Gable)?;
        // While its belly is up there is no time for her to get back into place.
        if self.stage_of(boss) != (Phase::Two, true) {
            self.part_against_angler(boss, Pip)?;
        }
        self.part_against_angler(boss, Gable)?;
        self.ensure(Pip, Goal::AwaitTick(self.state.tick + 1))
    }

    pub(super) fn part_against_angler(self, boss: PlacementId, hero: Hero) -> Needs {
        if hero == Pip {
            self.tail(true)?;
            self.armed(Relic::DrillBracers)?;
        }
        match (hero, self.stage_of(boss)) {
            (Pip, (Phase::One | Phase::Three, true)) => {
                self.beat(Pip, boss, Some(Relic::DrillBracers))
            }
            (Pip, (Phase::Two, false)) if self.can_be_baited(boss) => {
                self.ensure(Pip, Goal::Outwit(boss))
            }
            // At the surface she is above its jaws, and one dive from the next opening.
            (Pip, _) => self.ensure(Pip, Goal::Surface(boss)),
            (Gable, (Phase::One, false) | (Phase::Two, true)) => {
                self.beat(Gable, boss, Some(Relic::InkSword))
            }
            (Gable, (Phase::Three, false)) => {
                self.armed(Relic::FrostInk).and(self.ensure(Gable, Goal::Outwit(boss)))
            }
            (Gable, _) => Ok(()),
        }
    }

    fn can_be_baited(self, boss: PlacementId) -> bool {
        sight::things_of(self.world, self.state, boss).any(|boss| {
            let has_waited =
                angler_of(self.world, boss).is_some_and(|angler| boss.timer >= angler.patience);
            boss.mood() == Mood::Hunting && has_waited
        })
    }

    /// The phase, and whether there is an opening.
    fn stage_of(self, boss: PlacementId) -> (Phase, bool) {
        let boss = sight::things_of(self.world, self.state, boss).next();
        let phase = boss.and_then(|boss| boss.phase(self.world));
        (phase.unwrap_or(Phase::One), boss.is_some_and(is_helpless))
    }
}

/// Whether the boss is open to a hit on its body.
pub(in crate::task) fn is_helpless(boss: &Entity) -> bool {
    boss.mood() == Mood::Stunned || boss.is_frozen()
}

/// About how long it is until the boss is in mid attack.
pub(in crate::task) fn ticks_to_attack(world: &World, boss: &Entity) -> i32 {
    let Some(angler) = angler_of(world, boss) else { return 0 };
    let [patience, warning, time] =
        [angler.patience, angler.warning, boss.timer].map(|ticks| i32::from(ticks.0));
    match boss.mood() {
        Mood::Calm => patience + warning,
        Mood::Hunting => (patience - time).max(0) + warning,
        Mood::Warning => warning - time,
        Mood::Attacking | Mood::Stunned => 0,
    }
}

fn angler_of<'w>(world: &'w World, boss: &Entity) -> Option<&'w Angler> {
    match &world[boss.kind].behaviour {
        Behaviour::Foe(Foe { mind: Mind::Angler(angler), .. }) => Some(angler),
        _ => None,
    }
}
