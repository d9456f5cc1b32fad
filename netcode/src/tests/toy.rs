//! The smallest game in which every input matters for ever.

use crate::{Game, Seat, Tick};
use bytemuck::{Pod, Zeroable};
use serde::Serialize;
use std::cell::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Tally {
    pub tick: Tick,
    pub scores: [u32; 2],
    /// Indexes a table, as a room number would, so a snapshot can make `step` panic.
    pub level: u32,
}

/// A way of being nondeterministic. It is given a memory that rollback does not restore.
pub type Fault = fn(&Cell<u32>, &mut Tally, [u32; 2]);

#[derive(Clone, Default)]
pub struct Toy {
    pub version: u64,
    pub fault: Option<Fault>,
    pub memory: Cell<u32>,
}

impl Game for Toy {
    type State = Tally;
    type Input = u32;
    type Event = ();

    fn fingerprint(&self) -> u64 {
        self.version
    }

    fn step(&self, state: &mut Tally, inputs: [u32; 2], _announce: impl FnMut(())) {
        let factor = [31, 37][state.level as usize];
        for (score, input) in state.scores.iter_mut().zip(inputs) {
            *score = score.wrapping_mul(factor).wrapping_add(input);
        }
        state.tick += 1;
        self.fault.into_iter().for_each(|fault| fault(&self.memory, state, inputs));
    }

    fn tick(state: &Tally) -> Tick {
        state.tick
    }

    fn check(&self, state: &Tally) -> Result<(), String> {
        if state.level < 2 { Ok(()) } else { Err("there is no such level".to_owned()) }
    }

    fn is_same_event((): &(), (): &()) -> bool {
        true
    }
}

/// Changes every few ticks, so that guesses are often wrong.
pub fn busy_hands(seat: Seat, state: &Tally) -> u32 {
    state.tick / (7 + seat.index() as u32) % 5
}
