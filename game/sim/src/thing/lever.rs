//! Levers and pinwheels: switched on, and off again when their time runs out. Nothing else turns
//! one off, so no order of pulls shuts a way for good.

use super::Turn;
use crate::{Behaviour, EventKind, Status, Ticks};

pub(super) fn pull(turn: &mut Turn) {
    match turn.placed().lasts {
        Some(time) => wind_up(turn, time),
        None => turn.switch_on_for_good(),
    }
    turn.announce(EventKind::LeverPulled);
}

pub(super) fn spin(turn: &mut Turn, usual: Ticks) {
    let time = turn.placed().lasts.unwrap_or(usual);
    // One gust blows for several ticks.
    if turn.me().timer.0.saturating_add(2) < time.0 {
        turn.announce(EventKind::PinwheelSpun);
    }
    wind_up(turn, time);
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
