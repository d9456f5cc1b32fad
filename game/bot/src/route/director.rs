//! Decides whose turn it is and what for, from confirmed states alone. Two directors that see the
//! same states agree, so two peers need no other way to talk.

use super::errands::Errands;
use super::tasks::{self, Next};
use super::{Route, Setback, Trouble};
use crate::Step;
use crate::task::{Goal, Task};
use wishfall_sim::{Floor, Hero, Input, State, World};

/// No step, the boss included, takes ten minutes unless it is going round in circles.
const LONGEST_STEP: u32 = 10 * 60 * 60;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Prepares,
    EndsTheStep,
    /// A fight that the route did not ask for.
    Skirmish,
}

#[derive(Clone, Copy)]
struct Turn {
    task: Task,
    since: u32,
    purpose: Purpose,
    /// For how many ticks the buttons of a [`Goal::Hold`] have been down.
    held_for: u32,
}

#[derive(Default)]
pub(super) struct Director {
    route: Route,
    /// The one that the step and the turn are on, and whether the heroes are leaving it.
    floor: Option<Floor>,
    is_leaving: bool,
    /// `None` until the route has been taken up from the lantern.
    step: Option<usize>,
    step_since: u32,
    turn: Option<Turn>,
    turns: u64,
    /// The heroes who have yet to recall, last first.
    to_recall: Vec<Hero>,
    errands: Errands,
    both_were_out: bool,
    setbacks: Vec<Setback>,
}

impl Director {
    pub fn new(route: Route) -> Self {
        Self { route, ..Self::default() }
    }

    /// The present task, and a number that tells it from an equal one before it.
    pub fn task(&self) -> Option<(u64, Task)> {
        self.turn.map(|turn| (self.turns, turn.task))
    }

    pub fn is_skirmishing(&self) -> bool {
        self.turn.is_some_and(|turn| turn.purpose == Purpose::Skirmish)
    }

    pub fn is_on_the_floor_of(&self, state: &State) -> bool {
        self.floor == state.floor()
    }

    /// Sends both heroes to the lantern, to take the route up from there.
    pub fn regroup(&mut self) {
        (self.step, self.turn, self.errands) = (None, None, Errands::default());
        self.to_recall = vec![Hero::Gable, Hero::Pip];
    }

    pub fn observe(&mut self, world: &World, state: &State) {
        if std::mem::replace(&mut self.floor, state.floor()) != state.floor() {
            self.regroup();
            // On a new floor they are at its lantern already.
            self.to_recall.retain(|_| state.floor().is_none());
        }
        self.is_leaving = state.hollow.leaving.is_running();
        self.notice_trouble(world, state);
        let is_over = |turn: &mut Turn| {
            turn.task.is_done(world, state) || turn.task.has_been_held(state, &mut turn.held_for)
        };
        if let Some(turn) = self.turn.take_if(is_over) {
            self.conclude(world, state, turn);
        }
        if self.is_leaving || self.turn.is_some_and(|turn| self.is_overtaken(world, state, turn)) {
            self.turn = None;
        }
        if self.turn.is_none() && !self.is_leaving {
            self.turn = self.next_turn(world, state);
            self.turns += 1;
        }
    }

    fn notice_trouble(&mut self, world: &World, state: &State) {
        let both_are_out = Hero::BOTH.iter().all(|&hero| !state.is_up(world, hero));
        // A spirit may yet get back in time.
        let is_past_help = both_are_out
            && (self.is_leaving || !Hero::BOTH.iter().any(|&hero| state.is_spirit(world, hero)));
        let both_fell = !std::mem::replace(&mut self.both_were_out, is_past_help) && is_past_help;
        let held = state.pip.held | state.gable.held;
        let is_late = |turn: Turn| state.tick.saturating_sub(turn.since) > turn.task.patience();
        if self.is_skirmishing() && (held.contains(Input::PING) || self.turn.is_some_and(is_late)) {
            self.errands.give_up(self.turn.take().map(|turn| turn.task));
        }
        if self.step.is_none() || self.has_finished() {
            return;
        }
        let is_recall_asked = self.turn.is_some_and(|turn| turn.task.goal == Goal::Recall);
        if both_fell {
            self.note(world, state, Trouble::BothDown);
        } else if self.turn.is_some_and(is_late)
            || state.tick.saturating_sub(self.step_since) > LONGEST_STEP
        {
            self.note(world, state, Trouble::TookTooLong);
        } else if is_recall_asked || !held.contains(Input::RECALL) {
            return;
        }
        self.regroup();
    }

    fn conclude(&mut self, world: &World, state: &State, Turn { task, purpose, .. }: Turn) {
        if task.goal == Goal::Recall {
            self.to_recall.pop();
            self.errands = Errands::default();
        } else if purpose == Purpose::EndsTheStep {
            self.errands.post(world, state, task, self.route.guide.is_some());
            self.advance(state, 1);
        }
    }

    /// Whether something more pressing has come up.
    fn is_overtaken(&self, world: &World, state: &State, Turn { task, purpose, .. }: Turn) -> bool {
        let is_other = |errand: Task| errand != task;
        match (task.goal, purpose) {
            _ if task.is_lost(world, state) => true,
            (Goal::Recall, _) => false,
            _ if !state.is_up(world, task.hero) => false,
            (_, Purpose::Skirmish) => Errands::is_called_off(state, task),
            _ if self.skirmish(world, state).is_some() => true,
            _ => {
                let rescue = Errands::rescue(world, state);
                rescue.or(self.errands.way_back(state, task)).is_some_and(is_other)
            }
        }
    }

    fn skirmish(&self, world: &World, state: &State) -> Option<Task> {
        let stop = self.step.and_then(|step| self.route.stops.get(step));
        let sweeps = stop.is_some_and(|stop| stop.step == Step::Sweep);
        let is_wary = self.route.guide.is_some() || state.is_on_a_run();
        is_wary.then(|| self.errands.skirmish(world, state, sweeps)).flatten()
    }

    fn next_turn(&mut self, world: &World, state: &State) -> Option<Turn> {
        let turn = |task, purpose| Turn { task, since: state.tick, purpose, held_for: 0 };
        // A game that began in a room without a lantern has none to go back to.
        if !state.visited.has(state.lantern.room.flag()) {
            self.to_recall.clear();
        }
        let can_recall = Hero::BOTH.iter().all(|&hero| state.can_recall(world, hero));
        if let Some(&hero) = self.to_recall.last().filter(|_| can_recall) {
            return Some(turn(Task { hero, goal: Goal::Recall }, Purpose::Prepares));
        }
        if self.step.is_none() && self.to_recall.is_empty() {
            (self.step, self.step_since) = (self.route.take_up(world, state), state.tick);
        }
        loop {
            if let Some(task) = self.skirmish(world, state) {
                return Some(turn(task, Purpose::Skirmish));
            } else if let Some(task) = Errands::rescue(world, state) {
                return Some(turn(task, Purpose::Prepares));
            }
            let stop = self.route.stops.get(self.step?)?;
            let (task, purpose) = match tasks::next(world, state, stop) {
                Next::First(task) => (task, Purpose::Prepares),
                Next::Last(task) => (task, Purpose::EndsTheStep),
                Next::Skip(steps) => {
                    self.advance(state, steps.saturating_add(1));
                    continue;
                }
            };
            self.errands.relieve(task);
            if let Some(errand) = self.errands.way_back(state, task) {
                return Some(turn(errand, Purpose::Prepares));
            } else if purpose == Purpose::EndsTheStep && task.is_done(world, state) {
                self.conclude(world, state, turn(task, purpose));
            } else {
                return Some(turn(task, purpose));
            }
        }
    }

    fn advance(&mut self, state: &State, steps: usize) {
        self.step = self.step.map(|step| step.saturating_add(steps).min(self.route.stops.len()));
        self.step_since = state.tick;
    }

    pub fn note(&mut self, world: &World, state: &State, trouble: Trouble) {
        // A follower whom nobody asks must not grow without end.
        const KEPT: usize = 16;
        let stop = self.step.and_then(|step| Some((step, self.route.stops.get(step)?)));
        if let Some(stop) = stop.filter(|_| self.setbacks.len() < KEPT) {
            let task = self.turn.map(|turn| turn.task);
            self.setbacks.push(Setback::new(world, state, stop, task, trouble));
        }
    }

    pub fn take_setbacks(&mut self) -> Vec<Setback> {
        std::mem::take(&mut self.setbacks)
    }

    pub fn route(&self) -> &Route {
        &self.route
    }

    pub fn step(&self) -> Option<usize> {
        self.step
    }

    pub fn has_finished(&self) -> bool {
        let goes_on_below = self.is_leaving && self.route.guide.is_some();
        self.step == Some(self.route.stops.len()) && !goes_on_below
    }
}
