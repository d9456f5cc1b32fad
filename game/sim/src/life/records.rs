//! Best times and deepest floors.

use bytemuck::{Pod, Zeroable};
use core::cmp::Reverse;
use serde::{Deserialize, Serialize};

/// A time is in ticks, and is 0 until there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Records {
    /// From the start of the game to each of the first three bosses, and to the ending.
    pub bosses: [u32; 3],
    pub ending: u32,
    /// From the camp, through as many floors as [`Records::TIMED_FLOORS`] says.
    pub floors: [u32; 4],
    /// The best first, one for each seed. An empty place has no depth.
    pub deepest: [Descent; 5],
}

/// How deep a run got, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
#[serde(deny_unknown_fields)]
pub struct Descent {
    pub seed: u32,
    pub depth: u32,
    pub ticks: u32,
}

impl Descent {
    /// Less is better.
    pub fn rank(&self) -> impl Ord + use<> {
        (Reverse(self.depth), self.ticks)
    }
}

impl Records {
    pub const TIMED_FLOORS: [u32; 4] = [1, 3, 5, 10];

    /// Call it as each floor is reached, so that no way of stopping loses a record.
    pub fn note(&mut self, descent: Descent) {
        for (best, floors) in self.floors.iter_mut().zip(Self::TIMED_FLOORS) {
            if descent.depth == floors + 1 && (*best == 0 || descent.ticks < *best) {
                *best = descent.ticks;
            }
        }
        let same_seed = self.deepest.iter().position(|it| it.depth > 0 && it.seed == descent.seed);
        let rival = &mut self.deepest[same_seed.unwrap_or(self.deepest.len() - 1)];
        if descent.rank() < rival.rank() {
            *rival = descent;
            self.deepest.sort_unstable_by_key(|it| (it.rank(), it.seed));
        }
    }
}
