//! Works out what a designer does not paint: what is behind a tile, and which tiles break together.

use std::collections::VecDeque;
use wishfall_sim::{FlagId, Piece, Rect, TILE, Terrain, Tile};

/// `painted` is a room's terrain, row by row. Each piece takes a flag from `next_flag`.
pub(crate) fn complete(
    painted: &[Terrain],
    bounds: Rect,
    mines_rubble: bool,
    mut next_flag: impl FnMut() -> FlagId,
) -> (Vec<Tile>, Vec<Piece>) {
    let columns = (bounds.width() / TILE) as usize;
    let grid = Grid { columns, count: painted.len() };
    let behind = backdrops(painted, grid);
    let tile = |(&terrain, behind)| Tile { terrain, behind, piece: None };
    let mut tiles: Vec<Tile> = painted.iter().zip(behind).map(tile).collect();

    let squares: Vec<Rect> = bounds.tiles().collect();
    let mut pieces = Vec::new();
    for (first, &terrain) in painted.iter().enumerate() {
        let breaks = terrain.is_breakable() && (mines_rubble || terrain != Terrain::Rubble);
        if !breaks || tiles[first].piece.is_some() {
            continue;
        }
        let (flag, mut area, mut edge) = (next_flag(), squares[first], vec![first]);
        while let Some(index) = edge.pop() {
            if painted[index] == terrain && tiles[index].piece.replace(flag).is_none() {
                area = area.joined(squares[index]);
                let touching = grid.beside(index).chain(grid.above_and_below(index));
                edge.extend(touching.filter(|_| terrain != Terrain::Rubble));
            }
        }
        let first_tile = [first % columns, first / columns].map(|n| n as u16);
        pieces.push(Piece { flag, terrain, area, first_tile });
    }
    (tiles, pieces)
}

/// Open terrain spreads into whatever stands in it: sideways first, so that a pool stays level.
fn backdrops(painted: &[Terrain], grid: Grid) -> impl Iterator<Item = Terrain> {
    let mut behind: Vec<_> =
        painted.iter().map(|&terrain| terrain.is_open().then_some(terrain)).collect();
    for sideways_only in [true, false] {
        let mut edge: VecDeque<_> =
            (0..grid.count).filter(|&index| behind[index].is_some()).collect();
        while let Some(index) = edge.pop_front() {
            let upright = grid.above_and_below(index).filter(|_| !sideways_only);
            for next in grid.beside(index).chain(upright) {
                let is_wall = matches!(painted[next], Terrain::Rock | Terrain::Masonry);
                if behind[next].is_none() && !is_wall {
                    behind[next] = behind[index];
                    edge.push_back(next);
                }
            }
        }
    }
    behind.into_iter().map(|terrain| terrain.unwrap_or(Terrain::Cave))
}

#[derive(Clone, Copy)]
struct Grid {
    columns: usize,
    count: usize,
}

impl Grid {
    fn beside(self, index: usize) -> impl Iterator<Item = usize> {
        let column = index % self.columns;
        let left = (column > 0).then(|| index - 1);
        left.into_iter().chain((column + 1 < self.columns).then_some(index + 1))
    }

    fn above_and_below(self, index: usize) -> impl Iterator<Item = usize> {
        let below = Some(index + self.columns).filter(|&below| below < self.count);
        index.checked_sub(self.columns).into_iter().chain(below)
    }
}
