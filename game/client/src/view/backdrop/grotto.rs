//! The drowned city, far behind the Grotto's broken wall.

use super::layer::Layer;
use super::parallax::Hall;
use crate::art::Atlas;
use crate::view::Shot;
use macroquad::prelude::*;

/// From back to front: how far each follows the camera, and which of its rows is at eye level.
/// The first is opaque.
const LAYERS: [(&str, Vec2, f32); 3] = [
    ("grotto_far", vec2(0.08, 0.14), 226.0),
    ("grotto_ruins", vec2(0.22, 0.24), 236.0),
    ("grotto_near", vec2(0.42, 0.36), 236.0),
];

pub struct Grotto([Layer; 3]);

impl Grotto {
    pub fn new(atlas: &Atlas) -> Self {
        Self(LAYERS.map(|(name, ..)| Layer::named(atlas, name)))
    }

    /// The city lies level with the `air`, as seen from the height `camera`.
    pub fn draw(&self, shot: &Shot, gaps: &[Rect], Hall { air, camera }: Hall) {
        let eye = shot.sight.center();
        let viewpoint = if shot.scene.reduced_motion { Vec2::ZERO } else { eye - Vec2::Y * camera };
        for (layer, (_, parallax, eye_level)) in self.0.iter().zip(LAYERS) {
            let home = vec2(-layer.size().x / 2.0, air - camera - eye_level);
            let corner = shot.sight.point()
                + (shot.sight.size() / 2.0 + home - viewpoint * parallax).round();
            layer.draw(corner, gaps, WHITE);
            layer.draw_beyond(corner, gaps, WHITE);
        }
    }
}
