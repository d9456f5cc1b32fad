//! Where the open air's layers stand. The farther a layer, the less it follows the camera.

use crate::view::picture::{Picture, Quads};
use crate::view::{CANVAS, Shot};
use macroquad::prelude::*;
use std::collections::HashMap;
use wishfall_sim::{Point, Room, TILE, Terrain};

/// The layers are laid out for a sight whose top is this far above the ground.
const GROUND_IN_SIGHT: f32 = 84.0;
/// A room's own height in the world counts for this much, so that high places feel high.
const ALTITUDE_SHARE: f32 = 0.2;
/// The layers stop moving once the viewpoint is this high or this low.
const HIGHEST: f32 = -440.0;
const LOWEST: f32 = 64.0;
/// With reduced motion, the backdrop is always seen from here.
const FIXED_VIEWPOINT: Vec2 = vec2(1200.0, -130.0);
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
#[derive(Clone, Copy)]
pub struct Window {
    pub area: Rect,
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
    pub fn above(self, y: f32) -> Self {
        Self { area: Rect { h: self.area.h.min(y - self.area.y).max(0.0), ..self.area }, ..self }
    }

    /// Repeats a picture across the window.
    pub fn repeat(&self, picture: &Picture, corner: Vec2, tint: Color) {
        if tint.a > 0.0 {
            let mut quads = Quads::of(picture);
            quads.tint = tint;
            quads.repeat(picture.size(), corner.round(), self.area);
        }
    }
}

/// The height of the ground under each room's sky, by the room's number. The horizon keeps to it,
/// so that a room looks right wherever in the world it lies.
#[derive(Default)]
pub struct Horizons(HashMap<u16, Option<f32>>);

impl Horizons {
    pub fn window(&mut self, shot: &Shot, area: Rect) -> Window {
        let world = &shot.scene.content.world;
        let ground =
            shot.blend(|room| *self.0.entry(room.0).or_insert_with(|| ground_of(&world[room])));
        let level = ground.map_or(0.0, |ground| ground - GROUND_IN_SIGHT);
        let full_sight = shot.sight.center() - CANVAS / 2.0;
        let height = full_sight.y - level + ALTITUDE_SHARE * level.min(0.0);
        let moving = full_sight.with_y(height.clamp(HIGHEST, LOWEST));
        let viewpoint = if shot.scene.reduced_motion { FIXED_VIEWPOINT } else { moving };
        let cropped = ((CANVAS - shot.sight.size()) * CROP).round();
        Window { area, origin: shot.sight.point() - cropped, viewpoint }
    }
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
