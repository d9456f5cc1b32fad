//! The land under the sky, from the far peaks to the near trees. The farther a layer, the more it
//! takes the colour of the hour.

use super::layer::Layer;
use super::parallax::{Depth, Window};
use crate::art::Atlas;
use crate::view::Shot;
use crate::view::dusk::Hues;
use crate::view::picture::{Picture, Quads};
use crate::view::region::Region;
use macroquad::prelude::*;

/// The picture, its top and parallax, and its colours.
type Ridge = (&'static str, f32, Vec2, Hues);

/// From back to front.
const DAWNFIELD: [Ridge; 8] = [
    ("ridge_far", 22.0, vec2(0.012, 0.3), [0xFFFFFF, 0xFFD8B8, 0xE08490, 0x785898, 0x4464B0]),
    (OBSERVATORY, -2.0, vec2(0.024, 0.33), [0xFFFFFF, 0xF8CCBC, 0xB87090, 0x604C90, 0x34447C]),
    ("ridge_hills", 68.0, vec2(0.08, 0.38), [0xFFFFFF, 0xF8CCC0, 0xB06C8C, 0x584884, 0x304474]),
    ("ridge_woods", 80.0, vec2(0.16, 0.44), [0xFFFFFF, 0xF0CCC0, 0xA86C88, 0x544878, 0x344868]),
    (FIELDS, 116.0, vec2(0.24, 0.46), [0xFFFFFF, 0xF8D0B8, 0xB87080, 0x584878, 0x344470]),
    (VILLAGE_HILL, 56.0, vec2(0.2, 0.46), [0xFFFFFF, 0xF8D0B8, 0xC07C88, 0x685888, 0x485890]),
    (VILLAGE_ROOFS, 80.0, vec2(0.38, 0.56), [0xFFFFFF, 0xF0CCC0, 0xB87890, 0x685C8C, 0x505C94]),
    ("ridge_forest", 150.0, vec2(0.38, 0.56), [0xFFFFFF, 0xF0CCC0, 0xA86C88, 0x5C5080, 0x405078]),
];
/// The nearer layers are dimmed even by day, so that snow stands out against them.
const MOUNTAIN: [Ridge; 6] = [
    ("peaks", 30.0, vec2(0.008, 0.26), [0xE0E8FF, 0xFFDCC8, 0xF09098, 0x785CA0, 0x4058A0]),
    ("cloud_sea_far", 92.0, vec2(0.014, 0.28), [0xE0E4FC, 0xF0CCBC, 0xFF9C90, 0x8860A0, 0x4860A8]),
    (SUMMIT, -88.0, vec2(0.02, 0.31), [0xE8E8FC, 0xF0CCC4, 0xE08898, 0x705898, 0x445898]),
    (CLOUD_SEA, 107.0, vec2(0.08, 0.36), [0xC4CCF4, 0xD8B4BC, 0xF08C98, 0x78589C, 0x3C5098]),
    ("crags", 38.0, vec2(0.2, 0.46), [0xC4CCF0, 0xD0B4BC, 0xC07C98, 0x64548C, 0x40548C]),
    (CLOUD_SEA, 119.0, vec2(0.34, 0.56), [0x9CA8E0, 0xAC94B8, 0xC07498, 0x5C4C8C, 0x304484]),
];
const FIELDS: &str = "ridge_fields";
const VILLAGE_HILL: &str = "village_hill";
const VILLAGE_ROOFS: &str = "village_roofs";
const OBSERVATORY: &str = "ridge_observatory";
const SUMMIT: &str = "summit";
/// What lies over a ridge at night.
const WINDOWS: [(&str, &str); 4] = [
    (OBSERVATORY, "windows"),
    (SUMMIT, "summit_windows"),
    (VILLAGE_HILL, "village_hill_windows"),
    (VILLAGE_ROOFS, "village_roofs_windows"),
];
/// Where on the village's hill the mill's sails turn, and by how many radians a second.
const MILL_HUB: Vec2 = vec2(250.0, 15.0);
const MILL_SPEED: f32 = 0.35;
/// It drifts by this many pixels a second, for each unit of its parallax.
const CLOUD_SEA: &str = "cloud_sea";
const CLOUD_DRIFT: f32 = 22.0;
/// What is left of the land's colours under storm clouds.
const OVERCAST: Vec4 = vec4(0.56, 0.6, 0.68, 1.0);

pub struct Ridges {
    ridges: &'static [Ridge],
    /// Each with its windows, if it has any.
    layers: Vec<(Layer, Option<Layer>)>,
    sails: Picture,
}

impl Ridges {
    pub fn of_dawnfield(atlas: &Atlas) -> Self {
        Self::new(&DAWNFIELD, atlas)
    }

    pub fn of_the_mountain(atlas: &Atlas) -> Self {
        Self::new(&MOUNTAIN, atlas)
    }

    fn new(ridges: &'static [Ridge], atlas: &Atlas) -> Self {
        let layers = ridges.iter().map(|&(name, ..)| {
            let windows = WINDOWS.iter().find(|&&(ridge, _)| ridge == name);
            (Layer::named(name), windows.map(|&(_, windows)| Layer::named(windows)))
        });
        Self { ridges, layers: layers.collect(), sails: Picture::named(atlas, "sails") }
    }

    /// What the ridges leave of the window for the sky.
    pub fn sky_of(&self, shot: &Shot, window: &Window) -> Window {
        self.left_by(0, shot, window)
    }

    pub fn draw(&self, shot: &Shot, window: &Window) {
        let dimmed = Vec4::ONE.lerp(OVERCAST, window.overcast);
        for (index, ((layer, windows), &(name, top, parallax, hues))) in
            self.layers.iter().zip(self.ridges).enumerate()
        {
            let (gaps, shown) = (self.left_by(index + 1, shot, window).gaps, shown(shot, name));
            let drifted = f32::from(name == CLOUD_SEA) * CLOUD_DRIFT * parallax.x * shot.clock;
            let corner = window.corner(Depth { top, parallax }) + Vec2::X * drifted;
            let tint = Color::from_vec(shot.far_colour(hues).to_vec() * dimmed).with_alpha(shown);
            layer.draw(corner, &gaps, tint);
            layer.draw_beyond(corner, &gaps, tint);
            if let Some(windows) = windows {
                windows.draw(corner, &gaps, WHITE.with_alpha(shown * shot.dusk.between(0.5, 0.7)));
            }
            if name == VILLAGE_HILL && shown > 0.0 {
                let (mut quads, left) =
                    (Quads::of(&self.sails), shot.sight.x - self.sails.size().x / 2.0);
                let hub = corner + MILL_HUB;
                quads.tint = tint;
                let hub = hub.with_x(left + (hub.x - left).rem_euclid(layer.size().x));
                quads.turn(self.sails.whole(), hub, MILL_SPEED * shot.clock);
            }
        }
    }

    /// What the layers from `first` forwards do not hide.
    fn left_by(&self, first: usize, shot: &Shot, window: &Window) -> Window {
        let layers = self.layers.iter().zip(self.ridges).skip(first);
        let opaque = layers.filter(|&(_, &(name, ..))| shown(shot, name) >= 1.0);
        let solid = opaque.map(|((layer, _), &(_, top, parallax, _))| {
            window.corner(Depth { top, parallax }).y + layer.solid_from
        });
        window.above(solid.fold(f32::MAX, f32::min))
    }
}

/// How opaque a ridge is. The village's take the place of the fields as the camera slides there.
fn shown(shot: &Shot, name: &str) -> f32 {
    match name {
        // The dome cannot be seen from itself.
        SUMMIT => 1.0 - shot.share_of(Region::Dome),
        VILLAGE_HILL | VILLAGE_ROOFS => (2.0 * shot.share_of(Region::Village)).min(1.0),
        FIELDS => (2.0 - 2.0 * shot.share_of(Region::Village)).min(1.0),
        _ => 1.0,
    }
}
