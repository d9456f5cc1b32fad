//! A dreamcap's spores make a hero dream, and dream ledges are there while anyone in their room does.

use crate::life::deed;
use crate::thing::Turn;
use crate::{Deed, EventKind, Hero, Status, Tick, Ticks};

pub(crate) fn breathe_in(turn: &mut Turn, hero: Hero) {
    if !turn.tick.state[hero].dream.is_running() {
        deed::credit(turn.tick, hero, Deed::Dreamt);
    }
    turn.tick.state[hero].dream = turn.tick.world.tuning.life.dream;
    turn.announce_amount(EventKind::DreamBegan, hero.index() as u16);
}

pub(crate) fn wear_off(tick: &mut Tick) {
    for hero in Hero::BOTH {
        if tick.state[hero].dream == Ticks(1) {
            tick.announce(hero, EventKind::DreamEnded);
        }
        tick.state[hero].dream.count_down();
    }
}

pub(crate) fn show_ledge(turn: &mut Turn) {
    let (room, state) = (turn.me().room, &*turn.tick.state);
    let is_dreamt =
        Hero::BOTH.iter().any(|&it| state[it].room == room && state[it].dream.is_running());
    turn.me().status.set(Status::ON, is_dreamt);
}
