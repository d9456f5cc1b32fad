//! A door slides to where its signal wants it, and never closes on a hero. It also casts a
//! shadow, so one laid across a shaft is a shutter.

use super::Turn;
use crate::{Behaviour, Direction, Entity, EventKind, Hero, Placement, Rect, RoomId, Signals};
use crate::{State, Status, World};

impl Entity {
    /// The part of a door that is in the way, which may be empty. `None` for other things.
    pub fn door_leaf(&self, world: &World) -> Option<Rect> {
        let is_door = matches!(world[self.kind].behaviour, Behaviour::Door { .. });
        is_door.then(|| leaf(self.placement(world), self.progress))
    }
}

pub(super) fn slide(turn: &mut Turn, signals: Signals, opening_speed: u16, closing_speed: u16) {
    let placed = turn.placed();
    if placed.latches && hears(placed, signals) {
        turn.switch_on_for_good();
    }
    let signalled = hears(placed, signals) || turn.tick.state.flags.has(placed.flag);
    turn.me().status.set(Status::ON, signalled);

    let open = turn.me().progress;
    let target = wanted_opening(placed, signalled);
    let next = target.clamp(open.saturating_sub(closing_speed), open.saturating_add(opening_speed));
    let would_crush = Hero::BOTH.into_iter().any(|hero| turn.touches(hero, leaf(placed, next)));
    let moves = next != open && !would_crush;
    if moves {
        turn.me().progress = next;
    }
    turn.switch(Status::BUSY, moves, [EventKind::DoorStopped, EventKind::DoorMoved]);
}

/// Puts a waking room's doors where they would have got to by now.
pub(super) fn settle_all(world: &World, state: &mut State, room: RoomId, signals: Signals) {
    for door in &mut state.entities {
        if door.is_live() && door.room == room && door.door_leaf(world).is_some() {
            let placed = door.placement(world);
            door.progress = wanted_opening(placed, door.is_on() || hears(placed, signals));
        }
    }
}

fn hears(door: &Placement, signals: Signals) -> bool {
    door.signal.0 & signals.0 != 0
}

fn wanted_opening(door: &Placement, signalled: bool) -> u16 {
    if signalled == door.inverted { 0 } else { length(door) as u16 }
}

fn length(door: &Placement) -> i32 {
    match door.slides {
        Direction::Up | Direction::Down => door.area.height(),
        Direction::Left | Direction::Right => door.area.width(),
    }
}

fn leaf(door: &Placement, open: u16) -> Rect {
    let (area, open) = (door.area, i32::from(open).min(length(door)));
    match door.slides {
        Direction::Up => Rect { bottom: area.bottom - open, ..area },
        Direction::Down => Rect { top: area.top + open, ..area },
        Direction::Left => Rect { right: area.right - open, ..area },
        Direction::Right => Rect { left: area.left + open, ..area },
    }
}
