//! The sounds that go on for as long as their cause does. Each is a band of noise that wavers.

use fastrand::Rng;
use kira::Frame;
use kira::info::Info;
use kira::sound::Sound;
use std::f32::consts::TAU;
use std::sync::{Arc, Mutex};

/// Levels that are not renewed lapse, so a pause, a hidden tab or leaving the game is silent.
const LAPSE_SECONDS: f32 = 0.3;
const GLIDE_SECONDS: f32 = 0.12;
const INAUDIBLE: f32 = 1e-3;

/// Each from 0 to 1.
#[derive(Clone, Copy, Default)]
pub struct Levels {
    pub hiss: f32,
    pub rumble: f32,
    pub wind: f32,
    pub rain: f32,
}

impl Levels {
    pub fn louder(self, other: Self) -> Self {
        Self {
            hiss: self.hiss.max(other.hiss),
            rumble: self.rumble.max(other.rumble),
            wind: self.wind.max(other.wind),
            rain: self.rain.max(other.rain),
        }
    }
}

#[derive(Clone, Copy)]
struct Band {
    hz: f32,
    /// The less, the more it whistles.
    width: f32,
    /// How many times a second its pitch and level stray, and by what share.
    wavers: f32,
    depth: f32,
    level: f32,
}

/// In the order of the fields of [`Levels`].
const BANDS: [Band; 4] = [
    Band { hz: 4600.0, width: 0.7, wavers: 38.0, depth: 0.35, level: 0.05 },
    Band { hz: 120.0, width: 0.8, wavers: 16.0, depth: 0.4, level: 0.42 },
    Band { hz: 480.0, width: 0.3, wavers: 0.8, depth: 0.45, level: 0.09 },
    Band { hz: 2400.0, width: 1.3, wavers: 70.0, depth: 0.25, level: 0.065 },
];

/// Where the game leaves new levels for the sound's thread.
pub type Mailbox = Arc<Mutex<Option<Levels>>>;

pub struct Drones {
    mailbox: Mailbox,
    wanted: Levels,
    seconds_unrenewed: f32,
    voices: [Voice; 4],
    random: Rng,
}

#[derive(Default)]
struct Voice {
    level: f32,
    /// From -1 to 1: where its wavering is, and where that is heading.
    stray: f32,
    heading: f32,
    /// The two stages of a state-variable filter.
    low: f32,
    band: f32,
}

impl Drones {
    pub fn obeying(mailbox: Mailbox) -> Self {
        let (wanted, voices) = Default::default();
        Self { mailbox, wanted, seconds_unrenewed: 0.0, voices, random: Rng::with_seed(1) }
    }
}

impl Sound for Drones {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        self.seconds_unrenewed += dt as f32 * out.len() as f32;
        // This thread may never wait.
        if let Some(levels) = self.mailbox.try_lock().ok().and_then(|mut left| left.take()) {
            (self.wanted, self.seconds_unrenewed) = (levels, 0.0);
        } else if self.seconds_unrenewed > LAPSE_SECONDS {
            self.wanted = Levels::default();
        }
        out.fill(Frame::ZERO);
        let Levels { hiss, rumble, wind, rain } = self.wanted;
        for ((voice, band), wanted) in
            self.voices.iter_mut().zip(BANDS).zip([hiss, rumble, wind, rain])
        {
            if voice.level.max(wanted) > INAUDIBLE {
                for frame in out.iter_mut() {
                    *frame +=
                        Frame::from_mono(voice.next(band, wanted, dt as f32, &mut self.random));
                }
            }
        }
    }

    fn finished(&self) -> bool {
        false
    }
}

impl Voice {
    fn next(&mut self, band: Band, wanted: f32, dt: f32, random: &mut Rng) -> f32 {
        self.level += (wanted - self.level) * dt / GLIDE_SECONDS;
        if random.f32() < band.wavers * dt {
            self.heading = random.f32() * 2.0 - 1.0;
        }
        self.stray += (self.heading - self.stray) * 2.0 * band.wavers * dt;
        let swell = 1.0 + self.stray * band.depth;
        // The limit keeps the filter stable on a device with a low sample rate.
        let tuning = (TAU * band.hz * swell * dt).min(0.9);
        self.low += tuning * self.band;
        self.band += tuning * (random.f32() * 2.0 - 1.0 - self.low - band.width * self.band);
        self.band * swell * band.level * self.level
    }
}
