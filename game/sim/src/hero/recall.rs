//! Anyone can go back to the last lantern, so no hero is ever stuck for good.

use crate::{Condition, EventKind, Hero, HeroState, Input, Tick, rooms};

pub(crate) fn return_to_lantern(tick: &mut Tick) {
    for hero in Hero::BOTH {
        if !tick.buttons(hero).pressed(Input::RECALL) {
            continue;
        }
        let lantern = tick.state.lantern;
        rooms::enter(tick.world, tick.state, hero, lantern.room);
        let held = tick.state[hero].held;
        tick.state[hero] =
            HeroState { held, ..HeroState::beside_lantern(tick.world, lantern, hero) };
        tick.state[hero.partner()].condition.remove(Condition::CARRYING | Condition::RIDING);
        tick.announce(hero, EventKind::Recalled);
    }
}
