//! The simulation's numbers. Every operation here treats left and right alike.

use crate::Point;
use bytemuck::{Pod, Zeroable};
use fixed::{Wrapping, types::I16F16};
use serde::{Deserialize, Serialize};

/// A fixed-point number. It wraps on overflow in every build, where a bare one would panic in
/// debug builds only.
pub type Fx = Wrapping<I16F16>;

pub(crate) const ZERO: Fx = Wrapping(I16F16::ZERO);

/// Moves `value` towards `target` by at most `step`.
pub(crate) fn approach(value: Fx, target: Fx, step: Fx) -> Fx {
    if value < target { (value + step).min(target) } else { (value - step).max(target) }
}

/// Multiplies, rounding towards zero. A plain product rounds down, which would favour the left.
pub(crate) fn scale(value: Fx, factor: Fx) -> Fx {
    let magnitude = value.abs() * factor;
    if value < ZERO { -magnitude } else { magnitude }
}

/// The nearest whole number; halves round away from zero.
pub(crate) fn nearest(value: Fx) -> i32 {
    value.round().to_num()
}

/// So many hundredths of an amount, or as much as there can be.
pub fn percent(amount: u16, hundredths: u32) -> u16 {
    u16::try_from(u64::from(amount) * u64::from(hundredths) / 100).unwrap_or(u16::MAX)
}

/// A sine of `time` that repeats after `lap` and swings `amplitude` each way, to within 0.2%.
pub(crate) fn wave(time: u32, lap: u32, amplitude: i32) -> i32 {
    let (one, halves) = (Fx::from_num(1), Fx::from_num(2 * (time % lap)) / lap as i32);
    let share = halves.frac();
    let arch = share * (one - share) * 4;
    let height = nearest(arch * (one * 31 + arch * 9) / 40 * amplitude);
    if halves < one { height } else { -height }
}

/// A velocity in pixels a tick, or a fraction of a pixel. `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
pub struct Vector {
    pub x: Fx,
    pub y: Fx,
}

impl Vector {
    pub fn length(self) -> Fx {
        Wrapping(self.x.0.saturating_hypot(self.y.0))
    }

    /// The velocity that leads from one point to another at `speed`, or none if they are the same.
    pub(crate) fn between(from: Point, to: Point, speed: Fx) -> Self {
        const PRECISION: i32 = 256;
        let [x, y] = [to.x - from.x, to.y - from.y].map(|gap| i64::from(gap) * 16);
        let length = (x * x + y * y).isqrt().max(1);
        let part = |gap: i64| speed * (gap * i64::from(PRECISION) / length) as i32 / PRECISION;
        Self { x: part(x), y: part(y) }
    }
}

/// A length of time in sixtieths of a second. In the state it is usually a countdown.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Pod,
    Zeroable,
    Serialize,
    Deserialize,
)]
#[repr(transparent)]
pub struct Ticks(pub u16);

impl Ticks {
    pub const NONE: Self = Self(0);

    pub fn is_running(self) -> bool {
        self.0 > 0
    }

    pub(crate) fn count_down(&mut self) {
        self.0 = self.0.saturating_sub(1);
    }

    pub(crate) fn count_up(&mut self) {
        self.0 = self.0.saturating_add(1);
    }
}

/// The xorshift32 generator. It is part of the state, so a rollback rewinds it too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(transparent)]
pub struct Random(u32);

impl Random {
    pub(crate) const START: Self = Self(0x57A2_FA11);

    /// The `nth` of a seed's streams. They are mixed as SplitMix64 does, so neighbours are unalike.
    pub fn seeded(seed: u64, nth: u32) -> Self {
        let mut bits =
            seed.wrapping_add(0x9E37_79B9_7F4A_7C15_u64.wrapping_mul(u64::from(nth) + 1));
        bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        Self(((bits >> 32) as u32).max(1))
    }

    /// A number from 0 up to `end`.
    pub fn below(&mut self, end: u32) -> u32 {
        ((u64::from(self.next()) * u64::from(end)) >> 32) as u32
    }

    pub fn choice<T>(&mut self, mut among: impl Iterator<Item = T> + Clone) -> Option<T> {
        among.nth(self.below(among.clone().count() as u32) as usize)
    }

    /// A number from `-limit` to `limit`.
    pub(crate) fn within(&mut self, limit: Fx) -> Fx {
        scale(Fx::from_bits(self.next().cast_signed() >> 15), limit)
    }

    fn next(&mut self) -> u32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heading_across_the_largest_world_does_not_overflow() {
        let (top, bottom) = (Point::new(0, -1 << 20), Point::new(0, 1 << 20));
        assert_eq!(Vector::between(top, bottom, Fx::from_num(2)).y, Fx::from_num(2));
    }
}
