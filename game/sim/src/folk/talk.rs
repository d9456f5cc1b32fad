//! A grab talks to a person. From a crouch, it picks their pocket.

use super::{Doing, Role};
use crate::life::{deed, journal};
use crate::thing::Turn;
use crate::{Condition, Deed, EventKind, Hero, HeroState, Input, Ticks};

const TALKING: Ticks = Ticks(120);

impl HeroState {
    /// Whether a grab would pick a pocket.
    pub fn is_sneaking(&self) -> bool {
        self.held.contains(Input::DOWN) && self.is(Condition::GROUNDED)
    }
}

pub(crate) fn greet(turn: &mut Turn, hero: Hero, role: Role) {
    if turn.tick.state[hero].is_sneaking() {
        return pick_pocket(turn, hero);
    }
    let (person, side) = (turn.me().kind, turn.tick.state[hero].body.at.x - turn.me().body.at.x);
    turn.me().face(side);
    turn.me().take_up(Doing::Talking, TALKING);
    turn.announce_amount(EventKind::Talked, hero.index() as u16);
    journal::talk_business(turn.tick, hero, person);

    let (alms, state) = (turn.tick.world.tuning.life.alms, &mut *turn.tick.state);
    if role == Role::Beggar && state.coins >= alms && !state.life.given_alms.has(person) {
        state.coins -= alms;
        state.life.given_alms.add(person);
        deed::credit(turn.tick, hero, Deed::Helped);
        turn.announce_amount(EventKind::AlmsGiven, hero.index() as u16);
    }
}

fn pick_pocket(turn: &mut Turn, hero: Hero) {
    let person = turn.me().kind;
    if turn.tick.state.life.robbed.has(person) {
        return turn.tick.announce(hero, EventKind::Fumbled);
    }
    turn.tick.state.life.robbed.add(person);
    turn.tick.state.earn(turn.tick.world.tuning.life.pocket);
    turn.me().take_up(Doing::Cowering, super::COWERING);
    turn.announce_amount(EventKind::Robbed, hero.index() as u16);
    deed::credit(turn.tick, hero, Deed::Robbed);
}
