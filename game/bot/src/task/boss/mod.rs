//! How to beat each boss. Each has a file beside this one.

pub(super) mod angler;

use super::{Needs, Scene};
use wishfall_sim::{Behaviour, Hero, Mind, PlacementId, Relic};

impl<'a> Scene<'a> {
    /// The next task of the fight, for players who take turns.
    pub fn fight_boss(self, boss: PlacementId) -> Needs {
        match self.mind_of(boss) {
            _ if self.state.flags.has(self.world[boss].flag) => Ok(()),
            Some(Mind::Angler(_)) => self.fight_angler(boss),
            _ => Ok(()),
        }
    }

    /// The computer partner's half of it, or `None` if that cannot be played.
    pub fn part_against(self, boss: PlacementId, hero: Hero) -> Option<Needs> {
        let has = |relics: &[Relic]| relics.iter().all(|&relic| self.state.bag.has(relic));
        match self.mind_of(boss)? {
            Mind::Angler(_) if has(&Relic::AGAINST_THE_BOSS) => {
                Some(self.part_against_angler(boss, hero))
            }
            _ => None,
        }
    }

    fn mind_of(self, boss: PlacementId) -> Option<&'a Mind> {
        match &self.world[self.world[boss].kind].behaviour {
            Behaviour::Foe(foe) => Some(&foe.mind),
            _ => None,
        }
    }
}
