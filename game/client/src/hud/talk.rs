//! What people say to a hero, and what the noticeboard says. Like all speech, it is only shown.

use super::dialogue::LETTERS_A_SECOND;
use super::speech::{Bubble, Speaker};
use crate::app::Devices;
use crate::audio::Cue;
use crate::camera::Pane;
use crate::stage::Moment;
use crate::view::place_of;
use crate::village::{Occasion, Quest, Said, Standing, name_of};
use macroquad::prelude::*;
use wishfall_sim::{Behaviour, Event, EventKind, Hero, KindId, Source, World};

/// How long a line stays once it is all there, and how much longer for each letter.
const READING_SECONDS: f32 = 2.0;
const SECONDS_A_LETTER: f32 = 0.035;
/// Clears the tallest hat.
const HEADROOM: f32 = 38.0;

#[derive(Default)]
pub(super) struct Talk {
    said: Said,
    /// To each hero.
    remarks: [Option<Remark>; 2],
}

struct Remark {
    slot: usize,
    speaker: KindId,
    text: String,
    seconds: f32,
}

impl Talk {
    pub fn follow(&mut self, devices: &mut Devices, moment: &Moment, panes: &[Pane], seconds: f32) {
        for remark in &mut self.remarks {
            remark.take_if(|remark| {
                remark.seconds += seconds;
                let (thing, letters) = (&moment.state.entities[remark.slot], remark.text.len());
                let length = letters as f32 * (SECONDS_A_LETTER + LETTERS_A_SECOND.recip());
                remark.seconds > length + READING_SECONDS
                    || !(thing.is_live() && thing.kind == remark.speaker)
            });
        }
        for event in &moment.events {
            let (Source::Entity(slot), Some(speaker)) = (event.source, event.thing) else {
                continue;
            };
            let Some(hero) = doer_of(event) else { continue };
            let Some(text) = self.answer(&devices.surface.world, moment, event, (speaker, hero))
            else {
                continue;
            };
            if panes.iter().any(|pane| pane.sight.contains(place_of(event.at))) {
                devices.audio.play_cue_of(Cue::PersonSpeaks, &devices.content.world[speaker].name);
            }
            // Nobody says two things at once.
            self.remarks[hero.partner().index()].take_if(|other| other.speaker == speaker);
            self.remarks[hero.index()] =
                Some(Remark { slot: slot.into(), speaker, text, seconds: 0.0 });
        }
    }

    pub fn take_words_to(&mut self, hero: Hero) -> String {
        self.remarks[hero.index()].take().map(|remark| remark.text).unwrap_or_default()
    }

    /// Returns the bubbles.
    pub fn draw(&self, devices: &Devices, moment: &Moment, panes: &[Pane]) -> Vec<Rect> {
        let (art, world, mut drawn) = (&devices.art, &devices.content.world, Vec::new());
        for (remark, hero) in self.remarks.iter().zip(Hero::BOTH) {
            let Some(remark) = remark else { continue };
            let feet = place_of(moment.state.entities[remark.slot].body.at);
            let showing = panes.iter().filter(|pane| pane.sight.contains(feet - Vec2::Y));
            let Some(pane) = showing.max_by_key(|pane| pane.hero == Some(hero)) else { continue };
            let is_written = world[remark.speaker].behaviour == Behaviour::Noticeboard;
            let (name, letters) = match is_written {
                true => ("Noticeboard", usize::MAX),
                false => {
                    (name_of(&world[remark.speaker]), (remark.seconds * LETTERS_A_SECOND) as usize)
                }
            };
            let bubble = Bubble { speaker: Speaker::Named(name), text: &remark.text, letters };
            let mouth = pane.on_canvas(feet - Vec2::Y * HEADROOM).round();
            drawn.push(bubble.draw(art, pane, mouth, drawn.last().copied()));
        }
        drawn
    }

    fn answer(
        &mut self,
        surface: &World,
        moment: &Moment,
        event: &Event,
        (speaker, hero): (KindId, Hero),
    ) -> Option<String> {
        let occasion = match event.kind {
            EventKind::Robbed => Occasion::Robbed,
            EventKind::HarmlessHurt => Occasion::Struck,
            EventKind::Talked => {
                let reply = self.said.reply(surface, &moment.state, speaker);
                let words = [reply, business_of(surface, moment, hero)].into_iter().flatten();
                match words.collect::<Vec<_>>()[..] {
                    [] => Occasion::Greeted,
                    ref words => return Some(words.join(" ")),
                }
            }
            EventKind::Read if surface[speaker].behaviour == Behaviour::Noticeboard => {
                return Some(notice(surface, moment));
            }
            _ => return None,
        };
        self.said.next((surface, &moment.state), (speaker, hero), occasion).map(str::to_owned)
    }
}

/// The hero who did it, for an event of a thing whose amount says so.
pub fn doer_of(event: &Event) -> Option<Hero> {
    Hero::BOTH.get(usize::from(event.amount)).copied()
}

/// What the giver says of a mission that this hero has just taken or handed in.
pub fn business_of<'w>(surface: &'w World, moment: &Moment, hero: Hero) -> Option<&'w str> {
    moment.events.iter().filter(|event| event.source == Source::Hero(hero)).find_map(|event| {
        let mission = surface.missions.get(usize::from(event.amount))?;
        match event.kind {
            EventKind::MissionTaken => Some(mission.asks.as_str()),
            EventKind::MissionDone => Some(mission.thanks.as_str()),
            _ => None,
        }
    })
}

fn notice(surface: &World, moment: &Moment) -> String {
    match Quest::errand(surface, &moment.state) {
        None => "Paid, with thanks. There is another note underneath.".to_owned(),
        Some(errand) if errand.standing == Standing::Underway && errand.tally.found > 0 => {
            format!("{} So far, {}.", errand.goal, errand.progress())
        }
        Some(errand) => {
            format!("{} It pays {} coins.", errand.goal, moment.state.life.errand.coins)
        }
    }
}
