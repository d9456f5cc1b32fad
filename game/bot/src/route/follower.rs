//! Presses the buttons for a route, for either hero or both, also when inputs are delayed.

use super::director::Director;
use super::{Route, Setback, Trouble};
use crate::pilot::Pilot;
use crate::search::{Budget, NoWay, step_alone};
use crate::task::{Goal, Task};
use std::collections::VecDeque;
use wishfall_sim::{Condition, Hero, Input, State, World};

/// A search that has not found a way by now is not going to.
const PER_SEARCH: Budget = Budget(1_500_000);
/// A fight that was not asked for can be left out.
const PER_SKIRMISH: Budget = Budget(40_000);
/// More than the longest input delay.
const INPUTS_REMEMBERED: usize = 32;

pub struct RouteFollower {
    director: Director,
    pilot: Pilot,
    /// The number of the task that the pilot has.
    piloted: u64,
    /// The pilot has done its part by this tick, and waits for that to be confirmed.
    done_by: Option<u32>,
    held_for: u32,
    confirmed: Option<u32>,
    /// Our latest inputs for each hero. With a partner, the last `delay` are not yet played.
    given: [VecDeque<Input>; 2],
    delay: Option<usize>,
}

impl RouteFollower {
    pub fn new(route: Route, per_tick: Budget) -> Self {
        Self {
            director: Director::new(route),
            pilot: Pilot::new(per_tick, PER_SEARCH),
            piloted: 0,
            done_by: None,
            held_for: 0,
            confirmed: None,
            given: Default::default(),
            delay: None,
        }
    }

    /// Says by how many ticks inputs are delayed while a distant partner has the other hero, or
    /// `None` when there is no such partner.
    ///
    /// One who joins cannot know how far the route has got. So both then go back to the lantern.
    pub fn set_company(&mut self, delay: Option<usize>) {
        if std::mem::replace(&mut self.delay, delay).is_none() && delay.is_some() {
            self.director.regroup();
            (self.confirmed, self.done_by) = (None, None);
        }
    }

    /// The tick of the last state that [`RouteFollower::confirm`] was given.
    pub fn confirmed_tick(&self) -> Option<u32> {
        self.confirmed
    }

    /// Takes in a state that no rollback can change. With a partner, give it every such state in
    /// order: both followers then agree on whose turn it is without a word.
    pub fn confirm(&mut self, world: &World, state: &State) {
        if self.confirmed.replace(state.tick) != Some(state.tick) {
            self.director.observe(world, state);
            self.done_by.take_if(|tick| *tick <= state.tick);
        }
    }

    pub fn input(&mut self, world: &World, state: &State, hero: Hero) -> Input {
        if self.delay.is_none() {
            self.confirm(world, state);
        }
        let input = self.choose(world, state, hero);
        let given = &mut self.given[hero.index()];
        given.push_front(input);
        given.truncate(INPUTS_REMEMBERED);
        input
    }

    fn choose(&mut self, world: &World, state: &State, hero: Hero) -> Input {
        // A state that is only predicted may be a floor ahead of the task.
        let is_ours = |task: &Task| task.hero == hero && self.director.is_on_the_floor_of(state);
        let Some((number, task)) = self.director.task().filter(|(_, task)| is_ours(task)) else {
            return Input::empty();
        };
        let is_a_skirmish = self.director.is_skirmishing();
        if std::mem::replace(&mut self.piloted, number) != number {
            self.pilot.forget();
            self.pilot.limit(if is_a_skirmish { PER_SKIRMISH } else { PER_SEARCH });
            (self.done_by, self.held_for) = (None, 0);
        }
        if self.done_by.is_some() {
            return Input::empty();
        }
        let mut foreseen = *state;
        let pending = self.given[hero.index()].iter().take(self.delay.unwrap_or(0)).rev();
        pending.for_each(|&input| step_alone(world, &mut foreseen, hero, input));
        let is_needed = !matches!(task.goal, Goal::Recall | Goal::Revive)
            && foreseen.is_up(world, hero)
            && foreseen[hero.partner()].is(Condition::DOWNED);
        let is_done =
            task.is_done(world, &foreseen) || task.has_been_held(&foreseen, &mut self.held_for);
        if is_done || task.is_lost(world, &foreseen) || is_needed {
            self.done_by = Some(foreseen.tick);
            return Input::empty();
        }
        if let Some(input) = task.plain_buttons(world, &foreseen) {
            return input;
        }
        self.pilot.input(world, &foreseen, task).unwrap_or_else(
            |NoWay { nearest_approach, .. }| {
                // These buttons are also how a distant partner learns that the task has stuck.
                self.done_by = Some(foreseen.tick + 1);
                if is_a_skirmish {
                    return Input::PING;
                }
                self.director.note(world, &foreseen, Trouble::NoWay { nearest_approach });
                Input::RECALL
            },
        )
    }

    /// How many ticks of the rules its searches have played.
    pub fn thought(&self) -> i64 {
        self.pilot.spent
    }

    /// The hero whose turn it is.
    pub fn actor(&self) -> Option<Hero> {
        self.director.task().map(|(_, task)| task.hero)
    }

    pub fn route(&self) -> &Route {
        self.director.route()
    }

    /// The place in the route of the present step, unless both are on their way to the lantern.
    pub fn step(&self) -> Option<usize> {
        self.director.step()
    }

    pub fn has_finished(&self) -> bool {
        self.director.has_finished()
    }

    /// What has gone wrong since the last call. Each sent both heroes back to the lantern.
    pub fn take_setbacks(&mut self) -> Vec<Setback> {
        self.director.take_setbacks()
    }
}
