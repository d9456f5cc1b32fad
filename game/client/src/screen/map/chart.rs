//! What is known of the world, worked out once for as long as it does not change.

use super::marks::{self, Mark};
use crate::view::area_of;
use macroquad::prelude::*;
use wishfall_content::Content;
use wishfall_sim::{
    Errand, Flags, Ground, Journal, PlacementId, Point, RoomId, State, TILE, Terrain,
};

pub(super) const WATER: [Color; 3] =
    [Color::from_hex(0xb8f0ff), Color::from_hex(0x2f94d0), Color::from_hex(0x2470b0)];
const DEEP_ROCK: Color = Color::from_hex(0x1e1630);

pub(super) struct Chart {
    pub rooms: Vec<RoomId>,
    /// The box around those rooms.
    pub known: Rect,
    /// Runs of tiles of one colour, in the world's pixels.
    pub runs: Vec<(Rect, Color)>,
    pub marks: Vec<(Mark, Vec2)>,
    drawn_from: (Flags, Flags, PlacementId, Journal, Errand),
}

impl Chart {
    pub fn of(content: &Content, state: &State) -> Self {
        let world = &content.world;
        let visited = world.room_ids().filter(|room| state.visited.has(room.flag()));
        let rooms: Vec<_> = visited.filter(|&room| world[room].afterlife.is_none()).collect();
        let bounds = rooms.iter().map(|&room| world[room].bounds());
        let mut marks: Vec<_> =
            rooms.iter().flat_map(|&room| marks::in_room(world, state, room)).collect();
        if state.floor().is_none() {
            marks.extend(marks::of_people(world, state, &rooms));
        }
        marks.sort_by_key(|(mark, _)| *mark);
        Self {
            known: area_of(
                bounds.fold(world[state.lantern.room].bounds(), wishfall_sim::Rect::joined),
            ),
            runs: rooms.iter().flat_map(|&room| runs_in(content, state, room)).collect(),
            rooms,
            marks,
            drawn_from: (
                state.visited,
                state.flags,
                state.lantern,
                state.life.journal,
                state.life.errand,
            ),
        }
    }

    /// Online, the game goes on under the map.
    pub fn is_true_of(&self, state: &State) -> bool {
        self.drawn_from
            == (state.visited, state.flags, state.lantern, state.life.journal, state.life.errand)
    }
}

fn runs_in(content: &Content, state: &State, room: RoomId) -> Vec<(Rect, Color)> {
    let (ground, bounds) = (state.ground(&content.world, room), content.world[room].bounds());
    let palette = palette_of(&content.scenery(room).region);
    let mut runs: Vec<(Rect, Color)> = vec![(area_of(bounds), DEEP_ROCK)];
    for tile in bounds.tiles() {
        let Some(colour) = colour_at(&ground, tile.centre(), palette) else { continue };
        let tile = area_of(tile);
        match runs.last_mut() {
            Some((run, last)) if *last == colour && (run.right(), run.y) == (tile.x, tile.y) => {
                run.w += tile.w
            }
            _ => runs.push((tile, colour)),
        }
    }
    runs
}

/// A region's air, walls and floors.
pub(super) fn palette_of(region: &str) -> [u32; 3] {
    match region {
        "grotto" => [0x1f4a58, 0x4f8890, 0x8ce0c8],
        "mine" => [0x4a3030, 0x906848, 0xf0b868],
        "observatory" => [0x34446c, 0x7890b8, 0xe8f4ff],
        "village" => [0x54405c, 0xa87868, 0xffd890],
        "roots" => [0x34381f, 0x7c7048, 0xc0d878],
        "geodes" => [0x382c68, 0x7868c0, 0xa8f0f0],
        "embers" => [0x542020, 0xa04830, 0xffa858],
        "dome" => [0x482c64, 0x9868a8, 0xffd8a0],
        _ => [0x3e3a74, 0x7c68a0, 0xa8dc70],
    }
}

/// Floors and walls are lines that are lighter than both rock and air, and water is striped, so
/// that neither rests on hue. `None` is the inside of the rock.
fn colour_at(ground: &Ground, at: Point, [cave, wall, floor]: [u32; 3]) -> Option<Color> {
    let beside = |x, y| ground.at(at.moved(x * TILE, y * TILE));
    let is_exposed =
        || [(-1, 0), (1, 0), (0, 1)].into_iter().any(|(x, y)| !beside(x, y).is_solid());
    Some(Color::from_hex(match ground.at(at) {
        Terrain::Sky => 0x5c5c9c,
        Terrain::Cave => cave,
        Terrain::Water if matches!(beside(0, -1), Terrain::Sky | Terrain::Cave) => {
            return Some(WATER[0]);
        }
        Terrain::Water => return Some(WATER[1 + at.y.div_euclid(TILE).rem_euclid(2) as usize]),
        Terrain::Rock | Terrain::Masonry if !beside(0, -1).is_solid() => floor,
        Terrain::Rock | Terrain::Masonry if is_exposed() => wall,
        Terrain::Rock | Terrain::Masonry => return None,
        Terrain::Ledge => 0xc8a878,
        Terrain::Thorns => 0xc04868,
        Terrain::Cracked => 0xc08850,
        Terrain::Vines => 0x2f8f48,
        Terrain::Rubble => 0x8888a8,
        Terrain::Slag => 0xa04830,
    }))
}
