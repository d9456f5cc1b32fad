//! Plays a route through real inputs, with no teleport and no edit of the state.

mod offline;
mod online;
pub mod rescue;
mod summary;

pub use summary::{Extent, Summary, left_behind};

use std::{collections::BTreeSet, sync::Arc};
use wishfall_bot::{Route, RouteFollower, Setback};
use wishfall_content::Content;
use wishfall_netcode::Conditions;
use wishfall_sim::{Hero, State};

#[derive(Clone, Debug)]
pub enum Company {
    /// Two players at one machine.
    Couch,
    /// One player, who swaps heroes.
    Solo,
    /// Two peers on a simulated link.
    Online { link: Conditions, seed: u64 },
}

pub struct Playthrough {
    pub content: Arc<Content>,
    pub route: Route,
    pub start: State,
    pub company: Company,
    /// How often one step may send both heroes back to the lantern before the run is given up.
    pub retries: usize,
}

/// What happens on the way.
pub enum News<'a> {
    /// The step at this place in the route has begun. In the Hollow, each floor has its own route.
    Step(&'a RouteFollower, usize, &'a State),
    Setback(&'a Setback),
}

pub struct Outcome {
    /// The last confirmed state.
    pub state: State,
    pub ticks: u32,
    pub reached_the_end: bool,
    pub setbacks: Vec<Setback>,
    pub desyncs: u64,
    /// How much health was lost between the steps' beginnings.
    pub harm: u32,
    /// How many of the Hollow's rooms were entered.
    pub rooms_below: usize,
}

impl Playthrough {
    /// Fails only if the peers cannot play together.
    pub fn run(&self, mut tell: impl FnMut(News)) -> Result<Outcome, String> {
        let mut log = Log {
            tell: &mut tell,
            retries: self.retries,
            step: None,
            setbacks: Vec::new(),
            health: [0; 2],
            harm: 0,
            rooms_below: BTreeSet::new(),
        };
        let (state, reached_the_end, desyncs) = match &self.company {
            Company::Couch => offline::play(self, false, &mut log),
            Company::Solo => offline::play(self, true, &mut log),
            Company::Online { link, seed } => online::play(self, link, *seed, &mut log)?,
        };
        Ok(Outcome {
            state,
            ticks: state.tick - self.start.tick,
            reached_the_end,
            setbacks: log.setbacks,
            desyncs,
            harm: log.harm,
            rooms_below: log.rooms_below.len(),
        })
    }
}

struct Log<'a> {
    tell: &'a mut dyn FnMut(News),
    retries: usize,
    step: Option<usize>,
    setbacks: Vec<Setback>,
    health: [u16; 2],
    harm: u32,
    /// Each by its depth and its number.
    rooms_below: BTreeSet<(u16, u16)>,
}

impl Log<'_> {
    fn note_step(&mut self, follower: &RouteFollower, state: &State) {
        if let Some(step) = follower.step().filter(|_| !follower.has_finished())
            && self.step.replace(step) != Some(step)
        {
            (self.tell)(News::Step(follower, step, state));
            self.rooms_below.extend(state.floor().map(|floor| (floor.depth, state.pip.room.0)));
            for hero in Hero::BOTH {
                let before = std::mem::replace(&mut self.health[hero.index()], state[hero].health);
                self.harm += u32::from(before.saturating_sub(state[hero].health));
            }
        }
    }

    fn note_setbacks(&mut self, follower: &mut RouteFollower) {
        for setback in follower.take_setbacks() {
            // Both peers notice some.
            if self.setbacks.iter().all(|known| known.tick != setback.tick) {
                (self.tell)(News::Setback(&setback));
                self.setbacks.push(setback);
            }
        }
    }

    fn is_hopeless(&self) -> bool {
        self.setbacks.last().is_some_and(|last| {
            self.setbacks.iter().filter(|setback| setback.name == last.name).count() > self.retries
        })
    }
}
