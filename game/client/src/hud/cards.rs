//! The story's turning points, one card at a time: the opening, the wish, a relic, a boss.

use super::bosses::{BOSSES, Boss};
use super::{RelicWords, icon_of, our_heroes, pane_of, prompt, with_keys_named};
use crate::app::Devices;
use crate::art::Art;
use crate::camera::Pane;
use crate::controls::Action;
use crate::stage::Moment;
use crate::widgets::{self, CREAM, FADE_SECONDS, GOLD, MIDDLE, MIST};
use macroquad::prelude::*;
use std::collections::VecDeque;
use wishfall_sim::{EventKind, Hero, Input, Relic, State, World};

/// Where a card's top goes. It is low when a hero, or their speech, would be behind it.
const HIGH: f32 = 40.0;
const LOW: f32 = 208.0;
const CLEAR_OF_HIGH: f32 = 190.0;
/// A game that is younger than this when it is first shown is a new one.
const NEW_GAME_TICKS: u32 = 60;
const SECONDS_A_LINE: f32 = 1.6;
const OPENING: [&str; 3] = [
    "A wish made on a falling star hardens into a relic.",
    "Last night, a star fell on Dawnfield.",
    "Two strangers went after it. One of them wanted no company.",
];

#[derive(Clone, Copy, PartialEq)]
enum Card {
    Opening,
    Wish,
    Found(Relic),
    Beaten(&'static Boss),
}

impl Card {
    /// How long it lets the event itself be seen first, and how long it then stays.
    fn seconds(self) -> (f32, f32) {
        match self {
            Self::Opening => (0.0, 8.0),
            Self::Wish => (2.5, 8.0),
            Self::Found(_) => (0.3, 6.0),
            Self::Beaten(_) => (3.0, 8.0),
        }
    }
}

/// The steps of the story that cannot be taken back, and so are read from the confirmed state.
#[derive(Clone, Copy)]
pub struct Milestones {
    has_wished: bool,
    /// For each of [`BOSSES`].
    beaten: [bool; 3],
    pub has_ended: bool,
}

impl Milestones {
    /// `world` is the surface, wherever the heroes are.
    pub(super) fn of(world: &World, confirmed: &State) -> Self {
        Self {
            has_wished: confirmed.wished_after > 0,
            beaten: BOSSES.each_ref().map(|boss| boss.is_beaten(world, confirmed)),
            has_ended: confirmed.story_has_ended(world),
        }
    }

    fn beaten_since(self, earlier: Self) -> Option<&'static Boss> {
        let place = (0..BOSSES.len()).rfind(|&place| self.beaten[place] && !earlier.beaten[place]);
        place.map(|place| &BOSSES[place])
    }
}

#[derive(Default)]
pub(super) struct Cards {
    waiting: VecDeque<Card>,
    /// For how long the first has been the first.
    seconds: f32,
    seen: Option<Milestones>,
    has_seen_the_surface: bool,
    /// Settled as a card appears, so that it never jumps.
    top: Option<f32>,
}

impl Cards {
    pub fn is_opening(&self) -> bool {
        self.waiting.front() == Some(&Card::Opening)
    }

    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn follow(&mut self, moment: &Moment, now: Milestones, world: &World, seconds: f32) {
        let state = &moment.state;
        let is_on_the_surface = state.floor().is_none();
        let is_first_sight = is_on_the_surface && !self.has_seen_the_surface;
        self.has_seen_the_surface |= is_on_the_surface;
        // A game that began in the Hollow is old by the time that its story starts.
        let began_below = self.seen.is_some() || state.life.records.deepest[0].depth > 0;
        let has_not_set_out = || {
            world.room_ids().filter(|room| state.visited.has(room.flag())).count() == 1
                && !now.has_wished
        };
        let is_new_game = is_first_sight
            && state.pip.room == world.start.room
            && (state.tick < NEW_GAME_TICKS || began_below && has_not_set_out());
        self.waiting.extend(match self.seen.replace(now) {
            _ if is_new_game => Some(Card::Opening),
            Some(seen) if now.has_wished && !seen.has_wished => Some(Card::Wish),
            seen => seen.and_then(|seen| now.beaten_since(seen)).map(Card::Beaten),
        });
        for event in moment.events.iter().filter(|event| event.kind == EventKind::RelicTaken) {
            let card = Relic::ALL.get(usize::from(event.amount)).copied().map(Card::Found);
            self.waiting.extend(card.filter(|card| !self.waiting.contains(card)));
        }

        let Some((delay, length)) = self.waiting.front().map(|card| card.seconds()) else { return };
        self.seconds += seconds;
        let moves = Input::LEFT | Input::RIGHT | Input::JUMP | Input::GRAB;
        let is_playing = our_heroes(moment).any(|hero| moment.state[hero].held.intersects(moves));
        if self.is_opening() && is_playing {
            self.seconds = self.seconds.max(length - FADE_SECONDS);
        }
        if self.seconds > delay + length {
            self.waiting.pop_front();
            (self.seconds, self.top) = (0.0, None);
        }
    }

    pub fn draw(&mut self, devices: &Devices, moment: &Moment, panes: &[Pane]) {
        let Some(&card) = self.waiting.front() else { return };
        let (art, (delay, length)) = (&devices.art, card.seconds());
        let opacity = widgets::fade(self.seconds - delay, length);
        if opacity == 0.0 {
            return;
        }
        let height_of = |hero: Hero| pane_of(panes, hero).on_canvas(moment.heroes[hero.index()]).y;
        let is_in_the_way = our_heroes(moment).any(|hero| height_of(hero) < CLEAR_OF_HIGH);
        let look =
            Look { top: *self.top.get_or_insert(if is_in_the_way { LOW } else { HIGH }), opacity };
        match card {
            Card::Opening => draw_opening(art, self.seconds, look),
            Card::Wish => {
                let up = prompt(devices, moment, Hero::Pip, Action::Up);
                let rest = format!("Hold [{up}] at a lantern to rest until morning or night.");
                let story =
                    "Pip will not say what she wished for. But the sun has never set so early.";
                draw_card(art, "The sky begins to turn", &[(story, CREAM), (&rest, MIST)], look);
            }
            Card::Found(relic) => draw_relic(devices, moment, relic, look),
            Card::Beaten(&Boss { aftermath: [heading, story, onward], .. }) => {
                draw_card(art, heading, &[(story, CREAM), (onward, MIST)], look);
            }
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Look {
    pub top: f32,
    pub opacity: f32,
}

fn draw_opening(art: &Art, seconds: f32, look: Look) {
    let lines: Vec<_> = (0u8..)
        .zip(OPENING)
        .map(|(place, line)| {
            let age = seconds - FADE_SECONDS - f32::from(place) * SECONDS_A_LINE;
            (line, CREAM.with_alpha(widgets::fade(age, f32::INFINITY)))
        })
        .collect();
    draw_card(art, "The Fallen Star", &lines, look);
}

pub(super) fn draw_card(
    art: &Art,
    heading: &str,
    lines: &[(&str, Color)],
    Look { top, opacity }: Look,
) {
    widgets::band(art, top, 42.0 + 15.0 * lines.len() as f32, opacity);
    widgets::centred(art, heading, top + 7.0, 2.0, GOLD.with_alpha(opacity));
    for (row, (line, colour)) in lines.iter().enumerate() {
        let top = top + 37.0 + 15.0 * row as f32;
        widgets::centred(art, line, top, 1.0, colour.with_alpha(colour.a * opacity));
    }
}

fn draw_relic(devices: &Devices, moment: &Moment, relic: Relic, look: Look) {
    let (art, hero, words) = (&devices.art, relic.hero(), RelicWords::of(relic));
    let named = |text: &str| with_keys_named(text, |action| prompt(devices, moment, hero, action));
    let has_choice = moment.state.bag.relics_of(hero).count() > 1;
    let whose = match moment.hero {
        Some(ours) if ours != hero => format!("{hero:?} has found it."),
        _ if has_choice => named(&format!(
            "{hero:?}'s.  {{next}} changes relic, and the Bag in the menu tells more."
        )),
        _ => format!("{hero:?}'s first relic."),
    };
    let how = named(words.how);
    draw_card(art, words.title, &[(&how, CREAM), (&whose, MIST)], look);
    let aside = art.font.width(words.title).max(art.font.width(&how) / 2.0) + 34.0;
    let at = vec2(MIDDLE - aside, look.top + 36.0);
    icon_of(art, relic).draw_scaled(at, Vec2::splat(3.0), WHITE.with_alpha(look.opacity));
}
