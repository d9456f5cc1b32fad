//! Measures a connection's round trip and loss from its heartbeats.

use crate::{Time, protocol::Pulse};
use std::time::Duration;

/// The first sample is often slow, since the other side is still setting up.
const SAMPLES_TO_TRUST: u32 = 3;
const MAX_ROUND_TRIP_MS: u32 = 10_000;

#[derive(Default)]
pub(super) struct Meter {
    sent: u32,
    /// The newest pulse from the other side, and when it came.
    heard: Option<(Pulse, Time)>,
    samples: u32,
    round_trip_ms: f32,
    loss: f32,
}

impl Meter {
    pub fn next_pulse(&mut self, now: Time) -> Pulse {
        self.sent += 1;
        let echo_ms = self.heard.map(|(pulse, at)| pulse.sent_at_ms.wrapping_add(millis(now - at)));
        Pulse { sequence: self.sent, sent_at_ms: millis(now), echo_ms }
    }

    /// Returns false for a pulse that a newer one has overtaken.
    pub fn observe(&mut self, now: Time, pulse: Pulse) -> bool {
        let newest =
            self.heard.map_or(pulse.sequence.saturating_sub(1), |(heard, _)| heard.sequence);
        if pulse.sequence <= newest {
            return false;
        }
        self.heard = Some((pulse, now));

        let missed = (pulse.sequence - newest - 1).min(10);
        (0..=missed).for_each(|gap| self.loss += (f32::from(gap < missed) - self.loss) * 0.03);

        let sample = pulse.echo_ms.map(|echo| millis(now).wrapping_sub(echo));
        // Rounding can put an echo a millisecond into the future.
        let sample =
            sample.map(|ms| ms.cast_signed().clamp(0, MAX_ROUND_TRIP_MS.cast_signed()) as f32);
        if let Some(sample) = sample {
            self.round_trip_ms = match self.samples {
                0 => sample,
                1..SAMPLES_TO_TRUST => self.round_trip_ms.min(sample),
                _ => self.round_trip_ms + (sample - self.round_trip_ms) * 0.1,
            };
            self.samples = self.samples.saturating_add(1);
        }
        true
    }

    pub fn is_settled(&self) -> bool {
        self.samples >= SAMPLES_TO_TRUST
    }

    pub fn round_trip(&self) -> Duration {
        Duration::from_secs_f32(self.round_trip_ms / 1000.0)
    }

    pub fn loss(&self) -> f32 {
        self.loss
    }
}

fn millis(time: Duration) -> u32 {
    time.as_millis() as u32
}
