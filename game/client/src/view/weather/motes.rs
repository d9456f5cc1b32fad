//! What hangs in the air of the afterlives and the Hollow: gold dust, ash, spores and sparks.

use super::dot;
use crate::view::Shot;
use crate::view::chance::homes;
use crate::view::picture::Quads;
use crate::view::region::Region;
use macroquad::prelude::*;
use std::f32::consts::TAU;

/// Each region's colour, its drift in pixels a second, and the side of a square that holds one.
const MOTES: [(Region, u32, Vec2, f32); 5] = [
    (Region::Bright, 0xFFF4C0, vec2(3.0, -7.0), 56.0),
    (Region::Dim, 0xB4ACD0, vec2(-5.0, 11.0), 44.0),
    (Region::Roots, 0xC8F088, vec2(2.0, -3.0), 72.0),
    (Region::Geodes, 0xE8C8FF, vec2(-1.0, 3.0), 72.0),
    (Region::Embers, 0xFF9040, vec2(4.0, -16.0), 64.0),
];

pub fn draw(shot: &Shot, quads: &mut Quads) {
    let is_here = |region| !shot.scene.reduced_motion && shot.share_of(region) > 0.5;
    let Some((_, colour, drift, cell)) = MOTES.into_iter().find(|mote| is_here(mote.0)) else {
        return;
    };
    let drifted = drift * shot.clock;
    for (mut dice, home) in homes(shot.sight.offset(-drifted), cell) {
        let phase = dice.between(0.0, TAU);
        let at =
            home + drifted + Vec2::X * 6.0 * (shot.clock * dice.between(0.4, 1.1) + phase).sin();
        let bright = 0.5 + 0.35 * (shot.shimmer * dice.between(0.6, 1.8) + phase).sin();
        if shot.terrain_at(at).is_some_and(|(kind, _)| !kind.is_solid()) {
            let side = if dice.chance(0.15) { 2.0 } else { 1.0 };
            dot(quads, at, Vec2::splat(side), Color::from_hex(colour).with_alpha(bright));
        }
    }
}
