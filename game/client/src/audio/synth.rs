//! Makes the sounds of `assets/tables/sounds.toml`, each from a few gliding tones.

use kira::Frame;
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
use serde::Deserialize;
use std::collections::HashMap;
use std::f32::consts::TAU;
use std::sync::LazyLock;

const SAMPLE_RATE: f32 = 44_100.0;
/// Long enough not to click.
const ATTACK_SECONDS: f32 = 0.004;

static SOUNDS: LazyLock<HashMap<String, Vec<Tone>>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../../assets/tables/sounds.toml"))
        .expect("sounds.toml is sound")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tone {
    wave: Wave,
    hz: [f32; 2],
    #[serde(default)]
    at: f32,
    lasts: f32,
    level: f32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Wave {
    Sine,
    Triangle,
    Bell,
    /// Its pitch is how high it reaches.
    Noise,
}

/// A name that the table lacks is silence.
pub(super) fn render(name: &str) -> StaticSoundData {
    let tones = SOUNDS.get(name).map_or(&[][..], Vec::as_slice);
    let length = tones.iter().map(|tone| tone.at + tone.lasts).fold(0.0, f32::max);
    let mut samples = vec![0.0; (length * SAMPLE_RATE) as usize + 1];
    tones.iter().for_each(|tone| tone.mix_into(&mut samples));
    StaticSoundData {
        sample_rate: SAMPLE_RATE as u32,
        frames: samples.into_iter().map(Frame::from_mono).collect(),
        settings: StaticSoundSettings::default(),
        slice: None,
    }
}

impl Tone {
    fn mix_into(&self, samples: &mut [f32]) {
        let mut random = fastrand::Rng::with_seed(self.hz[0].to_bits().into());
        let (mut turns, mut hiss) = (0.0f32, 0.0);
        let span = samples
            .iter_mut()
            .skip((self.at * SAMPLE_RATE) as usize)
            .take((self.lasts * SAMPLE_RATE) as usize);
        for (index, sample) in span.enumerate() {
            let seconds = index as f32 / SAMPLE_RATE;
            let progress = seconds / self.lasts;
            let step = self.hz[0] * (self.hz[1] / self.hz[0]).powf(progress) / SAMPLE_RATE;
            turns = (turns + step).fract();
            let value = match self.wave {
                Wave::Sine => (turns * TAU).sin(),
                Wave::Triangle => 4.0 * (turns - 0.5).abs() - 1.0,
                Wave::Bell => {
                    0.7 * (turns * TAU).sin()
                        + 0.3 * (3.0 * turns * TAU).sin() * (1.0 - progress).powi(3)
                }
                Wave::Noise => {
                    let smoothing = (step * TAU).min(1.0);
                    hiss += (random.f32() * 2.0 - 1.0 - hiss) * smoothing;
                    // Smoothing takes power away; this gives it back.
                    hiss * 0.6 / smoothing.sqrt()
                }
            };
            *sample +=
                value * self.level * (seconds / ATTACK_SECONDS).min(1.0) * (1.0 - progress).powi(2);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The variants of an enum, read from its source, so that a new one cannot be forgotten here.
    fn variants(source: &str, name: &str) -> Vec<String> {
        let body =
            source.split_once(&format!("pub enum {name} {{")).unwrap().1.split_once('}').unwrap().0;
        body.lines().filter_map(|line| line.trim().strip_suffix(',')).map(str::to_owned).collect()
    }

    #[test]
    fn every_event_and_cue_has_a_sound_that_is_audible_and_does_not_clip() {
        let mut names = variants(include_str!("../../../sim/src/event.rs"), "EventKind");
        names.extend(variants(include_str!("mod.rs"), "Cue"));
        assert_eq!(names.len(), SOUNDS.len());
        for name in names {
            let peak =
                render(&name).frames.iter().map(|frame| frame.left.abs()).fold(0.0, f32::max);
            assert!((0.04..0.8).contains(&peak), "{name} peaks at {peak}");
        }
    }
}
