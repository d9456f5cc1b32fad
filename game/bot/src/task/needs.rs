//! What must be so before a task is tried: free arms, the right relic, a tail or none.

use super::{Goal, Task, Travel};
use crate::sight::{self, is_at_rest};
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{Condition, Hero, PlacementId, Point, Relic, State, World};

/// `Err` is a task that must come first, so that `?` reads as "see to it that".
pub(crate) type Needs = Result<(), Task>;

#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub world: &'a World,
    pub state: &'a State,
}

impl Scene<'_> {
    pub fn ensure(self, hero: Hero, goal: Goal) -> Needs {
        let task = Task { hero, goal };
        if task.is_done(self.world, self.state) { Ok(()) } else { Err(task) }
    }

    /// Gable arrives awake, unless he is sent into the sun.
    pub fn walk(self, hero: Hero, at: Point, slack: i32) -> Task {
        let is_shaded = hero == Gable && !sight::is_sunlit(self.world, self.state, at);
        let by = if is_shaded { Travel::Awake } else { Travel::Freely };
        Task { hero, goal: Goal::Rest { at, slack, by } }
    }

    pub fn weapon(self, hero: Hero) -> Option<Relic> {
        match hero {
            Pip => Some(Relic::DrillBracers).filter(|&drill| self.state.bag.has(drill)),
            Gable => Some(Relic::InkSword),
        }
    }

    pub fn beat(self, hero: Hero, foe: PlacementId, weapon: Option<Relic>) -> Needs {
        let below = sight::vigour(self.world, self.state, foe);
        if below == 0 {
            return Ok(());
        }
        self.unladen(hero)?;
        weapon.map_or(Ok(()), |relic| self.armed(relic))?;
        Err(Task { hero, goal: Goal::Hurt { foe, below } })
    }

    pub fn on_foot(self, hero: Hero) -> Needs {
        self.unladen(hero)?;
        if hero == Pip { self.tail(false) } else { Ok(()) }
    }

    pub fn hauling(self, hero: Hero) -> Needs {
        self.tail(false).and(self.laden(hero))
    }

    pub fn laden(self, hero: Hero) -> Needs {
        self.unladen(hero.partner())?;
        self.ensure(hero, Goal::Lift)
    }

    pub fn unladen(self, hero: Hero) -> Needs {
        let me = &self.state[hero];
        if !me.is(Condition::CARRYING) {
            return Ok(());
        }
        let is_aloft = !is_at_rest(self.state, hero) && !me.is(Condition::SWIMMING);
        let at = if is_aloft { Point { y: me.floor_y, ..me.body.at } } else { me.body.at };
        Err(Task { hero, goal: Goal::SetDown { at } })
    }

    /// Pip cannot drill with her arms full.
    pub fn armed(self, relic: Relic) -> Needs {
        if relic == Relic::DrillBracers {
            self.unladen(Pip)?;
        }
        self.ensure(relic.hero(), Goal::Choose(relic))
    }

    pub fn tail(self, wanted: bool) -> Needs {
        self.ensure(Pip, Goal::Tail(wanted))
            .or_else(|task| self.armed(Relic::TideSash).and(Err(task)))
    }
}
