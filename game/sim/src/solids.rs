//! Everything in one room that stops a body.

use crate::{Rect, Room, RoomId, State, World};
use arrayvec::ArrayVec;

/// The most doors that a room may have.
pub const MAX_DOORS: usize = 16;

pub(crate) struct Solids<'w> {
    room: &'w Room,
    pub doors: ArrayVec<Rect, MAX_DOORS>,
}

impl<'w> Solids<'w> {
    pub fn of(world: &'w World, state: &State, room: RoomId) -> Self {
        let in_room = state.live_entities().filter(|entity| entity.room == room);
        let doors = in_room.filter_map(|entity| entity.door_leaf(world)).take(MAX_DOORS).collect();
        Self { room: &world[room], doors }
    }

    pub fn block(&self, area: Rect) -> bool {
        self.room.terrain.is_solid_in(area) || self.doors.iter().any(|door| door.overlaps(area))
    }

    /// How many of `x` pixels sideways, or `y` pixels down, a box can go. One of the two is zero.
    pub fn clearance(&self, area: Rect, x: i32, y: i32) -> i32 {
        let wanted = x + y;
        if wanted == 0 || !self.block(area.joined(area.moved(x, y))) {
            return wanted;
        }
        let is_free =
            |&pixels: &i32| !self.block(area.moved(pixels * x.signum(), pixels * y.signum()));
        (1..wanted.abs()).take_while(is_free).last().unwrap_or(0) * wanted.signum()
    }
}
