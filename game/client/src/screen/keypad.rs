//! Entering a short text: typed, pasted, or picked from a grid with a pad or a finger.

use super::Frame;
use crate::art::Art;
use crate::audio::Cue;
use crate::controls::{Device, InputEvent, Nav};
use crate::platform;
use crate::widgets::{self, BORDER, CORAL, CREAM, GOLD, INK, MIDDLE};
use macroquad::prelude::*;

const MAX_LENGTH: usize = 512;
/// Anything longer, such as a link, is shown small.
const LONGEST_LARGE: usize = 16;
const COLUMNS: usize = 13;
const CELL: Vec2 = vec2(30.0, 28.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Key {
    Symbol(char),
    Erase,
    Paste,
    Back,
    Go,
}

pub(super) struct Keypad {
    /// Whole rows of them.
    symbols: &'static [u8],
    pub text: String,
    /// Shown in place of the hint, until the text changes.
    pub problem: Option<String>,
    /// A column and a row of the grid. Until it is moved, Enter means "go".
    cursor: Option<(usize, usize)>,
}

impl Keypad {
    pub fn of(symbols: &'static [u8]) -> Self {
        Self { symbols, text: String::new(), problem: None, cursor: None }
    }

    /// Returns "go" or "back", once one is chosen.
    pub fn run(&mut self, frame: &mut Frame, heading: &str, hint: &str) -> Option<Key> {
        let size = vec2(COLUMNS as f32, self.rows() as f32) * CELL;
        let area = frame.panel(heading, size.x, 76.0 + size.y);
        let grid = vec2(area.x, area.y + 76.0);
        if frame.devices.inputs.devices[0] == Device::Pad {
            self.cursor.get_or_insert((0, 0));
        }
        let before = self.text.clone();
        let command = frame.input.iter().find_map(|event| self.take(event, grid));
        if self.text != before {
            self.problem = None;
            frame.devices.audio.play_cue(Cue::Move);
        }
        self.draw_field(&frame.devices.art, Rect { h: 42.0, ..area }, hint);
        self.draw_grid(&frame.devices.art, grid);
        command
    }

    fn rows(&self) -> usize {
        self.symbols.len() / COLUMNS + 1
    }

    /// Edits the text, or returns "go" or "back".
    fn take(&mut self, event: &InputEvent, grid: Vec2) -> Option<Key> {
        let key = match *event {
            InputEvent::Typed(typed) => {
                self.cursor = None;
                Key::Symbol(typed)
            }
            InputEvent::Erase => Key::Erase,
            InputEvent::Paste => {
                self.paste(miniquad::window::clipboard_get());
                return None;
            }
            InputEvent::Nav(Nav::Back) => Key::Back,
            InputEvent::Nav(Nav::Confirm) => self.selected(),
            InputEvent::Nav(nav) => {
                self.cursor = Some(self.cursor.map_or((0, 0), |cell| self.moved(cell, nav)));
                return None;
            }
            InputEvent::Point { at, pressed: true } => {
                let cell = ((at - grid) / CELL).floor();
                let is_inside = (0.0..COLUMNS as f32).contains(&cell.x)
                    && (0.0..self.rows() as f32).contains(&cell.y);
                is_inside.then(|| self.key_at((cell.x as usize, cell.y as usize)))?
            }
            _ => return None,
        };
        match key {
            Key::Symbol(symbol) => {
                self.text.extend((self.text.len() < MAX_LENGTH).then_some(symbol))
            }
            Key::Erase => _ = self.text.pop(),
            Key::Paste => self.paste(platform::ask_for_paste()),
            Key::Back | Key::Go => return Some(key),
        }
        None
    }

    fn paste(&mut self, pasted: Option<String>) {
        self.text = pasted
            .map_or(self.text.clone(), |pasted| pasted.trim().chars().take(MAX_LENGTH).collect());
    }

    fn draw_field(&self, art: &Art, field: Rect, hint: &str) {
        widgets::rounded(art, field, INK);
        let is_short = self.text.len() <= LONGEST_LARGE;
        let (scale, text) =
            if is_short { (3.0, self.text.to_uppercase()) } else { (1.0, self.text.clone()) };
        // The end of a long link is the part with the code in it.
        let mut ends = text.char_indices().map(|(start, _)| &text[start..]);
        let shown =
            ends.find(|end| art.font.width(end) * scale < field.w - 16.0).unwrap_or_default();
        let top = field.center().y - 5.5 * scale;
        widgets::centred(art, shown, top, scale, GOLD);
        let right = MIDDLE + (art.font.width(shown) / 2.0 + 1.0) * scale;
        art.fill(Rect::new(right.round(), (top + scale).round(), scale, 9.0 * scale), CREAM);

        let (note, colour) =
            self.problem.as_deref().map_or((hint, widgets::MIST), |problem| (problem, CORAL));
        widgets::paragraph(art, note, field.bottom() + 5.0, field.w, colour);
    }

    fn draw_grid(&self, art: &Art, grid: Vec2) {
        for row in 0..self.rows() {
            for columns in Vec::from_iter(0..COLUMNS)
                .chunk_by(|&a, &b| self.key_at((a, row)) == self.key_at((b, row)))
            {
                let (key, corner) = (
                    self.key_at((columns[0], row)),
                    grid + vec2(columns[0] as f32, row as f32) * CELL,
                );
                let area = Rect::new(
                    corner.x + 1.0,
                    corner.y + 1.0,
                    columns.len() as f32 * CELL.x - 2.0,
                    CELL.y - 2.0,
                );
                let selected = self.selected() == key;
                widgets::rounded(art, area, if selected { GOLD } else { BORDER.with_alpha(0.45) });
                let (text, scale) = if let Key::Symbol(symbol) = key {
                    (symbol.to_string(), 2.0)
                } else {
                    (format!("{key:?}"), 1.0)
                };
                let at = area.center() - vec2(art.font.width(&text) / 2.0, 5.5) * scale;
                art.font.draw(&text, at, scale, if selected { INK } else { CREAM });
            }
        }
    }

    fn selected(&self) -> Key {
        self.cursor.map_or(Key::Go, |cell| self.key_at(cell))
    }

    fn key_at(&self, (column, row): (usize, usize)) -> Key {
        let symbol =
            self.symbols.get(row * COLUMNS + column).map(|&symbol| Key::Symbol(symbol.into()));
        symbol.unwrap_or([Key::Back, Key::Paste, Key::Erase, Key::Go][(column / 3).min(3)])
    }

    /// Sideways it goes on to the next key, however many columns this one is wide.
    fn moved(&self, cell @ (column, row): (usize, usize), nav: Nav) -> (usize, usize) {
        let step = if nav == Nav::Left { COLUMNS - 1 } else { 1 };
        let mut along = (1..COLUMNS).map(|steps| ((column + steps * step) % COLUMNS, row));
        match nav {
            Nav::Up => (column, (row + self.rows() - 1) % self.rows()),
            Nav::Down => (column, (row + 1) % self.rows()),
            _ => along.find(|&next| self.key_at(next) != self.key_at(cell)).unwrap_or(cell),
        }
    }
}
