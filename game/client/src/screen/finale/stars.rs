//! The freed stars: rising, at rest, and falling. Each is a function of the time.

use super::landscape::{VIEW, fill};
use crate::art::Art;
use crate::widgets::{CREAM, GOLD};
use fastrand::Rng;
use macroquad::prelude::*;

const COUNT: u64 = 150;
const FALLING_COUNT: u64 = 26;
const RISING_SECONDS: f32 = 2.5;
const LAST_RISES_AFTER_SECONDS: f32 = 4.5;
const FALL: Vec2 = vec2(-1.0, 0.6);
const COLOURS: [Color; 4] = [CREAM, GOLD, Color::from_hex(0xb8f0ff), Color::from_hex(0xf0a0d0)];

/// They fly from `source` to their places in the sky, and have had `seconds` to do it.
pub(super) fn draw_rising(art: &Art, source: Vec2, seconds: f32, opacity: f32) {
    for mut chance in (0..COUNT).map(Rng::with_seed) {
        let home = vec2(chance.f32(), chance.f32() * 0.7) * VIEW;
        let age = seconds - chance.f32() * LAST_RISES_AFTER_SECONDS;
        let (colour, size) = (COLOURS[chance.usize(..COLOURS.len())], chance.f32());
        if age <= 0.0 {
            continue;
        }
        let left = (1.0 - age / RISING_SECONDS).max(0.0).powi(3);
        let (at, colour) =
            (home.lerp(source, left), colour.with_alpha(opacity * (0.4 + 0.6 * size)));
        draw_tail(art, at, (source - home).normalize_or_zero(), 60.0 * left * (1.0 - left), colour);
        draw_star(art, at, size > 0.88, colour);
    }
}

pub(super) fn draw_falling(art: &Art, clock: f32) {
    for mut chance in (COUNT..COUNT + FALLING_COUNT).map(Rng::with_seed) {
        let start = vec2(chance.f32() * 1.5 * VIEW.x, -10.0);
        let (nearness, colour) = (chance.f32(), COLOURS[chance.usize(..COLOURS.len())]);
        let progress = (chance.f32() + clock * (0.12 + 0.22 * nearness)).fract();
        let at = start + FALL * progress * 1.8 * VIEW.y;
        draw_tail(art, at, -FALL, 12.0 + 26.0 * nearness, colour);
        draw_star(art, at, nearness > 0.4, colour);
    }
}

fn draw_tail(art: &Art, head: Vec2, way: Vec2, length: f32, colour: Color) {
    for step in (1..length as u8).map(f32::from) {
        let at = (head + way * step).round();
        fill(
            art,
            Rect::new(at.x, at.y, 1.0, 1.0),
            colour.with_alpha(colour.a * 0.8 * (1.0 - step / length)),
        );
    }
}

fn draw_star(art: &Art, at: Vec2, is_bright: bool, colour: Color) {
    let arm = f32::from(u8::from(is_bright));
    for reach in [Vec2::X * arm, Vec2::Y * arm] {
        let (corner, size) = (at.round() - reach, 1.0 + 2.0 * reach);
        fill(art, Rect::new(corner.x, corner.y, size.x, size.y), colour);
    }
}
