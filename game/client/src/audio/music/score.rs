//! Turns a file of `assets/music` into notes in the order that they are played.

use super::instrument::Instrument;
use super::notation::{Written, read_phrase};
use include_dir::{Dir, include_dir};
use serde::Deserialize;
use std::collections::HashMap;
use std::f32::consts::PI;

static SCORES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/music");
const FALLBACK_REGION: &str = "dawnfield";
const STEPS_PER_BEAT: u32 = 2;
/// In a part's `plays`, a phrase of silence.
const TACET: &str = "-";

pub struct Score {
    pub notes: Vec<Note>,
    pub seconds: f64,
}

pub struct Note {
    pub starts: f64,
    pub seconds: f32,
    /// As in MIDI: middle C is 60.
    pub key: u8,
    pub instrument: Instrument,
    pub time: Time,
    pub level: f32,
    pub side: f32,
}

/// When a part is heard.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Time {
    #[default]
    Always,
    Day,
    Night,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sheet {
    beats_per_minute: f64,
    beats_per_bar: u32,
    bars_per_phrase: u32,
    /// How loudly each phrase of the form is played.
    dynamics: Vec<f32>,
    parts: Vec<Part>,
    #[serde(default)]
    phrases: HashMap<String, String>,
    /// Another score, whose phrases this one arranges.
    phrases_of: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    instrument: Instrument,
    #[serde(default)]
    time: Time,
    level: f32,
    #[serde(default)]
    side: f32,
    plays: String,
}

impl Score {
    /// The name and text of every score.
    pub fn sources() -> impl Iterator<Item = (&'static str, &'static str)> {
        SCORES.files().filter_map(|file| {
            Some((file.path().to_str()?.strip_suffix(".toml")?, file.contents_utf8()?))
        })
    }

    pub fn source_for(region: &str) -> (&'static str, &'static str) {
        let named = |wanted| Self::sources().find(|(name, _)| *name == wanted);
        named(region).or_else(|| named(FALLBACK_REGION)).expect("the fallback has a score")
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        let read = |text| toml::from_str::<Sheet>(text).map_err(|error| error.to_string());
        let mut sheet = read(text)?;
        if let Some(other) = &sheet.phrases_of {
            sheet.phrases = read(Self::source_for(other).1)?.phrases;
        }
        let mut notes = Vec::new();
        for part in &sheet.parts {
            let names: Vec<_> = part.plays.split_whitespace().collect();
            if names.len() != sheet.dynamics.len() {
                return Err(format!("`{}` is not as long as `dynamics`", part.plays));
            }
            for (place, name) in names.into_iter().enumerate().filter(|(_, name)| *name != TACET) {
                notes.extend(sheet.phrase(name)?.iter().map(|note| sheet.note(part, place, note)));
            }
        }
        notes.sort_by(|a, b| a.starts.total_cmp(&b.starts));
        Ok(Self { notes, seconds: sheet.phrase_seconds() * sheet.dynamics.len() as f64 })
    }
}

impl Sheet {
    fn steps_per_bar(&self) -> u32 {
        self.beats_per_bar * STEPS_PER_BEAT
    }

    fn step_seconds(&self) -> f64 {
        60.0 / self.beats_per_minute / f64::from(STEPS_PER_BEAT)
    }

    fn phrase_seconds(&self) -> f64 {
        self.step_seconds() * f64::from(self.bars_per_phrase * self.steps_per_bar())
    }

    fn phrase(&self, name: &str) -> Result<Vec<Written>, String> {
        let text = self.phrases.get(name).ok_or_else(|| format!("no phrase is named {name}"))?;
        read_phrase(text, self.bars_per_phrase, self.steps_per_bar())
            .map_err(|mistake| format!("{name} {mistake}"))
    }

    /// `place` is which phrase of the form the note is in.
    fn note(&self, part: &Part, place: usize, written: &Written) -> Note {
        let step_seconds = self.step_seconds();
        Note {
            starts: place as f64 * self.phrase_seconds() + f64::from(written.step) * step_seconds,
            seconds: (f64::from(written.steps) * step_seconds) as f32,
            key: written.key,
            instrument: part.instrument,
            time: part.time,
            level: part.level * self.dynamics[place] * self.stress(written.step),
            side: part.side,
        }
    }

    /// A player leans on the beat, most on the bar's first, and swells towards a phrase's middle.
    fn stress(&self, step: u32) -> f32 {
        let accent = match step % self.steps_per_bar() {
            0 => 1.0,
            step if step.is_multiple_of(STEPS_PER_BEAT) => 0.9,
            _ => 0.8,
        };
        let progress = step as f32 / (self.bars_per_phrase * self.steps_per_bar()) as f32;
        accent * (0.85 + 0.15 * (progress * PI).sin())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_score_has_whole_bars_and_lasts_a_minute_and_a_half() {
        for (name, text) in Score::sources() {
            let score = Score::parse(text).unwrap_or_else(|mistake| panic!("{name}: {mistake}"));
            assert!(score.seconds >= 90.0, "{name} repeats after {} s", score.seconds);
        }
    }

    /// Day and night are checked together, because both are heard at dusk.
    #[test]
    fn no_semitone_or_minor_ninth_is_held_for_a_beat() {
        const LONGER_THAN_A_PASSING_NOTE_SECONDS: f64 = 0.5;
        let ends = |note: &Note| note.starts + f64::from(note.seconds);
        let mut clashes = Vec::new();
        for (name, text) in Score::sources() {
            let notes = Score::parse(text).unwrap().notes;
            for (index, first) in notes.iter().enumerate() {
                for second in notes[index..].iter().take_while(|note| note.starts < ends(first)) {
                    let together = ends(first).min(ends(second)) - second.starts;
                    if first.key.abs_diff(second.key) % 12 == 1
                        && together > LONGER_THAN_A_PASSING_NOTE_SECONDS
                    {
                        clashes.push((name, second.starts, first.key, second.key));
                    }
                }
            }
        }
        assert_eq!(clashes, []);
    }

    #[test]
    fn a_region_without_a_score_borrows_dawnfields() {
        assert_eq!(Score::source_for("title").0, "title");
        assert_eq!(Score::source_for("nowhere").0, "dawnfield");
    }
}
