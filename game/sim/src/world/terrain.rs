//! A room's tiles.

use crate::{Point, Rect, TILE};
use alloc::vec::Vec;
use serde::Serialize;

/// What a designer paints. The view picks the art.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Terrain {
    /// Open, with the backdrop showing through.
    Sky,
    /// Open, with a wall behind.
    Cave,
    /// A shallow pool in a cave.
    Water,
    Rock,
    /// Built stone, as solid as rock.
    Masonry,
}

impl Terrain {
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Rock | Self::Masonry)
    }
}

/// A room's tiles and a border of its neighbours', so that a body on an edge meets both rooms'
/// walls without a search.
#[derive(Clone, Debug, Serialize)]
pub struct TerrainGrid {
    bounds: Rect,
    tiles: Vec<Terrain>,
}

impl TerrainGrid {
    /// The border's width in tiles: more than a hero and the one they carry can lean over an edge.
    pub const BORDER: i32 = 3;

    /// Asks `tile_at` for the top left pixel of each tile in and around `bounds`.
    pub fn new(bounds: Rect, tile_at: impl Fn(Point) -> Terrain) -> Self {
        let area = bounds.grown(Self::BORDER * TILE);
        let steps = |from: i32, to: i32| (from..to).step_by(TILE as usize);
        let corners = steps(area.top, area.bottom)
            .flat_map(|y| steps(area.left, area.right).map(move |x| Point::new(x, y)));
        Self { bounds, tiles: corners.map(tile_at).collect() }
    }

    /// The room's own pixels, without the border.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The terrain at a pixel. Beyond the border it is rock.
    pub fn at(&self, pixel: Point) -> Terrain {
        self.tile(self.column_of(pixel.x), self.row_of(pixel.y))
    }

    pub fn is_solid_in(&self, area: Rect) -> bool {
        let columns = self.column_of(area.left)..self.column_of(area.right - 1) + 1;
        let mut rows = self.row_of(area.top)..self.row_of(area.bottom - 1) + 1;
        rows.any(|row| columns.clone().any(|column| self.tile(column, row).is_solid()))
    }

    fn column_of(&self, x: i32) -> i32 {
        (x - self.bounds.left).div_euclid(TILE) + Self::BORDER
    }

    fn row_of(&self, y: i32) -> i32 {
        (y - self.bounds.top).div_euclid(TILE) + Self::BORDER
    }

    fn tile(&self, column: i32, row: i32) -> Terrain {
        let columns = self.bounds.width() / TILE + 2 * Self::BORDER;
        if row < 0 || !(0..columns).contains(&column) {
            return Terrain::Rock;
        }
        self.tiles.get((row * columns + column) as usize).copied().unwrap_or(Terrain::Rock)
    }
}
