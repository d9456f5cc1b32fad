//! Only rooms with a hero in them run. The rest are remembered as flags.

use crate::relic::lodestone;
use crate::solids::Solids;
use crate::{Condition, Hero, HeroState, Point, Rect, RoomId, State, Tick, World, thing};

/// Moves each hero into the room that holds their middle, or their cart's.
pub(crate) fn follow_heroes(tick: &mut Tick) {
    for hero in Hero::BOTH {
        let (world, cart) = (tick.world, tick.state.cart_of(tick.world, hero));
        let middle =
            cart.map_or(tick.hitbox(hero), |slot| tick.state.entities[slot].area(world)).centre();
        let here = cart.map_or(tick.state[hero].room, |slot| tick.state.entities[slot].room);
        let is_still_here = world[here].bounds().touches(middle);
        let room = if is_still_here { here } else { world.room_at(middle).unwrap_or(here) };
        // What they have with them goes first, or it would be put away with the old room.
        if let Some(slot) = cart {
            tick.state.entities[slot].room = room;
        }
        if room != tick.state[hero].room {
            if hero == Hero::Gable {
                lodestone::bring_along(tick, room, middle);
            }
            enter(world, tick.state, hero, room);
        }
    }
}

impl State {
    /// Puts a hero's feet at a place, outside play: when a world is reloaded. Returns whether
    /// there was room.
    pub fn stand(&mut self, world: &World, hero: Hero, feet: Point) -> bool {
        let (mut moved, hitbox) = (*self, Rect::standing_at(feet, world.tuning.size));
        let Some(room) = world.room_at(hitbox.centre()) else { return false };
        enter(world, &mut moved, hero, room);
        let HeroState { hand, health, .. } = self[hero];
        moved[hero] = HeroState { hand, health, ..HeroState::standing_at(room, feet) };
        moved[hero.partner()].condition.remove(Condition::CARRYING | Condition::RIDING);
        let fits = !Solids::of(world, &moved, room).block(hitbox);
        if fits {
            *self = moved;
        }
        fits
    }
}

/// Puts a hero in a room, waking it and putting the old one to sleep as needed.
pub(crate) fn enter(world: &World, state: &mut State, hero: Hero, room: RoomId) {
    if world[room].afterlife.is_none() {
        state.visited.set(room.flag());
    }
    let was_running = state.is_running(room);
    let left = core::mem::replace(&mut state[hero].room, room);
    if !state.is_running(left) {
        thing::put_away(world, state, left);
    }
    if !was_running {
        thing::set_out(world, state, room);
    }
}
