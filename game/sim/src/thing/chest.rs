//! A chest opens once, and sprays what it holds. A hoard then keeps a few coins around it.

use super::{Turn, loot};
use crate::{Behaviour, EventKind, Spray, TILE};

const TICKS_PER_COIN: u32 = 40;
/// How many a hoard gives before its room must sleep.
const STOCK: u16 = 30;
const SURROUNDINGS: i32 = 8 * TILE;

pub(super) fn open(turn: &mut Turn, holds: &Spray) {
    turn.switch_on_for_good();
    turn.announce(EventKind::ChestOpened);
    loot::spray(turn, holds);
}

pub(super) fn top_up(turn: &mut Turn, holds: &Spray, keeps: u8) {
    let is_due = keeps > 0 && turn.tick.state.tick.is_multiple_of(TICKS_PER_COIN);
    if !is_due || !turn.me().is_on() || turn.me().progress >= STOCK {
        return;
    }
    let (world, surroundings) = (turn.tick.world, turn.area().grown(SURROUNDINGS));
    let lying = turn.tick.state.live_entities().filter(|thing| {
        matches!(world[thing.kind].behaviour, Behaviour::Loot { .. })
            && surroundings.touches(thing.body.at)
    });
    if let Some((coin, _)) = holds.loot.first().filter(|_| lying.count() < usize::from(keeps)) {
        turn.me().progress += 1;
        turn.announce(EventKind::CoinTossed);
        loot::toss(turn, coin, holds);
    }
}
