//! The Bright's rock, which is heaped from round puffs of cloud.

use super::canvas::Rgb;
use super::materials::Palette;
use super::shape::{Shape, Spot};
use crate::view::chance::Dice;
use macroquad::prelude::*;

/// Each square of this side holds the middle of one puff.
const CELL: i32 = 19;
/// The largest of them covers its own square and no more than those around it.
const RADII: std::ops::Range<f32> = 14.0..19.0;
/// How far a puff swells out of the outline, and how far the cleft beside it cuts in.
const SWELL: f32 = 3.8;
/// Only so deep is the shape exact at a puff's middle, which may lie well outside the chunk.
const DEEPEST: f32 = 28.0;

pub fn puff(pixel: IVec2, spot: &Spot, shape: &Shape, palette: &Palette) -> Option<Rgb> {
    let cell = pixel.div_euclid(IVec2::splat(CELL));
    // The higher puffs are in front.
    let puffs = (0..9).map(|index| {
        let cell = cell + ivec2(index % 3 - 1, index / 3 - 1);
        let mut dice = Dice::at(cell);
        let middle =
            (cell.as_vec2() + vec2(dice.between(0.2, 0.8), dice.between(0.2, 0.8))) * CELL as f32;
        (middle, (pixel.as_vec2() - middle) / dice.between(RADII.start, RADII.end))
    });
    let depth_at = |middle: Vec2| shape.at(middle.as_ivec2()).depth;
    let (mut front, mut nearest) = (None, 1.0_f32);
    for (middle, away) in puffs.filter(|(_, away)| away.length_squared() < 1.0) {
        front = front.or(Some((middle, away)));
        // One whose middle is in the open would be a bubble, and no swelling.
        if depth_at(middle) > -1.0 {
            nearest = nearest.min(away.length_squared());
        }
    }
    let inside = spot.shown_depth + SWELL * (1.0 - 4.0 * nearest).max(-0.8) * spot.raggedness;
    if inside <= 0.0 {
        return None;
    }
    let (middle, away) = front.unwrap_or((pixel.as_vec2(), Vec2::Y));
    let sunk = (depth_at(middle) / DEEPEST).clamp(0.0, 1.0);
    let underside = (away + vec2(0.15, 0.35)).length();
    let shadow = f32::from(underside > 0.95) + f32::from(underside > 1.18);
    // Deep inside, only a puff here and there stands out.
    let stands_out = Dice::at(middle.as_ivec2()).chance(1.5 - 1.25 * sunk);
    let tone =
        (7.0 - 3.0 * sunk).round() - if stands_out { shadow * (1.0 - 0.5 * sunk) } else { 0.0 };
    Some(palette.rock.ramp.at(if inside < 1.0 { 0.0 } else { tone }))
}
