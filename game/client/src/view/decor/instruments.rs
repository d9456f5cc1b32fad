//! What the Astronomer left: telescopes, orreries, gears and star charts.

use super::{REACH, all, placed, variant};
use crate::art::Atlas;
use crate::view::light::Glow;
use crate::view::picture::{Picture, Quads};
use crate::view::{Shot, area_of};
use macroquad::prelude::*;
use wishfall_content::DecorKind;

/// From an orrery's foot.
const ORRERY_SUN: Vec2 = vec2(0.0, -40.0);
/// Each planet's orbit, as it is seen, and its radians a second.
const ORBITS: [(Vec2, f32); 3] =
    [(vec2(13.0, 4.0), 1.3), (vec2(21.0, 7.0), 0.8), (vec2(29.0, 10.0), 0.5)];
const GEAR_SPEED: f32 = 0.35;

pub struct Instruments {
    telescope: Picture,
    orrery: Picture,
    /// The sun, and then the planets.
    planets: Picture,
    gear: Picture,
    starcharts: Picture,
}

impl Instruments {
    pub fn new(atlas: &Atlas) -> Self {
        let [telescope, orrery, planets, gear, starcharts] =
            ["telescope", "orrery", "planets", "gear", "starcharts"]
                .map(|name| Picture::named(atlas, name));
        Self { telescope, orrery, planets, gear, starcharts }
    }

    pub fn draw_shaded(&self, shot: &Shot) {
        let hubs = all(shot, DecorKind::Gear).map(|gear| area_of(gear.area).center().round());
        // Each turns against the one that was placed before it, as if they meshed.
        for (hub, way) in hubs.zip([1.0, -1.0].into_iter().cycle()) {
            if shot.shows(hub, REACH) {
                Quads::of(&self.gear).turn(self.gear.whole(), hub, way * GEAR_SPEED * shot.clock);
            }
        }
        for foot in placed(shot, DecorKind::Starchart) {
            let source = self.starcharts.frame(uvec2(super::VARIANTS, 1), uvec2(variant(foot), 0));
            Quads::of(&self.starcharts).lean(source, foot, 0.0);
        }
        for (kind, picture) in
            [(DecorKind::Telescope, &self.telescope), (DecorKind::Orrery, &self.orrery)]
        {
            placed(shot, kind).for_each(|foot| Quads::of(picture).lean(picture.whole(), foot, 0.0));
        }
    }

    pub fn draw_unshaded(&self, shot: &Shot) {
        let mut quads = Quads::of(&self.planets);
        for foot in placed(shot, DecorKind::Orrery) {
            let planets = (1..).zip(ORBITS).map(|(frame, (orbit, speed))| {
                (frame, orbit * Vec2::from_angle(speed * shot.clock + foot.x + 2.0 * frame as f32))
            });
            let behind = planets.clone().filter(|(_, away)| away.y < 0.0);
            let before = planets.filter(|(_, away)| away.y >= 0.0);
            for (frame, away) in behind.chain([(0, Vec2::ZERO)]).chain(before) {
                let source = self.planets.frame(uvec2(4, 1), uvec2(frame, 0));
                quads.copy(source, (foot + ORRERY_SUN + away - source.size() / 2.0).round());
            }
        }
    }
}

pub fn glows(shot: &Shot) -> impl Iterator<Item = Glow> {
    placed(shot, DecorKind::Orrery)
        .map(|foot| Glow::new(foot + ORRERY_SUN, 72.0, 0xFFC060, 0.8).with_halo(22.0))
}
