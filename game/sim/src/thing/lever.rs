//! Levers, pinwheels and chimes: switched on, and off again when their time runs out. Nothing else
//! turns one off, so no order of pulls shuts a way for good.

use super::Turn;
use crate::{Behaviour, EventKind, Status, Ticks, Vector, Weather, weapon::Answer};

pub(super) fn pull(turn: &mut Turn) {
    switch_on(turn);
    turn.announce(EventKind::LeverPulled);
}

pub(super) fn switch_on(turn: &mut Turn) {
    match turn.placed().lasts {
        Some(time) => wind_up(turn, time),
        None => turn.switch_on_for_good(),
    }
}

pub(super) fn stir(turn: &mut Turn, usual: Ticks, sound: EventKind) -> Answer {
    let time = turn.placed().lasts.unwrap_or(usual);
    // One gust or echo lasts for several ticks.
    if turn.me().timer.0.saturating_add(2) < time.0 {
        turn.announce(sound);
    }
    wind_up(turn, time);
    Answer::Yielded
}

pub(super) fn catch_the_wind(turn: &mut Turn, weather: &Weather, usual: Ticks) {
    run_down(turn);
    if weather.blows_on(turn.area()) != Vector::default() {
        stir(turn, usual, EventKind::PinwheelSpun);
    }
}

fn wind_up(turn: &mut Turn, time: Ticks) {
    turn.me().timer = time;
    turn.me().status.insert(Status::ON);
}

pub(super) fn run_down(turn: &mut Turn) {
    if turn.me().timer == Ticks(1) {
        turn.me().status.remove(Status::ON);
        if turn.kind().behaviour == Behaviour::Lever {
            turn.announce(EventKind::LeverReset);
        }
    }
    turn.me().timer.count_down();
}
