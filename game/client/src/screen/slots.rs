//! Choosing a save, or a new game.

use super::{Frame, Screen, slot::SlotPage};
use crate::art::Art;
use crate::controls::InputEvent;
use crate::hud::{icon_of, region_title};
use crate::options::Mode;
use crate::platform;
use crate::storage::{Save, Saves, Slot, seconds_since_1970};
use crate::widgets::{Menu, Row, clock};
use macroquad::prelude::*;
use wishfall_content::Content;
use wishfall_sim::{Relic, State};

const SAVES_A_PAGE: usize = 6;
const WIDTH: f32 = 612.0;
const RELICS_FROM: f32 = 280.0;

#[derive(Clone, Copy)]
enum Choice {
    Save(usize),
    More,
    New,
    Import,
    Back,
}

pub struct Slots {
    mode: Mode,
    slots: Vec<Slot>,
    page: usize,
    menu: Menu,
}

impl Slots {
    pub(super) fn open(frame: &mut Frame, mode: Mode) -> Screen {
        let slots = Saves::open(frame.options)
            .list()
            .inspect_err(|sentence| frame.devices.toast.tell(sentence));
        Screen::Slots(Self {
            mode,
            slots: slots.unwrap_or_default(),
            page: 0,
            menu: Menu::default(),
        })
    }

    pub(super) fn run(mut self, frame: &mut Frame) -> Screen {
        let pages = self.slots.len().div_ceil(SAVES_A_PAGE);
        let shown = self.slots.iter().enumerate().skip(self.page * SAVES_A_PAGE).take(SAVES_A_PAGE);
        let mut rows: Vec<_> =
            shown.map(|(index, slot)| row_for(&frame.devices.content, index, slot)).collect();
        rows.extend(
            (pages > 1).then(|| {
                Row::new(Choice::More, format!("More saves ({} of {pages})", self.page + 1))
            }),
        );
        rows.extend([
            Row::new(Choice::New, "New game"),
            Row::new(Choice::Import, "Import a copied save"),
            Row::new(Choice::Back, "Back"),
        ]);

        if frame.input.contains(&InputEvent::Paste) {
            return self.import(frame, macroquad::miniquad::window::clipboard_get());
        }
        let area = frame.panel("Which game?", WIDTH, rows.len() as f32 * Menu::ROW);
        let chosen = frame.choose(&mut self.menu, &rows, area.y, area.w).map(|(choice, _)| choice);
        for (place, row) in rows.iter().enumerate() {
            if let Choice::Save(index) = row.id
                && let Ok(save) = &self.slots[index].save
            {
                let row = Rect { y: area.y + place as f32 * Menu::ROW, h: Menu::ROW, ..area };
                draw_relics(&frame.devices.art, save, row);
            }
        }
        match chosen.or(frame.went_back().then_some(Choice::Back)) {
            None => {}
            Some(Choice::Save(index)) => match &self.slots[index].save {
                Ok(_) => {
                    return Screen::Slot(SlotPage::new(
                        self.mode,
                        Some(self.slots.swap_remove(index)),
                    ));
                }
                Err(sentence) => frame.devices.toast.tell(sentence),
            },
            Some(Choice::More) => {
                self.page = (self.page + 1) % pages;
                self.menu.selected =
                    (self.slots.len() - self.page * SAVES_A_PAGE).min(SAVES_A_PAGE);
            }
            Some(Choice::New) => return Screen::Slot(SlotPage::new(self.mode, None)),
            Some(Choice::Import) => return self.import(frame, platform::ask_for_paste()),
            Some(Choice::Back) => return Screen::title(),
        }
        Screen::Slots(self)
    }

    fn import(self, frame: &mut Frame, pasted: Option<String>) -> Screen {
        let text = pasted
            .filter(|text| text.contains('{'))
            .ok_or("Copy a save first, with Export on the other device.".to_owned());
        let imported = text.and_then(|text| {
            Saves::open(frame.options).import(&text, &frame.devices.content.world)
        });
        frame.devices.toast.tell(imported.err().unwrap_or("The save is imported.".to_owned()));
        Self::open(frame, self.mode)
    }
}

fn row_for(content: &Content, index: usize, slot: &Slot) -> Row<Choice> {
    let Ok(save) = &slot.save else {
        return Row::new(Choice::Save(index), "A save that cannot be read").showing("Why?");
    };
    let progress = save.progress(content);
    let state = State::resume(&content.world, progress);
    let lantern = content.scenery(state.lantern.room);
    let place = match progress.run {
        Some(run) => format!("The Hollow: floor {}", run.floor.depth),
        None => format!("{:.20}: {:.26}", region_title(&lantern.region), lantern.title),
    };
    let finished = if state.story_has_ended(&content.world) { " *" } else { "" };
    let percent = state.completion(&content.world).percent();
    let details = format!("{percent}%   {}   {}", clock(save.ticks as usize), age(save));
    Row::new(Choice::Save(index), place + finished).showing(details)
}

/// Between a row's place and its details. Those not found yet are shadows.
fn draw_relics(art: &Art, save: &Save, row: Rect) {
    for (place, relic) in (0u8..).zip(Relic::ALL) {
        let at = vec2(row.x + RELICS_FROM + 16.0 * f32::from(place), row.center().y);
        let tint = if save.relics.contains(&relic) { WHITE } else { BLACK.with_alpha(0.6) };
        icon_of(art, relic).draw_scaled(at, Vec2::ONE, tint);
    }
}

fn age(save: &Save) -> String {
    match seconds_since_1970().saturating_sub(save.saved_at) / 60 {
        0 => "just now".to_owned(),
        minutes @ 1..120 => format!("{minutes} min ago"),
        minutes @ 120..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}
