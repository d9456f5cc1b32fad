//! What makes the ticks happen. Whichever it is, the rest of the game sees one [`Timeline`].

use super::{Live, Playback};
use crate::Rules;
use crate::options::{Mode, Options};
use crate::report::Totals;
use wishfall_netcode::{Controls, Metronome, Status, SyncTest, Time, Timeline};
use wishfall_sim::State;

pub enum Driver {
    /// Solo, couch and online play, and watching.
    Live(Box<Live>),
    SyncTest(Box<SyncTest<Rules>>, Metronome),
    Replay(Box<Playback>),
}

impl Driver {
    pub(super) fn start(
        rules: Rules,
        state: &State,
        mode: Mode,
        options: &Options,
    ) -> Result<Self, String> {
        Ok(match mode {
            Mode::SyncTest { depth, seed } => {
                let test = Box::new(SyncTest::new(&rules, state, depth, seed));
                Self::SyncTest(test, Metronome::starting_at(Time::ZERO))
            }
            Mode::Replay(bytes) => Self::Replay(Box::new(Playback::open(rules, &bytes)?)),
            mode => Self::Live(Box::new(Live::start(rules, state, mode, options)?)),
        })
    }

    pub(super) fn update(
        &mut self,
        now: Time,
        controls: &mut impl Controls<Rules>,
        options: &Options,
    ) -> Result<(), String> {
        match self {
            Self::Live(live) => live.update(now, controls, options),
            Self::SyncTest(test, metronome) => {
                let differs = |mismatch| {
                    format!("The sync test failed: a rolled-back run differs first at {mismatch}.")
                };
                while metronome.take_due(now) {
                    test.step(controls).map_err(differs)?;
                }
                Ok(())
            }
            Self::Replay(playback) => playback.update(now, options.json),
        }
    }

    pub fn timeline(&self) -> &Timeline<Rules> {
        match self {
            Self::Live(live) => live.peer.timeline(),
            Self::SyncTest(test, _) => test.timeline(),
            Self::Replay(playback) => playback.replay.timeline(),
        }
    }

    pub(super) fn timeline_mut(&mut self) -> &mut Timeline<Rules> {
        match self {
            Self::Live(live) => live.peer.timeline_mut(),
            Self::SyncTest(test, _) => test.timeline_mut(),
            Self::Replay(playback) => playback.replay.timeline_mut(),
        }
    }

    pub(super) fn phase(&self, now: Time) -> f32 {
        match self {
            Self::Live(live) => live.peer.phase(now),
            Self::SyncTest(_, metronome) => metronome.phase(now),
            Self::Replay(playback) => playback.phase(now),
        }
    }

    pub fn status(&self) -> Status {
        match self {
            Self::Live(live) => live.peer.status(),
            Self::SyncTest(..) => Status::Alone,
            Self::Replay(_) => Status::Watching,
        }
    }

    /// Whether the player's keys move a hero.
    pub fn is_played(&self) -> bool {
        match self {
            Self::Live(live) => !live.is_spectator(),
            Self::SyncTest(..) => true,
            Self::Replay(_) => false,
        }
    }

    pub(super) fn totals(&self) -> Totals {
        match self {
            Self::Live(live) => live.totals(),
            Self::SyncTest(test, _) => {
                Totals { frames: test.frames(), rollbacks: test.rollbacks(), ..Totals::default() }
            }
            Self::Replay(playback) => {
                Totals { frames: playback.replay.progress().0 as u64, ..Totals::default() }
            }
        }
    }

    /// How many ticks have been played again in rollbacks.
    pub fn ticks_replayed(&self) -> u64 {
        match self {
            Self::Live(live) => {
                (0..).zip(live.peer.stats().depths).map(|(depth, count)| depth * count).sum()
            }
            Self::SyncTest(test, _) => test.rollbacks() * u64::from(test.depth()),
            Self::Replay(_) => 0,
        }
    }
}
