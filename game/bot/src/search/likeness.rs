//! A coarse hash of a state. The search goes on from only one of the states that share it.

use rustc_hash::FxHasher;
use std::hash::{Hash, Hasher};
use wishfall_sim::{Behaviour, Hero, Input, Point, State, World};

/// Where something moves by itself, the same place this much later is worth another look.
const MOMENT_TICKS: u32 = 20;

pub(super) fn of(world: &World, state: &State, hero: Hero, is_changeable: bool) -> u64 {
    let hasher = &mut FxHasher::default();
    let (me, partner) = (&state[hero], &state[hero.partner()]);
    let coarse = |at: Point, pixels: i32| (at.x.div_euclid(pixels), at.y.div_euclid(pixels));
    let speed = [me.body.velocity.x, me.body.velocity.y].map(|speed| speed.round().to_num::<i32>());
    (coarse(me.body.at, 4), speed, me.condition.bits(), me.held.contains(Input::JUMP)).hash(hasher);
    (me.jump_hold.is_running(), me.shaded.0 / 6, me.act().map(|act| act.age / 6)).hash(hasher);
    (coarse(partner.body.at, 8), partner.condition.bits(), partner.shaded.0 / 6).hash(hasher);
    (state.pip.floor_y / 8, me.health, state.wick_burnt.0 / 30).hash(hasher);
    state.doorways.map(|it| (coarse(it.at, 8), it.is_drawn())).hash(hasher);

    let mut is_lively = is_changeable || state.clock.is_hurrying();
    for thing in state.live_entities() {
        match world[thing.kind].behaviour {
            Behaviour::Loot { .. } | Behaviour::Chest { .. } | Behaviour::Lantern => {}
            Behaviour::Crate { .. } => {
                (coarse(thing.body.at, 4), thing.is_on(), thing.timer.0 / 20, thing.is_airborne())
                    .hash(hasher);
            }
            Behaviour::Critter { .. } => {}
            Behaviour::Person { .. } => {
                (coarse(thing.body.at, 32), thing.timer.0 / 20).hash(hasher)
            }
            Behaviour::Cart => (coarse(thing.body.at, 8), thing.fuel(world) / 120).hash(hasher),
            Behaviour::Cloud { .. } => {
                (coarse(thing.body.at, 16), thing.body.velocity.x.to_num::<i32>()).hash(hasher)
            }
            Behaviour::Mirror => (thing.pointing(world) as u8, thing.flinch / 6).hash(hasher),
            Behaviour::Platform { .. } | Behaviour::Foe(_) | Behaviour::Shot { .. } => {
                is_lively = true;
                (thing.health, thing.is_frozen(), thing.is_on()).hash(hasher);
            }
            _ => (thing.status.bits(), thing.progress / 6, thing.timer.0 / 20).hash(hasher),
        }
    }
    is_lively.then_some(state.tick / MOMENT_TICKS).hash(hasher);
    hasher.finish()
}
