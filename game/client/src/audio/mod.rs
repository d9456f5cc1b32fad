//! Music and sound effects, synthesised as they play. With no sound device the game is silent.

mod effects;
mod limiter;
mod mixer;
mod music;
#[cfg(test)]
mod tests;
mod wavetable;

use crate::camera::Pane;
use crate::canvas::SIZE;
use crate::view::place_of;
use kira::{Decibels, DefaultBackend, Panning};
use mixer::{Mixer, Volumes};
use wishfall_sim::{Event, EventKind};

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
    /// Opened for the first sound, and tried only once.
    mixer: Option<Option<Mixer<DefaultBackend>>>,
    volumes: Volumes,
}

impl Audio {
    /// Each goes from 0 (silent) to 1 (loudest).
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        self.volumes = Volumes { music, effects };
        if let Some(Some(mixer)) = &mut self.mixer {
            mixer.set_volumes(self.volumes);
        }
    }

    /// Plays a region's music, arranged for `darkness` from 0 (day) to 1 (night).
    pub fn set_mood(&mut self, region: &str, darkness: f32) {
        if let Some(mixer) = self.mixer() {
            mixer.set_mood(region, darkness);
        }
    }

    pub fn play_cue(&mut self, cue: Cue) {
        if let Some(mixer) = self.mixer() {
            mixer.play(&format!("{cue:?}"), Decibels::IDENTITY, Panning::CENTER);
        }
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
        let distance = if is_heard_everywhere(event.kind) { 0.0 } else { outside(pane) };
        if distance < EARSHOT
            && let Some(mixer) = self.mixer()
        {
            let volume = Decibels(QUIETEST_DECIBELS * distance / EARSHOT);
            let side = Panning((pane.on_canvas(at).x / SIZE.x - 0.5).clamp(-0.7, 0.7));
            mixer.play(&format!("{:?}", event.kind), volume, side);
        }
    }

    fn mixer(&mut self) -> Option<&mut Mixer<DefaultBackend>> {
        if self.mixer.is_none() && crate::platform::may_play_sound() {
            crate::platform::hush_sound_library();
            self.mixer = Some(Mixer::open(self.volumes));
        }
        self.mixer.as_mut()?.as_mut()
    }
}

/// What is meant for both players, however far apart they are.
fn is_heard_everywhere(kind: EventKind) -> bool {
    use EventKind::{CountEnded, Counted, Pinged, WishMade};
    matches!(kind, Pinged | Counted | CountEnded | WishMade)
}
