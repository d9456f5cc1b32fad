//! Makes the sounds of `assets/tables/sounds.toml`, each from a few gliding tones.

use super::wavetable::{Wavetable, phase_step};
use fastrand::Rng;
use kira::info::Info;
use kira::sound::Sound;
use kira::{Decibels, Frame, Panning};
use serde::Deserialize;
use std::collections::HashMap;
use std::f32::consts::TAU;
use std::sync::{Arc, LazyLock};

pub const TABLE: &str = include_str!("../../../../assets/tables/sounds.toml");
/// Long enough not to click.
const ATTACK_SECONDS: f32 = 0.004;
const SWELL_RELEASE_SECONDS: f32 = 0.04;
/// More copies of one sound are only louder, and would crowd out the rest.
const MOST_COPIES: usize = 4;

static SINE: LazyLock<Wavetable> = LazyLock::new(|| Wavetable::new(&[1.0]));
static TRIANGLE: LazyLock<Wavetable> =
    LazyLock::new(|| Wavetable::new(&[0.81, 0.0, -0.09, 0.0, 0.032, 0.0, -0.017]));
static BUZZ: LazyLock<Wavetable> =
    LazyLock::new(|| Wavetable::new(&[0.55, 0.28, 0.18, 0.14, 0.11, 0.09, 0.07, 0.05]));

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct Tone {
    wave: Wave,
    hz: [f32; 2],
    #[serde(default)]
    at: f32,
    lasts: f32,
    level: f32,
    /// How many semitones the pitch may stray either way.
    #[serde(default)]
    varies: f32,
    /// How many times a second its level pulses.
    #[serde(default)]
    flutter: f32,
    /// It grows to its end, instead of dying away.
    #[serde(default)]
    swells: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Wave {
    Sine,
    Triangle,
    Bell,
    /// Harsh, for foes and machines.
    Buzz,
    /// Its pitch is how high it reaches.
    Noise,
}

pub struct Effects {
    /// Each playing copy holds a token, so the count of references says how many there are.
    sounds: HashMap<String, (Vec<Tone>, Arc<()>)>,
    random: Rng,
}

impl Effects {
    pub fn load() -> Self {
        let table: HashMap<String, Vec<Tone>> = toml::from_str(TABLE).expect("the table is tested");
        let sounds = table.into_iter().map(|(name, tones)| (name, (tones, Arc::new(())))).collect();
        Self { sounds, random: Rng::with_seed(1) }
    }

    /// `EVENT.thing` falls back on `EVENT`. A name that the table lacks is silence.
    pub fn start(&mut self, name: &str, volume: Decibels, side: Panning) -> Option<PlayingEffect> {
        let general = || self.sounds.get(name.split_once('.')?.0);
        let (tones, token) = self.sounds.get(name).or_else(general)?;
        if Arc::strong_count(token) > MOST_COPIES {
            return None;
        }
        let stray = self.random.f32() * 2.0 - 1.0;
        let tones = tones.iter().map(|&tone| PlayingTone {
            tone,
            seconds: -tone.at,
            hz: tone.hz[0] * (stray * tone.varies / 12.0).exp2(),
            phase: 0,
            hiss: 0.0,
            random: self.random.fork(),
        });
        Some(PlayingEffect {
            tones: tones.collect(),
            gains: Frame::from_mono(volume.as_amplitude()).panned(side),
            token: Some(Arc::clone(token)),
        })
    }
}

pub struct PlayingEffect {
    tones: Vec<PlayingTone>,
    gains: Frame,
    /// Given back at the end, because kira keeps a finished sound until the next one starts.
    token: Option<Arc<()>>,
}

impl Sound for PlayingEffect {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        out.fill(Frame::ZERO);
        for playing in &mut self.tones {
            playing.mix_into(out, dt as f32, self.gains);
        }
        self.tones.retain(|playing| playing.seconds < playing.tone.lasts);
        if self.tones.is_empty() {
            self.token = None;
        }
    }

    fn finished(&self) -> bool {
        self.token.is_none()
    }
}

struct PlayingTone {
    tone: Tone,
    /// Negative until it starts.
    seconds: f32,
    hz: f32,
    phase: u32,
    hiss: f32,
    random: Rng,
}

impl PlayingTone {
    fn mix_into(&mut self, out: &mut [Frame], dt: f32, gains: Frame) {
        let Tone { wave, hz: [from, to], lasts, level, flutter, swells, .. } = self.tone;
        let glide = (to / from).powf(dt / lasts);
        let (sine, triangle, buzz) = (&*SINE, &*TRIANGLE, &*BUZZ);
        for frame in out {
            self.seconds += dt;
            if !(0.0..lasts).contains(&self.seconds) {
                continue;
            }
            let left = 1.0 - self.seconds / lasts;
            self.hz *= glide;
            self.phase = self.phase.wrapping_add(phase_step(self.hz * dt));
            let value = match wave {
                Wave::Sine => sine.at(self.phase),
                Wave::Triangle => triangle.at(self.phase),
                Wave::Buzz => buzz.at(self.phase),
                Wave::Bell => {
                    let twelfth = sine.at(self.phase.wrapping_mul(3));
                    0.7 * sine.at(self.phase) + 0.3 * twelfth * left.powi(3)
                }
                Wave::Noise => {
                    let smoothing = (self.hz * dt * TAU).min(1.0);
                    self.hiss += (self.random.f32() * 2.0 - 1.0 - self.hiss) * smoothing;
                    // Smoothing takes power away; this gives it back.
                    self.hiss * 0.6 / smoothing.sqrt()
                }
            };
            let envelope = if swells {
                (1.0 - left) * (left * lasts / SWELL_RELEASE_SECONDS).min(1.0)
            } else {
                (self.seconds / ATTACK_SECONDS).min(1.0) * left * left
            };
            let pulse = 1.0 - sine.at(phase_step((self.seconds * flutter / 2.0).fract())).powi(2);
            *frame += gains * (value * level * envelope * pulse);
        }
    }
}
