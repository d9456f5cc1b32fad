//! All that never changes during play: rooms, kinds of thing and tuning.

mod behaviour;
mod kind;
mod life;
mod mission;
mod relics;
mod terrain;
mod tuning;

pub use behaviour::{Behaviour, Make};
pub use kind::*;
pub use life::*;
pub use mission::{Mission, Reward, Task};
pub use relics::*;
pub use terrain::{Piece, Terrain, TerrainGrid, Tile};
pub use tuning::*;

use crate::{
    Afterlife, Direction, Downpour, Fx, Hours, MAX_ENTITIES, Point, Rect, Sun, TILE, Ticks,
};
use alloc::{string::String, vec::Vec};
use bytemuck::{Pod, Zeroable};
use core::ops::{Index, Range};
use serde::Serialize;

/// The most things that a room may place: those of two rooms always fit in the pool.
pub const MAX_PLACEMENTS: usize = MAX_ENTITIES / 2;

#[derive(Clone, Debug, Serialize)]
pub struct World {
    pub rooms: Vec<Room>,
    pub kinds: Vec<Kind>,
    pub tuning: Tuning,
    pub missions: Vec<Mission>,
    /// The lantern at which a new game begins.
    pub start: PlacementId,
}

impl World {
    pub fn room_ids(&self) -> impl Iterator<Item = RoomId> + Clone + use<> {
        (0..self.rooms.len() as u16).map(RoomId)
    }

    pub fn people(&self) -> impl Iterator<Item = KindId> {
        let kinds = (0..self.kinds.len()).map(|row| KindId(row as u8));
        kinds.filter(|&kind| matches!(self[kind].behaviour, Behaviour::Person { .. }))
    }

    pub fn room_at(&self, point: Point) -> Option<RoomId> {
        self.room_ids().find(|&room| self[room].bounds().touches(point))
    }

    pub fn placement(&self, id: PlacementId) -> Option<&Placement> {
        self.rooms.get(usize::from(id.room.0))?.placements.get(usize::from(id.index))
    }

    /// The breakable terrain whose flag this is.
    pub fn piece(&self, flag: FlagId) -> Option<&Piece> {
        self.rooms.iter().flat_map(|room| &room.pieces).find(|piece| piece.flag == flag)
    }

    /// -1 or 1: the way from a placement to the middle of its room. Things start out facing it,
    /// so that a mirrored room plays as a mirror image.
    pub fn inwards_from(&self, id: PlacementId) -> i32 {
        if self[id].area.feet().x <= self[id.room].bounds().centre().x { 1 } else { -1 }
    }

    /// A dry floor with room above it, as near to a way in as there is one.
    pub fn standing_place_in(&self, room: RoomId) -> Option<Point> {
        let Room { terrain, placements, .. } = &self[room];
        let bounds = terrain.bounds();
        let is_drawn_in = |area: Rect| {
            placements.iter().any(|placed| {
                let it = &self[placed.kind].behaviour;
                placed.area.overlaps(area) && (it.is_opaque() || it.is_boss()) && it.is_drawn()
            })
        };
        let is_air = |pixel| matches!(terrain.at(pixel), Terrain::Sky | Terrain::Cave);
        let floors = bounds.tiles().map(Rect::feet).filter(|&feet| {
            terrain.at(feet).is_solid()
                && [1, 1 + TILE].into_iter().all(|up| is_air(feet.moved(0, -up)))
                && !is_drawn_in(Rect::standing_at(feet, self.tuning.size))
        });
        let outside = bounds.grown(TILE).tiles().map(Rect::centre);
        let mut exits = outside.filter(|&at| !bounds.touches(at) && !terrain.at(at).is_solid());
        let way_in = exits.next().unwrap_or(bounds.feet());
        floors.min_by_key(|feet| feet.distance_to(way_in))
    }

    /// The lantern whose flag this is.
    pub fn lantern_flagged(&self, flag: FlagId) -> Option<PlacementId> {
        let ids = |room: RoomId| {
            (0..self[room].placements.len() as u16).map(move |index| PlacementId { room, index })
        };
        let id = self.room_ids().flat_map(ids).find(|&id| self[id].flag == flag)?;
        (self[self[id].kind].behaviour == Behaviour::Lantern).then_some(id)
    }

    /// The first lantern that a room places.
    pub fn lantern_in(&self, room: RoomId) -> Option<PlacementId> {
        self.first_in(room, &Behaviour::Lantern)
    }

    /// Where a spirit appears, if the room is an afterlife.
    pub fn gate_in(&self, room: RoomId) -> Option<PlacementId> {
        self.first_in(room, &Behaviour::AfterlifeGate(self[room].afterlife?))
    }

    pub fn first_in(&self, room: RoomId, behaviour: &Behaviour) -> Option<PlacementId> {
        let is_one = |placed: &Placement| self[placed.kind].behaviour == *behaviour;
        let index = self[room].placements.iter().position(is_one)?;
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
    /// What falls wherever the room is open to the sky.
    pub downpour: Option<Downpour>,
    pub placements: Vec<Placement>,
    pub pieces: Vec<Piece>,
    /// Those that are sent by beating foes.
    pub signals_of_foes: Signals,
    /// The one whose gate it has. Such a room is off the map.
    pub afterlife: Option<Afterlife>,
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
    /// What it [sends](Behaviour::sends), or listens for.
    pub signal: Signals,
    /// Where the state remembers that it has been opened.
    pub flag: FlagId,
    /// Which way a door slides open, a wind blows, or a mirror or sun lamp points.
    pub way: Direction,
    /// A wind's speed, unless it is its kind's.
    pub strength: Option<Fx>,
    /// Whether a mirror cannot be turned.
    pub is_fixed: bool,
    /// Whether a door's signal shuts it instead of opening it, or a wheel turns the other way.
    pub inverted: bool,
    /// Whether a door goes on as if signalled once it has been.
    pub latches: bool,
    /// Whether a door or lift waits for every sender of its signal.
    pub needs_all: bool,
    /// How long a lever or pinwheel stays on, or a platform takes to cross. At least one tick.
    pub lasts: Option<Ticks>,
    /// A foe's territory, sight or radius, unless it is its kind's.
    pub range: Option<i32>,
    /// How far a platform, cloud, mirror, sun lamp, person or critter goes.
    pub travel: Point,
    /// An entrance's twin.
    pub leads_to: Option<PlacementId>,
    pub hours: Hours,
    /// The [chapters](crate::State::chapter) of the story in which it is set out.
    pub chapters: Range<u8>,
    /// From 1: the mark that a seal shares with the gate or the stairs that it opens.
    pub rune: u8,
}

impl Placement {
    pub const ALL_CHAPTERS: Range<u8> = 0..u8::MAX;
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

impl Signals {
    pub fn is_none(self) -> bool {
        self.0 == 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct FlagId(pub u16);
