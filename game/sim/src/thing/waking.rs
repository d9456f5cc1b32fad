//! A room's things enter the pool with its first hero, and leave it with the last.

use super::signal::Heard;
use super::{door, loot, platform};
use crate::{Behaviour, Body, Entity, PlacementId, RoomId, State, Status, World, foe};
use bytemuck::Zeroable;

/// Fills a room that has just begun to run.
pub(crate) fn set_out(world: &World, state: &mut State, room: RoomId) {
    place(world, state, room, |_| true);

    // Doors and platforms go where they would have got to by now.
    let (heard, now) = (Heard::in_room(world, state, room), state.tick);
    for thing in state.entities.iter_mut().filter(|thing| thing.is_live() && thing.room == room) {
        match world[thing.kind].behaviour {
            Behaviour::Door { .. } => door::settle(thing, world, heard),
            Behaviour::Platform { crossing, pause } => {
                platform::settle(thing, world, heard, now, [crossing, pause]);
            }
            _ => {}
        }
    }
}

/// Empties a room that has stopped running. Loot left lying is not lost.
pub(crate) fn put_away(world: &World, state: &mut State, room: RoomId) {
    for slot in 0..state.slots().len() {
        if state.entities[slot].is_live() && state.entities[slot].room == room {
            loot::remove_and_pocket(world, state, slot);
        }
    }
}

/// A crate in a corner cannot be pushed out, and a beaten foe cannot be frozen into a step. So
/// returning to the lantern puts its room's back, as leaving the room would.
pub(crate) fn restock(world: &World, state: &mut State, room: RoomId) {
    for thing in state.entities.iter_mut().filter(|thing| thing.is_live() && thing.room == room) {
        if world[thing.kind].behaviour.is_restocked() {
            *thing = Entity::zeroed();
        }
    }
    place(world, state, room, Behaviour::is_restocked);
}

fn place(world: &World, state: &mut State, room: RoomId, wanted: impl Fn(&Behaviour) -> bool) {
    for (index, placed) in (0..).zip(&world[room].placements) {
        let behaviour = &world[placed.kind].behaviour;
        for member in (0..behaviour.copies() as u16).filter(|_| wanted(behaviour)) {
            let body = Body::resting_at(placed.area.feet());
            let loose = Entity::loose(placed.kind, room, body);
            let mut thing = Entity { placement: index, progress: member, ..loose };
            thing.status.set(Status::ON, state.flags.has(placed.flag));
            if let Behaviour::Foe(foe) = behaviour {
                thing.face(world.inwards_from(PlacementId { room, index }));
                foe::wake(&mut thing, world, foe, state.tick);
            }
            // Two rooms' placements always fit, so in a full pool something loose can give way.
            if !state.spawn(thing) {
                loot::make_room(world, state);
                state.spawn(thing);
            }
        }
    }
}
