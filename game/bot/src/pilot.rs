//! Carries out a task: searches for a plan, follows it while the hero is where it expected, and
//! searches again when they are not.

use crate::search::{Budget, NoWay, Outcome, Search, step_alone};
use crate::task::Task;
use std::collections::VecDeque;
use wishfall_sim::{Input, Point, State, TILE, World};

/// The longest that a hero waits so that a slow search can start from the moment when it ends.
const LONGEST_LEAD: u32 = 240;

/// A search surveys all the ground between, and a recall or an entrance can make that any size.
const FURTHEST_GOAL: i32 = 160 * TILE;

/// One tick of a plan.
struct Beat {
    from: Point,
    input: Input,
}

pub(crate) struct Pilot {
    per_tick: Budget,
    per_search: Budget,
    task: Option<Task>,
    plan: VecDeque<Beat>,
    search: Option<Box<Search>>,
    /// When the search began, and the tick that it plans from.
    began_at: u32,
    plans_from: u32,
    /// How much all its searches have thought.
    pub spent: i64,
}

impl Pilot {
    pub fn new(per_tick: Budget, per_search: Budget) -> Self {
        let plan = VecDeque::new();
        Self {
            per_tick,
            per_search,
            task: None,
            plan,
            search: None,
            began_at: 0,
            plans_from: 0,
            spent: 0,
        }
    }

    /// For the searches that begin from now on.
    pub fn limit(&mut self, per_search: Budget) {
        self.per_search = per_search;
    }

    pub fn forget(&mut self) {
        (self.task, self.search) = (None, None);
        self.plan.clear();
    }

    pub fn is_thinking(&self) -> bool {
        self.search.is_some()
    }

    /// The buttons to play from `state`. Call it once a tick.
    pub fn input(&mut self, world: &World, state: &State, task: Task) -> Result<Input, NoWay> {
        let here = state[task.hero].body.at;
        if here.distance_to(task.focus(world, state)) > FURTHEST_GOAL {
            self.forget();
            return Err(NoWay { nearest_approach: here, nearest_rest: here });
        }
        if self.plan.front().is_some_and(|beat| beat.from != state[task.hero].body.at) {
            self.forget();
        }
        let is_new = self.task.replace(task) != Some(task);
        if is_new || (self.plan.is_empty() && self.search.is_none()) {
            // A hero in full flight goes on with the old plan while the new one is found.
            let lead = if self.thinks_at_once() { 0 } else { self.plan.len().min(10) };
            self.plan.truncate(lead);
            self.begin(world, state, task, lead as u32);
        }
        // Surveying the ground for a new search has used up this tick's share.
        if self.thinks_at_once() || self.began_at != state.tick {
            self.think(world, state, task)?;
        }
        Ok(self.plan.pop_front().map_or(Input::empty(), |beat| beat.input))
    }

    fn thinks_at_once(&self) -> bool {
        self.per_tick.0 >= self.per_search.0
    }

    /// Starts a search from `lead` ticks ahead, until when the plan stands or nothing is pressed.
    fn begin(&mut self, world: &World, state: &State, task: Task, lead: u32) {
        let standing =
            self.plan.iter().map(|beat| beat.input).chain(std::iter::repeat(Input::empty()));
        let standing: Vec<_> = standing.take(lead as usize).collect();
        let (plan, start) = rehearse(world, state, task, standing);
        self.plan = plan;
        self.search = Some(Box::new(Search::new(world, &start, task)));
        (self.began_at, self.plans_from) = (state.tick, start.tick);
    }

    fn think(&mut self, world: &World, state: &State, task: Task) -> Result<(), NoWay> {
        let Some(mut search) = self.search.take() else { return Ok(()) };
        let before = search.spent();
        let outcome = search.resume(world, self.per_tick, self.per_search);
        self.spent += search.spent() - before;
        match outcome {
            Outcome::Thinking => self.search = Some(search),
            Outcome::NoWay(no_way) => {
                self.forget();
                return Err(no_way);
            }
            Outcome::Found(buttons) => {
                let buttons = self.plan.iter().map(|beat| beat.input).chain(buttons).collect();
                let (plan, end) = rehearse(world, state, task, buttons);
                if state.tick <= self.plans_from || task.is_done(world, &end) {
                    self.plan = plan;
                } else {
                    // The plan came late, and the world has moved on.
                    let took = state.tick.saturating_sub(self.began_at);
                    self.begin(world, state, task, (2 * took).min(LONGEST_LEAD));
                }
            }
        }
        Ok(())
    }
}

/// Plays the buttons on a copy of the state, up to the tick in which the task is done.
fn rehearse(
    world: &World,
    state: &State,
    task: Task,
    buttons: Vec<Input>,
) -> (VecDeque<Beat>, State) {
    let (mut state, mut plan) = (*state, VecDeque::new());
    for input in buttons {
        plan.push_back(Beat { from: state[task.hero].body.at, input });
        step_alone(world, &mut state, task.hero, input);
        if task.is_done(world, &state) {
            break;
        }
    }
    (plan, state)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::task::Scene;
    use wishfall_sim::Hero;

    #[test]
    fn a_goal_across_the_largest_world_is_given_up_at_once() {
        let world = &wishfall_content::sketch("....\n....\n.L..\n####", None).world;
        let state = &State::new(world, world.start);
        let task = Scene { world, state }.walk(Hero::Pip, Point::new(1 << 20, 1 << 20), TILE);
        assert!(Pilot::new(Budget::FRAME, Budget::FRAME).input(world, state, task).is_err());
    }
}
