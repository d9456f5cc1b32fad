//! One cycle of a wave, summed from a few harmonics so that it has nothing high enough to alias.

use std::f32::consts::TAU;

const INDEX_BITS: u32 = 10;
const LENGTH: usize = 1 << INDEX_BITS;
const FRACTION_BITS: u32 = u32::BITS - INDEX_BITS;

/// A phase is a `u32` that wraps once a cycle. This is its advance in one frame.
pub fn phase_step(cycles_per_frame: f32) -> u32 {
    (cycles_per_frame * u32::MAX as f32) as u32
}

/// The first sample is repeated at the end, so that reading between two never wraps.
pub struct Wavetable(Box<[f32; LENGTH + 1]>);

impl Wavetable {
    /// `harmonics` are levels, starting with the fundamental's.
    pub fn new(harmonics: &[f32]) -> Self {
        Self(Box::new(std::array::from_fn(|index| {
            let angle = TAU * index as f32 / LENGTH as f32;
            harmonics.iter().zip(1u8..).map(|(level, n)| level * (angle * f32::from(n)).sin()).sum()
        })))
    }

    #[inline]
    pub fn at(&self, phase: u32) -> f32 {
        let index = (phase >> FRACTION_BITS) as usize;
        let fraction = (phase % (1 << FRACTION_BITS)) as f32 / (1 << FRACTION_BITS) as f32;
        self.0[index] + (self.0[index + 1] - self.0[index]) * fraction
    }
}
