//! One save or a new game: which hero to be, and exporting or deleting it.

use super::{Frame, Origin, Screen, slots::Slots};
use crate::hud::completion_parts;
use crate::options::{Beginning, Mode, Plan};
use crate::platform;
use crate::storage::{Saves, Slot};
use crate::widgets::{self, MIDDLE, MIST, Menu, Row};
use macroquad::prelude::*;
use wishfall_netcode::Seat;
use wishfall_sim::State;

const HEROES: [(Seat, &str, &str); 2] = [
    (Seat::First, "pip", "Crawls, and picks locks"),
    (Seat::Second, "gable", "Flies, but not in sunlight"),
];
const PORTRAITS_HEIGHT: f32 = 88.0;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Play(Seat),
    Export,
    /// Asks, or takes the question back.
    Doubt,
    Delete,
    Back,
}

pub struct SlotPage {
    mode: Mode,
    slot: Option<Slot>,
    menu: Menu,
    asks_about_deleting: bool,
}

impl SlotPage {
    pub(super) fn new(mode: Mode, slot: Option<Slot>) -> Self {
        Self { mode, slot, menu: Menu::default(), asks_about_deleting: false }
    }

    pub(super) fn run(mut self, frame: &mut Frame) -> Screen {
        let (rows, couch) = (self.rows(), matches!(self.mode, Mode::Couch));
        let heading = if couch { "Pip and Gable" } else { "Who are you?" };
        let area = frame.panel(heading, 290.0, PORTRAITS_HEIGHT + rows.len() as f32 * Menu::ROW);
        let mut chosen = frame
            .choose(&mut self.menu, &rows, area.y + PORTRAITS_HEIGHT, area.w)
            .map(|(choice, _)| choice);
        let selected = rows[self.menu.selected].id;

        for (seat, sheet, knack) in HEROES {
            let feet = vec2(MIDDLE + (seat.index() as f32 - 0.5) * 146.0, area.y + 66.0);
            let (art, is_picked) = (&frame.devices.art, couch || selected == Choice::Play(seat));
            let sprite = art
                .animation(sheet, if is_picked { "cheer" } else { "idle" })
                .at(get_time() as f32 * 60.0);
            sprite.draw_scaled(
                feet,
                vec2(if seat == Seat::First { 2.0 } else { -2.0 }, 2.0),
                WHITE,
            );
            widgets::label(art, knack, feet + vec2(-art.font.width(knack) / 2.0, 5.0), 1.0, MIST);
            if frame.has_tap_in(Rect::new(feet.x - 60.0, area.y, 120.0, PORTRAITS_HEIGHT)) {
                chosen = Some(Choice::Play(seat));
            }
        }

        let save = self.slot.as_ref().and_then(|slot| slot.save.clone().ok());
        if let Some(save) = &save {
            let world = &frame.devices.content.world;
            let completion =
                State::resume(world, save.progress(&frame.devices.content)).completion(world);
            let found = format!("{}   {} coins", completion_parts(&completion), save.coins);
            widgets::banner(&frame.devices.art, &found, area.bottom() + 12.0, MIST);
        }
        match (chosen.or(frame.went_back().then_some(Choice::Back)), &self.slot) {
            (Some(Choice::Play(seat)), _) => {
                let plan = Plan {
                    mode: self.mode,
                    beginning: save.map_or(Beginning::New, Beginning::Save),
                    seat,
                    hollow: None,
                };
                return Screen::play(frame.devices, plan, frame.options, Origin::Menu);
            }
            (Some(Choice::Export), _) => {
                save.into_iter().for_each(|save| platform::copy_text(&save.text()));
                frame
                    .devices
                    .toast
                    .tell("The save is copied as text. Keep it, or import it on another device.");
            }
            (Some(Choice::Delete), Some(slot)) => {
                Saves::open(frame.options)
                    .delete(slot)
                    .unwrap_or_else(|sentence| frame.devices.toast.tell(sentence));
                return Slots::open(frame, self.mode);
            }
            (Some(Choice::Doubt | Choice::Delete), _) => self.asks_about_deleting ^= true,
            (Some(Choice::Back), _) => return Slots::open(frame, self.mode),
            (None, _) => {}
        }
        Screen::Slot(self)
    }

    fn rows(&self) -> Vec<Row<Choice>> {
        let mut rows = match self.mode {
            Mode::Couch => vec![Row::new(Choice::Play(Seat::First), "Play")],
            _ => vec![
                Row::new(Choice::Play(Seat::First), "Play as Pip"),
                Row::new(Choice::Play(Seat::Second), "Play as Gable"),
            ],
        };
        // "No" takes the place of "Delete", so that a double click deletes nothing.
        if self.asks_about_deleting {
            rows.extend([
                Row::new(Choice::Delete, "Yes, delete it for good"),
                Row::new(Choice::Doubt, "No, keep it"),
            ]);
        } else if self.slot.is_some() {
            rows.extend([Row::new(Choice::Export, "Export"), Row::new(Choice::Doubt, "Delete")]);
        }
        rows.push(Row::new(Choice::Back, "Back"));
        rows
    }
}
