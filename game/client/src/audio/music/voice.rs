//! One layer of one sounding note.

use super::instrument::Layer;
use super::score::{Note, Time};
use crate::audio::wavetable::phase_step;
use kira::{Frame, Panning};
use std::f32::consts::TAU;

/// By then a layer is 60 dB down.
const AUDIBLE_HALF_LIVES: f32 = 10.0;
const VIBRATO_HZ: f32 = 5.1;
/// A player lets a note settle before warming it.
const VIBRATO_DELAY_SECONDS: f32 = 0.28;
const VIBRATO_SWELL_SECONDS: f32 = 0.5;
/// The breath that bends the pitch also swells the level, by this much more.
const TREMOLO_PER_VIBRATO: f32 = 12.0;
const SWOOP_HALF_LIFE_SECONDS: f32 = 0.016;

pub struct Voice {
    pub time: Time,
    layer: &'static Layer,
    hz: f32,
    held_seconds: f32,
    gains: Frame,
    /// Negative until it starts.
    seconds: f32,
    phase: u32,
    /// Where the last block ended. The next ramps from here, so that nothing clicks.
    level: f32,
}

impl Voice {
    pub fn new(layer: &'static Layer, note: &Note, velocity: f32, late_seconds: f32) -> Self {
        let side = Panning(note.side + layer.side);
        Self {
            time: note.time,
            layer,
            hz: 440.0 * ((f32::from(note.key) - 69.0) / 12.0).exp2() * layer.ratio,
            held_seconds: note.seconds,
            gains: Frame::from_mono(note.level * velocity).panned(side),
            seconds: -late_seconds,
            phase: 0,
            level: 0.0,
        }
    }

    pub fn would_alias(&self, dt: f32) -> bool {
        self.hz * self.layer.harmonic_count as f32 * dt > 0.49
    }

    pub fn is_over(&self) -> bool {
        self.seconds >= self.end_seconds()
    }

    /// Pitch and envelope are worked out once for the block, which is a few milliseconds long.
    pub fn mix_into(&mut self, out: &mut [Frame], dt: f32, volume: f32) {
        self.seconds += dt * out.len() as f32;
        let bend = self.bend();
        let target = volume * self.envelope() * (1.0 + TREMOLO_PER_VIBRATO * bend);
        let mut level = std::mem::replace(&mut self.level, target);
        if level == 0.0 && target == 0.0 {
            return;
        }
        let slope = (target - level) / out.len() as f32;
        let swoop = self.layer.swoop * (-self.seconds / SWOOP_HALF_LIFE_SECONDS).exp2();
        let step = phase_step(self.hz * (1.0 + bend + swoop) * dt);
        let (wave, gains, mut phase) = (&self.layer.wave, self.gains, self.phase);
        for frame in out {
            level += slope;
            phase = phase.wrapping_add(step);
            let value = wave.at(phase) * level;
            frame.left += value * gains.left;
            frame.right += value * gains.right;
        }
        self.phase = phase;
    }

    fn end_seconds(&self) -> f32 {
        let released = self.held_seconds + self.layer.release_seconds;
        released.min(self.layer.half_life_seconds * AUDIBLE_HALF_LIVES)
    }

    fn envelope(&self) -> f32 {
        let Layer { attack_seconds, half_life_seconds, release_seconds, .. } = *self.layer;
        ease(self.seconds / attack_seconds)
            * (-self.seconds / half_life_seconds).exp2()
            * ease((self.end_seconds() - self.seconds) / release_seconds)
    }

    fn bend(&self) -> f32 {
        if self.layer.vibrato == 0.0 {
            return 0.0;
        }
        let swell = ease((self.seconds - VIBRATO_DELAY_SECONDS) / VIBRATO_SWELL_SECONDS);
        self.layer.vibrato * swell * (TAU * VIBRATO_HZ * self.seconds).sin()
    }
}

/// From 0 to 1 with no corner at either end.
fn ease(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}
