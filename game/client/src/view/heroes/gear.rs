//! What Pip wears and holds. Each lies over whatever pose she is in, placed from her scarf's knot.

use crate::view::Scene;
use crate::view::effects::speck;
use crate::view::foes::ticks_of;
use crate::view::heading::speed_of;
use crate::view::things::dial;
use macroquad::prelude::*;
use wishfall_sim::{Act, Condition, Relic};

/// From the knot, as she faces right.
const SHOULDER: Vec2 = vec2(6.0, 2.0);
const RAISED_HANDS: Vec2 = vec2(11.0, -3.0);
const CROWN: Vec2 = vec2(5.0, -9.0);
const HAND: Vec2 = vec2(12.0, -2.0);
const WICK_DIAL: Vec2 = vec2(-14.0, -14.0);

/// The pick's frames go clockwise from straight back, by so many degrees each.
const PICK_STEP: f32 = 30.0;
/// The rules strike at once, so the swing is over in a few ticks.
const SWING_TICKS: f32 = 4.0;
const SWING_DEGREES: f32 = 100.0;
const SMEAR_TICKS: f32 = 8.0;
const SMEAR_RADIUS: f32 = 19.0;

pub fn draw_behind(scene: &Scene, knot: Vec2, side: Vec2) {
    let pip = &scene.state.pip;
    let ears = match pip.act() {
        Some(Act { relic: Relic::EchoEars, age, .. }) => {
            scene.art.animation("ears", "listening").at(age.into())
        }
        _ if pip.selected() == Some(Relic::EchoEars) && pip.has_hands() => {
            scene.art.animation("ears", "worn").frame(0)
        }
        _ => return,
    };
    ears.draw_scaled(knot + CROWN * side, side, WHITE);
}

pub fn draw_in_front(scene: &Scene, knot: Vec2, side: Vec2) {
    draw_lantern(scene, knot, side);
    if let Some(act) = scene.state.pip.act().filter(|act| act.relic == Relic::MasonsPick) {
        draw_pick(
            scene,
            act,
            knot + if act.aim.y < 0 { RAISED_HANDS } else { SHOULDER } * side,
            side,
        );
    }
}

fn draw_lantern(scene: &Scene, knot: Vec2, side: Vec2) {
    let (pip, burnt) = (&scene.state.pip, scene.state.wick_burnt);
    let is_lit = pip.is(Condition::SHADING);
    if is_lit || (pip.selected() == Some(Relic::ShadeLantern) && pip.has_hands()) {
        let ticks = if scene.is_calm() { 0.0 } else { ticks_of(scene) };
        let lantern = scene.art.animation("hand_lantern", if is_lit { "lit" } else { "unlit" });
        let trailing = Vec2::X * (-0.5 * speed_of(pip.body.velocity).x).clamp(-1.0, 1.0);
        lantern.at(ticks).draw(knot + HAND * side + trailing);
    }
    // While it is lit, the shade's own rim shows this.
    if burnt.is_running() && !is_lit {
        let wick = f32::from(scene.content.world.tuning.relics.shade.wick.0.max(1));
        dial(scene.art, 1.0 - f32::from(burnt.0) / wick).draw(knot + WICK_DIAL * side);
    }
}

fn draw_pick(scene: &Scene, act: Act, shoulder: Vec2, side: Vec2) {
    let age = f32::from(act.age);
    let end = f32::from(act.aim.y).atan2(f32::from(act.aim.x.abs())).to_degrees() + 15.0;
    let swung = SWING_DEGREES * ((age + 1.0) / SWING_TICKS).min(1.0);
    let now = end - SWING_DEGREES + swung;
    let left = (1.0 - age / SMEAR_TICKS).max(0.0);
    for degrees in (0..swung as u32).step_by(3).map(|behind| behind as f32) {
        let outwards = Vec2::from_angle((now - degrees).to_radians()) * side;
        let colour = WHITE.with_alpha(left * (1.0 - degrees / SWING_DEGREES));
        speck(scene.art, shoulder + outwards * SMEAR_RADIUS - 1.0, 2.0, colour);
    }
    let frame = ((now + 180.0) / PICK_STEP) as u32;
    scene.art.animation("pick", "round").frame(frame).draw_scaled(shoulder, side, WHITE);
}
