//! Plays a score round and round. Notes ring on over the end, so the loop has no seam.

use super::score::{Score, Time};
use super::voice::Voice;
use fastrand::Rng;
use kira::Frame;
use kira::info::Info;
use kira::sound::Sound;
use std::f64::consts::TAU;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

const FADE_SECONDS: f32 = 2.0;
/// Smooths a darkness that jumps, as when a game is loaded.
const FASTEST_DUSK_SECONDS: f32 = 1.0;
/// No player strikes two notes alike, or exactly in time.
const VELOCITY_SPREAD: f32 = 0.18;
const LATEST_SECONDS: f32 = 0.012;
/// In a dream the pitch sways like a warped record's, by this fraction of it, this often.
const SWAY: f32 = 0.025;
const SWAY_HZ: f64 = 0.45;
/// Enough that the mixer need not allocate.
const USUAL_MOST_VOICES: usize = 128;

/// The game's hold on a performance, which fades out when this is dropped.
pub struct Conductor(Arc<Wishes>);

struct Wishes {
    darkness_bits: AtomicU32,
    is_dreaming: AtomicBool,
}

impl Conductor {
    pub fn set_darkness(&self, darkness: f32) {
        self.0.darkness_bits.store(darkness.clamp(0.0, 1.0).to_bits(), Relaxed);
    }

    pub fn set_dreaming(&self, is_dreaming: bool) {
        self.0.is_dreaming.store(is_dreaming, Relaxed);
    }
}

pub struct Performance {
    score: Score,
    seconds: f64,
    next_note: usize,
    voices: Vec<Voice>,
    random: Rng,
    fade: f32,
    darkness: f32,
    /// From 0 (awake) to 1.
    dream: f32,
    wishes: Arc<Wishes>,
}

impl Performance {
    pub fn new(score: Score, darkness: f32) -> (Self, Conductor) {
        // The first note would otherwise build the wavetables inside the mixer.
        score.notes.iter().take(1).for_each(|note| _ = note.instrument.layers());
        let darkness = darkness.clamp(0.0, 1.0);
        let wishes = Arc::new(Wishes {
            darkness_bits: darkness.to_bits().into(),
            is_dreaming: false.into(),
        });
        let performance = Self {
            score,
            seconds: 0.0,
            next_note: 0,
            voices: Vec::with_capacity(USUAL_MOST_VOICES),
            random: Rng::with_seed(1),
            fade: 0.0,
            darkness,
            dream: 0.0,
            wishes: Arc::clone(&wishes),
        };
        (performance, Conductor(wishes))
    }

    fn is_dismissed(&self) -> bool {
        Arc::strong_count(&self.wishes) == 1
    }

    fn follow_conductor(&mut self, seconds: f32) {
        let direction = if self.is_dismissed() { -1.0 } else { 1.0 };
        self.fade = (self.fade + direction * seconds / FADE_SECONDS).clamp(0.0, 1.0);
        let wanted = f32::from_bits(self.wishes.darkness_bits.load(Relaxed));
        let most = seconds / FASTEST_DUSK_SECONDS;
        self.darkness = wanted.clamp(self.darkness - most, self.darkness + most);
        let wanted = f32::from(self.wishes.is_dreaming.load(Relaxed));
        self.dream = wanted.clamp(self.dream - most, self.dream + most);
    }

    fn start_notes(&mut self, seconds: f32, dt: f32) {
        self.seconds += f64::from(seconds);
        if self.seconds >= self.score.seconds {
            self.seconds -= self.score.seconds;
            self.next_note = 0;
        }
        while let Some(note) = self.score.notes.get(self.next_note)
            && note.starts <= self.seconds
        {
            self.next_note += 1;
            let velocity = 1.0 - VELOCITY_SPREAD * self.random.f32();
            let late = LATEST_SECONDS * self.random.f32();
            let layers = note.instrument.layers().iter();
            let voices = layers.map(|layer| Voice::new(layer, note, velocity, late));
            self.voices.extend(voices.filter(|voice| !voice.would_alias(dt)));
        }
    }
}

impl Sound for Performance {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let sway = SWAY * self.dream * (TAU * SWAY_HZ * self.seconds).sin() as f32;
        let dt = dt as f32 * (1.0 + sway);
        let seconds = dt * out.len() as f32;
        self.follow_conductor(seconds);
        self.start_notes(seconds, dt);
        out.fill(Frame::ZERO);
        for voice in &mut self.voices {
            // Roots keep the power steady while one arrangement gives way to the other.
            let share = match voice.time {
                Time::Always => 1.0,
                Time::Day => (1.0 - self.darkness).sqrt(),
                Time::Night => self.darkness.sqrt(),
            };
            voice.mix_into(out, dt, self.fade * share);
        }
        self.voices.retain(|voice| !voice.is_over());
    }

    fn finished(&self) -> bool {
        self.is_dismissed() && self.fade == 0.0
    }
}
