//! Lets each event through once, although rollback simulates its tick many times.

use crate::{Game, Tick};
use std::collections::VecDeque;

/// A correction often moves an event by a tick or two, as when the partner lands a little later
/// than was guessed. Within this many ticks it is still the same landing.
const SLACK: Tick = 6;
/// When nobody takes events, as in a hidden tab, the oldest are dropped.
const MAX_WAITING: usize = 128;

struct Told<E> {
    tick: Tick,
    event: E,
    /// Its tick was rewound, and it has not happened again since.
    retracted: bool,
}

pub(crate) struct Announcer<G: Game> {
    told: Vec<Told<G::Event>>,
    waiting: VecDeque<G::Event>,
}

impl<G: Game> Default for Announcer<G> {
    fn default() -> Self {
        Self { told: Vec::new(), waiting: VecDeque::new() }
    }
}

impl<G: Game> Announcer<G> {
    pub fn offer(&mut self, tick: Tick, event: G::Event) {
        let candidates = self.told.iter_mut().filter(|told| {
            told.retracted
                && told.tick.abs_diff(tick) <= SLACK
                && G::is_same_event(&told.event, &event)
        });
        if let Some(same) = candidates.min_by_key(|told| told.tick.abs_diff(tick)) {
            *same = Told { tick, event, retracted: false };
            return;
        }
        self.told.push(Told { tick, event, retracted: false });
        if self.waiting.len() == MAX_WAITING {
            self.waiting.pop_front();
        }
        self.waiting.push_back(event);
    }

    pub fn retract_from(&mut self, tick: Tick) {
        self.told
            .iter_mut()
            .filter(|told| told.tick >= tick)
            .for_each(|told| told.retracted = true);
    }

    pub fn forget_before(&mut self, confirmed: Tick) {
        self.told.retain(|told| told.tick + SLACK >= confirmed);
    }

    pub fn take(&mut self) -> impl Iterator<Item = G::Event> {
        self.waiting.drain(..)
    }
}
