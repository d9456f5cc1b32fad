//! A chest opens once, and sprays what it holds.

use super::{Turn, loot};
use crate::{Body, EventKind, Fx, KindId, Vector};
use alloc::string::String;

pub(super) fn open(turn: &mut Turn, holds: &[(String, u8)], launch: Fx, scatter: Vector) {
    turn.switch_on_for_good();
    turn.announce(EventKind::ChestOpened);

    let (mouth, room) = (turn.placed().area.centre(), turn.me().room);
    let (world, state) = (turn.tick.world, &mut *turn.tick.state);
    for (name, count) in holds {
        let Some(kind) = KindId::named(&world.kinds, name) else { continue };
        for _ in 0..*count {
            // By Pip's facing, so that a mirrored game sprays a mirrored fountain.
            let x = state.random.within(scatter.x) * state.pip.facing();
            let y = state.random.within(scatter.y) - launch;
            let body = Body { velocity: Vector { x, y }, ..Body::resting_at(mouth) };
            loot::spill(world, state, room, kind, body);
        }
    }
}
