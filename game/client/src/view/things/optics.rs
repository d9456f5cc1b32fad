//! Mirrors and sun lamps. Their beams are the light's to draw.

use super::platform;
use crate::view::heading::along;
use crate::view::{Scene, Shot, TICKS_PER_SECOND};
use macroquad::prelude::*;
use std::f32::consts::FRAC_PI_2;
use wishfall_sim::{Entity, Point};

/// A mirror swings round in the ticks that it has left above this, of those that its turn takes.
const SETTLED_AT: f32 = 7.0;
const SWING_TICKS: f32 = 7.0;

/// The middle of its head, where its beam leaves.
pub fn focus_of(scene: &Scene, optic: &Entity) -> Vec2 {
    let size = scene.content.world[optic.kind].size;
    scene.feet_of(optic) - Vec2::Y * (size.height - size.width / 2) as f32
}

pub fn draw_mirror(shot: &Shot, mirror: &Entity) {
    let (scene, world) = (shot.scene, &shot.scene.content.world);
    draw_any_track(scene, mirror);
    let row = if mirror.placement(world).is_fixed { "fixed" } else { "turning" };
    scene.art.animation("mirror_stand", row).frame(0).draw(scene.feet_of(mirror));

    let to_go = ((f32::from(mirror.flinch) - SETTLED_AT) / SWING_TICKS).clamp(0.0, 1.0);
    let behind = FRAC_PI_2 * to_go * world.inwards_from(mirror.placement_id()) as f32;
    let angle = along(mirror.pointing(world)).to_angle() - behind;
    let head = scene.art.animation(&world[mirror.kind].name, row).frame(mirror.is_on().into());
    head.draw_turned(focus_of(scene, mirror), angle, 1.0, WHITE);
}

pub fn draw_sun_lamp(shot: &Shot, lamp: &Entity) {
    let (scene, world) = (shot.scene, &shot.scene.content.world);
    draw_any_track(scene, lamp);
    let animation = |row| scene.art.animation(&world[lamp.kind].name, row);
    let (focus, way) = (focus_of(scene, lamp), along(lamp.pointing(world)));
    animation(if lamp.is_on() { "on" } else { "off" })
        .at(shot.clock * TICKS_PER_SECOND)
        .draw(focus);
    animation("lens").frame(0).draw_turned(focus, way.to_angle(), 1.0, WHITE);
}

fn draw_any_track(scene: &Scene, optic: &Entity) {
    if optic.placement(&scene.content.world).travel != Point::default() {
        platform::draw_track(scene, optic);
    }
}
