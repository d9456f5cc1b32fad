//! The world map: the rooms that have been visited, both heroes, what is left to do, and travel
//! between lanterns.

mod chart;
mod journey;
mod marks;
mod picture;
mod viewport;

use super::Frame;
use crate::art::Art;
use crate::audio::Cue;
use crate::controls::{Action, Device, InputEvent, Nav, Scheme};
use crate::hud::{completion_parts, region_title};
use crate::stage::Moment;
use crate::view::area_of;
use crate::widgets::{self, CREAM, GOLD, MIST};
use chart::Chart;
use journey::Journey;
use macroquad::prelude::*;
use picture::Picture;
use viewport::{Viewport, WINDOW};
use wishfall_sim::{FlagId, Floor, Hero, RoomId, World};

const PANEL: Rect = Rect { x: 4.0, y: 4.0, w: 632.0, h: 352.0 };
const CONFIRM_BUTTON: Rect = Rect { x: 440.0, y: 330.0, w: 92.0, h: 21.0 };
const BACK_BUTTON: Rect = Rect { x: 536.0, ..CONFIRM_BUTTON };
const TRAVEL_BUTTON: Rect = Rect { x: 248.0, ..CONFIRM_BUTTON };
const JOURNAL_BUTTON: Rect = Rect { x: 344.0, ..CONFIRM_BUTTON };
/// Like the keys of any menu, these cannot be rebound.
const TRAVEL_KEYS: [&str; 2] = ["T", "West"];
const JOURNAL_KEYS: [&str; 2] = ["J", "North"];
/// In pixels of the screen: a second of holding, and a tap too short for any frame to see.
const PAN_A_SECOND: f32 = 220.0;
const NUDGE: f32 = 12.0;

pub(super) struct Map {
    viewport: Viewport,
    chart: Option<Box<Chart>>,
    is_choosing_a_lantern: bool,
}

pub(super) enum Outcome {
    Open(Map),
    Closed,
    Journal(Map),
    Travel(Hero, FlagId),
}

impl Map {
    /// A spirit is off the map, so theirs opens on the living.
    pub fn around(world: &World, moment: &Moment) -> Self {
        let ours = moment.hero.unwrap_or(Hero::Pip);
        let is_away = moment.state.is_spirit(world, ours);
        let centre = if is_away { moment.heroes[ours.partner().index()] } else { moment.focus() };
        Self { viewport: Viewport::around(centre), chart: None, is_choosing_a_lantern: false }
    }

    /// Only one who `plays` can travel.
    pub fn run(mut self, frame: &mut Frame, moment: &Moment, plays: bool) -> Outcome {
        let (content, state) = (frame.devices.content.clone(), &moment.state);
        let chart = self.chart.take().filter(|chart| chart.is_true_of(state));
        let chart = chart.unwrap_or_else(|| Box::new(Chart::of(&content, state)));
        let offer = Journey::on_offer(&content.world, moment).filter(|_| plays);
        let asks_to_travel =
            TRAVEL_KEYS.iter().any(|key| frame.has_key(key)) || frame.has_tap_in(TRAVEL_BUTTON);
        if asks_to_travel && offer.is_some() {
            self.is_choosing_a_lantern = true;
            self.viewport.show_everything();
        }
        // Online, a hero can be knocked away from the lantern meanwhile.
        self.is_choosing_a_lantern &= offer.is_some();
        let journey = offer.as_ref().filter(|_| self.is_choosing_a_lantern);
        let confirms = frame.input.contains(&InputEvent::Nav(Nav::Confirm))
            || frame.has_tap_in(CONFIRM_BUTTON);
        let sets_out = match journey {
            Some(journey) => self.choose_lantern(frame, journey) || confirms,
            None => {
                self.look_around(frame, confirms);
                false
            }
        };
        self.viewport.settle(chart.known, frame.seconds);

        let art = &frame.devices.art;
        let picture =
            Picture { art, content: &content, state, chart: &chart, viewport: &self.viewport };
        draw(&picture, journey);
        draw_controls(art, frame.devices.inputs.devices[0], offer.is_some(), journey.is_some());

        let asks_for_journal =
            JOURNAL_KEYS.iter().any(|key| frame.has_key(key)) || frame.has_tap_in(JOURNAL_BUTTON);
        let goes_back = frame.went_back() || frame.has_tap_in(BACK_BUTTON);
        match journey {
            Some(journey) if sets_out => {
                Outcome::Travel(journey.traveller, journey.chosen(&self.viewport))
            }
            Some(_) if goes_back => Outcome::Open(Self::around(&content.world, moment)),
            None if asks_for_journal => Outcome::Journal(self),
            _ if goes_back || (has_map_key(frame) && !asks_to_travel) => Outcome::Closed,
            _ => Outcome::Open(Self { chart: Some(chart), ..self }),
        }
    }

    fn choose_lantern(&mut self, frame: &mut Frame, journey: &Journey) -> bool {
        let before = self.viewport.cursor;
        let sets_out = journey.steer(&mut self.viewport, frame.input);
        if self.viewport.cursor != before {
            frame.devices.audio.play_cue(Cue::Move);
        }
        sets_out
    }

    fn look_around(&mut self, frame: &mut Frame, zooms: bool) {
        let held = frame.devices.inputs.steering();
        self.viewport.push(held * PAN_A_SECOND * frame.seconds);
        for event in frame.input {
            match *event {
                InputEvent::Nav(nav) if held == Vec2::ZERO => {
                    self.viewport.push(nav.direction() * NUDGE)
                }
                InputEvent::Point { at, pressed: true } if WINDOW.contains(at) => {
                    self.viewport.point_at(at)
                }
                _ => {}
            }
        }
        if zooms {
            self.viewport.zoom();
            frame.devices.audio.play_cue(Cue::Move);
        }
    }
}

fn has_map_key(frame: &Frame) -> bool {
    let keys = [Scheme::Keyboard, Scheme::CouchPip, Scheme::CouchGable, Scheme::Pad]
        .map(|scheme| frame.devices.settings.now.controls.names(scheme, Action::Map));
    keys.concat().into_iter().any(|key| frame.has_key(key))
}

fn draw(picture: &Picture, journey: Option<&Journey>) {
    let &Picture { art, content, chart, viewport, .. } = picture;
    let has_cursor =
        |room: &RoomId| area_of(content.world[*room].bounds()).contains(viewport.cursor);
    let pointed = chart.rooms.iter().copied().find(has_cursor);
    widgets::veil(art);
    widgets::panel(art, PANEL);
    picture.draw_rooms(pointed);
    if let Some(journey) = journey {
        picture.draw_heroes();
        journey.draw(art, viewport);
        let advice = "A partner who is at a lantern comes too. Any other can follow from the menu.";
        widgets::centred(art, advice, WINDOW.bottom() + 11.0, 1.0, MIST);
    } else {
        picture.draw_marks();
        picture.draw_heroes();
        picture.draw_cursor();
        picture.draw_legend();
    }
    draw_heading(picture, pointed);
}

fn draw_heading(&Picture { art, content, state, .. }: &Picture, pointed: Option<RoomId>) {
    let scenery = pointed.map(|room| content.scenery(room));
    let title = format!("{:.26}", scenery.map_or("Map", |scenery| &scenery.title));
    widgets::label(art, &title, vec2(WINDOW.x + 2.0, 6.0), 2.0, GOLD);
    let region = scenery.map(|scenery| region_title(&scenery.region)).unwrap_or_default();
    let (whole, parts) = match state.floor() {
        Some(Floor::CAMP) => ("The Hollow".to_owned(), String::new()),
        Some(Floor { seed, depth }) => (format!("Floor {depth}"), format!("Seed {seed}")),
        None => {
            let completion = state.completion(&content.world);
            (format!("{}% complete", completion.percent()), completion_parts(&completion))
        }
    };
    for (text, top, colour) in [(format!("{region}     {whole}"), 7.0, CREAM), (parts, 19.0, MIST)]
    {
        widgets::flush_right(art, &text, vec2(WINDOW.right(), top), colour);
    }
}

fn draw_controls(art: &Art, device: Device, can_travel: bool, is_choosing: bool) {
    let (steering, keys) = match device {
        Device::Keyboard => ("Arrows or a click", ["T: ", "J: ", "Enter: ", "Esc: "]),
        Device::Pad => ("Stick", ["X: ", "Y: ", "A: ", "B: "]),
        Device::Touch => ("Tap", [""; 4]),
    };
    let (aim, deeds) = match is_choosing {
        true => ("choose a lantern", [None, None, Some("Go there"), Some("Back")]),
        false => (
            "look around",
            [can_travel.then_some("Travel"), Some("Journal"), Some("Zoom"), Some("Close")],
        ),
    };
    let at = vec2(WINDOW.x + 2.0, CONFIRM_BUTTON.y + 5.0);
    widgets::label(art, &format!("{steering}: {aim}"), at, 1.0, CREAM);
    for ((area, key), deed) in [TRAVEL_BUTTON, JOURNAL_BUTTON, CONFIRM_BUTTON, BACK_BUTTON]
        .into_iter()
        .zip(keys)
        .zip(deeds)
    {
        deed.into_iter().for_each(|deed| widgets::button(art, area, &format!("{key}{deed}")));
    }
}
