//! The ways to come by a seed, which the title screen and the seed stone share.

use crate::parse_seed;
use crate::screen::Frame;
use crate::screen::keypad::{Key, Keypad};
use crate::seeds::{daily_seed, random_seed};
use crate::widgets::{self, MIST, Menu, Row};
use wishfall_sim::Records;

const SYMBOLS: &[u8] = b"0123456789- 'ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const WIDTH: f32 = 300.0;
const NOTE_HEIGHT: f32 = 32.0;

#[derive(Clone, Copy)]
pub(super) enum Source {
    Daily,
    Random,
    Typed,
}

impl Source {
    pub fn rows<T>(choice: fn(Self) -> T) -> [Row<T>; 3] {
        [
            (Self::Daily, "Today's seed"),
            (Self::Random, "A random seed"),
            (Self::Typed, "Type a seed"),
        ]
        .map(|(source, text)| Row::new(choice(source), text))
    }

    pub fn note(self, records: &Records) -> String {
        match self {
            Self::Daily => {
                let seed = daily_seed();
                format!("Seed {seed}, the same for everyone today.{}", best_on(seed, records))
            }
            Self::Random => "A maze that you have not seen before.".to_owned(),
            Self::Typed => {
                "A number or any words. One seed always makes the same floors.".to_owned()
            }
        }
    }
}

/// A sentence to add to another, if the records know the seed.
pub(super) fn best_on(seed: u32, records: &Records) -> String {
    let best = records.deepest.iter().find(|best| best.depth > 0 && best.seed == seed);
    best.map(|best| format!(" Your best on it is floor {}.", best.depth)).unwrap_or_default()
}

#[derive(Default)]
pub(super) struct Picker {
    menu: Menu,
    keypad: Option<Keypad>,
}

impl Picker {
    pub fn is_typing(&self) -> bool {
        self.keypad.is_some()
    }

    /// A page like [`Frame::page`], with a note on the selected row.
    pub fn choose<T: Copy>(
        &mut self,
        frame: &mut Frame,
        heading: &str,
        rows: &[Row<T>],
        note: impl Fn(T) -> String,
    ) -> Option<(T, i32)> {
        let height = rows.len() as f32 * Menu::ROW;
        let area = frame.panel(heading, WIDTH, height + NOTE_HEIGHT);
        let chosen = frame.choose(&mut self.menu, rows, area.y, area.w);
        let note = note(rows[self.menu.selected].id);
        widgets::paragraph(&frame.devices.art, &note, area.y + height + 7.0, area.w - 16.0, MIST);
        chosen.or(rows.last().filter(|_| frame.went_back()).map(|row| (row.id, 1)))
    }

    /// A typed one comes later, from [`Self::type_on`].
    pub fn take_from(&mut self, source: Source) -> Option<u32> {
        match source {
            Source::Daily => Some(daily_seed()),
            Source::Random => Some(random_seed()),
            Source::Typed => {
                self.keypad = Some(Keypad::of(SYMBOLS));
                None
            }
        }
    }

    pub fn type_on(&mut self, frame: &mut Frame) -> Option<u32> {
        let keypad = self.keypad.as_mut()?;
        let key = keypad.run(frame, "Which seed?", "A number, or any words.")?;
        let seed = parse_seed(&keypad.text).ok().filter(|_| key == Key::Go);
        if key == Key::Go && seed.is_none() {
            keypad.problem = Some("A seed needs a letter or a digit.".to_owned());
        } else {
            self.keypad = None;
        }
        seed
    }
}
