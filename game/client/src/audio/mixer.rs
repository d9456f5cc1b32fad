//! The path to the speakers: music through a reverb, effects beside it, and over both a filter
//! for under water and a limiter.

use super::drones::{Drones, Levels, Mailbox};
use super::effects::Effects;
use super::limiter::Limiter;
use super::music::{Conductor, Performance, Score};
use kira::backend::Backend;
use kira::effect::filter::{FilterBuilder, FilterHandle};
use kira::effect::reverb::{ReverbBuilder, ReverbHandle};
use kira::sound::{Sound, SoundData};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Mix, Panning, Tween};
use std::convert::Infallible;
use std::time::Duration;

/// Dull, but a warning is still heard.
const MUFFLED_HZ: f64 = 800.0;
/// Slow enough that bobbing at the surface does not flutter.
const MUFFLING: Duration = Duration::from_millis(250);
/// How much of the music is its own echo, awake and in a dream.
const HALL: Mix = Mix(0.25);
const DREAM_HALL: Mix = Mix(0.6);
const DOZING: Duration = Duration::from_secs(1);

/// Each from 0 (silent) to 1 (loudest).
#[derive(Clone, Copy, PartialEq)]
pub struct Volumes {
    pub music: f32,
    pub effects: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { music: 1.0, effects: 1.0 }
    }
}

pub struct Mixer<B: Backend> {
    /// Sound stops when this is dropped.
    _device: AudioManager<B>,
    music_track: TrackHandle,
    effects_track: TrackHandle,
    muffler: FilterHandle,
    is_muffled: bool,
    hall: ReverbHandle,
    is_dreaming: bool,
    volumes: Volumes,
    effects: Effects,
    drones: Mailbox,
    /// The name of the score that is playing, and the hold on it.
    playing: Option<(&'static str, Conductor)>,
}

impl<B: Backend<Settings: Default>> Mixer<B> {
    pub fn open(volumes: Volumes) -> Option<Self> {
        Self::open_with(B::Settings::default(), volumes)
    }

    pub fn open_with(backend_settings: B::Settings, volumes: Volumes) -> Option<Self> {
        let mut main = MainTrackBuilder::new();
        let muffler = main.add_effect(FilterBuilder::new().cutoff(MUFFLED_HZ).mix(Mix::DRY));
        let main_track_builder = main.with_built_effect(Box::new(Limiter::default()));
        let settings =
            AudioManagerSettings { main_track_builder, backend_settings, ..Default::default() };
        let mut device = AudioManager::new(settings).ok()?;
        let track = |volume| TrackBuilder::new().volume(decibels(volume));
        let mut music = track(volumes.music);
        let hall = music.add_effect(ReverbBuilder::new().feedback(0.86).damping(0.45).mix(HALL));
        let mut effects_track = device.add_sub_track(track(volumes.effects)).ok()?;
        let drones = Mailbox::default();
        effects_track.play(Streamed(Drones::obeying(drones.clone()))).ok()?;
        Some(Self {
            music_track: device.add_sub_track(music).ok()?,
            effects_track,
            drones,
            _device: device,
            muffler,
            is_muffled: false,
            hall,
            is_dreaming: false,
            volumes,
            effects: Effects::load(),
            playing: None,
        })
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        if volumes != self.volumes {
            self.volumes = volumes;
            self.music_track.set_volume(decibels(volumes.music), Tween::default());
            self.effects_track.set_volume(decibels(volumes.effects), Tween::default());
        }
    }

    pub fn set_muffled(&mut self, muffled: bool) {
        if std::mem::replace(&mut self.is_muffled, muffled) != muffled {
            let tween = Tween { duration: MUFFLING, ..Tween::default() };
            self.muffler.set_mix(if muffled { Mix::WET } else { Mix::DRY }, tween);
        }
    }

    pub fn set_dreaming(&mut self, dreaming: bool) {
        self.playing.iter().for_each(|(_, conductor)| conductor.set_dreaming(dreaming));
        if std::mem::replace(&mut self.is_dreaming, dreaming) != dreaming {
            let tween = Tween { duration: DOZING, ..Tween::default() };
            self.hall.set_mix(if dreaming { DREAM_HALL } else { HALL }, tween);
        }
    }

    pub fn set_mood(&mut self, region: &str, darkness: f32) {
        let (name, text) = Score::source_for(region);
        match &self.playing {
            Some((playing, conductor)) if *playing == name => conductor.set_darkness(darkness),
            _ => {
                let score = Score::parse(text).expect("every score is tested");
                let (performance, conductor) = Performance::new(score, darkness);
                let started = self.music_track.play(Streamed(performance)).is_ok();
                self.playing = started.then_some((name, conductor));
            }
        }
    }

    /// They last for a moment only, unless this is called again.
    pub fn sustain(&mut self, levels: Levels) {
        if let Ok(mut left) = self.drones.lock() {
            *left = Some(levels);
        }
    }

    pub fn play(&mut self, name: &str, volume: Decibels, side: Panning) {
        if let Some(effect) = self.effects.start(name, volume, side) {
            // When too many are playing at once, one fewer is no loss.
            _ = self.effects_track.play(Streamed(effect));
        }
    }
}

/// Half way is 10 dB down, which is heard as half as loud.
fn decibels(volume: f32) -> Decibels {
    if volume > 0.0 { Decibels(10.0 * volume.min(1.0).log2()) } else { Decibels::SILENCE }
}

/// A sound that is made as it plays, and so has no data to load first.
struct Streamed<S>(S);

impl<S: Sound + 'static> SoundData for Streamed<S> {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self.0), ()))
    }
}
