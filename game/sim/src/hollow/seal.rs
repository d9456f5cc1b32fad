//! A seal lights for good on its room's signal. It shares its flag with the gate or the stairs that
//! it opens, which is how it reaches into a room that is not running.

use crate::thing::{Heard, Turn};
use crate::{EventKind, Status};

pub(crate) fn listen(turn: &mut Turn, heard: Heard) {
    if !turn.me().is_on() && heard.by(turn.placed()) {
        turn.switch_on_for_good();
        turn.announce(EventKind::SealLit);
    }
}

pub(crate) fn show_whether_open(passage: &mut Turn) {
    let placed = passage.placed();
    let is_open = placed.rune == 0 || passage.tick.state.flags.has(placed.flag);
    passage.me().status.set(Status::ON, is_open);
}
