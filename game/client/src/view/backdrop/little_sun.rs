//! The sun that the Astronomer made. It runs on a brass track, on the side that its rays come from.

use crate::view::Shot;
use crate::view::effects::speck;
use crate::view::picture::{Picture, Quads};
use macroquad::prelude::*;
use std::f32::consts::TAU;
use wishfall_sim::Light;

/// The track is an arc around a place this far below the top of the sight.
const PIVOT_DEPTH: f32 = 336.0;
const TRACK_RADIUS: f32 = 280.0;
/// In radians: how far it goes each way, and how far apart its studs are.
const TRACK_HALF: f32 = 0.85;
const STUD_SPACING: f32 = 0.0125;
const BRASS: Color = Color::from_hex(0xC89448);
const RAY: Color = Color::from_hex(0xFFD070);
const RAYS: u32 = 16;

pub fn draw(shot: &Shot, picture: &Picture) {
    let (world, shown) = (&shot.scene.content.world, shot.orbit_share());
    let slope_in = |room| {
        let light = Light::of(world, shot.scene.state, room).filter(|_| shot.has_orbit(room))?;
        Some(light.slope().to_num())
    };
    let Some(slope) = shot.blend(slope_in) else { return };
    let pivot = vec2(shot.sight.center().x, shot.sight.y + PIVOT_DEPTH);
    // A narrow sight squeezes the track, so that the sun never leaves it.
    let radius = vec2(TRACK_RADIUS.min(shot.sight.w * 0.6), TRACK_RADIUS);
    let on_track = |angle: f32| (pivot - Vec2::from_angle(angle).yx() * radius).round();

    let studs = (TRACK_HALF / STUD_SPACING) as i32;
    for stud in -studs..=studs {
        let (side, faded) = (if stud % 8 == 0 { 3.0 } else { 1.0 }, (studs - stud.abs()) as f32);
        let colour = BRASS.with_alpha(shown * (faded / 16.0).min(0.8));
        speck(
            shot.scene.art,
            on_track(stud as f32 * STUD_SPACING) - (side - 1.0) / 2.0,
            side,
            colour,
        );
    }
    let (middle, mut rays) = (on_track(slope.atan()), Quads::untextured());
    for ray in 0..RAYS {
        let angle = TAU * ray as f32 / RAYS as f32 - shot.clock * 0.2;
        let length = if ray % 2 == 0 { 76.0 } else { 52.0 };
        let [one, other] = [-0.13, 0.13].map(|side| Vec2::from_angle(angle + side) * length);
        let [near, far] = [0.8 * shown, 0.0].map(|alpha| RAY.with_alpha(alpha));
        let places = [middle, middle + one, middle + other, middle];
        rays.add(Rect::default(), places, [near, far, far, near]);
    }
    drop(rays);
    let mut quads = Quads::of(picture);
    quads.tint = WHITE.with_alpha(shown);
    quads.turn(picture.whole(), middle, shot.clock * 0.3);
}
