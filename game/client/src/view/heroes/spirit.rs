//! A spirit's body, which wavers and thins out towards the feet.

use super::pose::moves_of;
use crate::art::{Dye, Sprite};
use crate::view::Scene;
use macroquad::prelude::*;
use wishfall_sim::Hero;

/// Above this height it is whole.
const WAIST: f32 = 11.0;
const AT_THE_FEET: f32 = 0.55;
const WAVER: f32 = 1.6;

pub fn draw(body: Sprite, feet: Vec2, side: f32, ticks: f32, tint: Color) {
    let (scale, waist) = (vec2(side, 1.0), body.anchor.y - WAIST);
    body.part(Rect::new(0.0, 0.0, body.source.w, waist)).draw_scaled(feet, scale, tint);
    for row in (waist as u32..body.source.h as u32).map(|row| row as f32) {
        let depth = ((row - waist) / WAIST).min(1.0);
        let aside = WAVER * depth * (0.6 * row - 0.13 * ticks).sin();
        let thinned = tint.with_alpha(tint.a * 1.0.lerp(AT_THE_FEET, depth));
        let slice = body.part(Rect::new(0.0, row, body.source.w, 1.0));
        slice.draw_scaled(feet + Vec2::X * aside, scale, thinned);
    }
}

/// What the partner sees leave the place where a hero lay.
pub fn draw_departing(scene: &Scene, hero: Hero, feet: Vec2, ticks: f32, alpha: f32) {
    let body = scene.art.dyed(moves_of(scene, hero), "raise", Some(Dye::Spirit)).at(ticks);
    draw(body, feet, 1.0, ticks, WHITE.with_alpha(alpha));
}
