//! Where the layers stand. The farther a layer, the less it follows the camera.

use crate::view::region::Region;
use crate::view::{CANVAS, Shot, area_of};
use macroquad::prelude::*;
use std::collections::HashMap;
use wishfall_sim::{Point, Room, RoomId, TILE, Terrain};

/// The layers are laid out for a sight whose top is this far above the ground.
const GROUND_IN_SIGHT: f32 = 84.0;
/// A room's own height in the world counts for this much, so that high places feel high.
const ALTITUDE_SHARE: f32 = 0.2;
/// The layers stop moving once the viewpoint is this high or this low.
const HIGHEST: f32 = -440.0;
const LOWEST: f32 = 64.0;
/// With reduced motion, the backdrop is always seen from here.
const FIXED_VIEWPOINT: Vec2 = vec2(1200.0, -130.0);
/// The mountain is seen from here in the middle of a room, and from up to so much higher or lower.
const MOUNTAIN_VIEWPOINT: Vec2 = vec2(10_000.0, -330.0);
const MOUNTAIN_CLIMB: f32 = 90.0;
/// A small sight gives up this share of what it lacks on the left and at the top.
const CROP: Vec2 = vec2(0.3, 0.1);

#[derive(Clone, Copy)]
pub struct Depth {
    /// A layer's top edge on the screen, seen from a viewpoint at `y = 0`.
    pub top: f32,
    /// How far it moves for each pixel that the camera does.
    pub parallax: Vec2,
}

/// The part of a sight in which the open air shows.
pub struct Window {
    pub gaps: Vec<Rect>,
    pub region: Region,
    /// From 0 under a clear sky to 1 in a storm that hides the sun.
    pub overcast: f32,
    /// Where a layer that did not move would have its corner.
    origin: Vec2,
    viewpoint: Vec2,
}

impl Window {
    /// Where in the world a layer's top left corner is drawn.
    pub fn corner(&self, depth: Depth) -> Vec2 {
        self.origin + (Vec2::Y * depth.top - self.viewpoint * depth.parallax).round()
    }

    /// What is left of the window once all below `y` is hidden.
    pub fn above(&self, y: f32) -> Self {
        let gaps = self.gaps.iter().filter(|gap| gap.y < y);
        Self { gaps: gaps.map(|&gap| Rect { h: gap.h.min(y - gap.y), ..gap }).collect(), ..*self }
    }
}

/// The height of the middle of a cave's air, and that of a camera which looks at it.
#[derive(Clone, Copy)]
pub struct Hall {
    pub air: f32,
    pub camera: f32,
}

/// Where each room has its ground and its air, by the room's number. The backdrop keeps to them, so
/// that a room looks right wherever in the world it lies.
#[derive(Default)]
pub struct Horizons(HashMap<u16, (Option<f32>, Hall)>);

impl Horizons {
    pub fn hall(&mut self, shot: &Shot) -> Hall {
        let eye = shot.sight.center().y;
        let air = shot.blend(|room| Some(self.of(shot, room).1.air)).unwrap_or(eye);
        Hall { air, camera: shot.blend(|room| Some(self.of(shot, room).1.camera)).unwrap_or(eye) }
    }

    pub fn window(&mut self, shot: &Shot, region: Region, gaps: Vec<Rect>) -> Window {
        let (world, is_fixed) = (&shot.scene.content.world, shot.scene.reduced_motion);
        let viewpoint = match region {
            Region::Observatory if is_fixed => MOUNTAIN_VIEWPOINT,
            Region::Observatory => on_the_mountain(shot),
            _ if is_fixed => FIXED_VIEWPOINT,
            _ => self.over_the_fields(shot),
        };
        let storm =
            |room: &Room| f32::from(room.downpour.is_some()) * room.sun.map_or(1.0, |_| 0.35);
        let overcast = shot.blend(|room| Some(storm(&world[room]))).unwrap_or(0.0);
        let cropped = ((CANVAS - shot.sight.size()) * CROP).round();
        Window { gaps, region, overcast, origin: shot.sight.point() - cropped, viewpoint }
    }

    fn over_the_fields(&mut self, shot: &Shot) -> Vec2 {
        let ground = shot.blend(|room| self.of(shot, room).0);
        let level = ground.map_or(0.0, |ground| ground - GROUND_IN_SIGHT);
        let full_sight = shot.sight.center() - CANVAS / 2.0;
        // The village's own hill has to show over its street, however high that lies.
        let altitude = ALTITUDE_SHARE * level.min(0.0) * (1.0 - shot.share_of(Region::Village));
        let height = full_sight.y - level + altitude;
        full_sight.with_y(height.clamp(HIGHEST, LOWEST))
    }

    fn of(&mut self, shot: &Shot, id: RoomId) -> (Option<f32>, Hall) {
        let (room, region) = (&shot.scene.content.world[id], Region::of(shot.scene.content, id));
        *self.0.entry(id.0).or_insert_with(|| (ground_of(room), hall_of(room, region)))
    }
}

fn on_the_mountain(shot: &Shot) -> Vec2 {
    let (world, eye) = (&shot.scene.content.world, shot.sight.center());
    let middle = shot.blend(|room| Some(world[room].bounds().centre().y as f32)).unwrap_or(eye.y);
    eye.with_y(MOUNTAIN_VIEWPOINT.y + MOUNTAIN_CLIMB * ((eye.y - middle) / CANVAS.y).tanh())
}

fn hall_of(room: &Room, region: Region) -> Hall {
    let middles = room.bounds().tiles().map(|tile| tile.centre());
    let heights: Vec<_> =
        middles.filter(|&at| room.terrain.at(at) == Terrain::Cave).map(|at| at.y as f32).collect();
    let bounds = area_of(room.bounds());
    let (middle, slack) = (bounds.center().y, ((bounds.h - CANVAS.y) / 2.0).max(0.0));
    let air = if heights.is_empty() || region.is_afterlife() {
        middle
    } else {
        heights.iter().sum::<f32>() / heights.len() as f32
    };
    Hall { air, camera: air.clamp(middle - slack, middle + slack) }
}

/// The mean height at which the sky ends. `None` in a room that has none.
fn ground_of(room: &Room) -> Option<f32> {
    let bounds = room.bounds();
    let tiles = |from: i32, to: i32| (from..to).step_by(TILE as usize);
    let sky_ends = |x| {
        tiles(bounds.top, bounds.bottom)
            .rfind(|&y| room.terrain.behind(Point::new(x, y)) == Terrain::Sky)
    };
    let ends: Vec<_> = tiles(bounds.left, bounds.right).filter_map(sky_ends).collect();
    (!ends.is_empty()).then(|| (ends.iter().sum::<i32>() / ends.len() as i32 + TILE) as f32)
}
