//! The lantern that was touched last is where a hero can return. Any lantern heals.

use super::Turn;
use crate::{EventKind, Hero, hero::health};

pub(super) fn light(turn: &mut Turn) {
    let id = turn.me().placement_id();
    // It waits until both have made it to the room. Otherwise returning to it would skip whatever
    // stopped the second hero.
    let together = turn.tick.state.pip.room == turn.tick.state.gable.room;
    let touched = Hero::BOTH.into_iter().any(|hero| turn.is_within_reach_of(hero));
    if turn.tick.state.lantern != id && together && touched {
        turn.tick.state.lantern = id;
        turn.announce(EventKind::LanternLit);
    }
    for hero in Hero::BOTH {
        if turn.is_within_reach_of(hero) {
            health::heal(turn.tick, hero);
        }
    }
    if turn.tick.state.lantern == id {
        turn.switch_on_for_good();
    }
}
