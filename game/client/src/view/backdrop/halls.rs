//! What lies far behind where there is no day or night: the halls behind a broken wall, and the
//! skies of the afterlives.

use super::layer::Layer;
use super::parallax::Hall;
use crate::art::Atlas;
use crate::view::Shot;
use crate::view::picture::{Picture, Quads};
use crate::view::region::Region;
use macroquad::prelude::*;
use std::cell::OnceCell;

/// A picture, how far it follows the camera, which of its rows is at eye level, and its tint.
type Plane = (&'static str, Vec2, f32, u32);

const FAR: Vec2 = vec2(0.08, 0.14);
const MIDDLE: Vec2 = vec2(0.22, 0.24);
const NEAR: Vec2 = vec2(0.42, 0.36);
const HEAVENS: Vec2 = vec2(0.02, 0.06);
const PLAIN: u32 = 0xFFFFFF;

/// From back to front. The first of each is opaque.
const HALLS: [(Region, &[Plane]); 8] = [
    (Region::Grotto, &cavern(["grotto_far", "grotto_ruins", "grotto_near"])),
    (Region::Mine, &cavern(["mine_far", "mine_trestles", "mine_near"])),
    (Region::Dome, &cavern(["dome_far", "dome_ribs", "dome_near"])),
    (Region::Roots, &cavern(["roots_far", "roots_trunks", "roots_near"])),
    (Region::Geodes, &cavern(["geodes_far", "geodes_prisms", "geodes_near"])),
    (Region::Embers, &cavern(["embers_far", "embers_columns", "embers_near"])),
    (
        Region::Bright,
        &[
            ("bright_far", HEAVENS, 210.0, PLAIN),
            ("clouds_near", vec2(0.05, 0.1), 170.0, 0xE0C8F0),
            ("cloud_sea_far", FAR, -52.0, 0xFFD8E0),
            ("bright_temples", vec2(0.14, 0.18), 110.0, PLAIN),
            ("cloud_sea", MIDDLE, -84.0, 0xE0C0F0),
        ],
    ),
    (
        Region::Dim,
        &[
            ("dim_far", HEAVENS, 220.0, PLAIN),
            ("cloud_sea_far", FAR, -44.0, 0x9478B4),
            ("dim_ruins", vec2(0.16, 0.2), 84.0, PLAIN),
            ("cloud_sea", NEAR, -112.0, 0x54487C),
        ],
    ),
];
/// Clouds drift by this many pixels a second, for each unit of their parallax.
const CLOUD_DRIFT: f32 = 26.0;

const fn cavern([far, middle, near]: [&'static str; 3]) -> [Plane; 3] {
    [(far, FAR, 226.0, PLAIN), (middle, MIDDLE, 236.0, PLAIN), (near, NEAR, 236.0, PLAIN)]
}

/// They turn behind the dome's nearest layer: each one's hub in it, and its radians a second.
const GEARS: [(Vec2, f32); 4] = [
    (vec2(112.0, 372.0), 0.12),
    (vec2(262.0, 428.0), -0.12),
    (vec2(560.0, 70.0), -0.12),
    (vec2(710.0, 14.0), 0.12),
];

pub struct Halls {
    layers: [OnceCell<Vec<Layer>>; HALLS.len()],
    gear: Picture,
}

impl Halls {
    pub fn new(atlas: &Atlas) -> Self {
        // A place that is only ever faded into can wait until it is seen.
        let layers = HALLS.map(|(region, planes)| match region {
            Region::Grotto | Region::Mine | Region::Dome => OnceCell::from(load(planes)),
            _ => OnceCell::new(),
        });
        Self { layers, gear: Picture::named(atlas, "great_gear") }
    }

    /// A hall lies level with the `air`, as seen from the height `camera`.
    pub fn draw(&self, shot: &Shot, gaps_of: impl Fn(Region) -> Vec<Rect>, hall: Hall) {
        let (Hall { air, camera }, eye) = (hall, shot.sight.center());
        // An afterlife has one sun, which belongs over the middle of its room.
        let middle = shot.blend(|room| {
            let is_afterlife = Region::of(shot.scene.content, room).is_afterlife();
            is_afterlife.then(|| shot.scene.content.world[room].bounds().centre().x as f32)
        });
        let home = vec2(middle.unwrap_or(0.0), camera);
        let viewpoint = if shot.scene.reduced_motion { Vec2::ZERO } else { eye - home };
        for (layers, (region, planes)) in self.layers.iter().zip(HALLS) {
            let gaps = gaps_of(region);
            if gaps.is_empty() {
                continue;
            }
            let layers = layers.get_or_init(|| load(planes));
            for (layer, &(name, parallax, eye_level, tint)) in layers.iter().zip(planes) {
                let drifted = f32::from(name.starts_with("cloud")) * CLOUD_DRIFT * shot.clock;
                let home =
                    vec2(drifted * parallax.x - layer.size().x / 2.0, air - camera - eye_level);
                let corner = shot.sight.point()
                    + (shot.sight.size() / 2.0 + home - viewpoint * parallax).round();
                if name == "dome_near" {
                    self.draw_gears(shot, corner, layer.size().x);
                }
                layer.draw(corner, &gaps, Color::from_hex(tint));
                layer.draw_beyond(corner, &gaps, Color::from_hex(tint));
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

fn load(planes: &[Plane]) -> Vec<Layer> {
    planes.iter().map(|&(name, ..)| Layer::named(name)).collect()
}
