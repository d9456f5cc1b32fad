//! A sunflower is open while the sun is on its head.

use super::Turn;
use crate::{EventKind, Rect, Status, Sunshine};

pub(super) fn bask(turn: &mut Turn, sunshine: &Sunshine) {
    let world = turn.tick.world;
    let head = turn.me().head(world);
    let is_lit = sunshine.falls_on(Rect::around(head.centre(), 3))
        || sunshine.beams.iter().any(|beam| beam.area.overlaps(head));
    turn.switch(Status::ON, is_lit, [EventKind::FlowerClosed, EventKind::FlowerOpened]);
}
