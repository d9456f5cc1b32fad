//! A relic waits for the hero whose it is, and a keepsake for either.

use super::Turn;
use crate::{Condition, EventKind, Hero, Relic};

pub(super) fn offer(turn: &mut Turn, relic: Relic) {
    let hero = relic.hero();
    let is_taken = !turn.tick.state[hero].is(Condition::DOWNED) && turn.touches(hero, turn.area());
    if is_taken && !turn.me().is_on() {
        turn.switch_on_for_good();
        turn.tick.state.bag.add(relic);
        turn.tick.state[hero].hand.select(Some(relic));
        turn.announce_amount(EventKind::RelicTaken, relic as u16);
    }
}

pub(super) fn offer_keepsake(turn: &mut Turn) {
    if !turn.me().is_on() && Hero::BOTH.into_iter().any(|hero| turn.touches(hero, turn.area())) {
        turn.switch_on_for_good();
        turn.announce(EventKind::KeepsakeTaken);
    }
}
