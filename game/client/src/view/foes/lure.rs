//! Old Lamplight's lantern, and the stalk that it hangs from.

use crate::view::{Shot, TICKS_PER_SECOND};
use macroquad::prelude::*;
use wishfall_sim::{Entity, Mood, Phase};

/// From the lantern's middle to its ring.
const RING: Vec2 = vec2(0.0, -12.0);
const OUTLINE: Color = Color::from_hex(0x24122E);
const FLESH: Color = Color::from_hex(0x88486C);
const SHEEN: Color = Color::from_hex(0xD08C88);
const BEAD: Color = Color::from_hex(0xFFE890);
const PIXELS_PER_BEAD: usize = 19;

/// It rises from `brow`, bends with the current, and hooks over into the lantern's ring.
pub fn draw_stalk(shot: &Shot, brow: Vec2, lantern: Vec2, side: f32) {
    let (art, ring) = (shot.scene.art, lantern + RING);
    let length = brow.distance(ring);
    let rise = (brow.y - ring.y).max(0.0);
    // It arches away from the lantern, wherever that has swung to.
    let side = (side * 0.5 + (ring.x - brow.x) / 12.0).clamp(-1.0, 1.0);
    let out_of_brow = brow + vec2(-side * rise * 0.2, -10.0 - rise * 0.6);
    let over_ring = ring + vec2(-side * (4.0 + rise * 0.3), -14.0 - rise * 0.22);
    let steps = (length * 1.5 + 40.0) as usize;
    let dots = (0..=steps).map(|step| {
        let share = step as f32 / steps as f32;
        let legs = [
            brow.lerp(out_of_brow, share),
            out_of_brow.lerp(over_ring, share),
            over_ring.lerp(ring, share),
        ];
        let at = legs[0].lerp(legs[1], share).lerp(legs[1].lerp(legs[2], share), share);
        let wave = (share * 7.0 - shot.clock * 3.0).sin() * share * (1.0 - share) * length * 0.12;
        ((at + Vec2::X * wave - 1.0).round(), if share < 0.35 { 3.0 } else { 2.0 })
    });
    for (at, width) in dots.clone() {
        art.fill(Rect::new(at.x - 1.0, at.y - 1.0, width + 2.0, width + 2.0), OUTLINE);
    }
    for (at, width) in dots.clone() {
        art.fill(Rect::new(at.x, at.y, width, width), FLESH);
    }
    for (at, _) in dots.clone() {
        art.fill(Rect::new(at.x, at.y, 1.0, 1.0), SHEEN);
    }
    for (at, width) in dots.step_by(PIXELS_PER_BEAD).skip(1) {
        art.fill(Rect::new(at.x, at.y, width, 2.0), BEAD);
    }
}

/// Each hit that it has taken shows as a crack. Once hits are of no use, it is shuttered.
pub fn draw_lantern(shot: &Shot, me: &Entity, at: Vec2, is_stung: bool) {
    let scene = shot.scene;
    let row = match me.progress {
        _ if is_stung && !scene.reduced_flashing => "hit",
        _ if me.mood() == Mood::Stunned || me.is_frozen() => "dark",
        _ if me.is_lure_charging(&scene.content.world) || me.mood() == Mood::Warning => "hot",
        _ if me.phase(&scene.content.world) != Some(Phase::One) && !me.is_on() => "shuttered",
        0 => "whole",
        1 => "cracked",
        _ => "splintered",
    };
    scene.art.animation("lure", row).at(shot.shimmer * TICKS_PER_SECOND).draw(at);
}
