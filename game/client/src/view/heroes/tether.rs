//! The Lodestone's hold: two strands that twist from Gable's hand to what it has.

use crate::view::effects::speck;
use crate::view::foes::{body_of, ticks_of};
use crate::view::{Scene, grown};
use macroquad::prelude::*;
use std::f32::consts::{PI, TAU};
use wishfall_sim::Hero;

/// Its two poles.
pub const POLES: [u32; 2] = [0xFF7888, 0x90E8FF];
/// From his feet, as he faces right.
const HAND: Vec2 = vec2(7.0, -9.0);
const SWAY: f32 = 4.0;
const RADIANS_PER_PIXEL: f32 = 0.22;
const HALO_DOTS: u32 = 14;

/// The box of the thing that it holds, or of Pip while it pulls her.
pub fn catch(scene: &Scene) -> Option<Rect> {
    let thing = scene.state.held_thing().map(|slot| body_of(scene, &scene.state.entities[slot]));
    let feet = scene.heroes[Hero::Pip.index()];
    let pip = grown(Rect::new(feet.x, feet.y - 11.0, 0.0, 0.0), 8.0);
    thing.or(scene.state.pip.pulled.is_running().then_some(pip))
}

pub fn draw(scene: &Scene) {
    let Some(caught) = catch(scene) else { return };
    let side = vec2(scene.state.gable.facing() as f32, 1.0);
    let (hand, middle) = (scene.heroes[Hero::Gable.index()] + HAND * side, caught.center());
    let ticks = if scene.reduced_motion { 0.0 } else { ticks_of(scene) };
    let (way, radius) = ((middle - hand).normalize_or_zero(), caught.size().max_element() * 0.75);
    let length = hand.distance(middle) - radius / 2.0;
    for (pole, colour) in POLES.map(Color::from_hex).into_iter().enumerate() {
        let phase = PI * pole as f32;
        for along in (0..length as u32).map(|pixel| pixel as f32) {
            let twist = (along * RADIANS_PER_PIXEL + ticks * 0.6 + phase).sin();
            let aside = way.perp() * twist * SWAY * (along / 16.0).min(1.0);
            speck(scene.art, hand + way * along + aside - 1.0, 2.0, colour);
        }
        for dot in 0..HALO_DOTS {
            let tail = dot as f32 / HALO_DOTS as f32;
            let outwards = Vec2::from_angle(ticks * 0.12 + phase - tail * TAU / 3.0);
            speck(scene.art, middle + outwards * radius - 1.0, 2.0, colour.with_alpha(1.0 - tail));
        }
    }
    if scene.state.gable.act().is_none() {
        scene.art.animation("hand_lodestone", "held").frame(0).draw_scaled(hand, side, WHITE);
    }
}
