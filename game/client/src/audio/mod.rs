//! Music and sound effects, synthesised as they play. With no sound device the game is silent.

mod ambience;
mod drones;
mod effects;
mod limiter;
mod mixer;
mod music;
#[cfg(test)]
mod tests;
mod wavetable;

use crate::camera::Pane;
use crate::canvas::SIZE;
use crate::hud::{Boss, awake_boss, our_heroes};
use crate::stage::Moment;
use crate::view::place_of;
use drones::Levels;
use kira::{Decibels, DefaultBackend, Panning};
use mixer::{Mixer, Volumes};
use wishfall_content::Content;
use wishfall_sim::{Event, EventKind, Hero, World};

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
    PersonSpeaks,
    Refuse,
    Record,
}

#[derive(Default)]
pub struct Audio {
    /// Opened for the first sound, and tried only once.
    mixer: Option<Option<Mixer<DefaultBackend>>>,
    volumes: Volumes,
    /// The score that a screen has asked for since the last frame.
    featured: Option<&'static str>,
    /// The tick that was heard last.
    tick: u32,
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
        let score = self.featured.take().unwrap_or(region);
        if let Some(mixer) = self.mixer() {
            mixer.set_mood(score, darkness);
            mixer.set_muffled(false);
            mixer.set_dreaming(false);
        }
    }

    /// Plays this score in place of all that the next frame's world would sound like.
    pub fn feature(&mut self, score: &'static str) {
        self.featured = Some(score);
    }

    /// Plays a frame of a game: the music of the place, and what has just happened.
    pub fn accompany(&mut self, content: &Content, moment: &Moment, panes: &[Pane]) {
        if let Some(score) = self.featured {
            return self.set_mood(score, 0.0);
        }
        let (state, world) = (&moment.state, &content.world);
        let spirit = our_heroes(moment).find(|&hero| state.is_spirit(world, hero));
        let listener = spirit.or(moment.hero).unwrap_or(Hero::Pip);
        let region = &content.scenery(state[listener].room).region;
        let boss = our_heroes(moment).find_map(|hero| awake_boss(world, state, hero));
        let score = boss.and_then(|boss| Boss::of(&world[boss.kind])).map(|boss| boss.score);
        let is_running = std::mem::replace(&mut self.tick, state.tick) != state.tick;
        let heard = our_heroes(moment).map(|hero| ambience::around(world, state, hero));
        if let Some(mixer) = self.mixer() {
            mixer.set_mood(score.unwrap_or(region), state.darkness().to_num());
            mixer.set_muffled(our_heroes(moment).all(|hero| state[hero].is_under_water()));
            mixer.set_dreaming(our_heroes(moment).any(|hero| state[hero].dream.is_running()));
            if is_running {
                mixer.sustain(heard.fold(Levels::default(), Levels::louder));
            }
        }
        moment.events.iter().for_each(|&event| self.play_event(world, event, panes));
    }

    pub fn play_cue(&mut self, cue: Cue) {
        self.play_cue_of(cue, "");
    }

    /// As this kind of thing makes it, such as a villager in their own voice.
    pub fn play_cue_of(&mut self, cue: Cue, kind: &str) {
        if let Some(mixer) = self.mixer() {
            mixer.play(&format!("{cue:?}.{kind}"), Decibels::IDENTITY, Panning::CENTER);
        }
    }

    /// Plays an event from its side of the nearest pane.
    fn play_event(&mut self, world: &World, event: Event, panes: &[Pane]) {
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
            let thing = event.thing.map_or("", |kind| &world[kind].name);
            mixer.play(&format!("{:?}.{thing}", event.kind), volume, side);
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
    use EventKind::*;
    matches!(kind, Pinged | Counted | CountEnded | Downed | Travelled | StoryEnded)
        || matches!(kind, WishMade | RelicTaken | Rested | Dawned | Dusked | BossDefeated)
        || matches!(kind, MissionTaken | MissionDone | ErrandDone | SealLit | Passed | RunEnded)
        || matches!(kind, Blessed | Avenged)
}
