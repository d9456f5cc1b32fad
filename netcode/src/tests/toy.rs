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
    pub levels: Vec<u8>,
    /// What the levels add to each score.
    pub bonus: u32,
}

impl Toy {
    pub fn with(&self, levels: Vec<u8>) -> Self {
        Self { bonus: xxhash_rust::xxh3::xxh3_64(&levels) as u32, levels, ..self.clone() }
    }
}

impl Game for Toy {
    type State = Tally;
    type Input = u32;
    type Event = ();

    fn fingerprint(&self) -> u64 {
        self.version ^ u64::from(self.bonus)
    }

    fn version(&self) -> u64 {
        self.version
    }

    fn levels(&self) -> Vec<u8> {
        self.levels.clone()
    }

    fn with_levels(&self, packed: &[u8]) -> Result<Self, String> {
        packed.is_ascii().then(|| self.with(packed.to_vec())).ok_or("they are not text".to_owned())
    }

    fn step(&self, state: &mut Tally, inputs: [u32; 2], _announce: impl FnMut(())) {
        let factor = [31, 37][state.level as usize];
        for (score, input) in state.scores.iter_mut().zip(inputs) {
            *score = score.wrapping_mul(factor).wrapping_add(input ^ self.bonus);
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
