//! Coins and gems. Loot that cannot stay in the world goes into the purse, so none is ever lost.

use super::Turn;
use crate::number::{ZERO, approach, scale};
use crate::solids::Solids;
use crate::{Behaviour, Body, Entity, EventKind, Fx, Hero, KindId, RoomId, Size, State, Status};
use crate::{Ticks, World};
use bytemuck::Zeroable;

/// How far from a hero loot is picked up.
const PICKUP_REACH: i32 = 5;
const FALL_CAP: i32 = 5;

pub(super) fn spill(world: &World, state: &mut State, room: RoomId, kind: KindId, body: Body) {
    match state.entities.iter_mut().find(|entity| !entity.is_live()) {
        Some(slot) => *slot = Entity { body, room, kind, status: Status::LIVE, ..Entity::zeroed() },
        None => state.coins = state.coins.saturating_add(worth(world, kind).unwrap_or(0)),
    }
}

pub(super) fn tumble(turn: &mut Turn, solids: &Solids, size: Size, gravity: Fx, bounce: Fx) {
    let body = &mut turn.me().body;
    body.velocity.y = approach(body.velocity.y, Fx::from_num(FALL_CAP), gravity);
    if !body.advance_x(size, solids) {
        body.velocity.x = -scale(body.velocity.x, bounce);
    }
    if !body.advance_y(size, solids) {
        body.velocity.x = scale(body.velocity.x, bounce);
        let rebound = -scale(body.velocity.y, bounce);
        body.velocity.y = if rebound.abs() < gravity * 3 { ZERO } else { rebound };
    }
}

pub(super) fn be_taken(turn: &mut Turn, size: Size, worth: u32, settling: Ticks) {
    let me = *turn.me();
    let escaped = !turn.tick.world[me.room].bounds().touches(me.body.at);
    if !me.has_lasted(settling) && !escaped {
        turn.me().progress += 1;
        return;
    }
    let area = me.body.rect(size).grown(PICKUP_REACH);
    if escaped || Hero::BOTH.into_iter().any(|hero| turn.touches(hero, area)) {
        turn.announce(EventKind::LootTaken);
        turn.tick.state.coins = turn.tick.state.coins.saturating_add(worth);
        *turn.me() = Entity::zeroed();
    }
}

/// Frees the slot of one piece of loot.
pub(super) fn make_room(world: &World, state: &mut State) -> Option<usize> {
    let slot = state.entities.iter().position(|entity| worth(world, entity.kind).is_some())?;
    remove_and_pocket(world, state, slot);
    Some(slot)
}

pub(super) fn remove_and_pocket(world: &World, state: &mut State, slot: usize) {
    let removed = core::mem::replace(&mut state.entities[slot], Entity::zeroed());
    state.coins = state.coins.saturating_add(worth(world, removed.kind).unwrap_or(0));
}

fn worth(world: &World, kind: KindId) -> Option<u32> {
    match world[kind].behaviour {
        Behaviour::Loot { worth, .. } => Some(worth),
        _ => None,
    }
}
