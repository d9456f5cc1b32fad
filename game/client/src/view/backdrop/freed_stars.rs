//! The Wishfall: once the story has ended, the stars go back up and stay there.

use super::layer::Layer;
use crate::view::chance::Dice;
use crate::view::effects::streak;
use crate::view::{Shot, TICKS_PER_SECOND};
use macroquad::prelude::*;
use std::f32::consts::PI;

/// The shower thins out over this long, and the sky fills.
const SHOWER_SECONDS: f32 = 40.0;
const FILLING_SECONDS: f32 = 12.0;
const RISING_STARS: i32 = 70;
const RISE_SECONDS: f32 = 4.0;
const COLOURS: [u32; 4] = [0xFFD870, 0xFF9CC8, 0x88F0E0, 0xC0B0FF];

pub struct FreedStars(Layer);

impl FreedStars {
    pub fn new() -> Self {
        Self(Layer::named("freed_stars"))
    }

    pub fn draw_in_the_sky(&self, shot: &Shot, corner: Vec2, gaps: &[Rect], starlight: f32) {
        if shot.scene.state.story_has_ended(&shot.scene.content.world) {
            let filled = since_the_ending(shot).map_or(1.0, |since| since / FILLING_SECONDS);
            self.0.draw(corner, gaps, WHITE.with_alpha(starlight * filled.min(1.0)));
        }
    }
}

/// In seconds, while the heroes stay where it happened.
fn since_the_ending(shot: &Shot) -> Option<f32> {
    let ticks = shot.scene.state.ticks_since_the_ending(&shot.scene.content.world)?;
    Some(f32::from(ticks) / TICKS_PER_SECOND)
}

/// They are so far away that they do not move with the camera.
pub fn draw_rising(shot: &Shot) {
    let Some(since) = since_the_ending(shot).filter(|_| !shot.scene.reduced_motion) else { return };
    for star in 0..RISING_STARS {
        let rises = since / RISE_SECONDS - Dice::at(ivec2(star, -1)).roll();
        let (mut dice, age) = (Dice::at(ivec2(star, rises as i32)), rises.fract());
        let began = since - age * RISE_SECONDS;
        if rises < 0.0 || dice.chance(began / SHOWER_SECONDS) {
            continue;
        }
        let (across, nearness) = (dice.roll(), dice.between(0.55, 1.1));
        let way = vec2((across - 0.5) * 0.3, -1.0) * nearness * shot.sight.h;
        let start = shot.sight.point() + shot.sight.size() * vec2(across, 1.0);
        let head = (start + way * age * (1.6 - 0.6 * age)).round();
        let bright = (2.5 * (age * PI).sin()).min(1.0);
        let colour = Color::from_hex(COLOURS[star as usize % COLOURS.len()]).with_alpha(bright);
        streak(shot.scene.art, head, -way * (0.14 - 0.1 * age), colour);
        let arm = (nearness * 4.0 + (shot.shimmer * 6.0 + across * 40.0).sin()).round();
        let core = WHITE.with_alpha(bright);
        for (reach, colour) in [(vec2(arm, 0.0), colour), (Vec2::ONE, colour), (Vec2::X, core)] {
            for reach in [reach, reach.yx()] {
                let (corner, size) = (head - reach, 2.0 * reach + 1.0);
                shot.scene.art.fill(Rect::new(corner.x, corner.y, size.x, size.y), colour);
            }
        }
    }
}
