//! How to beat Old Lamplight. In each phase one hero makes the opening, and the other uses it.

use super::{Goal, Needs, Scene, is_helpless};
use crate::sight;
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{Hero, Phase, PlacementId, Relic};

impl Scene<'_> {
    /// The next task of the fight, for players who take turns.
    pub fn fight_boss(self, boss: PlacementId) -> Needs {
        if self.state.flags.has(self.world[boss].flag) {
            return Ok(());
        }
        self.unladen(Gable)?;
        // While its belly is up there is no time for her to get back into place.
        if self.stage_of(boss) != (Phase::Charge, true) {
            self.part_against(boss, Pip)?;
        }
        self.part_against(boss, Gable)
    }

    pub fn part_against(self, boss: PlacementId, hero: Hero) -> Needs {
        if hero == Pip {
            self.tail(true)?;
            self.armed(Relic::DrillBracers)?;
        }
        match (hero, self.stage_of(boss)) {
            (Pip, (Phase::Lure | Phase::Leap, true)) => {
                self.beat(Pip, boss, Some(Relic::DrillBracers))
            }
            (Pip, (Phase::Charge, false)) => self.ensure(Pip, Goal::Outwit(boss)),
            // At the surface she is above its jaws, and one dive from the next opening.
            (Pip, _) => self.ensure(Pip, Goal::Surface(boss)),
            (Gable, (Phase::Lure, false) | (Phase::Charge, true)) => {
                self.beat(Gable, boss, Some(Relic::InkSword))
            }
            (Gable, (Phase::Leap, false)) => {
                self.armed(Relic::FrostInk).and(self.ensure(Gable, Goal::Outwit(boss)))
            }
            (Gable, _) => Ok(()),
        }
    }

    /// The phase, and whether there is an opening.
    fn stage_of(self, boss: PlacementId) -> (Phase, bool) {
        let boss = sight::things_of(self.world, self.state, boss).next();
        let phase = boss.and_then(|boss| boss.phase(self.world));
        (phase.unwrap_or(Phase::Lure), boss.is_some_and(is_helpless))
    }
}
