//! Decides whose turn it is and what for, from confirmed states alone. Two directors that see the
//! same states agree, so two peers need no other way to talk.

use super::tasks::{self, Next};
use super::{Route, Setback, Trouble};
use crate::sight::plate_under;
use crate::task::{Goal, Task};
use wishfall_sim::{Condition, Hero, Input, State, TILE, World};

/// No step, the boss included, takes ten minutes unless it is going round in circles.
const LONGEST_STEP: u32 = 10 * 60 * 60;

#[derive(Clone, Copy)]
struct Turn {
    task: Task,
    since: u32,
    ends_the_step: bool,
    /// For how many ticks the buttons of a [`Goal::Hold`] have been down.
    held_for: u32,
}

pub(super) struct Director {
    route: Route,
    /// `None` until the route has been taken up from the lantern.
    step: Option<usize>,
    step_since: u32,
    turn: Option<Turn>,
    turns: u64,
    /// The heroes who have yet to recall, last first.
    to_recall: Vec<Hero>,
    /// For a hero who was left on a plate, the way back onto it.
    posts: [Option<Task>; 2],
    both_were_down: bool,
    setbacks: Vec<Setback>,
}

impl Director {
    pub fn new(route: Route) -> Self {
        Self {
            route,
            step: None,
            step_since: 0,
            turn: None,
            turns: 0,
            to_recall: Vec::new(),
            posts: [None; 2],
            both_were_down: false,
            setbacks: Vec::new(),
        }
    }

    /// The present task, and a number that tells it from an equal one before it.
    pub fn task(&self) -> Option<(u64, Task)> {
        self.turn.map(|turn| (self.turns, turn.task))
    }

    /// Sends both heroes to the lantern, to take the route up from there.
    pub fn regroup(&mut self) {
        (self.step, self.turn, self.posts) = (None, None, [None; 2]);
        self.to_recall = vec![Hero::Gable, Hero::Pip];
    }

    pub fn observe(&mut self, world: &World, state: &State) {
        self.notice_trouble(world, state);
        let is_over = |turn: &mut Turn| {
            turn.task.is_done(world, state) || turn.task.has_been_held(state, &mut turn.held_for)
        };
        if let Some(turn) = self.turn.take_if(is_over) {
            self.conclude(world, state, turn);
        }
        if self.turn.is_some_and(|turn| self.is_overtaken(world, state, turn.task)) {
            self.turn = None;
        }
        if self.turn.is_none() {
            self.turn = self.next_turn(world, state);
            self.turns += 1;
        }
    }

    fn notice_trouble(&mut self, world: &World, state: &State) {
        let both_are_down = Hero::BOTH.iter().all(|&hero| state[hero].is(Condition::DOWNED));
        let both_fell =
            !std::mem::replace(&mut self.both_were_down, both_are_down) && both_are_down;
        if self.step.is_none() || self.has_finished() {
            return;
        }
        let is_late = |turn: Turn| state.tick.saturating_sub(turn.since) > turn.task.patience();
        let is_recall_asked = self.turn.is_some_and(|turn| turn.task.goal == Goal::Recall);
        if both_fell {
            self.note(world, state, Trouble::BothDown);
        } else if self.turn.is_some_and(is_late)
            || state.tick.saturating_sub(self.step_since) > LONGEST_STEP
        {
            self.note(world, state, Trouble::TookTooLong);
        } else if is_recall_asked || !(state.pip.held | state.gable.held).contains(Input::RECALL) {
            return;
        }
        self.regroup();
    }

    fn conclude(&mut self, world: &World, state: &State, Turn { task, ends_the_step, .. }: Turn) {
        if task.goal == Goal::Recall {
            self.to_recall.pop();
            self.posts = [None; 2];
        } else if ends_the_step {
            let holds_a_plate = matches!(task.goal, Goal::Rest { .. })
                && !state[task.hero].is(Condition::CARRYING)
                && plate_under(world, state, task.hero).is_some();
            self.posts[task.hero.index()] = holds_a_plate.then_some(task);
            self.advance(state, 1);
        }
    }

    /// Whether something more pressing has come up.
    fn is_overtaken(&self, world: &World, state: &State, task: Task) -> bool {
        task.goal != Goal::Recall
            && (task.is_lost(world, state)
                || self.errand(state, task).is_some_and(|errand| errand != task))
    }

    /// What comes before `task`: a partner to revive, or a plate to get back onto.
    fn errand(&self, state: &State, task: Task) -> Option<Task> {
        if let Some(down) = Hero::BOTH.into_iter().find(|&hero| state[hero].is(Condition::DOWNED)) {
            return Some(Task { hero: down.partner(), goal: Goal::Revive });
        }
        let post = self.posts[task.hero.partner().index()].filter(|_| task.goal != Goal::Revive)?;
        let Goal::Rest { at, .. } = post.goal else { return None };
        (state[post.hero].body.at.distance_to(at) > TILE && !self.posts.contains(&Some(task)))
            .then_some(post)
    }

    fn next_turn(&mut self, world: &World, state: &State) -> Option<Turn> {
        let turn =
            |task, ends_the_step| Turn { task, since: state.tick, ends_the_step, held_for: 0 };
        // A game that began in a room without a lantern has none to go back to.
        if !state.visited.has(state.lantern.room.flag()) {
            self.to_recall.clear();
        }
        if let Some(&hero) = self.to_recall.last() {
            return Some(turn(Task { hero, goal: Goal::Recall }, false));
        }
        if self.step.is_none() {
            (self.step, self.step_since) = (Some(self.route.take_up(world, state)), state.tick);
        }
        loop {
            let stop = self.route.stops.get(self.step?)?;
            let (task, ends_the_step) = match tasks::next(world, state, stop) {
                Next::First(task) => (task, false),
                Next::Last(task) => (task, true),
                Next::Skip(steps) => {
                    self.advance(state, steps.saturating_add(1));
                    continue;
                }
            };
            self.posts[task.hero.index()] = None;
            if task.moves_the_partner() {
                self.posts = [None; 2];
            }
            if let Some(errand) = self.errand(state, task) {
                return Some(turn(errand, false));
            } else if ends_the_step && task.is_done(world, state) {
                self.conclude(world, state, turn(task, true));
            } else {
                return Some(turn(task, ends_the_step));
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
        if let Some(step) = self.step.filter(|_| self.setbacks.len() < KEPT) {
            let task = self.turn.map(|turn| turn.task);
            self.setbacks.push(Setback::new(world, state, &self.route, step, task, trouble));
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
        self.step == Some(self.route.stops.len())
    }
}
