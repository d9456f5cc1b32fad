//! Finds the pools among a room's tiles.

use macroquad::prelude::*;
use wishfall_sim::{Point, TILE, Terrain, TerrainGrid};

/// The surface lies this far below the top of its tiles, so that waves stay under the banks.
pub const FREEBOARD: i32 = 4;
/// Water goes on this far into solid tiles, where the rock's outline may stand back.
const SEEPAGE: i32 = 6;

pub struct Pool {
    /// The left end of the surface at rest.
    pub corner: IVec2,
    /// The height of the bed under each tile of the surface.
    beds: Vec<i32>,
    /// How far the water goes on past its left and right ends.
    seepage: [i32; 2],
}

impl Pool {
    pub fn all_in(terrain: &TerrainGrid) -> Vec<Self> {
        let bounds = terrain.bounds();
        let at = |x, y| terrain.at(Point::new(x, y));
        let mut pools = Vec::new();
        for y in (bounds.top..bounds.bottom).step_by(TILE as usize) {
            let is_surface = |x| at(x, y) == Terrain::Water && at(x, y - 1) != Terrain::Water;
            let bed = |x| (y..).step_by(TILE as usize).find(|&y| at(x, y) != Terrain::Water);
            let mut left = bounds.left;
            while left < bounds.right {
                let onwards = (left..bounds.right).step_by(TILE as usize);
                let beds: Vec<_> = onwards.take_while(|&x| is_surface(x)).filter_map(bed).collect();
                let right = left + beds.len() as i32 * TILE;
                if right > left {
                    let seepage =
                        [left - 1, right].map(|x| SEEPAGE * i32::from(at(x, y).is_solid()));
                    pools.push(Self { corner: ivec2(left, y + FREEBOARD), beds, seepage });
                }
                left = right + TILE;
            }
        }
        pools
    }

    pub fn width(&self) -> i32 {
        self.beds.len() as i32 * TILE
    }

    /// Each column of pixels that may show water, and the height at which that ends.
    pub fn columns(&self) -> impl Iterator<Item = (i32, i32)> {
        let bed = |along: i32| self.beds[(along.clamp(0, self.width() - 1) / TILE) as usize];
        (-self.seepage[0]..self.width() + self.seepage[1]).map(move |along| {
            (self.corner.x + along, bed(along - SEEPAGE).max(bed(along + SEEPAGE)) + SEEPAGE)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use wishfall_content::Content;

    #[test]
    fn every_water_tile_is_filled_to_its_bottom() {
        for room in &Content::built_in().unwrap().world.rooms {
            let (pools, bounds) = (Pool::all_in(&room.terrain), room.bounds());
            for y in (bounds.top + TILE - 1..bounds.bottom).step_by(TILE as usize) {
                let is_wet = |&x: &i32| room.terrain.at(Point::new(x, y)) == Terrain::Water;
                for x in (bounds.left..bounds.right).filter(is_wet) {
                    let fills = |pool: &Pool| {
                        pool.corner.y <= y && pool.columns().any(|(at, end)| at == x && end > y)
                    };
                    assert!(pools.iter().any(fills), "dry at {x}, {y}");
                }
            }
        }
    }
}
