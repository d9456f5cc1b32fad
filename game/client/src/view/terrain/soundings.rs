//! How far each tile of water is from the air, by the way that one would swim. Light fades by it,
//! so that a flooded tunnel darkens as smoothly as a deep pool, from room to room too.

use super::grid;
use super::tiles::{ABOVE, BELOW, LEFT, RIGHT};
use macroquad::prelude::*;
use std::collections::{HashMap, VecDeque};
use wishfall_sim::{Point, TILE, Terrain, World};

/// In tiles. Water gets no darker beyond it.
pub const DEEPEST: u8 = 10;

/// By each tile's top left pixel.
pub struct Soundings(HashMap<IVec2, u8>);

impl Soundings {
    pub fn take(world: &World) -> Self {
        let (mut depths, mut front) = (HashMap::new(), VecDeque::new());
        for room in &world.rooms {
            let behind = |tile: IVec2| room.terrain.behind(Point::new(tile.x, tile.y));
            let bounds = room.bounds();
            let (first, end) = (ivec2(bounds.left, bounds.top), ivec2(bounds.right, bounds.bottom));
            for tile in grid(first, end, TILE).filter(|&tile| behind(tile) == Terrain::Water) {
                let is_surface = matches!(behind(tile + ABOVE), Terrain::Sky | Terrain::Cave);
                depths.insert(tile, if is_surface { 0 } else { DEEPEST });
                front.extend(is_surface.then_some((tile, 0)));
            }
        }
        while let Some((tile, depth)) = front.pop_front() {
            for next in [ABOVE, BELOW, LEFT, RIGHT].map(|step| tile + step) {
                if let Some(known) = depths.get_mut(&next).filter(|known| **known > depth + 1) {
                    *known = depth + 1;
                    front.push_back((next, depth + 1));
                }
            }
        }
        Self(depths)
    }

    /// The mean depth, in tiles, of the water that meets at a tile's top left corner.
    pub fn at_corner(&self, tile: IVec2) -> f32 {
        let around = [IVec2::ZERO, LEFT, ABOVE, LEFT + ABOVE];
        let depths = around.into_iter().filter_map(|step| self.0.get(&(tile + step)));
        let (sum, count) = depths.fold((0, 0), |(sum, count), depth| (sum + depth, count + 1));
        f32::from(sum) / f32::from(u8::max(count, 1))
    }
}
