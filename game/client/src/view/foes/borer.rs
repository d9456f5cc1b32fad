//! The Deep Borer: a boiler, treads and a drill. Once beaten it shudders, and is left as a wreck.

use super::{Boss, DANGER, body_of, ticks_of};
use crate::view::light::Glow;
use crate::view::{Shot, place_of};
use macroquad::prelude::*;
use wishfall_sim::{Entity, Mood};

const FIREBOX: u32 = 0xFF9040;
const STEAM: Color = Color::from_hex(0xD8D0E0);
/// From its feet, as it faces right.
const CHIMNEY: Vec2 = vec2(-29.0, -57.0);
const PUFFS: u32 = 5;

pub(super) fn draw(shot: &Shot, boss: &Boss, me: &Entity) {
    let (scene, art, ticks) = (shot.scene, shot.scene.art, ticks_of(shot.scene));
    let is_straining = me.mood() == Mood::Warning && !scene.reduced_motion;
    let feet = boss.feet(scene, me) + Vec2::X * f32::from(is_straining) * (ticks * 1.7).sin() * 1.5;
    let (scale, tint) = (boss.scale(me), boss.tint());
    if me.is_tunnelling(&scene.content.world) {
        return art.animation("borer_mound", "dig").at(ticks).draw(feet);
    }
    // Its row, how fast its drill turns, and how fast it steams.
    let (row, spin, steam) = match me.mood() {
        _ if boss.is_gone(me) => ("wreck", 0.0, 0.0),
        _ if me.is_on() => ("open", 2.0, 3.0),
        Mood::Calm => ("shut", 0.0, 0.3),
        Mood::Hunting => ("shut", 0.4, 1.0),
        Mood::Warning | Mood::Attacking => ("shut", 1.5, 3.0),
        Mood::Stunned => ("open", 0.0, 0.5),
    };
    draw_steam(shot, feet + CHIMNEY * scale, steam);
    let chug = Vec2::Y * f32::from(spin > 0.0 && !scene.reduced_motion && ticks % 12.0 < 6.0);
    art.animation("borer_drill", "spin").at(ticks * spin).draw_scaled(feet + chug, scale, tint);
    art.animation("borer", row).frame(0).draw_scaled(feet + chug, scale, tint);
    let rolled = (place_of(me.body.at).x * scale.x.signum()).rem_euclid(900.0);
    art.animation("borer_tread", "roll").at(rolled).draw_scaled(feet, scale, tint);
}

fn draw_steam(shot: &Shot, from: Vec2, rate: f32) {
    for puff in (0..PUFFS).filter(|_| rate > 0.0) {
        let age = (shot.clock * rate * 0.6 + puff as f32 / PUFFS as f32).fract();
        let at = from + vec2((age * 5.0 + puff as f32).sin() * 5.0 * age, -36.0 * age);
        draw_circle(
            at.x.round(),
            at.y.round(),
            2.0 + 6.0 * age,
            STEAM.with_alpha(0.7 * (1.0 - age)),
        );
    }
}

pub(super) fn glow(shot: &Shot, boss: &Boss, me: &Entity) -> Glow {
    let (radius, colour, strength) = match me.mood() {
        _ if boss.is_gone(me) => (50.0, FIREBOX, 0.4),
        Mood::Warning | Mood::Attacking => (170.0, DANGER, 1.3),
        Mood::Stunned => (150.0, FIREBOX, 1.4),
        _ => (120.0, FIREBOX, 1.0),
    };
    Glow::new(body_of(shot.scene, me).center(), radius, colour, strength)
}
