//! A room's tiles, as they were painted.

use crate::{FlagId, Point, Rect, TILE};
use alloc::vec::Vec;
use serde::Serialize;

/// What a designer paints. The view picks the art.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Terrain {
    /// Open, with the backdrop showing through.
    Sky,
    /// Open, with a wall behind.
    Cave,
    /// Waded where it is one tile deep, and swum elsewhere.
    Water,
    Rock,
    /// Built stone, as solid as rock.
    Masonry,
    /// Solid until it is drilled.
    Cracked,
    /// Solid until they are cut.
    Vines,
    /// A floor that can be jumped through from below.
    Ledge,
    Thorns,
    /// Solid until it is mined, a tile at a time.
    Rubble,
    /// Solid until a blast or a speeding cart breaks it.
    Slag,
}

impl Terrain {
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Rock | Self::Masonry) || self.is_breakable()
    }

    /// Whether it is nothing but air or water.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Sky | Self::Cave | Self::Water)
    }

    pub fn is_breakable(self) -> bool {
        matches!(self, Self::Cracked | Self::Vines | Self::Rubble | Self::Slag)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Tile {
    pub terrain: Terrain,
    /// The sky, cave or water that it stands in, and that is left if it breaks.
    pub behind: Terrain,
    /// The [`Piece`] that it breaks with.
    pub piece: Option<FlagId>,
}

impl Tile {
    pub const ROCK: Self = Self { terrain: Terrain::Rock, behind: Terrain::Cave, piece: None };
}

/// Breakable tiles of one kind that touch. They break together, so no hole is too small to use.
/// Each tile of rubble is a piece of its own.
#[derive(Clone, Debug, Serialize)]
pub struct Piece {
    /// Where the state remembers that it is broken.
    pub flag: FlagId,
    pub terrain: Terrain,
    /// The smallest box that holds its tiles.
    pub area: Rect,
    /// The column and row in its room of its first tile. Saves use them.
    pub first_tile: [u16; 2],
}

/// A room's tiles and a border of its neighbours', so that a body on an edge meets both rooms'
/// walls without a search.
#[derive(Clone, Debug, Serialize)]
pub struct TerrainGrid {
    bounds: Rect,
    columns: i32,
    tiles: Vec<Tile>,
}

impl TerrainGrid {
    /// The border's width in tiles: more than a hero and the one they carry can lean over an edge.
    pub const BORDER: i32 = 3;

    /// Asks `tile_at` for the top left pixel of each tile in and around `bounds`.
    pub fn new(bounds: Rect, tile_at: impl Fn(Point) -> Tile) -> Self {
        let area = bounds.grown(Self::BORDER * TILE);
        let tiles = area.tiles().map(|tile| tile_at(Point::new(tile.left, tile.top))).collect();
        Self { bounds, columns: area.width() / TILE, tiles }
    }

    /// The room's own pixels, without the border.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The terrain at a pixel before anything broke. [`Ground`](crate::Ground) has it as it is.
    pub fn at(&self, pixel: Point) -> Terrain {
        self.tile(pixel).terrain
    }

    pub fn behind(&self, pixel: Point) -> Terrain {
        self.tile(pixel).behind
    }

    /// Whether anything solid was painted in `area`.
    pub fn is_solid_in(&self, area: Rect) -> bool {
        self.any_in(area, |tile| tile.terrain.is_solid())
    }

    /// Beyond the border it is rock.
    pub fn tile(&self, pixel: Point) -> Tile {
        self.cell(self.column_of(pixel.x), self.row_of(pixel.y))
    }

    pub(crate) fn any_in(&self, area: Rect, test: impl Fn(Tile) -> bool) -> bool {
        let columns = self.column_of(area.left)..self.column_of(area.right - 1) + 1;
        let mut rows = self.row_of(area.top)..self.row_of(area.bottom - 1) + 1;
        rows.any(|row| columns.clone().any(|column| test(self.cell(column, row))))
    }

    fn column_of(&self, x: i32) -> i32 {
        (x - self.bounds.left).div_euclid(TILE) + Self::BORDER
    }

    fn row_of(&self, y: i32) -> i32 {
        (y - self.bounds.top).div_euclid(TILE) + Self::BORDER
    }

    fn cell(&self, column: i32, row: i32) -> Tile {
        if row < 0 || !(0..self.columns).contains(&column) {
            return Tile::ROCK;
        }
        let index = row as usize * self.columns as usize + column as usize;
        self.tiles.get(index).copied().unwrap_or(Tile::ROCK)
    }
}
