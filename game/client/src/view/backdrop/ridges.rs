//! The land under the sky, from the far peaks to the near trees. The farther a layer, the more it
//! takes the colour of the hour.

use super::layer::Layer;
use super::parallax::{Depth, Window};
use crate::view::Shot;
use crate::view::dusk::Hues;
use crate::view::region::Region;
use macroquad::prelude::*;

/// The picture, its top and parallax, and its colours.
type Ridge = (&'static str, f32, Vec2, Hues);

/// From back to front.
const DAWNFIELD: [Ridge; 6] = [
    ("ridge_far", 22.0, vec2(0.012, 0.3), [0xFFFFFF, 0xFFD8B8, 0xE08490, 0x785898, 0x4464B0]),
    (OBSERVATORY, -2.0, vec2(0.024, 0.33), [0xFFFFFF, 0xF8CCBC, 0xB87090, 0x604C90, 0x34447C]),
    ("ridge_hills", 68.0, vec2(0.08, 0.38), [0xFFFFFF, 0xF8CCC0, 0xB06C8C, 0x584884, 0x304474]),
    ("ridge_woods", 80.0, vec2(0.16, 0.44), [0xFFFFFF, 0xF0CCC0, 0xA86C88, 0x544878, 0x344868]),
    ("ridge_fields", 116.0, vec2(0.24, 0.46), [0xFFFFFF, 0xF8D0B8, 0xB87080, 0x584878, 0x344470]),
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
/// These two have windows that are lit at night.
const OBSERVATORY: &str = "ridge_observatory";
const SUMMIT: &str = "summit";
/// It drifts by this many pixels a second, for each unit of its parallax.
const CLOUD_SEA: &str = "cloud_sea";
const CLOUD_DRIFT: f32 = 22.0;
/// What is left of the land's colours under storm clouds.
const OVERCAST: Vec4 = vec4(0.56, 0.6, 0.68, 1.0);

pub struct Ridges {
    ridges: [Ridge; 6],
    layers: [Layer; 6],
    windows: Layer,
}

impl Ridges {
    pub fn of_dawnfield() -> Self {
        Self::new(DAWNFIELD, "windows")
    }

    pub fn of_the_mountain() -> Self {
        Self::new(MOUNTAIN, "summit_windows")
    }

    fn new(ridges: [Ridge; 6], windows: &'static str) -> Self {
        let layers = ridges.map(|(name, ..)| Layer::named(name));
        Self { ridges, layers, windows: Layer::named(windows) }
    }

    /// What the ridges leave of the window for the sky.
    pub fn sky_of(&self, window: &Window) -> Window {
        self.left_by(0, window)
    }

    pub fn draw(&self, shot: &Shot, window: &Window) {
        let dimmed = Vec4::ONE.lerp(OVERCAST, window.overcast);
        for (index, (layer, (name, top, parallax, hues))) in
            self.layers.iter().zip(self.ridges).enumerate()
        {
            let gaps = self.left_by(index + 1, window).gaps;
            let drifted = f32::from(name == CLOUD_SEA) * CLOUD_DRIFT * parallax.x * shot.clock;
            let corner = window.corner(Depth { top, parallax }) + Vec2::X * drifted;
            // The dome cannot be seen from itself.
            let shown = if name == SUMMIT { 1.0 - shot.share_of(Region::Dome) } else { 1.0 };
            let tint = Color::from_vec(shot.far_colour(hues).to_vec() * dimmed).with_alpha(shown);
            layer.draw(corner, &gaps, tint);
            layer.draw_beyond(corner, &gaps, tint);
            if name == OBSERVATORY || name == SUMMIT {
                let lit = shown * shot.dusk.between(0.5, 0.7);
                self.windows.draw(corner, &gaps, WHITE.with_alpha(lit));
            }
        }
    }

    /// What the layers from `first` forwards do not hide.
    fn left_by(&self, first: usize, window: &Window) -> Window {
        let layers = self.layers.iter().zip(self.ridges).skip(first);
        let solid = layers.map(|(layer, (_, top, parallax, _))| {
            window.corner(Depth { top, parallax }).y + layer.solid_from
        });
        window.above(solid.fold(f32::MAX, f32::min))
    }
}
