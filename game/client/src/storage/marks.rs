//! A world's flags, under names that outlive edits to it.

use std::collections::{BTreeMap, BTreeSet};
use wishfall_sim::{Flags, Piece, PlacementId, Room, World};

/// Room names.
pub(super) type Visited = BTreeSet<String>;
/// Object ids, by room.
pub(super) type Opened = ByRoom<u32>;
/// The column and row of each broken piece's first tile, by room.
pub(super) type Broken = ByRoom<[u16; 2]>;

type ByRoom<T> = BTreeMap<String, BTreeSet<T>>;

pub(super) fn visited(world: &World, visited: &Flags) -> Visited {
    let rooms = world.room_ids().filter(|room| visited.has(room.flag()));
    rooms.map(|room| world[room].name.clone()).collect()
}

pub(super) fn opened(world: &World, flags: &Flags) -> Opened {
    by_room(world, |room| {
        room.placements.iter().filter(|it| flags.has(it.flag)).map(|it| it.object).collect()
    })
}

pub(super) fn broken(world: &World, flags: &Flags) -> Broken {
    by_room(world, |room| {
        room.pieces.iter().filter(|it| flags.has(it.flag)).map(|it| it.first_tile).collect()
    })
}

fn by_room<T>(world: &World, marks: impl Fn(&Room) -> BTreeSet<T>) -> ByRoom<T> {
    let all = world.rooms.iter().map(|room| (room.name.clone(), marks(room)));
    all.filter(|(_, marks)| !marks.is_empty()).collect()
}

pub(super) fn visited_flags(world: &World, visited: &Visited) -> Flags {
    let rooms = world.room_ids().filter(|&room| visited.contains(&world[room].name));
    rooms.map(|room| room.flag()).collect()
}

pub(super) fn flags(world: &World, opened: &Opened, broken: &Broken) -> Flags {
    let things = each(opened).filter_map(|(room, object)| find(world, room, object));
    let pieces = each(broken).filter_map(|(room, tile)| find_piece(world, room, tile));
    things.map(|id| world[id].flag).chain(pieces.map(|piece| piece.flag)).collect()
}

fn each<T: Copy>(marks: &ByRoom<T>) -> impl Iterator<Item = (&str, T)> {
    marks.iter().flat_map(|(room, marks)| marks.iter().map(move |&mark| (room.as_str(), mark)))
}

/// Adds those of the `old` marks that are `stray`. Returns whether it then has them all.
pub(super) fn carry_over<T: Copy + Ord>(
    new: &mut ByRoom<T>,
    old: &ByRoom<T>,
    is_stray: impl Fn(&str, T) -> bool,
) -> bool {
    for (room, mark) in each(old).filter(|&(room, mark)| is_stray(room, mark)) {
        new.entry(room.to_owned()).or_default().insert(mark);
    }
    each(old).all(|(room, mark)| new.get(room).is_some_and(|marks| marks.contains(&mark)))
}

pub(super) fn find(world: &World, room: &str, object: u32) -> Option<PlacementId> {
    let room = world.room_ids().find(|&id| world[id].name == room)?;
    let index = world[room].placements.iter().position(|placed| placed.object == object)?;
    Some(PlacementId { room, index: index as u16 })
}

pub(super) fn find_piece<'w>(world: &'w World, room: &str, tile: [u16; 2]) -> Option<&'w Piece> {
    let room = world.rooms.iter().find(|other| other.name == room)?;
    room.pieces.iter().find(|piece| piece.first_tile == tile)
}
