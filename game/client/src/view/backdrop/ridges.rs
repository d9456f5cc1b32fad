//! The land from the far peaks to the near forest. The farther a layer, the more it takes the
//! colour of the hour.

use super::layer::Layer;
use super::parallax::{Depth, Window};
use crate::art::Atlas;
use crate::view::Shot;
use crate::view::dusk::Hues;
use macroquad::prelude::*;

const OBSERVATORY: &str = "ridge_observatory";
/// From back to front: the picture, its top and parallax, and its colours.
const RIDGES: [(&str, f32, Vec2, Hues); 6] = [
    ("ridge_far", 22.0, vec2(0.012, 0.3), [0xFFFFFF, 0xFFD8B8, 0xE08490, 0x785898, 0x4464B0]),
    (OBSERVATORY, -2.0, vec2(0.024, 0.33), [0xFFFFFF, 0xF8CCBC, 0xB87090, 0x604C90, 0x34447C]),
    ("ridge_hills", 68.0, vec2(0.08, 0.38), [0xFFFFFF, 0xF8CCC0, 0xB06C8C, 0x584884, 0x304474]),
    ("ridge_woods", 80.0, vec2(0.16, 0.44), [0xFFFFFF, 0xF0CCC0, 0xA86C88, 0x544878, 0x344868]),
    ("ridge_fields", 116.0, vec2(0.24, 0.46), [0xFFFFFF, 0xF8D0B8, 0xB87080, 0x584878, 0x344470]),
    ("ridge_forest", 150.0, vec2(0.38, 0.56), [0xFFFFFF, 0xF0CCC0, 0xA86C88, 0x5C5080, 0x405078]),
];

pub struct Ridges {
    layers: [Layer; 6],
    windows: Layer,
}

impl Ridges {
    pub fn new(atlas: &Atlas) -> Self {
        let layers = RIDGES.map(|(name, ..)| Layer::named(atlas, name));
        Self { layers, windows: Layer::named(atlas, "windows") }
    }

    /// What the ridges leave of the window for the sky.
    pub fn sky_of(&self, window: &Window) -> Window {
        self.left_by(0, window)
    }

    pub fn draw(&self, shot: &Shot, window: &Window) {
        for (index, (layer, (name, top, parallax, hues))) in
            self.layers.iter().zip(RIDGES).enumerate()
        {
            let gaps = self.left_by(index + 1, window).gaps;
            let (corner, tint) = (window.corner(Depth { top, parallax }), shot.far_colour(hues));
            layer.draw(corner, &gaps, tint);
            layer.draw_beyond(corner, &gaps, tint);
            if name == OBSERVATORY {
                self.windows.draw(corner, &gaps, WHITE.with_alpha(shot.dusk.between(0.5, 0.7)));
            }
        }
    }

    /// What the layers from `first` forwards do not hide.
    fn left_by(&self, first: usize, window: &Window) -> Window {
        let layers = self.layers.iter().zip(RIDGES).skip(first);
        let solid = layers.map(|(layer, (_, top, parallax, _))| {
            window.corner(Depth { top, parallax }).y + layer.solid_from
        });
        window.above(solid.fold(f32::MAX, f32::min))
    }
}
