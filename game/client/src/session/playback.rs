//! A recording on screen: paused, faster, slower or wound to another place.

use crate::Rules;
use crate::report::Report;
use wishfall_netcode::{BadRecording, Metronome, Recording, Replay, Time};

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const CHECKSUM_EVERY: u32 = 60;

pub struct Playback {
    pub replay: Replay<Rules>,
    pub paused: bool,
    speed: usize,
    /// Where the viewer has asked to go.
    wanted: Option<usize>,
    has_ended: bool,
    metronome: Metronome,
}

impl Playback {
    pub(super) fn open(rules: Rules, bytes: &[u8]) -> Result<Self, String> {
        let replay = Replay::new(Recording::read(rules, bytes).map_err(explain)?);
        Ok(Self {
            replay,
            paused: false,
            speed: 2,
            wanted: None,
            has_ended: false,
            metronome: Metronome::starting_at(Time::ZERO),
        })
    }

    pub(super) fn update(&mut self, now: Time, json: bool) -> Result<(), String> {
        if let Some(position) = self.wanted.take() {
            self.replay.seek(position).map_err(explain)?;
            self.has_ended = false;
        }
        while self.metronome.take_due(now) {
            if self.paused {
                continue;
            }
            let tick = self.replay.step().map_err(explain)?;
            self.has_ended = tick.is_none();
            if let Some(tick) = tick.filter(|tick| tick.is_multiple_of(CHECKSUM_EVERY)) {
                Report::checksum(tick, self.replay.timeline().checksum()).say(json);
            }
        }
        Ok(())
    }

    pub(super) fn phase(&self, now: Time) -> f32 {
        if self.paused || self.has_ended { 1.0 } else { self.metronome.phase(now) }
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self, notches: isize) {
        self.speed = self.speed.saturating_add_signed(notches).min(SPEEDS.len() - 1);
        self.metronome.stretch(1.0 / self.speed());
    }

    pub fn seek_by(&mut self, ticks: isize) {
        let (position, length) = self.replay.progress();
        self.wanted =
            Some(self.wanted.unwrap_or(position).saturating_add_signed(ticks).min(length));
    }
}

fn explain(problem: BadRecording) -> String {
    format!("The recording does not play: {problem}.")
}
