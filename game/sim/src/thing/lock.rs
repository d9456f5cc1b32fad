//! Once Pip has started on a lock, it opens if she stays beside it long enough.

use super::Turn;
use crate::{EventKind, Hero, Status, Ticks};

const RATTLE_EVERY: Ticks = Ticks(12);

pub(super) fn pick(turn: &mut Turn, picking: Ticks) {
    if !turn.me().status.contains(Status::BUSY) {
        return;
    }
    if !turn.is_within_reach_of(Hero::Pip) {
        turn.me().status.remove(Status::BUSY);
        turn.me().progress = 0;
    } else if turn.me().has_lasted(picking) {
        turn.me().status.remove(Status::BUSY);
        turn.switch_on_for_good();
        turn.announce(EventKind::LockOpened);
    } else {
        if turn.me().progress.is_multiple_of(RATTLE_EVERY.0) {
            turn.announce(EventKind::LockRattled);
        }
        turn.me().progress += 1;
    }
}
