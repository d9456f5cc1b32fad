//! The tiles of all rooms as one endless map.

use super::{CHUNK, grid};
use macroquad::prelude::*;
use wishfall_sim::{Point, Room, TILE, Terrain, World};

/// Tiles this many pixels around a chunk are looked at often, so they are copied.
const MARGIN: i32 = 3 * TILE;
const SIDE: i32 = (CHUNK + 2 * MARGIN) / TILE;
/// Outside all rooms, one above or below counts as nearer than one beside, so that a tall room's
/// edge does not spill into the sky over a low neighbour.
const SIDEWAYS_COST: i32 = 64;

pub const ABOVE: IVec2 = ivec2(0, -TILE);
pub const BELOW: IVec2 = ivec2(0, TILE);
pub const LEFT: IVec2 = ivec2(-TILE, 0);
pub const RIGHT: IVec2 = ivec2(TILE, 0);

/// Beyond all rooms, the nearest room's edge goes on.
pub fn terrain_at(world: &World, pixel: IVec2) -> Terrain {
    let nearest_in = |room: &Room| {
        let bounds = room.bounds();
        pixel.clamp(ivec2(bounds.left, bounds.top), ivec2(bounds.right, bounds.bottom) - 1)
    };
    let distance = |room: &&Room| (nearest_in(room) - pixel).abs().dot(ivec2(SIDEWAYS_COST, 1));
    world.rooms.iter().min_by_key(distance).map_or(Terrain::Rock, |room| {
        let nearest = nearest_in(room);
        room.terrain.at(Point::new(nearest.x, nearest.y))
    })
}

/// The map, for painting one chunk. A tile is named by any of its pixels.
pub struct Tiles<'w> {
    world: &'w World,
    first: IVec2,
    nearby: Vec<Terrain>,
}

impl<'w> Tiles<'w> {
    pub fn around(world: &'w World, chunk: IVec2) -> Self {
        let first = chunk - MARGIN;
        let corners = grid(first, first + SIDE * TILE, TILE);
        Self { world, first, nearby: corners.map(|tile| terrain_at(world, tile)).collect() }
    }

    /// The top left pixel of each tile in and around the chunk.
    pub fn corners(&self) -> impl Iterator<Item = IVec2> + use<> {
        grid(self.first, self.first + SIDE * TILE, TILE)
    }

    pub fn any_nearby(&self, kind: Terrain) -> bool {
        self.nearby.contains(&kind)
    }

    pub fn at(&self, pixel: IVec2) -> Terrain {
        let (x, y) = (pixel.x - self.first.x, pixel.y - self.first.y);
        if (0..SIDE * TILE).contains(&x) && (0..SIDE * TILE).contains(&y) {
            self.nearby[(y / TILE * SIDE + x / TILE) as usize]
        } else {
            terrain_at(self.world, pixel)
        }
    }

    pub fn is_solid(&self, pixel: IVec2) -> bool {
        self.at(pixel).is_solid()
    }

    pub fn is_floor(&self, pixel: IVec2) -> bool {
        self.is_solid(pixel) && !self.is_solid(pixel + ABOVE)
    }

    /// How many open tiles follow `pixel`'s in the direction of `step`, counting up to `most`.
    pub fn clearance(&self, pixel: IVec2, step: IVec2, most: i32) -> i32 {
        (0..most).find(|&tiles| self.is_solid(pixel + step * (tiles + 1))).unwrap_or(most)
    }

    /// The share of a tile-sized box around `pixel` that passes `test`.
    pub fn cover(&self, pixel: IVec2, test: impl Fn(Terrain) -> bool) -> f32 {
        let corner = pixel - TILE / 2;
        let share = corner.rem_euclid(IVec2::splat(TILE)).as_vec2() / TILE as f32;
        let passes = |at| f32::from(test(self.at(at)));
        let row = |left| passes(left).lerp(passes(left + RIGHT), share.x);
        row(corner).lerp(row(corner + BELOW), share.y)
    }
}
