//! The wish: the star bursts, a wheel of light opens behind it, and the sky rains stars.

use super::look::{Look, PUFF_MIDDLE_TO_ANCHOR, streak};
use super::particles::{Particles, Spray};
use super::sprays::{GOLDEN, STARLIGHT};
use crate::view::chance::Dice;
use crate::view::picture::Quads;
use crate::view::things::SIGNAL_COLOUR;
use crate::view::{Scene, Shot, TICKS_PER_SECOND, things};
use macroquad::prelude::*;
use std::f32::consts::{PI, TAU};

const ROSE: u32 = 0xFF9CC8;

/// After this long nothing is left of it.
const OVER_SECONDS: f32 = 10.0;

const RAYS: u32 = 14;
/// The rays are this long at their height, and settle to the shorter length.
const RAYS_LONGEST: f32 = 300.0;
const RAYS_SETTLED: f32 = 110.0;

const FREED_STARS: u32 = 120;
const FALLING_STARS: i32 = 20;
const FALL_SECONDS: f32 = 1.5;
/// After the shower only a few fall, to leave the sky to the dusk.
const SHOWER_SECONDS: f32 = 6.0;
const STRAGGLER_ODDS: f32 = 0.05;
const FALL: Vec2 = vec2(200.0, 100.0);

/// Since the last wish while that is fresh, and otherwise since the first.
pub fn seconds_since_wish(scene: &Scene) -> Option<f32> {
    let state = scene.state;
    let first = (state.wished_after > 0).then(|| state.tick.saturating_sub(state.wished_after));
    let last = state.ticks_since_the_ending(&scene.content.world).map(u32::from);
    Some(last.or(first)? as f32 / TICKS_PER_SECOND)
}

pub fn burst(particles: &mut Particles, star_feet: Vec2) {
    let at = star_feet - Vec2::Y * 32.0;
    particles.flash(at, 320.0, STARLIGHT);
    let sparkles = Spray { look: Look::Sparkle, speed: 420.0, gravity: 30.0, seconds: 1.6 };
    particles.burst(sparkles, 40, at);
    for (colour, radius) in [(GOLDEN, 220.0), (ROSE, 140.0), (SIGNAL_COLOUR, 80.0)] {
        particles.ring(at, radius, colour);
        let embers = Spray { look: Look::Spark(colour), speed: 520.0, gravity: 50.0, seconds: 3.5 };
        particles.burst(embers, 60, at);
        let trails = Spray { look: Look::Streak(colour), speed: 640.0, gravity: 0.0, seconds: 0.8 };
        particles.burst(trails, 10, at);
    }
}

/// After the burst, every star that was ever melted down streams up out of the cage.
pub fn set_the_stars_free(particles: &mut Particles, star_feet: Vec2) {
    burst(particles, star_feet);
    let at = star_feet - Vec2::Y * 28.0;
    let freed = Spray { look: Look::Bit("star"), speed: 420.0, gravity: -330.0, seconds: 3.0 };
    for star in 0..FREED_STARS {
        let trail = Look::Streak([GOLDEN, ROSE, SIGNAL_COLOUR][star as usize % 3]);
        particles.after(0.5 + SHOWER_SECONDS * star as f32 / FREED_STARS as f32, |particles| {
            particles.fan(freed, 1, at, Vec2::NEG_Y);
            particles.fan(Spray { look: trail, seconds: 1.5, ..freed }, 1, at, Vec2::NEG_Y);
        });
    }
}

/// Faint and short until the wish, to mark the goal.
pub fn draw_wish_rays(shot: &Shot) {
    let gone = Color::from_hex(GOLDEN).with_alpha(0.0);
    let mut quads = Quads::untextured();
    for (star, wished) in things::stars(shot) {
        let (length, alpha) =
            wished.filter(|_| !shot.scene.is_calm()).map_or((56.0, 0.4), |seconds| {
                let settling = (seconds / 5.0).min(1.0);
                (RAYS_LONGEST.lerp(RAYS_SETTLED, settling) * (0.2 + seconds * 2.0).min(1.0), 0.65)
            });
        let alpha = alpha * ((OVER_SECONDS - wished.unwrap_or(0.0)) / 3.0).clamp(0.0, 1.0);
        let bright = Color::from_hex(STARLIGHT).with_alpha(alpha * (1.0 - 0.55 * shot.dusk.0));
        for ray in 0..RAYS {
            let angle = TAU * ray as f32 / RAYS as f32 + shot.clock * 0.25;
            let length = length * if ray % 2 == 0 { 1.0 } else { 0.65 };
            let [one, other] = [-0.09, 0.09].map(|side| Vec2::from_angle(angle + side) * length);
            let places = [star, star + one, star + other, star];
            quads.add(Rect::default(), places, [bright, gone, gone, bright]);
        }
    }
}

/// They fall behind the ridges, so far away that they do not move with the camera.
pub fn draw_falling_stars(shot: &Shot) {
    let Some(seconds) = seconds_since_wish(shot.scene) else { return };
    if shot.scene.reduced_motion || seconds > OVER_SECONDS + FALL_SECONDS {
        return;
    }
    let art = shot.scene.art;
    for star in 0..FALLING_STARS {
        let falls = (seconds - 0.4 - star as f32 * 0.11) / FALL_SECONDS;
        if falls < 0.0 {
            continue;
        }
        let (mut dice, age) = (Dice::at(ivec2(star, falls as i32)), falls.fract());
        let began = seconds - age * FALL_SECONDS;
        if began > OVER_SECONDS || (began > SHOWER_SECONDS && !dice.chance(STRAGGLER_ODDS)) {
            continue;
        }
        let start = vec2(dice.between(0.0, shot.sight.w) - FALL.x / 2.0, dice.between(-40.0, 20.0));
        let head = shot.sight.point() + start + FALL * age;
        let brightness = (2.0 * (age * PI).sin()).min(1.0);
        let tail = -FALL * dice.between(0.16, 0.32);
        let colour = [GOLDEN, ROSE, SIGNAL_COLOUR][star as usize % 3];
        streak(art, head + Vec2::Y, tail * 0.8, Color::from_hex(colour).with_alpha(brightness));
        streak(art, head, tail, Color::from_hex(STARLIGHT).with_alpha(brightness));
        let frame = if shot.scene.reduced_flashing { 0 } else { (age * 12.0) as u32 % 2 };
        let twinkle = art.animation("puffs", "sparkle").frame(frame);
        twinkle.draw_scaled(head + PUFF_MIDDLE_TO_ANCHOR, Vec2::ONE, WHITE.with_alpha(brightness));
    }
}
