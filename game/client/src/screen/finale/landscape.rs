//! The sky, the ridges and the ground of the closing scene, at twice the size of the game's.

use crate::art::{Art, Folder, upload};
use crate::canvas::SIZE;
use macroquad::prelude::*;

/// How many of the canvas's pixels one of the picture's takes.
pub(super) const SCALE: f32 = 2.0;
/// In the picture's pixels, like all that follows.
pub(super) const VIEW: Vec2 = vec2(SIZE.x / SCALE, 148.0);
const GROUND: f32 = 130.0;
const SKY_BANDS: u8 = 37;

/// A colour by night, and at dawn.
type Hours = [u32; 2];

const ZENITH: Hours = [0x070418, 0x4c58b0];
const MID_SKY: Hours = [0x161448, 0xe098b8];
const HORIZON: Hours = [0x3c3484, 0xffe0a0];
/// From back to front: the picture, the corner that it starts at, its parallax and its tint.
const RIDGES: [(&str, Vec2, f32, Hours); 3] = [
    ("ridge_far", vec2(-330.0, 62.0), 0.04, [0x384c98, 0xffe0d0]),
    ("ridge_observatory", vec2(-205.0, 22.0), 0.1, [0x303c78, 0xe8c0d0]),
    ("ridge_hills", vec2(0.0, 102.0), 0.3, [0x242c5c, 0xa888b8]),
];
/// From the top down: how deep each layer of the ground begins, and its colour.
const STRATA: [(f32, Hours); 4] = [
    (0.0, [0xb0c0f0, 0xfff6e8]),
    (1.0, [0x6c7cc0, 0xf0c8d8]),
    (4.0, [0x241c48, 0x54406c]),
    (10.0, [0x181230, 0x342850]),
];

pub(super) struct Landscape {
    ridges: [Texture2D; 3],
}

impl Landscape {
    /// Needs the window to be open.
    pub fn load() -> Self {
        Self { ridges: RIDGES.map(|(name, ..)| upload(&Folder::Scenery.decode(name))) }
    }

    /// `dawn` goes from 0 to 1. `walked` is how far the view has moved to the right.
    pub fn draw_ridges(&self, dawn: f32, walked: f32) {
        for (texture, (_, corner, parallax, tint)) in self.ridges.iter().zip(RIDGES) {
            let size = texture.size() * SCALE;
            let left = ((corner.x - walked * parallax) * SCALE).round().rem_euclid(size.x);
            for x in [left - size.x, left] {
                let params = DrawTextureParams { dest_size: Some(size), ..Default::default() };
                draw_texture_ex(texture, x, corner.y * SCALE, at_hour(tint, dawn), params);
            }
        }
    }
}

pub(super) fn draw_sky(art: &Art, dawn: f32) {
    let [zenith, middle, horizon] = [ZENITH, MID_SKY, HORIZON].map(|it| at_hour(it, dawn));
    let height = VIEW.y / f32::from(SKY_BANDS);
    for band in (0..SKY_BANDS).map(f32::from) {
        let lowness = 2.8 * band / f32::from(SKY_BANDS);
        let colour = mix(mix(zenith, middle, lowness), horizon, lowness - 1.0);
        fill(art, Rect::new(0.0, band * height, VIEW.x, height), colour);
    }
}

/// The sun comes up behind the ridges.
pub(super) fn draw_sun(art: &Art, dawn: f32) {
    let centre = vec2(74.0, 135.0 - 54.0 * dawn);
    for (radius, opacity) in [(44.0, 0.08), (32.0, 0.12), (23.0, 0.2), (16.0, 1.0)] {
        draw_disc(art, centre, radius, Color::from_hex(0xfff6d0).with_alpha(opacity * dawn));
    }
}

pub(super) fn draw_ground(art: &Art, dawn: f32, walked: f32) {
    for x in (0..=VIEW.x as u16).map(f32::from) {
        let along = x + walked.floor();
        for (depth, colour) in STRATA {
            let ragged = (along * 0.31 + depth).sin() + (along * 0.13 * depth).sin();
            let top = ground_at(along) + (depth + ragged * depth / 5.0).round();
            fill(art, Rect::new(x - walked.fract(), top, 1.0, VIEW.y - top), at_hour(colour, dawn));
        }
    }
}

pub(super) fn ground_at(x: f32) -> f32 {
    let from_the_top = x - VIEW.x / 2.0;
    (GROUND - 5.0 * (from_the_top / 58.0).cos() + (from_the_top / 13.0).cos()).round()
}

pub(super) fn draw_disc(art: &Art, centre: Vec2, radius: f32, colour: Color) {
    let centre = centre.round();
    for y in (-radius as i32..radius as i32).map(|y| y as f32) {
        let half = (radius * radius - (y + 0.5).powi(2)).sqrt().round();
        fill(art, Rect::new(centre.x - half, centre.y + y, 2.0 * half, 1.0), colour);
    }
}

pub(super) fn fill(art: &Art, Rect { x, y, w, h }: Rect, colour: Color) {
    art.fill(Rect::new((x * SCALE).round(), y.round() * SCALE, w * SCALE, h * SCALE), colour);
}

fn at_hour([night, morning]: Hours, dawn: f32) -> Color {
    mix(Color::from_hex(night), Color::from_hex(morning), dawn)
}

fn mix(from: Color, to: Color, share: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), share.clamp(0.0, 1.0)))
}
