//! What each instrument sounds like: a few layers that die away at different rates.

use crate::audio::wavetable::Wavetable;
use serde::Deserialize;
use std::sync::LazyLock;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Instrument {
    Harp,
    MusicBox,
    Flute,
    Pad,
    Bass,
    Marimba,
    Glass,
    Droplet,
    Cello,
    Horn,
    Drum,
    Clack,
}

pub struct Layer {
    pub wave: Wavetable,
    pub harmonic_count: usize,
    /// Its pitch over the note's.
    pub ratio: f32,
    pub attack_seconds: f32,
    pub half_life_seconds: f32,
    /// How long it rings past the note's written end.
    pub release_seconds: f32,
    /// The widest swing of the pitch, as a fraction of it.
    pub vibrato: f32,
    /// How far above its pitch it starts, as a fraction of it.
    pub swoop: f32,
    /// Added to the part's side.
    pub side: f32,
}

impl Layer {
    /// The envelope is attack, half-life and release, in seconds.
    fn new(harmonics: &[f32], envelope: [f32; 3]) -> Self {
        let [attack_seconds, half_life_seconds, release_seconds] = envelope;
        Self {
            wave: Wavetable::new(harmonics),
            harmonic_count: harmonics.len(),
            ratio: 1.0,
            attack_seconds,
            half_life_seconds,
            release_seconds,
            vibrato: 0.0,
            swoop: 0.0,
            side: 0.0,
        }
    }
}

/// The layers of each instrument, in the order of [`Instrument`].
static LAYERS: LazyLock<[Vec<Layer>; 12]> = LazyLock::new(|| {
    [harp, music_box, flute, pad, bass, marimba, glass, droplet, cello, horn, drum, clack]
        .map(|layers| layers())
});

impl Instrument {
    pub fn layers(self) -> &'static [Layer] {
        &LAYERS[self as usize]
    }
}

/// A string loses its high harmonics first.
fn harp() -> Vec<Layer> {
    vec![
        Layer::new(&[0.8, 0.26, 0.08, 0.02], [0.006, 0.42, 0.9]),
        Layer::new(&[0.0, 0.22, 0.22, 0.15, 0.08, 0.05, 0.02, 0.015], [0.005, 0.09, 0.4]),
    ]
}

/// A pure tine, a neighbour that shimmers against it, and the brief high mode of a clamped bar.
fn music_box() -> Vec<Layer> {
    vec![
        Layer::new(&[0.85, 0.07], [0.005, 0.5, 1.1]),
        Layer { ratio: 2.003, ..Layer::new(&[0.15, 0.07], [0.005, 0.22, 0.8]) },
        Layer { ratio: 6.267, ..Layer::new(&[0.09], [0.003, 0.035, 0.2]) },
    ]
}

/// A breath overblows for a moment before the note settles.
fn flute() -> Vec<Layer> {
    vec![
        Layer { vibrato: 0.006, ..Layer::new(&[0.85, 0.2, 0.1, 0.025, 0.012], [0.07, 2.6, 0.13]) },
        Layer { ratio: 2.01, ..Layer::new(&[0.12, 0.03], [0.025, 0.04, 0.1]) },
    ]
}

/// Two voices a little out of tune and apart, unequal so that they never cancel.
fn pad() -> Vec<Layer> {
    let envelope = [0.7, 8.0, 0.6];
    vec![
        Layer { ratio: 0.9985, side: -0.4, ..Layer::new(&[0.6, 0.16, 0.1, 0.03, 0.02], envelope) },
        Layer { ratio: 1.0025, side: 0.5, ..Layer::new(&[0.35, 0.24, 0.05, 0.05], envelope) },
    ]
}

/// The upper harmonics carry the line on speakers too small for the fundamental.
fn bass() -> Vec<Layer> {
    vec![
        Layer::new(&[0.8, 0.32, 0.1, 0.03], [0.02, 1.2, 0.18]),
        Layer::new(&[0.0, 0.18, 0.16, 0.08, 0.04], [0.012, 0.14, 0.15]),
    ]
}

/// A bar is carved so that its first overtone is two octaves up.
fn marimba() -> Vec<Layer> {
    vec![
        Layer::new(&[0.9, 0.04], [0.004, 0.2, 0.5]),
        Layer { ratio: 3.98, ..Layer::new(&[0.26], [0.003, 0.045, 0.2]) },
    ]
}

/// A wet finger on a rim: slow to speak, and beating against itself.
fn glass() -> Vec<Layer> {
    vec![
        Layer::new(&[0.75, 0.05, 0.07], [0.05, 1.3, 0.5]),
        Layer { ratio: 1.004, side: -0.5, ..Layer::new(&[0.22, 0.1], [0.16, 1.6, 0.6]) },
    ]
}

/// The bubble that a drop leaves rises in pitch.
fn droplet() -> Vec<Layer> {
    vec![Layer { swoop: -0.45, ..Layer::new(&[1.0], [0.004, 0.04, 0.2]) }]
}

fn cello() -> Vec<Layer> {
    let harmonics = [0.7, 0.5, 0.26, 0.22, 0.12, 0.1, 0.05, 0.04, 0.02];
    vec![Layer { vibrato: 0.005, ..Layer::new(&harmonics, [0.06, 3.0, 0.16]) }]
}

/// Brass scoops up to its note, and brightens a moment after it starts.
fn horn() -> Vec<Layer> {
    let blare = [0.0, 0.2, 0.3, 0.26, 0.18, 0.11, 0.06, 0.03];
    vec![
        Layer { swoop: -0.03, vibrato: 0.003, ..Layer::new(&[0.7, 0.4, 0.14], [0.02, 2.0, 0.1]) },
        Layer { swoop: -0.03, vibrato: 0.003, ..Layer::new(&blare, [0.06, 0.5, 0.08]) },
    ]
}

/// A skin is tightest as it is struck. Its other modes are not harmonics.
fn drum() -> Vec<Layer> {
    vec![
        Layer { swoop: 1.1, ..Layer::new(&[0.9, 0.22], [0.003, 0.075, 0.3]) },
        Layer { swoop: 0.8, ratio: 2.3, ..Layer::new(&[0.3, 0.16, 0.1], [0.003, 0.025, 0.1]) },
    ]
}

/// Two shells, struck together.
fn clack() -> Vec<Layer> {
    vec![
        Layer::new(&[0.7], [0.002, 0.012, 0.05]),
        Layer { ratio: 2.76, ..Layer::new(&[0.5, 0.2], [0.002, 0.008, 0.05]) },
    ]
}
