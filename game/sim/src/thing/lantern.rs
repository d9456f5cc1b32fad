//! The lantern that was touched last is where a hero can return. Any lantern heals, and resting at
//! a lit one brings on dawn or dusk. In the Hollow's maze it does neither.

use super::Turn;
use crate::solids::Solids;
use crate::{Condition, EventKind, Hero, HeroState, Input, TILE, Ticks, hero::health};

/// How near counts as having come to it.
const NEAR: i32 = 3 * TILE;
const TIME_LAPSE: u16 = 150;

impl HeroState {
    /// How long up must be held at a lantern.
    pub const RESTS_AFTER: Ticks = Ticks(40);
}

pub(super) fn tend(turn: &mut Turn, solids: &Solids) {
    light(turn, solids);
    for hero in Hero::BOTH {
        if turn.is_within_reach_of(hero) && !turn.tick.state.is_on_a_run() {
            health::heal(turn.tick, hero, u16::MAX);
            rest(turn, hero);
        }
    }
}

/// A new one waits until each hero has come to it. Otherwise returning to it would skip whatever
/// stopped the second.
fn light(turn: &mut Turn, solids: &Solids) {
    let (id, surroundings) = (turn.me().placement_id(), turn.area().grown(NEAR));
    for hero in Hero::BOTH {
        let has_come =
            turn.touches(hero, surroundings) && turn.sees(solids, turn.tick.hitbox(hero).centre());
        turn.me().progress |= u16::from(has_come) << hero.index();
    }
    let together = turn.tick.state.pip.room == turn.tick.state.gable.room;
    let touched = Hero::BOTH.into_iter().any(|hero| turn.is_within_reach_of(hero));
    // With a hero at each of two, the last stays the last.
    let last = turn.tick.world[turn.tick.state.lantern].area.grown(turn.tick.world.tuning.reach);
    let is_left = !Hero::BOTH.into_iter().any(|hero| turn.touches(hero, last));
    let lights =
        if turn.me().is_on() { together && touched && is_left } else { turn.me().progress == 0b11 };
    if turn.tick.state.lantern != id && lights {
        turn.tick.state.lantern = id;
        turn.announce(EventKind::LanternLit);
    }
    if turn.tick.state.lantern == id {
        turn.switch_on_for_good();
    }
}

fn rest(turn: &mut Turn, hero: Hero) {
    let can_rest = turn.me().is_on() && turn.tick.state.wished_after > 0;
    let state = &mut *turn.tick.state;
    if can_rest && state[hero].is_trying_to_rest() {
        state[hero].resting.count_up();
        if state[hero].resting == HeroState::RESTS_AFTER && !state.clock.is_hurrying() {
            state.clock.hurry_on(TIME_LAPSE);
            turn.tick.announce(hero, EventKind::Rested);
        }
    }
}

impl HeroState {
    pub(crate) fn is_trying_to_rest(&self) -> bool {
        let busy = Input::LEFT | Input::RIGHT | Input::JUMP | Input::USE | Input::GRAB;
        self.held.contains(Input::UP)
            && !self.held.intersects(busy)
            && self.is(Condition::GROUNDED)
            && !self.is(Condition::DOWNED)
    }
}
