//! A wish on the star brings the night, in which Gable is free.

use crate::{Fx, State};

/// The ticks after the wish at which dusk begins, and how many it takes.
const DUSK_BEGINS: u32 = 360;
const DUSK_LASTS: u32 = 480;

impl State {
    /// From 0 by day to 1 at night.
    pub fn darkness(&self) -> Fx {
        let since_wish =
            if self.wished_after == 0 { 0 } else { self.tick.saturating_sub(self.wished_after) };
        Fx::from_num(since_wish.saturating_sub(DUSK_BEGINS).min(DUSK_LASTS)) / DUSK_LASTS as i32
    }

    /// The sun sets halfway through dusk.
    pub fn sun_is_up(&self) -> bool {
        self.darkness() * 2 < Fx::from_num(1)
    }
}
