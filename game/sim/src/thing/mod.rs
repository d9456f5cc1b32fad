//! Everything in a room that is not a hero or a tile. Each behaviour has a file beside this one.

mod chest;
mod door;
mod lantern;
mod lock;
mod loot;
mod plate;
mod star;

use crate::solids::Solids;
use crate::{Behaviour, Body, EventKind, Hero, KindId, MAX_ENTITIES, Placement, PlacementId};
use crate::{Rect, RoomId, Signals, Source, State, Tick, Ticks, World};
use bytemuck::{Pod, Zeroable};
use serde::Serialize;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
    #[repr(transparent)]
    pub struct Status: u8 {
        /// The slot is in use. Free slots are all zeros.
        const LIVE = 1 << 0;
        /// A plate is down, a lock or chest open, a lantern lit, a door signalled.
        const ON = 1 << 1;
        /// A lock is being picked, a door is sliding.
        const BUSY = 1 << 2;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Entity {
    pub body: Body,
    pub room: RoomId,
    /// Which of the room's placements this is. Loot has none.
    placement: u16,
    /// How long a lock has been picked or loot has been out; how many pixels a door is open.
    pub progress: u16,
    pub kind: KindId,
    pub status: Status,
}

impl Entity {
    pub fn is_live(&self) -> bool {
        self.status.contains(Status::LIVE)
    }

    pub fn is_on(&self) -> bool {
        self.status.contains(Status::ON)
    }

    /// How the designer placed it. Only for things that are not loot.
    pub fn placement<'w>(&self, world: &'w World) -> &'w Placement {
        &world[self.placement_id()]
    }

    pub fn placement_id(&self) -> PlacementId {
        PlacementId { room: self.room, index: self.placement }
    }

    pub(crate) fn is_same_placement(&self, other: &Self) -> bool {
        self.kind == other.kind && self.placement_id() == other.placement_id()
    }

    fn has_lasted(&self, time: Ticks) -> bool {
        self.progress >= time.0
    }
}

/// One thing in the middle of its turn.
struct Turn<'t, 'a> {
    tick: &'t mut Tick<'a>,
    slot: usize,
}

impl<'a> Turn<'_, 'a> {
    fn me(&mut self) -> &mut Entity {
        &mut self.tick.state.entities[self.slot]
    }

    fn placed(&self) -> &'a Placement {
        self.tick.state.entities[self.slot].placement(self.tick.world)
    }

    fn touches(&self, hero: Hero, area: Rect) -> bool {
        self.tick.hitbox(hero).overlaps(area)
    }

    fn is_within_reach_of(&self, hero: Hero) -> bool {
        self.touches(hero, self.placed().area.grown(self.tick.world.tuning.reach))
    }

    /// Switches on, and stays on when the room sleeps.
    fn switch_on_for_good(&mut self) {
        let flag = self.placed().flag;
        self.tick.state.flags.set(flag);
        self.me().status.insert(Status::ON);
    }

    /// Sets part of the status, and announces a change as one of two events.
    fn switch(&mut self, status: Status, on: bool, [when_off, when_on]: [EventKind; 2]) {
        if self.me().status.contains(status) != on {
            self.me().status.set(status, on);
            self.announce(if on { when_on } else { when_off });
        }
    }

    fn announce(&mut self, kind: EventKind) {
        let at = self.me().body.at;
        self.tick.events.push(Source::Entity(self.slot as u8), kind, at);
    }
}

pub(crate) fn run_all(tick: &mut Tick) {
    let world = tick.world;
    for room in tick.state.running_rooms() {
        let solids = Solids::of(world, tick.state, room);
        let signals = signals_in(world, tick.state, room);
        for slot in 0..MAX_ENTITIES {
            let entity = &tick.state.entities[slot];
            if !entity.is_live() || entity.room != room {
                continue;
            }
            let kind = &world[entity.kind];
            let turn = &mut Turn { tick, slot };
            match kind.behaviour {
                Behaviour::Plate { needs_stone } => plate::weigh(turn, needs_stone),
                Behaviour::Door { opening_speed, closing_speed } => {
                    door::slide(turn, signals, opening_speed, closing_speed);
                }
                Behaviour::Lock { picking } => lock::pick(turn, picking),
                Behaviour::Chest { .. } => {}
                Behaviour::Loot { worth, gravity, bounce, settling } => {
                    loot::tumble(turn, &solids, kind.size, gravity, bounce);
                    loot::be_taken(turn, kind.size, worth, settling);
                }
                Behaviour::Lantern => lantern::light(turn),
                Behaviour::Star => star::grant_wish(turn),
            }
        }
    }
}

fn signals_in(world: &World, state: &State, room: RoomId) -> Signals {
    let senders = state.live_entities().filter(|entity| {
        entity.is_on()
            && entity.room == room
            && matches!(
                world[entity.kind].behaviour,
                Behaviour::Plate { .. } | Behaviour::Lock { .. }
            )
    });
    Signals(senders.fold(0, |all, sender| all | sender.placement(world).signal.0))
}

/// Lets Pip start on a lock or open a chest. Returns whether there was one.
pub(crate) fn open_within_reach(tick: &mut Tick) -> bool {
    let world = tick.world;
    let Some(slot) = tick.state.openable_by_pip(world) else { return false };
    let turn = &mut Turn { tick, slot };
    match &world[turn.me().kind].behaviour {
        Behaviour::Chest { holds, launch, scatter } => chest::open(turn, holds, *launch, *scatter),
        _ => turn.me().status.insert(Status::BUSY),
    }
    true
}

impl State {
    /// The slot of the shut lock or chest that Pip's grab would go to.
    pub fn openable_by_pip(&self, world: &World) -> Option<usize> {
        let reach = self.pip.hitbox(&world.tuning).grown(world.tuning.reach);
        self.entities.iter().position(|entity| {
            entity.status == Status::LIVE
                && matches!(
                    world[entity.kind].behaviour,
                    Behaviour::Lock { .. } | Behaviour::Chest { .. }
                )
                && entity.placement(world).area.overlaps(reach)
        })
    }
}

/// Fills a room that has just begun to run.
pub(crate) fn set_out(world: &World, state: &mut State, room: RoomId) {
    for (index, placed) in world[room].placements.iter().enumerate() {
        let mut entity = Entity {
            body: Body::resting_at(placed.area.feet()),
            room,
            placement: index as u16,
            progress: 0,
            kind: placed.kind,
            status: Status::LIVE,
        };
        entity.status.set(Status::ON, state.flags.has(placed.flag));
        let free = state.entities.iter().position(|entity| !entity.is_live());
        // Two rooms' placements always fit, so in a full pool there is loot to give way.
        if let Some(slot) = free.or_else(|| loot::make_room(world, state)) {
            state.entities[slot] = entity;
        }
    }
    door::settle_all(world, state, room, signals_in(world, state, room));
}

/// Empties a room that has stopped running. Loot left lying is not lost.
pub(crate) fn put_away(world: &World, state: &mut State, room: RoomId) {
    for slot in 0..MAX_ENTITIES {
        if state.entities[slot].is_live() && state.entities[slot].room == room {
            loot::remove_and_pocket(world, state, slot);
        }
    }
}
