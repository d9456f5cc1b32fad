//! A fallen star grants a wish when both heroes are at it. The first sets day and night turning,
//! and the last ends the story.

use super::Turn;
use crate::{Behaviour, EventKind, Hero, State, World};

const TIME_LAPSE: u16 = 660;

pub(super) fn grant_wish(turn: &mut Turn) {
    if is_wished_on(turn, EventKind::WishMade) {
        turn.tick.state.wished_after = turn.tick.state.tick.saturating_add(1);
        turn.tick.state.clock.hurry_on(TIME_LAPSE);
    }
}

pub(super) fn end_the_story(turn: &mut Turn) {
    let is_now = is_wished_on(turn, EventKind::StoryEnded);
    if is_now && turn.tick.state.life.records.ending == 0 {
        turn.tick.state.life.records.ending = turn.tick.state.tick;
    }
    if is_now || turn.me().timer.is_running() {
        turn.me().timer.count_up();
    }
    // The stars go back to the sky, and for that it must be night.
    if is_now && turn.tick.state.sun_is_up() {
        turn.tick.state.clock.hurry_on(TIME_LAPSE / 3);
    }
}

impl State {
    /// `None` unless the last wish was made while its room has been running.
    pub fn ticks_since_the_ending(&self, world: &World) -> Option<u16> {
        let mut stars =
            self.live_entities().filter(|it| world[it.kind].behaviour == Behaviour::LastStar);
        stars.find(|star| star.timer.is_running()).map(|star| star.timer.0)
    }
}

fn is_wished_on(turn: &mut Turn, event: EventKind) -> bool {
    let is_now =
        !turn.me().is_on() && Hero::BOTH.into_iter().all(|hero| turn.is_within_reach_of(hero));
    if is_now {
        turn.switch_on_for_good();
        turn.announce(event);
    }
    is_now
}
