//! A room's things enter the pool with its first hero, and leave it with the last.
//!
//! Crates and carts can be taken to other rooms. Each is in the pool at most once: it is not set out
//! at home while it is in use elsewhere, and it goes home when it no longer is.

use super::signal::Heard;
use super::{Turn, door, loot, platform};
use crate::{Behaviour, Body, Entity, Hero, PlacementId, RoomId, State, Status, World};
use crate::{Placement, foe, folk};
use bytemuck::Zeroable;

/// Fills a room that has just begun to run.
pub(crate) fn set_out(world: &World, state: &mut State, room: RoomId) {
    remove(world, state, |state, thing| thing.home == room && !state.is_running(thing.room));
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
    let had_visitors = state.things_in(room).any(|thing| thing.home != room);
    remove(world, state, |_, thing| thing.room == room);
    for home in state.running_rooms().filter(|_| had_visitors) {
        place(world, state, home, Behaviour::is_portable);
    }
}

/// Empties the pool, before the state goes into another world.
pub(crate) fn put_all_away(world: &World, state: &mut State) {
    remove(world, state, |_, _| true);
    state.trim_pool();
}

/// A crate in a corner cannot be pushed out, and a beaten foe cannot be frozen into a step. So
/// returning to the lantern puts its room's back, as leaving the room would.
pub(crate) fn restock(world: &World, state: &mut State, room: RoomId) {
    let ridden = Hero::BOTH.map(|hero| state.cart_of(world, hero).map(|slot| state.entities[slot]));
    remove(world, state, |state, thing| {
        let is_in_use =
            ridden.contains(&Some(*thing)) || (thing.room != room && state.is_running(thing.room));
        thing.home == room && world[thing.kind].behaviour.is_restocked() && !is_in_use
    });
    place(world, state, room, Behaviour::is_restocked);
}

/// Makes a thing as it was placed. Returns false if its home is asleep, and so it has gone.
pub(super) fn send_home(turn: &mut Turn) -> bool {
    let id = turn.me().placement_id();
    let is_awaited = turn.tick.state.is_running(id.room);
    *turn.me() =
        if is_awaited { fresh(turn.tick.world, turn.tick.state, id, 0) } else { Entity::zeroed() };
    is_awaited
}

/// Adds what progress may depend on. Two rooms' placements always fit, so in a full pool something
/// else can give way: loot or a shot first, then a block, and last what came from a third room.
pub(crate) fn add_needed(world: &World, state: &mut State, thing: Entity) -> Option<usize> {
    state.spawn(thing).or_else(|| {
        let is_block = world[thing.kind].behaviour.is_block();
        let worth = |other: &Entity| match &world[other.kind].behaviour {
            it if it.is_loose() && !it.is_block() => Some(0),
            _ if is_block => None,
            it if it.is_block() => Some(1),
            _ => (!state.is_running(other.home)).then_some(2),
        };
        let slots = state.slots().iter().enumerate();
        let (_, slot) = slots.filter_map(|(slot, other)| Some((worth(other)?, slot))).min()?;
        loot::remove_and_pocket(world, state, slot);
        state.spawn(thing)
    })
}

fn remove(world: &World, state: &mut State, goes: impl Fn(&State, &Entity) -> bool) {
    for slot in 0..state.slots().len() {
        if state.entities[slot].is_live() && goes(state, &state.entities[slot]) {
            loot::remove_and_pocket(world, state, slot);
        }
    }
}

fn place(world: &World, state: &mut State, room: RoomId, wanted: impl Fn(&Behaviour) -> bool) {
    for (index, placed) in (0..).zip(&world[room].placements) {
        let behaviour = &world[placed.kind].behaviour;
        let is_timely = placed.chapters == Placement::ALL_CHAPTERS
            || placed.chapters.contains(&state.chapter(world));
        let is_beaten = matches!(behaviour, Behaviour::Foe(_))
            && !behaviour.is_boss()
            && state.flags.has(placed.flag);
        let is_wanted = wanted(behaviour) && is_timely && !is_beaten;
        for member in (0..behaviour.copies() as u16).filter(|_| is_wanted) {
            let thing = fresh(world, state, PlacementId { room, index }, member);
            let is_there = |other: &Entity| other.is_same_placement(&thing);
            if !(behaviour.is_portable() && state.live_entities().any(is_there)) {
                add_needed(world, state, thing);
            }
        }
    }
}

fn fresh(world: &World, state: &State, id: PlacementId, member: u16) -> Entity {
    let placed = &world[id];
    let loose = Entity::loose(placed.kind, id.room, Body::resting_at(placed.area.feet()));
    let mut thing = Entity { placement: id.index, progress: member, ..loose };
    thing.status.set(Status::ON, state.flags.has(placed.flag));
    match &world[placed.kind].behaviour {
        Behaviour::Foe(foe) => {
            thing.face(world.inwards_from(id));
            foe::wake(&mut thing, world, foe, state.tick);
        }
        Behaviour::Cart => thing.face(world.inwards_from(id)),
        it if it.is_harmless() => folk::wake(&mut thing, world, state),
        _ => {}
    }
    thing
}
