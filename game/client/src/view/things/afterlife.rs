//! The gates of Bright and Dim, and the wisps and souls that open them.

use crate::view::light::Glow;
use crate::view::{Shot, TICKS_PER_SECOND, place_of};
use macroquad::prelude::*;
use std::f32::consts::PI;
use wishfall_sim::{Afterlife, Entity, Hero};

/// From the gate's feet: the middle of its opening, and of the arc of sockets over it.
pub const GATE_MIDDLE: Vec2 = vec2(0.0, -20.0);
const ARC_MIDDLE: Vec2 = vec2(0.0, -36.0);
const ARC_RADIUS: f32 = 25.0;
/// In radians.
const SOCKET_SPACING: f32 = 0.4;
const OPENING_SECONDS: f32 = 0.4;

/// The sheet of what is gathered there, and the colour of its light.
pub fn soul_of(afterlife: Afterlife) -> (&'static str, u32) {
    match afterlife {
        Afterlife::Bright => ("wisp", 0x90E8FF),
        Afterlife::Dim => ("cinder_soul", 0xFF8A30),
    }
}

pub fn draw_gate(shot: &Shot, gate: &Entity, of: Afterlife, seconds_switched: f32) {
    let (scene, feet) = (shot.scene, place_of(gate.body.at));
    let row = |name| scene.art.animation(&scene.content.world[gate.kind].name, name);
    row("shut").frame(0).draw(feet);
    if gate.is_on() {
        let opened = WHITE.with_alpha((seconds_switched / OPENING_SECONDS).min(1.0));
        row("open").at(shot.shimmer * TICKS_PER_SECOND).draw_scaled(feet, Vec2::ONE, opened);
    }

    let wanted = scene.content.world.tuning.life.afterlife.souls;
    let spirits = Hero::BOTH.into_iter().filter(|&hero| scene.state[hero].room == gate.room);
    let gathered = spirits.map(|hero| scene.state[hero].souls).max().unwrap_or(0);
    for socket in 0..wanted {
        let aside = (socket as f32 - (wanted - 1) as f32 / 2.0) * SOCKET_SPACING;
        let at = feet + ARC_MIDDLE + Vec2::from_angle(aside - PI / 2.0) * ARC_RADIUS;
        let name = if socket < gathered { soul_of(of).0 } else { "empty" };
        scene.art.animation("sockets", name).frame(0).draw(at);
    }
}

pub fn draw_soul(shot: &Shot, soul: &Entity) {
    let phase = soul.body.at.x.rem_euclid(61) as f32;
    let sway = vec2((shot.clock * 1.3 + phase).sin(), 2.0 * (shot.clock * 2.6 + phase).sin());
    let drift = shot.scene.art.animation(&shot.scene.content.world[soul.kind].name, "drift");
    drift.at(shot.shimmer * TICKS_PER_SECOND + phase).draw(place_of(soul.body.at) + sway);
}

pub fn gate_glow(gate: &Entity, of: Afterlife, flicker: f32) -> Glow {
    let (middle, colour) = (place_of(gate.body.at) + GATE_MIDDLE, soul_of(of).1);
    if gate.is_on() {
        Glow::new(middle, 150.0, colour, 1.5 * flicker * gloom_of(of)).with_halo(64.0)
    } else {
        Glow::new(middle, 72.0, colour, 0.7 * gloom_of(of))
    }
}

/// How much light a place can take. Bright would be bleached white by what Dim needs.
pub fn gloom_of(afterlife: Afterlife) -> f32 {
    if afterlife == Afterlife::Bright { 0.25 } else { 1.0 }
}
