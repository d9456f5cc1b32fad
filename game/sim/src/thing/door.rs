//! A door slides to where its signal wants it, and never closes on a hero, a crate or a cart. It also
//! casts a shadow, so one laid across a shaft is a shutter.

use super::{Turn, signal::Heard};
use crate::{Direction, Entity, EventKind, Hero, Placement, Rect, Status, World};

pub(super) fn slide(turn: &mut Turn, heard: Heard, opening_speed: u16, closing_speed: u16) {
    let placed = turn.placed();
    if placed.latches && heard.by(placed) {
        turn.switch_on_for_good();
    }
    let signalled = heard.by(placed) || turn.tick.state.flags.has(placed.flag);
    turn.me().status.set(Status::ON, signalled);

    let open = turn.me().progress;
    let target = wanted_opening(placed, signalled);
    let next = target.clamp(open.saturating_sub(closing_speed), open.saturating_add(opening_speed));
    let (world, way) = (turn.tick.world, leaf(placed, next));
    let is_in_the_way = |thing: &Entity| {
        world[thing.kind].behaviour.is_portable() && thing.area(world).overlaps(way)
    };
    let would_crush = next < open
        && (Hero::BOTH.into_iter().any(|hero| turn.touches(hero, way))
            || turn.tick.state.live_entities().any(is_in_the_way));
    let moves = next != open && !would_crush;
    if moves {
        turn.me().progress = next;
    }
    turn.switch(Status::BUSY, moves, [EventKind::DoorStopped, EventKind::DoorMoved]);
}

pub(super) fn settle(door: &mut Entity, world: &World, heard: Heard) {
    let placed = door.placement(world);
    door.progress = wanted_opening(placed, door.is_on() || heard.by(placed));
}

fn wanted_opening(door: &Placement, signalled: bool) -> u16 {
    if signalled == door.inverted { 0 } else { length(door) as u16 }
}

fn length(door: &Placement) -> i32 {
    match door.way {
        Direction::Up | Direction::Down => door.area.height(),
        Direction::Left | Direction::Right => door.area.width(),
    }
}

pub(super) fn leaf(door: &Placement, open: u16) -> Rect {
    let (area, open) = (door.area, i32::from(open).min(length(door)));
    match door.way {
        Direction::Up => Rect { bottom: area.bottom - open, ..area },
        Direction::Down => Rect { top: area.top + open, ..area },
        Direction::Left => Rect { right: area.right - open, ..area },
        Direction::Right => Rect { left: area.left + open, ..area },
    }
}
