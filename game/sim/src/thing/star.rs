//! The fallen star grants a wish when both heroes are at it. It sets day and night turning.

use super::Turn;
use crate::{EventKind, Hero};

const TIME_LAPSE: u16 = 660;

pub(super) fn grant_wish(turn: &mut Turn) {
    if !turn.me().is_on() && Hero::BOTH.into_iter().all(|hero| turn.is_within_reach_of(hero)) {
        turn.switch_on_for_good();
        turn.tick.state.wished_after = turn.tick.state.tick.saturating_add(1);
        turn.tick.state.clock.hurry_on(TIME_LAPSE);
        turn.announce(EventKind::WishMade);
    }
}
