//! The drowned city, far behind the Grotto's broken wall.

use crate::art::Atlas;
use crate::view::picture::{Picture, Quads};
use crate::view::{CANVAS, Shot, area_of};
use macroquad::prelude::*;

/// From back to front, with how far each follows the camera sideways. The first is opaque.
const LAYERS: [(&str, f32); 3] =
    [("grotto_far", 0.08), ("grotto_ruins", 0.22), ("grotto_near", 0.42)];
/// A layer's spare height is used up when the camera is this far above or below a room's middle.
const CLIMB: f32 = 240.0;

pub struct Grotto([Picture; 3]);

impl Grotto {
    pub fn new(atlas: &Atlas) -> Self {
        Self(LAYERS.map(|(name, _)| Picture::named(atlas, name)))
    }

    pub fn draw(&self, shot: &Shot, gaps: &[Rect]) {
        let (world, eye) = (&shot.scene.content.world, shot.sight.center());
        let middle = shot.blend(|room| Some(area_of(world[room].bounds()).center().y));
        let moving = vec2(eye.x, ((eye.y - middle.unwrap_or(eye.y)) / CLIMB).tanh());
        let viewpoint = if shot.scene.reduced_motion { Vec2::ZERO } else { moving };
        for (picture, (_, parallax)) in self.0.iter().zip(LAYERS) {
            let (mut quads, size) = (Quads::of(picture), picture.size());
            let followed = viewpoint * vec2(parallax, (size.y - CANVAS.y) / 2.0);
            let corner = shot.sight.point() + ((shot.sight.size() - size) / 2.0 - followed).round();
            gaps.iter().for_each(|&gap| quads.repeat(size, corner, gap));
        }
    }
}
