//! Says when a tick is due, however often or seldom it is asked.

use crate::{TICK, Time};
use std::time::Duration;

/// After a longer pause the lost time is written off instead of being played in a rush.
const MAX_BACKLOG: Duration = Duration::from_millis(250);

pub struct Metronome {
    next: Time,
    stretch: f32,
    slowness: f32,
}

impl Metronome {
    pub fn starting_at(next: Time) -> Self {
        Self { next, stretch: 1.0, slowness: 1.0 }
    }

    /// Makes ticks longer (above 1) or shorter.
    pub fn stretch(&mut self, factor: f32) {
        self.stretch = factor;
    }

    /// The same on top of that, for a game that asks to be slower.
    pub fn slow_down(&mut self, factor: f32) {
        self.slowness = factor;
    }

    fn period(&self) -> Duration {
        TICK.mul_f64((self.stretch * self.slowness).into())
    }

    /// Whether a tick is due. If so it counts as played; ask again until none is.
    pub fn take_due(&mut self, now: Time) -> bool {
        let due = self.next <= now;
        if due {
            self.next = self.next.max(now.saturating_sub(MAX_BACKLOG)) + self.period();
        }
        due
    }

    /// How far `now` is from the last tick to the next, from 0 to 1.
    pub fn phase(&self, now: Time) -> f32 {
        1.0 - self.next.saturating_sub(now).div_duration_f32(self.period()).min(1.0)
    }
}
