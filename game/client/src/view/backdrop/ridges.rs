//! The land from the far peaks to the near forest. The farther a layer, the more it takes the
//! colour of the hour.

use super::parallax::{Depth, Window};
use crate::art::{Atlas, Folder};
use crate::view::Shot;
use crate::view::dusk::Hues;
use crate::view::picture::{Picture, Quads};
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
/// Dawn's mist is cooler and paler than dusk's glow.
const MORNING_MIST: Color = Color::from_hex(0xB8A8D0);

struct Ridge {
    picture: Picture,
    depth: Depth,
    hues: Hues,
    /// From this row down it hides all that is behind it.
    solid_from: f32,
    has_windows: bool,
}

pub struct Ridges {
    layers: [Ridge; 6],
    windows: Picture,
}

impl Ridges {
    pub fn new(atlas: &Atlas) -> Self {
        let layers = RIDGES.map(|(name, top, parallax, hues)| {
            let is_solid = |mut row: image::buffer::Pixels<image::Rgba<u8>>| {
                row.all(|pixel| pixel[3] == u8::MAX)
            };
            let last_gap = Folder::Scenery.decode(name).rows().rposition(|row| !is_solid(row));
            Ridge {
                picture: Picture::named(atlas, name),
                depth: Depth { top, parallax },
                hues,
                solid_from: last_gap.map_or(0.0, |row| row as f32 + 1.0),
                has_windows: name == OBSERVATORY,
            }
        });
        Self { layers, windows: Picture::named(atlas, "windows") }
    }

    /// What the ridges leave of the window for the sky.
    pub fn sky_of(&self, window: Window) -> Window {
        left_by(&self.layers, window)
    }

    pub fn draw(&self, shot: &Shot, window: Window) {
        for (index, ridge) in self.layers.iter().enumerate() {
            let window = left_by(&self.layers[index + 1..], window);
            let (corner, size) = (window.corner(ridge.depth), ridge.picture.size());
            let mist = 0.4 * shot.dawn();
            let tint = Color::from_vec(
                shot.dusk.colour(ridge.hues).to_vec().lerp(MORNING_MIST.to_vec(), mist),
            );
            window.repeat(&ridge.picture, corner, tint);
            if ridge.has_windows {
                window.repeat(&self.windows, corner, WHITE.with_alpha(shot.dusk.between(0.5, 0.7)));
            }
            // Its last row goes on down to the next layer.
            let (area, top) = (window.area, corner.y + size.y);
            if area.bottom() > top {
                let mut quads = Quads::of(&ridge.picture);
                quads.tint = tint;
                let last_row = Rect::new(0.0, size.y - 0.5, size.x, 0.0);
                quads.stretch(last_row, Rect::new(area.x, top, area.w, area.bottom() - top));
            }
        }
    }
}

fn left_by(ridges: &[Ridge], window: Window) -> Window {
    ridges
        .iter()
        .fold(window, |left, ridge| left.above(left.corner(ridge.depth).y + ridge.solid_from))
}
