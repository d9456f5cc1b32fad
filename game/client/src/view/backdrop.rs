//! The dawn sky, its clouds and the ridges. The farther a layer, the less it follows the camera.

use super::picture::{self, Quads};
use super::{CANVAS, Shot};
use macroquad::prelude::*;

/// The layers stop moving once the top of the sight is this high or this low in the world.
const HIGHEST: f32 = -320.0;
const LOWEST: f32 = 64.0;
/// A narrow sight gives up this share of its missing width on the left, to keep the sun in view.
const CROP_LEFT: f32 = 0.2;

struct Layer {
    texture: Texture2D,
    /// Its top edge on the screen while the top of the sight is at the world's `y = 0`.
    top: f32,
    /// How far it moves for each pixel that the camera does.
    parallax: Vec2,
    /// Pixels a second, to the right.
    drift: f32,
}

pub struct Backdrop {
    sky: [Layer; 3],
    ridges: [Layer; 4],
}

impl Backdrop {
    pub fn load() -> Self {
        let layer = |name, top, parallax, drift| Layer {
            texture: picture::load(name),
            top,
            parallax,
            drift,
        };
        Self {
            sky: [
                layer("sky", -72.0, vec2(0.0, 0.22), 0.0),
                layer("clouds_far", 8.0, vec2(0.006, 0.24), 1.2),
                layer("clouds_near", -66.0, vec2(0.01, 0.26), 3.0),
            ],
            ridges: [
                layer("ridge_far", 22.0, vec2(0.012, 0.26), 0.0),
                layer("ridge_observatory", -2.0, vec2(0.024, 0.28), 0.0),
                layer("ridge_hills", 68.0, vec2(0.11, 0.31), 0.0),
                layer("ridge_woods", 80.0, vec2(0.26, 0.35), 0.0),
            ],
        }
    }

    pub fn draw_sky(&self, shot: &Shot, horizon: f32) {
        self.sky.iter().for_each(|layer| layer.draw(shot, horizon, false));
    }

    pub fn draw_ridges(&self, shot: &Shot, horizon: f32) {
        let nearest = self.ridges.len() - 1;
        for (index, ridge) in self.ridges.iter().enumerate() {
            ridge.draw(shot, horizon, index == nearest);
        }
    }
}

impl Layer {
    /// Repeats across the sight. Nothing is drawn below `horizon`, for software GL pays for each
    /// hidden pixel. With `fills`, the layer's last row goes on down to there.
    fn draw(&self, shot: &Shot, horizon: f32, fills: bool) {
        let (sight, size) = (shot.sight, self.texture.size());
        let cropped = (CANVAS.x - sight.w) * CROP_LEFT;
        let scrolled = sight.x * self.parallax.x + cropped - shot.clock * self.drift;
        let top = sight.y + (self.top - sight.y.clamp(HIGHEST, LOWEST) * self.parallax.y).round();
        let shown = (horizon - top).clamp(0.0, size.y);
        let below = horizon - top - size.y;

        let mut quads = Quads::of(&self.texture);
        let mut left = sight.x - scrolled.round().rem_euclid(size.x);
        while left < sight.right() {
            quads.copy(Rect::new(0.0, 0.0, size.x, shown), vec2(left, top));
            if fills && below > 0.0 {
                let last_row = Rect::new(0.0, size.y - 0.5, size.x, 0.0);
                quads.stretch(last_row, Rect::new(left, top + size.y, size.x, below));
            }
            left += size.x;
        }
    }
}
