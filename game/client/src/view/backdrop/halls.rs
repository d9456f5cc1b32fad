//! What lies far behind a broken wall: the Grotto's drowned city, the Mine's galleries and the
//! dome's clockwork.

use super::layer::Layer;
use super::parallax::Hall;
use crate::art::Atlas;
use crate::view::Shot;
use crate::view::picture::{Picture, Quads};
use crate::view::region::Region;
use macroquad::prelude::*;

/// From back to front. The first of each is opaque.
const PICTURES: [(Region, [&str; 3]); 3] = [
    (Region::Grotto, ["grotto_far", "grotto_ruins", "grotto_near"]),
    (Region::Mine, ["mine_far", "mine_trestles", "mine_near"]),
    (Region::Dome, ["dome_far", "dome_ribs", "dome_near"]),
];
/// How far each follows the camera, and which of its rows is at eye level.
const DEPTHS: [(Vec2, f32); 3] =
    [(vec2(0.08, 0.14), 226.0), (vec2(0.22, 0.24), 236.0), (vec2(0.42, 0.36), 236.0)];

/// They turn behind the dome's nearest layer: each one's hub in it, and its radians a second.
const GEARS: [(Vec2, f32); 4] = [
    (vec2(112.0, 372.0), 0.12),
    (vec2(262.0, 428.0), -0.12),
    (vec2(560.0, 70.0), -0.12),
    (vec2(710.0, 14.0), 0.12),
];

pub struct Halls {
    layers: [[Layer; 3]; 3],
    gear: Picture,
}

impl Halls {
    pub fn new(atlas: &Atlas) -> Self {
        let layers = PICTURES.map(|(_, names)| names.map(Layer::named));
        Self { layers, gear: Picture::named(atlas, "great_gear") }
    }

    /// A hall lies level with the `air`, as seen from the height `camera`.
    pub fn draw(&self, shot: &Shot, gaps_of: impl Fn(Region) -> Vec<Rect>, hall: Hall) {
        let (Hall { air, camera }, eye) = (hall, shot.sight.center());
        let viewpoint = if shot.scene.reduced_motion { Vec2::ZERO } else { eye - Vec2::Y * camera };
        for (layers, (region, names)) in self.layers.iter().zip(PICTURES) {
            let gaps = gaps_of(region);
            for ((layer, name), (parallax, eye_level)) in layers.iter().zip(names).zip(DEPTHS) {
                let home = vec2(-layer.size().x / 2.0, air - camera - eye_level);
                let corner = shot.sight.point()
                    + (shot.sight.size() / 2.0 + home - viewpoint * parallax).round();
                if name == "dome_near" && !gaps.is_empty() {
                    self.draw_gears(shot, corner, layer.size().x);
                }
                layer.draw(corner, &gaps, WHITE);
                layer.draw_beyond(corner, &gaps, WHITE);
            }
        }
    }

    /// They repeat every `lap` pixels.
    fn draw_gears(&self, shot: &Shot, corner: Vec2, lap: f32) {
        let (mut quads, radius) = (Quads::of(&self.gear), self.gear.size().x / 2.0);
        let left = shot.sight.x - radius;
        for (hub, speed) in GEARS {
            let hub = corner + hub;
            let hub = hub.with_x(left + (hub.x - left).rem_euclid(lap));
            if shot.shows(hub, radius) {
                quads.turn(self.gear.whole(), hub, speed * shot.clock);
            }
        }
    }
}
