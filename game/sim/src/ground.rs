//! A room's terrain as it is now: what was painted, less what has been broken.

use crate::{Flags, Point, Rect, RoomId, State, TILE, Terrain, TerrainGrid, Tile, World};

#[derive(Clone, Copy)]
pub struct Ground<'w> {
    pub painted: &'w TerrainGrid,
    flags: Flags,
}

impl State {
    pub fn ground<'w>(&self, world: &'w World, room: RoomId) -> Ground<'w> {
        Ground { painted: &world[room].terrain, flags: self.flags }
    }
}

impl Ground<'_> {
    pub fn at(&self, pixel: Point) -> Terrain {
        self.left_of(self.painted.tile(pixel))
    }

    pub fn is_solid_in(&self, area: Rect) -> bool {
        self.painted.any_in(area, |tile| self.left_of(tile).is_solid())
    }

    pub fn has(&self, terrain: Terrain, area: Rect) -> bool {
        self.painted.any_in(area, |tile| self.left_of(tile) == terrain)
    }

    /// Whether either pixel beside `middle` is in water. A body's middle lies between two.
    pub fn is_wet(&self, middle: Point) -> bool {
        beside(middle).into_iter().any(|pixel| self.is_water(pixel))
    }

    /// The same, unless that water is one tile deep under open air.
    pub fn is_deep(&self, middle: Point) -> bool {
        beside(middle).into_iter().any(|pixel| {
            let (above, below) = (pixel.moved(0, -TILE), pixel.moved(0, TILE));
            self.is_water(pixel)
                && (self.is_water(above) || self.at(above).is_solid() || !self.at(below).is_solid())
        })
    }

    fn is_water(&self, pixel: Point) -> bool {
        let tile = self.painted.tile(pixel);
        tile.behind == Terrain::Water && !self.left_of(tile).is_solid()
    }

    fn left_of(&self, tile: Tile) -> Terrain {
        if tile.piece.is_some_and(|flag| self.flags.has(flag)) { tile.behind } else { tile.terrain }
    }
}

fn beside(middle: Point) -> [Point; 2] {
    [middle.moved(-1, 0), middle]
}
