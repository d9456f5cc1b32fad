//! Finds the buttons for a [`Task`] by weighted A* through the real rules.
//!
//! One hero tries short moves while the other presses nothing. A search can be put down and taken
//! up again, so that it fits into a frame.

mod build;
mod field;
mod likeness;
mod moves;
mod survey;
mod uses;

pub(crate) use build::Build;
pub(crate) use field::{Field, Vantage};

use crate::sight::is_at_rest;
use crate::task::{Goal, Task};
use moves::Move;
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use wishfall_sim::{Deed, Hero, Input, Point, State, TILE, World, step};

/// Costs are in ticks, and estimates in pixels. At three pixels a tick, that weighs the estimate
/// threefold: a good plan soon matters more than the best one.
const COST_OF_A_HEALTH_POINT: i32 = 6;
/// Some harm cannot be avoided, and looking for a way round it could take for ever. So after one
/// part in this many of its limit, a search puts a health point at one tick.
const CAREFUL_PART: i64 = 8;
/// In the Hollow nothing heals. So health is dearer, though for a shorter part of a search, and a
/// plan that ends in harm must wait its turn.
const COST_ON_A_RUN: i32 = 16;
const CAREFUL_ON_A_RUN: i64 = 20_000;
const HEALTH_OF_BEING_DOWN: i32 = 30;
/// A goal counts only if it still holds after this long with nothing pressed.
const PROOF_TICKS: u32 = 12;

/// A search that runs dry this soon, with every move losing the task, faces a blow that cannot be
/// dodged. That is no dead end: the hero takes it, and the task is set up again.
const NO_TIME_TO_ACT: i64 = 3000;

/// How much thinking may be done, in ticks of the rules.
#[derive(Clone, Copy, Debug)]
pub struct Budget(pub i64);

impl Budget {
    /// Time stands still while the bot thinks.
    pub const UNLIMITED: Self = Self(i64::MAX / 2);
    /// Little enough to share a frame with the game.
    pub const FRAME: Self = Self(300);
}

pub(crate) enum Outcome {
    Thinking,
    /// The buttons for each tick from the start.
    Found(Vec<Input>),
    NoWay(NoWay),
}

/// Where the hero was when the goal seemed nearest, and the best place found to stand.
pub(crate) struct NoWay {
    pub nearest_approach: Point,
    pub nearest_rest: Point,
}

struct Node {
    parent: usize,
    by: Move,
    cost: i32,
    harm: i32,
    has_arrived: bool,
    /// Kept only once the node is expanded, which few are.
    state: Vec<u8>,
}

enum Ending {
    Arrived,
    Lost,
    GoesOn,
}

pub(crate) struct Search {
    task: Task,
    field: Field,
    start: Box<State>,
    scratch: Box<State>,
    nodes: Vec<Node>,
    open: BinaryHeap<Reverse<(i32, usize)>>,
    seen: FxHashSet<u64>,
    /// How many nodes have been made in each place. A crowded place is put off, which is what gets
    /// the search out of a dead end that the estimate likes.
    crowding: FxHashMap<(i32, i32, i32, u32), i32>,
    /// The least estimate so far and where the hero was, in any state and at rest.
    nearest: (i32, Point),
    nearest_rest: (i32, Point),
    harm_cost: i32,
    has_lost: bool,
    spent: i64,
}

impl Search {
    pub fn new(world: &World, start: &State, task: Task) -> Self {
        let field = task.field(world, start);
        let nearest = (task.estimate(world, start, &field), start[task.hero].body.at);
        let root = Node {
            parent: 0,
            by: Move::NONE,
            cost: 0,
            harm: 0,
            has_arrived: false,
            state: start.used_bytes().to_vec(),
        };
        Self {
            task,
            harm_cost: if start.is_on_a_run() { COST_ON_A_RUN } else { COST_OF_A_HEALTH_POINT },
            has_lost: false,
            spent: 0,
            start: Box::new(*start),
            scratch: Box::new(*start),
            nodes: vec![root],
            open: BinaryHeap::from([Reverse((0, 0))]),
            seen: FxHashSet::default(),
            crowding: FxHashMap::default(),
            nearest,
            nearest_rest: nearest,
            field,
        }
    }

    /// Thinks until `budget` is spent, and gives up once `limit` has been spent in all.
    pub fn resume(&mut self, world: &World, budget: Budget, limit: Budget) -> Outcome {
        let pause_at = self.spent + budget.0;
        let careful_for = match self.start.is_on_a_run() {
            true => CAREFUL_ON_A_RUN.min(limit.0 / 3),
            false => limit.0 / CAREFUL_PART,
        };
        while self.spent < pause_at {
            if self.harm_cost > 1 && self.spent > careful_for {
                self.grow_bold();
            }
            if self.open.is_empty() && self.has_lost && self.spent < NO_TIME_TO_ACT {
                return Outcome::Found(vec![Input::empty(); PROOF_TICKS as usize]);
            }
            let Some(Reverse((_, node))) = self.open.pop().filter(|_| self.spent < limit.0) else {
                let (nearest_approach, nearest_rest) = (self.nearest.1, self.nearest_rest.1);
                return Outcome::NoWay(NoWay { nearest_approach, nearest_rest });
            };
            if let Some(last) = self.expand(world, node) {
                return Outcome::Found(self.buttons_to(world, last));
            }
        }
        Outcome::Thinking
    }

    pub fn spent(&self) -> i64 {
        self.spent
    }

    fn grow_bold(&mut self) {
        let saving = std::mem::replace(&mut self.harm_cost, 1) - 1;
        let eased = |Reverse((rank, node)): Reverse<(i32, usize)>| {
            Reverse((rank - saving * self.nodes[node].harm, node))
        };
        self.open = std::mem::take(&mut self.open).into_iter().map(eased).collect();
    }

    /// Returns a node that meets the goal, if a move from `parent` makes one.
    fn expand(&mut self, world: &World, parent: usize) -> Option<usize> {
        if self.nodes[parent].has_arrived {
            return Some(parent);
        } else if parent > 0 {
            let Node { parent: grandparent, by, .. } = self.nodes[parent];
            self.scratch.restore(&self.nodes[grandparent].state);
            self.play(world, by, |_| {});
            self.nodes[parent].state = self.scratch.used_bytes().to_vec();
        }
        self.scratch.restore(&self.nodes[parent].state);
        let health = total_health(world, &self.scratch);

        let mut arrived: Option<(i32, usize)> = None;
        for by in moves::worth_trying(world, &self.scratch, self.task, &self.field) {
            self.scratch.restore(&self.nodes[parent].state);
            let mut ticks = 0;
            let ending = self.play(world, by, |_| ticks += 1);
            self.has_lost |= matches!(ending, Ending::Lost);
            let proven = matches!(ending, Ending::Arrived) && self.goal_lasts(world);
            let harm =
                self.nodes[parent].harm + (health - total_health(world, &self.scratch)).max(0);
            let node = Node {
                parent,
                by,
                cost: self.nodes[parent].cost + by.cost(ticks),
                harm,
                has_arrived: proven,
                state: Vec::new(),
            };
            let cost = node.cost + harm * self.harm_cost;
            if proven && harm > self.nodes[parent].harm && self.start.is_on_a_run() {
                self.open.push(Reverse((cost, self.nodes.len())));
                self.nodes.push(node);
            } else if proven && arrived.is_none_or(|(least, _)| cost < least) {
                arrived = Some((cost, self.nodes.len()));
                self.nodes.push(node);
            } else if matches!(ending, Ending::GoesOn) {
                self.keep(world, node);
            }
        }
        arrived.map(|(_, node)| node)
    }

    fn keep(&mut self, world: &World, node: Node) {
        if !self.seen.insert(likeness::of(
            world,
            &self.scratch,
            self.task.hero,
            self.field.is_changeable,
        )) {
            return;
        }
        let estimate = self.task.estimate(world, &self.scratch, &self.field);
        let at = self.scratch[self.task.hero].body.at;
        // Where the light moves, a place is a new one a while later.
        let second = if self.field.is_changeable { self.scratch.tick / 60 } else { 0 };
        let place = (at.x.div_euclid(TILE), at.y.div_euclid(TILE), estimate / (2 * TILE), second);
        let crowding = self.crowding.entry(place).or_default();
        *crowding += 1;
        if estimate < self.nearest.0 {
            self.nearest = (estimate, at);
        }
        if estimate < self.nearest_rest.0 && is_at_rest(&self.scratch, self.task.hero) {
            self.nearest_rest = (estimate, at);
        }
        let rank = node.cost + node.harm * self.harm_cost + estimate + *crowding;
        self.open.push(Reverse((rank, self.nodes.len())));
        self.nodes.push(node);
    }

    /// Plays a move on the scratch state, and stops at the first tick in which the goal holds.
    fn play(&mut self, world: &World, by: Move, mut on_tick: impl FnMut(Input)) -> Ending {
        let hero = self.task.hero;
        for age in 0.. {
            let Some(input) = by.input(world, &self.scratch, hero, age) else { break };
            step_alone(world, &mut self.scratch, hero, input);
            on_tick(input);
            self.spent += 1;
            if self.has_blundered() {
                return Ending::Lost;
            } else if self.task.is_done(world, &self.scratch) {
                return Ending::Arrived;
            }
        }
        if self.task.is_lost(world, &self.scratch) { Ending::Lost } else { Ending::GoesOn }
    }

    /// A stroke may hit a villager, and aiming it upwards may take the stairs.
    fn has_blundered(&self) -> bool {
        let hurts = |state: &State| state.life[self.task.hero].count(Deed::HurtHarmless);
        let has_left = self.scratch.hollow.leaving > self.start.hollow.leaving;
        hurts(&self.scratch) > hurts(&self.start)
            || (has_left && !matches!(self.task.goal, Goal::Depart(_)))
    }

    fn goal_lasts(&mut self, world: &World) -> bool {
        // A blow is not worth a blow in return, and the wait brings that to light.
        let may_be_answered =
            matches!(self.task.goal, Goal::Hurt { .. }) && self.start.is_on_a_run();
        !(self.task.must_last() || may_be_answered)
            || (0..PROOF_TICKS).all(|_| {
                step_alone(world, &mut self.scratch, self.task.hero, Input::empty());
                self.spent += 1;
                self.task.is_done(world, &self.scratch)
            })
    }

    fn buttons_to(&mut self, world: &World, last: usize) -> Vec<Input> {
        let path = std::iter::successors(Some(last), |&node| Some(self.nodes[node].parent));
        let moves: Vec<_> = path.take_while(|&node| node > 0).map(|n| self.nodes[n].by).collect();
        let mut buttons = Vec::new();
        *self.scratch = *self.start;
        for by in moves.into_iter().rev() {
            self.play(world, by, |input| buttons.push(input));
        }
        buttons
    }
}

/// Plays a tick in which the partner presses nothing.
pub(crate) fn step_alone(world: &World, state: &mut State, hero: Hero, input: Input) {
    let mut inputs = [Input::empty(); 2];
    inputs[hero.index()] = input;
    step(world, state, inputs);
}

fn total_health(world: &World, state: &State) -> i32 {
    let worth = |hero: Hero| match state.is_up(world, hero) {
        true => state[hero].health.into(),
        false => -HEALTH_OF_BEING_DOWN,
    };
    Hero::BOTH.into_iter().map(worth).sum()
}
