//! Rollback itself. GGRS guesses the partner's inputs, notices wrong guesses, and asks for ticks
//! to be played again; [`fulfil`] does what it asks.

mod adapter;
mod epoch;
mod guard;
mod pace;

pub(crate) use epoch::{Epoch, Outcome};
#[cfg(test)]
pub(crate) use pace::Pace;

use crate::{Game, Tick, Timeline};
use ggrs::{GgrsRequest, PredictRepeatLast};

/// How far play may run ahead of the partner's last known input: half a second.
pub const WINDOW: Tick = 30;

/// The most input delay that a player may choose.
pub const MAX_INPUT_DELAY: Tick = 8;

/// How often checksums are compared. GGRS falls out of step if a frame that is due has left its
/// window, but it catches up by one interval a tick, and every tick is saved, so none does.
pub(crate) const CHECK_INTERVAL: Tick = 15;

#[derive(Debug)]
pub(crate) struct Setup;

impl ggrs::Config for Setup {
    type Input = u32;
    type InputPredictor = PredictRepeatLast;
    /// States stay in the [`Timeline`]. GGRS only keeps their checksums.
    type State = ();
    /// There is only one partner.
    type Address = ();
}

/// Carries out one request of a session whose frame 0 is `first_tick`. Returns how many ticks it
/// went back.
pub(crate) fn fulfil<G: Game>(
    request: GgrsRequest<Setup>,
    timeline: &mut Timeline<G>,
    first_tick: Tick,
) -> Tick {
    let before = timeline.tick();
    match request {
        GgrsRequest::SaveGameState { cell, frame } => {
            cell.save(frame, None, Some(timeline.checksum().into()))
        }
        GgrsRequest::LoadGameState { frame, .. } => {
            timeline.rewind(first_tick + frame.cast_unsigned())
        }
        GgrsRequest::AdvanceFrame { inputs } => timeline.advance([inputs[0].0, inputs[1].0]),
    }
    before.saturating_sub(timeline.tick())
}
