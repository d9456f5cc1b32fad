//! The marker over the place that a hero has pinged.

use super::heroes::sheet_of;
use super::{Shot, TICKS_PER_SECOND, place_of};
use macroquad::prelude::*;
use wishfall_sim::{Hero, Ping};

const BOUNCE_HEIGHT: f32 = 6.0;
/// Radians a second.
const BOUNCE_RATE: f32 = 6.0;
const FADE_TICKS: f32 = 15.0;
/// A marker this near to a hero's middle makes way, up to over their head.
const HERO_REACH: f32 = 28.0;
const HERO_MIDDLE: Vec2 = vec2(0.0, -10.0);
const OVER_HEAD: f32 = 18.0;

pub fn draw(shot: &Shot) {
    let scene = shot.scene;
    for hero in Hero::BOTH {
        let Ping { at, left, .. } = scene.state[hero].ping;
        if !left.is_running() {
            continue;
        }
        let seconds = f32::from(Ping::LASTS.0.saturating_sub(left.0)) / TICKS_PER_SECOND;
        let bounce = if scene.reduced_motion { 0.0 } else { (seconds * BOUNCE_RATE).cos().abs() };
        let [to_pip, to_gable] = scene.heroes.map(|feet| place_of(at).distance(feet + HERO_MIDDLE));
        let crowded = (2.0 - 2.0 * to_pip.min(to_gable) / HERO_REACH).clamp(0.0, 1.0);
        let tip = place_of(at) - Vec2::Y * (BOUNCE_HEIGHT * bounce + OVER_HEAD * crowded);
        let tint = WHITE.with_alpha((f32::from(left.0) / FADE_TICKS).min(1.0));
        scene.art.animation("pings", sheet_of(hero)).frame(0).draw_scaled(tip, Vec2::ONE, tint);
    }
}
