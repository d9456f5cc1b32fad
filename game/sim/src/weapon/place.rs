//! Finding room for a new thing.

use crate::{Behaviour, Entity, KindId, Rect, RoomId, State, World};

impl State {
    /// Whether a box is inside the room, and clear of the terrain and of every door's whole way.
    /// Terrain only ever gives way, so such a place stays free for good.
    pub fn is_free_space(&self, world: &World, room: RoomId, area: Rect) -> bool {
        let bounds = world[room].bounds();
        let is_door = |kind: KindId| matches!(world[kind].behaviour, Behaviour::Door { .. });
        let mut doors = world[room].placements.iter().filter(|placed| is_door(placed.kind));
        bounds.joined(area) == bounds
            && !self.ground(world, room).is_solid_in(area)
            && !doors.any(|door| door.area.overlaps(area))
    }

    /// Whether a box is also clear of heroes, foes and all that can be stood on or ridden.
    pub fn is_empty_space(&self, world: &World, room: RoomId, area: Rect) -> bool {
        let is_body = |thing: &&Entity| {
            let behaviour = &world[thing.kind].behaviour;
            (thing.health > 0 || behaviour.is_opaque() || behaviour.is_portable())
                && !thing.is_spent()
        };
        let things = self.things_in(room).filter(is_body).map(|thing| thing.area(world));
        let heroes = [&self.pip, &self.gable].map(|hero| hero.hitbox(&world.tuning));
        self.is_free_space(world, room, area)
            && !things.chain(heroes).any(|body| body.overlaps(area))
    }
}
