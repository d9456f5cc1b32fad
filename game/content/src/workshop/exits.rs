//! Finds openings in a room's edge that lead nowhere.

use std::fmt;
use wishfall_sim::{Point, Rect, Room, TILE, Terrain};

pub(super) struct DeadEnd {
    /// In its first tile.
    pub at: Point,
    pub faces_a_room: bool,
    tiles: usize,
    edge: Edge,
}

impl fmt::Display for DeadEnd {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (tiles, edge) = (self.tiles, format!("{:?}", self.edge).to_lowercase());
        let end = if self.faces_a_room { "into the next room's wall" } else { "to no room" };
        write!(formatter, "the {tiles}-tile exit in the {edge} edge is unmatched: it leads {end}")
    }
}

#[derive(Clone, Copy, Debug)]
enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

/// `near` has the bounds of the rooms that it touches.
pub(super) fn unmatched(room: &Room, near: &[Rect]) -> Vec<DeadEnd> {
    let bounds = room.bounds();
    let Rect { left, top, right, bottom } = bounds;
    let edges = [
        (Edge::Top, Rect { bottom: top + TILE, ..bounds }, (0, -TILE)),
        (Edge::Bottom, Rect { top: bottom - TILE, ..bounds }, (0, TILE)),
        (Edge::Left, Rect { right: left + TILE, ..bounds }, (-TILE, 0)),
        (Edge::Right, Rect { left: right - TILE, ..bounds }, (TILE, 0)),
    ];
    let is_wall = |at: &Point| {
        let terrain = room.terrain.at(*at);
        terrain.is_solid() && !terrain.is_breakable()
    };
    let mut found = Vec::new();
    for (edge, strip, (x, y)) in edges {
        let tiles: Vec<_> = strip.tiles().map(Rect::centre).collect();
        for opening in tiles.split(is_wall).filter(|opening| !opening.is_empty()) {
            let beyond = || opening.iter().map(|at| at.moved(x, y));
            let faces_a_room = beyond().any(|at| near.iter().any(|other| other.touches(at)));
            // Open country ends somewhere, and a skylight lets the sun in whatever lies above it.
            let has_sky = opening.iter().any(|&at| room.terrain.behind(at) == Terrain::Sky);
            let is_open_air = match edge {
                Edge::Top if room.sun.is_some() => true,
                Edge::Top => has_sky && (!faces_a_room || opening.len() == tiles.len()),
                Edge::Bottom => false,
                Edge::Left | Edge::Right => has_sky && opening[0] == tiles[0],
            };
            if beyond().all(|at| is_wall(&at)) && !is_open_air {
                found.push(DeadEnd { at: opening[0], faces_a_room, tiles: opening.len(), edge });
            }
        }
    }
    found
}
