//! Sound effects. With no sound device the game is simply silent.

mod synth;

use crate::camera::Pane;
use crate::canvas::SIZE;
use crate::view::place_of;
use kira::effect::compressor::CompressorBuilder;
use kira::sound::static_sound::StaticSoundData;
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Decibels};
use std::collections::HashMap;
use std::time::Duration;
use wishfall_sim::Event;

/// A sound fades to nothing this far outside the picture, in pixels.
const EARSHOT: f32 = 260.0;
const QUIETEST_DECIBELS: f32 = -30.0;

/// The sounds that are not events of the world. Like those, each is named in `sounds.toml`.
#[derive(Clone, Copy, Debug)]
pub enum Cue {
    Move,
    Choose,
    Arrive,
    Depart,
    PipSpeaks,
    GableSpeaks,
}

#[derive(Default)]
pub struct Audio {
    /// Opened for the first sound.
    mixer: Option<Option<AudioManager>>,
    sounds: HashMap<String, StaticSoundData>,
}

impl Audio {
    pub fn play_cue(&mut self, cue: Cue) {
        self.play(format!("{cue:?}"), 0.0, 0.0);
    }

    /// Plays an event from its side of the nearest pane.
    pub fn play_event(&mut self, event: Event, panes: &[Pane]) {
        let at = place_of(event.at);
        let outside = |pane: &Pane| {
            at.distance(at.clamp(pane.sight.point(), pane.sight.point() + pane.sight.size()))
        };
        let Some(pane) = panes.iter().min_by(|a, b| outside(a).total_cmp(&outside(b))) else {
            return;
        };
        if outside(pane) < EARSHOT {
            let side = (pane.on_canvas(at).x / SIZE.x - 0.5).clamp(-0.7, 0.7);
            self.play(
                format!("{:?}", event.kind),
                QUIETEST_DECIBELS * outside(pane) / EARSHOT,
                side,
            );
        }
    }

    fn play(&mut self, name: String, decibels: f32, side: f32) {
        if !crate::platform::may_play_sound() {
            return;
        }
        let Some(mixer) = self.mixer.get_or_insert_with(open_mixer) else { return };
        let sound = self.sounds.entry(name).or_insert_with_key(|name| synth::render(name));
        // When too many are playing at once, one fewer is no loss.
        _ = mixer.play(sound.volume(Decibels(decibels)).panning(side));
    }
}

fn open_mixer() -> Option<AudioManager> {
    crate::platform::hush_sound_library();
    // A fountain of coins must not clip.
    let limiter = CompressorBuilder::new()
        .threshold(-9.0)
        .ratio(12.0)
        .attack_duration(Duration::from_millis(1));
    let main_track_builder = MainTrackBuilder::new().with_effect(limiter);
    AudioManager::new(AudioManagerSettings { main_track_builder, ..Default::default() }).ok()
}
