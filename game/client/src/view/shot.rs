//! What each layer needs to draw its part of one sight.

use super::dusk::{Dusk, Hues};
use super::region::Region;
use super::weather::Airs;
use super::{Scene, area_of, grown, pixel_at, rooms};
use macroquad::prelude::*;
use wishfall_sim::{Point, RoomId, TILE, Terrain};

/// Dawn is cooler and paler than dusk.
const MORNING_MIST: Color = Color::from_hex(0xF0CCE0);

pub struct Shot<'a> {
    pub scene: &'a Scene<'a>,
    pub sight: Rect,
    pub rooms: Vec<rooms::Shown<'a>>,
    pub airs: Airs,
    pub dusk: Dusk,
    pub clock: f32,
    pub shimmer: f32,
}

impl Shot<'_> {
    /// Whether something that reaches `reach` pixels from `at` may be seen.
    pub fn shows(&self, at: Vec2, reach: f32) -> bool {
        grown(self.sight, reach).contains(at)
    }

    pub fn room_at(&self, at: Vec2) -> Option<RoomId> {
        let mut rooms = self.rooms.iter().map(|room| room.id);
        rooms.find(|&room| self.scene.content.world[room].bounds().touches(pixel_at(at)))
    }

    pub fn region_at(&self, at: Vec2) -> Region {
        self.room_at(at).map_or(Region::Dawnfield, |room| Region::of(self.scene.content, room))
    }

    /// The terrain as it is now, and what is behind it. `None` outside the rooms.
    pub fn terrain_at(&self, at: Vec2) -> Option<(Terrain, Terrain)> {
        let (world, room, pixel) = (&self.scene.content.world, self.room_at(at)?, pixel_at(at));
        Some((self.scene.state.ground(world, room).at(pixel), world[room].terrain.behind(pixel)))
    }

    pub fn is_water(&self, at: Vec2) -> bool {
        self.terrain_at(at)
            .is_some_and(|(kind, behind)| behind == Terrain::Water && !kind.is_solid())
    }

    /// The mean of the rooms' values, each by its share of the sight, so that it changes smoothly
    /// as the camera moves on. `None` if no room in sight has one.
    pub fn blend(&self, mut value_of: impl FnMut(RoomId) -> Option<f32>) -> Option<f32> {
        let weighted = self.rooms.iter().filter_map(|room| {
            let seen = area_of(self.scene.content.world[room.id].bounds()).intersect(self.sight)?;
            Some(vec2(value_of(room.id)?, 1.0) * seen.w * seen.h)
        });
        let [sum, weight] = weighted.sum::<Vec2>().to_array();
        (weight > 0.0).then(|| sum / weight)
    }

    /// How much of the sight's rooms lies in a region.
    pub fn share_of(&self, region: Region) -> f32 {
        self.share(|room| Region::of(self.scene.content, room) == region)
    }

    pub fn share(&self, counts: impl Fn(RoomId) -> bool) -> f32 {
        self.blend(|room| Some(f32::from(counts(room)))).unwrap_or(0.0)
    }

    /// Whether no daylight comes into a room from above.
    pub fn is_roofed(&self, room: RoomId) -> bool {
        let (content, bounds) = (self.scene.content, self.scene.content.world[room].bounds());
        let is_sky =
            |x| content.world[room].terrain.behind(Point::new(x, bounds.top)) == Terrain::Sky;
        Region::of(content, room).has_halls()
            || !(bounds.left..bounds.right).step_by(TILE as usize).any(is_sky)
    }

    /// How bright a lamp at a place is, if it is lit from this far into the dusk.
    pub fn lamplight(&self, at: Vec2, from: f32) -> f32 {
        let is_gloomy = self.room_at(at).is_some_and(|room| self.is_roofed(room));
        if is_gloomy { 1.0 } else { self.dusk.between(from, from + 0.1) }
    }

    /// Whether a room's sun is one that never sets.
    pub fn has_orbit(&self, room: RoomId) -> bool {
        self.scene.content.world[room].sun.is_some_and(|sun| sun.orbit.is_some())
    }

    pub fn orbit_share(&self) -> f32 {
        self.share(|room| self.has_orbit(room))
    }

    /// Whether the rays in sight are sunlight, and not moonlight.
    pub fn sun_is_up(&self) -> bool {
        let has_sun = |room: RoomId| self.scene.content.world[room].sun.is_some();
        self.scene.state.sun_is_up() || 2.0 * self.orbit_share() > self.share(has_sun)
    }

    /// From midnight to noon.
    pub fn is_morning(&self) -> bool {
        self.scene.state.sun_course().is_positive()
    }

    /// The colour of something far away, at this hour.
    pub fn far_colour(&self, hues: Hues) -> Color {
        let sunrise = self.dusk.between(0.0, 0.4) * (1.0 - self.dusk.between(0.45, 0.9));
        let mist = 0.6 * f32::from(self.is_morning()) * sunrise;
        Color::from_vec(self.dusk.colour(hues).to_vec().lerp(MORNING_MIST.to_vec(), mist))
    }
}
