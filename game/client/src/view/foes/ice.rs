//! A frozen foe. The top of its block is exactly the floor that the rules give.

use super::body_of;
use crate::art::Sprite;
use crate::view::Scene;
use macroquad::prelude::*;
use wishfall_sim::Entity;

pub const COLOUR: u32 = 0x80D8FF;

/// The block is this much wider on each side than the foe's box, and this much deeper.
const MARGIN: Vec2 = vec2(5.0, 5.0);
/// Sprites are taller than their boxes, so the foe sits lower in the ice.
const SUNK: f32 = 3.0;
/// With so many ticks left the ice cracks, and then shivers too.
const CRACKS_AT: u16 = 55;
const SHIVERS_AT: u16 = 30;

pub fn draw(scene: &Scene, entity: &Entity, frozen: Sprite) {
    let left = entity.frozen.0;
    let shivers = left <= SHIVERS_AT && !scene.reduced_motion;
    let shiver = Vec2::X * if shivers { f32::from(left / 2 % 2) * 2.0 - 1.0 } else { 0.0 };
    let feet = scene.feet_of(entity) + shiver + Vec2::Y * SUNK;
    frozen.draw_scaled(feet, vec2(entity.facing() as f32, 1.0), WHITE);

    let stage = u32::from(left <= CRACKS_AT) + u32::from(left <= SHIVERS_AT);
    let whole = scene.art.animation("ice", "block").frame(stage);
    let body = body_of(scene, entity);
    let corner = (body.point() + shiver - Vec2::X * MARGIN.x).round();
    let size = body.size() + MARGIN * vec2(2.0, 1.0);
    let quarter = (size.min(whole.source.size()) / 2.0).ceil();
    for which in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
        let from = whole.source.point() + (whole.source.size() - quarter) * which;
        let source = Rect::new(from.x, from.y, quarter.x, quarter.y);
        Sprite { source, ..whole }.draw(corner + quarter * which);
    }
}
