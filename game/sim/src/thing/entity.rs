//! One slot of the pool. Every kind of thing uses the same fields.

use super::door;
use crate::{Behaviour, Body, KindId, Placement, PlacementId, Rect, RoomId, Ticks, World};
use bytemuck::{Pod, Zeroable};
use serde::Serialize;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
    #[repr(transparent)]
    pub struct Status: u8 {
        /// The slot is in use. Free slots are all zeros.
        const LIVE = 1 << 0;
        /// A plate is down, a lock or chest open, a lantern lit, a door or lift signalled, a relic
        /// taken, a boss beaten, a shot the heroes' own.
        const ON = 1 << 1;
        /// A lock is being picked; a door or a crate is sliding; a foe's last hit glanced off.
        const BUSY = 1 << 2;
        const FACING_LEFT = 1 << 3;
/// By the Lodestone.
const HELD = 1 << 4;
/// Flung or dropped, and not yet landed.
const FLYING = 1 << 5;
const IN_DOORWAY = 1 << 6;
/// A keg or a fuse has burnt, and is not there until it has grown back.
const SPENT = 1 << 7;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Entity {
    pub body: Body,
    pub room: RoomId,
    /// The room that placed it, and which of its placements this is. What is loose has none.
    pub(crate) home: RoomId,
    pub(super) placement: u16,
    /// How far it has got: ticks of a lock picked, loot settled or a lift's way; pixels of a door
    /// open; coins from a hoard; hits on a lure; fuel burnt. For a wheel, which member it is.
    pub progress: u16,
    /// How long a foe has been in its mood, or a shot in flight; how long a lever has left.
    pub timer: Ticks,
    /// How much longer a foe is frozen.
    pub frozen: Ticks,
    /// How long it has been held, or flying.
    pub flight: Ticks,
    /// Only foes have any.
    pub health: u16,
    pub kind: KindId,
    pub status: Status,
    pub(crate) mood: u8,
    /// Ticks until a foe that was hit can be hit again.
    pub flinch: u8,
}

impl Entity {
    pub(crate) fn loose(kind: KindId, room: RoomId, body: Body) -> Self {
        Self { body, room, home: room, kind, status: Status::LIVE, ..Self::zeroed() }
    }

    pub fn is_live(&self) -> bool {
        self.status.contains(Status::LIVE)
    }

    pub fn is_on(&self) -> bool {
        self.status.contains(Status::ON)
    }

    pub fn is_spent(&self) -> bool {
        self.status.contains(Status::SPENT)
    }

    /// How the designer placed it. Not for what is [loose](Behaviour::is_loose).
    pub fn placement<'w>(&self, world: &'w World) -> &'w Placement {
        &world[self.placement_id()]
    }

    pub fn placement_id(&self) -> PlacementId {
        PlacementId { room: self.home, index: self.placement }
    }

    /// The box that it takes up now.
    pub fn area(&self, world: &World) -> Rect {
        match world[self.kind].behaviour {
            Behaviour::Door { .. } => door::leaf(self.placement(world), self.progress),
            ref it if it.is_drawn() && !it.is_boss() => {
                let drawn = self.placement(world).area;
                drawn.moved(self.body.at.x - drawn.feet().x, self.body.at.y - drawn.bottom)
            }
            _ => self.body.rect(world[self.kind].size),
        }
    }

    /// The square at its top, where a sunflower, a mirror or a sun lamp meets the light.
    pub fn head(&self, world: &World) -> Rect {
        let area = self.area(world);
        Rect { bottom: area.top + area.width(), ..area }
    }

    /// The part of a door that is in the way, which may be empty. `None` for other things.
    pub fn door_leaf(&self, world: &World) -> Option<Rect> {
        matches!(world[self.kind].behaviour, Behaviour::Door { .. }).then(|| self.area(world))
    }

    pub(crate) fn is_same_placement(&self, other: &Self) -> bool {
        self.kind == other.kind && self.placement_id() == other.placement_id()
    }

    pub(super) fn has_lasted(&self, time: Ticks) -> bool {
        self.progress >= time.0
    }
}
