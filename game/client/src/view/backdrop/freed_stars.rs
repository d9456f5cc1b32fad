//! The Wishfall: once the story has ended, the stars go back up and stay there.

use super::layer::Layer;
use crate::view::chance::Dice;
use crate::view::effects::streak;
use crate::view::{Scene, Shot};
use macroquad::prelude::*;
use std::f32::consts::PI;

/// The shower thins out over this long, and the sky fills.
const SHOWER_SECONDS: f32 = 40.0;
const FILLING_SECONDS: f32 = 12.0;
const RISING_STARS: i32 = 70;
const RISE_SECONDS: f32 = 4.0;
const COLOURS: [u32; 4] = [0xFFD870, 0xFF9CC8, 0x88F0E0, 0xC0B0FF];

pub struct FreedStars {
    layer: Layer,
    /// Seconds since the ending: 0 until then, and `None` before a game's first frame.
    since: Option<f32>,
}

impl FreedStars {
    pub fn new() -> Self {
        Self { layer: Layer::named("freed_stars"), since: None }
    }

    pub fn reset(&mut self) {
        self.since = None;
    }

    pub fn update(&mut self, scene: &Scene, seconds: f32) {
        let has_ended = scene.state.story_has_ended(&scene.content.world);
        // A game that was saved after its ending has had its shower.
        let since = self.since.map_or(2.0 * SHOWER_SECONDS, |since| since + seconds);
        self.since = Some(if has_ended { since } else { 0.0 });
    }

    pub fn draw_in_the_sky(&self, corner: Vec2, gaps: &[Rect], starlight: f32) {
        let filled = (self.since.unwrap_or(0.0) / FILLING_SECONDS).min(1.0);
        self.layer.draw(corner, gaps, WHITE.with_alpha(starlight * filled));
    }

    /// They are so far away that they do not move with the camera.
    pub fn draw_rising(&self, shot: &Shot) {
        let since = self.since.filter(|&since| since > 0.0 && !shot.scene.reduced_motion);
        let Some(since) = since else { return };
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
            for (reach, colour) in [(vec2(arm, 0.0), colour), (Vec2::ONE, colour), (Vec2::X, core)]
            {
                for reach in [reach, reach.yx()] {
                    let (corner, size) = (head - reach, 2.0 * reach + 1.0);
                    shot.scene.art.fill(Rect::new(corner.x, corner.y, size.x, size.y), colour);
                }
            }
        }
    }
}
