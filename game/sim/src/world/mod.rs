//! All that never changes during play: rooms, kinds of thing and tuning.

mod kind;
mod terrain;
mod tuning;

pub use kind::{Behaviour, Kind, KindId};
pub use terrain::{Terrain, TerrainGrid};
pub use tuning::{Carrying, Fall, Flight, GableTuning, Gait, PipTuning, Tuning};

use crate::{Direction, MAX_ENTITIES, Point, Rect, Sun};
use alloc::{string::String, vec::Vec};
use bytemuck::{Pod, Zeroable};
use core::ops::Index;
use serde::Serialize;

/// The most things that a room may place: those of two rooms always fit in the pool.
pub const MAX_PLACEMENTS: usize = MAX_ENTITIES / 2;

#[derive(Clone, Debug, Serialize)]
pub struct World {
    pub rooms: Vec<Room>,
    pub kinds: Vec<Kind>,
    pub tuning: Tuning,
    /// The lantern at which a new game begins.
    pub start: PlacementId,
}

impl World {
    pub fn room_ids(&self) -> impl Iterator<Item = RoomId> + use<> {
        (0..self.rooms.len() as u16).map(RoomId)
    }

    pub fn room_at(&self, point: Point) -> Option<RoomId> {
        self.room_ids().find(|&room| self[room].bounds().touches(point))
    }

    pub fn placement(&self, id: PlacementId) -> Option<&Placement> {
        self.rooms.get(usize::from(id.room.0))?.placements.get(usize::from(id.index))
    }

    /// The first lantern that a room places.
    pub fn lantern_in(&self, room: RoomId) -> Option<PlacementId> {
        let is_lantern = |placed: &Placement| self[placed.kind].behaviour == Behaviour::Lantern;
        let index = self[room].placements.iter().position(is_lantern)?;
        Some(PlacementId { room, index: index as u16 })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(transparent)]
pub struct RoomId(pub u16);

impl RoomId {
    /// Its place in [`State::visited`](crate::State::visited).
    pub fn flag(self) -> FlagId {
        FlagId(self.0)
    }
}

impl Index<RoomId> for World {
    type Output = Room;

    fn index(&self, id: RoomId) -> &Room {
        &self.rooms[usize::from(id.0)]
    }
}

impl Index<PlacementId> for World {
    type Output = Placement;

    fn index(&self, id: PlacementId) -> &Placement {
        &self[id.room].placements[usize::from(id.index)]
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Room {
    /// The room's file name without its ending.
    pub name: String,
    pub terrain: TerrainGrid,
    pub sun: Option<Sun>,
    pub placements: Vec<Placement>,
}

impl Room {
    pub fn bounds(&self) -> Rect {
        self.terrain.bounds()
    }
}

/// A thing as the room's designer placed it.
#[derive(Clone, Debug, Serialize)]
pub struct Placement {
    /// Its object id in Tiled, which stays the same when the room is edited. Saves use it.
    pub object: u32,
    pub kind: KindId,
    pub area: Rect,
    /// What a plate or lock sends, or a door listens for.
    pub signal: Signals,
    /// Where the state remembers that it has been opened.
    pub flag: FlagId,
    /// Which way a door slides open.
    pub slides: Direction,
    /// Whether a door's signal shuts it instead of opening it.
    pub inverted: bool,
    /// Whether a door goes on as if signalled once it has been.
    pub latches: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct PlacementId {
    pub room: RoomId,
    pub index: u16,
}

/// A set of one room's named signals, a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Signals(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct FlagId(pub u16);
