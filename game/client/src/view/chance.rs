//! Randomness that is a function of place, so that a spot looks the same on every visit.

use macroquad::prelude::*;

/// A stream of numbers that belongs to one place.
pub struct Dice(u32);

impl Dice {
    pub fn at(place: IVec2) -> Self {
        let [x, y] = place.to_array().map(i32::cast_unsigned);
        Self(x.wrapping_mul(0x8DA6_B343) ^ y.wrapping_mul(0xD816_3841))
    }

    /// From 0 up to 1.
    pub fn roll(&mut self) -> f32 {
        self.0 = self.0.wrapping_add(0x9E37_79B9);
        let mixed = (self.0 ^ self.0 >> 16).wrapping_mul(0x21F0_AAAD);
        let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x735A_2D97);
        (mixed >> 8) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.roll()
    }

    pub fn below(&mut self, count: u32) -> u32 {
        (self.roll() * count as f32) as u32
    }

    pub fn chance(&mut self, odds: f32) -> bool {
        self.roll() < odds
    }
}

/// Smooth hills and hollows from 0 to 1, about `size` pixels across.
pub fn patches(pixel: IVec2, size: i32) -> f32 {
    let cell = pixel.div_euclid(IVec2::splat(size));
    let share = (pixel - cell * size).as_vec2() / size as f32;
    let eased = share * share * (3.0 - 2.0 * share);
    let corner = |x, y| Dice::at(cell + ivec2(x, y) + size).roll();
    let row = |y| corner(0, y).lerp(corner(1, y), eased.x);
    row(0).lerp(row(1), eased.y)
}

/// How hard the wind blows at `x`, from about -1 to 1. Gusts travel to the right.
pub fn wind(x: f32, clock: f32) -> f32 {
    0.6 * (clock * 1.3 - x * 0.013).sin() + 0.4 * (clock * 2.9 - x * 0.047).sin()
}

/// One place in each square of a grid over `area` and just around it, with that square's dice.
pub fn homes(area: Rect, side: f32) -> impl Iterator<Item = (Dice, Vec2)> {
    let first = (area.point() / side).floor().as_ivec2() - 1;
    let cells = (area.size() / side).as_ivec2() + 3;
    (0..cells.x * cells.y).map(move |index| {
        let cell = first + ivec2(index % cells.x, index / cells.x);
        let mut dice = Dice::at(cell);
        let home = (cell.as_vec2() + vec2(dice.roll(), dice.roll())) * side;
        (dice, home)
    })
}
