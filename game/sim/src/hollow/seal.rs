//! A seal lights for good on its room's signal. It shares its flag with the gate or the stairs that
//! it opens, which is how it reaches into a room that is not running.

use crate::thing::{Heard, Turn};
use crate::{EventKind, Placement, State, Status};

impl State {
    pub(super) fn is_sealed(&self, passage: &Placement) -> bool {
        passage.rune > 0 && !self.flags.has(passage.flag)
    }
}

pub(crate) fn listen(turn: &mut Turn, heard: Heard) {
    if !turn.me().is_on() && heard.by(turn.placed()) {
        turn.switch_on_for_good();
        turn.announce(EventKind::SealLit);
    }
}

pub(crate) fn show_whether_open(passage: &mut Turn) {
    let is_open = !passage.tick.state.is_sealed(passage.placed());
    passage.me().status.set(Status::ON, is_open);
}
