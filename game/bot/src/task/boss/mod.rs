//! How to beat each boss. Each has a file beside this one.

pub(super) mod angler;
mod borer;
mod eclipse;

use super::{Goal, Needs, Scene};
use crate::sight;
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{Behaviour, Hero, Mind, Mood, Phase, PlacementId};

impl<'a> Scene<'a> {
    /// The next task of the fight, for players who take turns.
    pub fn fight_boss(self, boss: PlacementId) -> Needs {
        match self.mind_of(boss) {
            _ if self.state.flags.has(self.world[boss].flag) => return Ok(()),
            Some(Mind::Angler(_)) => return self.fight_angler(boss),
            _ => {}
        }
        let is_open =
            sight::things_of(self.world, self.state, boss).any(|it| it.mood() == Mood::Stunned);
        let is_borer = matches!(self.mind_of(boss), Some(Mind::Borer(_)));
        // Whoever is to use an opening gets ready before it is made.
        let order = match self.phase_of(boss) {
            Phase::One if !is_open => [Gable, Pip],
            Phase::Two if is_borer => [Gable, Pip],
            _ => [Pip, Gable],
        };
        order.into_iter().try_for_each(|hero| self.part_against(boss, hero).unwrap_or(Ok(())))?;
        self.ensure(Pip, Goal::AwaitTick(self.state.tick + 1))
    }

    /// One hero's half of it, or `None` if that cannot be played.
    pub fn part_against(self, boss: PlacementId, hero: Hero) -> Option<Needs> {
        let has_relics =
            |mind: &&Mind| mind.relics_needed().iter().all(|&it| self.state.bag.has(it));
        let it = sight::things_of(self.world, self.state, boss).next()?;
        match self.mind_of(boss).filter(has_relics)? {
            Mind::Angler(_) => Some(self.part_against_angler(boss, hero)),
            Mind::Borer(_) => Some(self.part_against_borer(it, hero)),
            Mind::Eclipse(_) => Some(self.part_against_eclipse(it, hero)),
            _ => None,
        }
    }

    fn phase_of(self, boss: PlacementId) -> Phase {
        let boss = sight::things_of(self.world, self.state, boss).next();
        boss.and_then(|boss| boss.phase(self.world)).unwrap_or(Phase::One)
    }

    fn mind_of(self, boss: PlacementId) -> Option<&'a Mind> {
        match &self.world[self.world[boss].kind].behaviour {
            Behaviour::Foe(foe) => Some(&foe.mind),
            _ => None,
        }
    }
}
