//! A sunflower is open while the sun is on its head.

use super::Turn;
use crate::{EventKind, Light, Rect, Status};

pub(super) fn bask(turn: &mut Turn) {
    let (area, room) = (turn.area(), turn.me().room);
    let head = Rect::around(area.feet().moved(0, area.width() / 2 - area.height()), 3);
    let is_lit = Light::of(turn.tick.world, turn.tick.state, room)
        .is_some_and(|light| light.shines_into(head));
    turn.switch(Status::ON, is_lit, [EventKind::FlowerClosed, EventKind::FlowerOpened]);
}
