//! What stands on a moving foothold goes with it, as far as the walls allow.

use super::Turn;
use crate::number::ZERO;
use crate::solids::Solids;
use crate::{Body, Condition, Hero, Rect, Size};

/// `before` is where the thing whose turn it is has just moved from.
pub(super) fn take_along(turn: &mut Turn, before: Rect) {
    let (after, room) = (turn.area(), turn.me().room);
    if after == before {
        return;
    }
    let (world, state) = (turn.tick.world, &mut *turn.tick.state);
    let solids_in = |state: &_, room| {
        let mut solids = Solids::of(world, state, room);
        solids.footholds.clear();
        solids
    };
    let sideways = after.left - before.left;
    let take = |body: &mut Body, size: Size, solids: &Solids| {
        // One that rises also scoops up whatever was about to land on it.
        let is_aboard = (before.top.min(after.top)..=before.top).contains(&body.at.y)
            && body.rect(size).shares_columns(before)
            && body.velocity.y >= ZERO;
        if is_aboard {
            body.shift_x(sideways, size, solids);
            body.shift_y(after.top - body.at.y, size, solids);
        }
        is_aboard
    };

    for hero in Hero::BOTH {
        if state[hero].room != room || state.is_borne(hero) {
            continue;
        }
        let (solids, size) = (solids_in(state, room), state[hero].size(&world.tuning));
        let rider = state[hero.partner()];
        if take(&mut state[hero].body, size, &solids) && rider.is(Condition::RIDING) {
            let solids = solids_in(state, rider.room);
            state[hero.partner()].body.shift_x(sideways, rider.size(&world.tuning), &solids);
        }
    }
    for slot in (0..state.slots().len()).filter(|&slot| slot != turn.slot) {
        let thing = state.entities[slot];
        let kind = &world[thing.kind];
        if thing.is_live()
            && thing.room == room
            && kind.behaviour.is_portable()
            && !thing.is_airborne()
        {
            let mut body = thing.body;
            take(&mut body, kind.size, &solids_in(state, room));
            if world[room].bounds().touches(body.at) {
                state.entities[slot].body = body;
            }
        }
    }
}
