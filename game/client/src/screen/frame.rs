//! What a screen is given each frame, and the shapes that most screens share.

use crate::app::Devices;
use crate::audio::Cue;
use crate::controls::{InputEvent, Nav};
use crate::options::Options;
use crate::widgets::{self, GOLD, Menu, MenuEvent, Row};
use macroquad::math::Rect;

pub struct Frame<'a> {
    pub devices: &'a mut Devices,
    pub options: &'a Options,
    pub input: &'a [InputEvent],
    pub seconds: f32,
    /// The window is being closed.
    pub quitting: bool,
}

impl Frame<'_> {
    pub fn went_back(&self) -> bool {
        self.input.contains(&InputEvent::Nav(Nav::Back))
    }

    pub fn has_key(&self, key: &str) -> bool {
        self.input.iter().any(|event| matches!(event, InputEvent::Pressed(_, name) if name == key))
    }

    pub fn has_tap_in(&self, area: Rect) -> bool {
        self.input.iter().any(
            |event| matches!(event, InputEvent::Point { at, pressed: true } if area.contains(*at)),
        )
    }

    /// Draws a button that a menu's key also works. Returns whether either was pressed.
    pub fn button(&self, area: Rect, nav: Nav, text: &str) -> bool {
        let key = nav.key_on(self.devices.inputs.devices[0]).map(str::to_owned);
        self.keyed_button(area, nav, key, text)
    }

    /// The same, where the key goes by another name.
    pub fn keyed_button(&self, area: Rect, nav: Nav, key: Option<String>, text: &str) -> bool {
        let text = key.map_or(text.to_owned(), |key| format!("{key}: {text}"));
        widgets::button(&self.devices.art, area, &text);
        self.input.contains(&InputEvent::Nav(nav)) || self.has_tap_in(area)
    }

    /// Runs a menu with its sounds. Returns the row that was chosen, and which way it was stepped.
    pub fn choose<T: Copy>(
        &mut self,
        menu: &mut Menu,
        rows: &[Row<T>],
        top: f32,
        width: f32,
    ) -> Option<(T, i32)> {
        let event = menu.run(&self.devices.art, self.input, rows, top, width)?;
        self.devices.audio.play_cue(if event == MenuEvent::Moved {
            Cue::Move
        } else {
            Cue::Choose
        });
        if let MenuEvent::Chose(step) = event { Some((rows[menu.selected].id, step)) } else { None }
    }

    /// A panel with a heading and a menu. Going back chooses the last row.
    pub fn page<T: Copy>(
        &mut self,
        menu: &mut Menu,
        heading: &str,
        rows: &[Row<T>],
        width: f32,
    ) -> Option<(T, i32)> {
        let area = self.panel(heading, width, rows.len() as f32 * Menu::ROW);
        let chosen = self.choose(menu, rows, area.y, area.w);
        chosen.or(rows.last().filter(|_| self.went_back()).map(|row| (row.id, 1)))
    }

    /// Draws a panel with a heading over a veil, and returns the room of `height` inside it.
    pub fn panel(&self, heading: &str, width: f32, height: f32) -> Rect {
        let art = &self.devices.art;
        widgets::veil(art);
        let area = widgets::centred_panel(
            art,
            (180.0 - (height + 44.0) / 2.0).round(),
            width + 16.0,
            height + 44.0,
        );
        widgets::centred(art, heading, area.y + 7.0, 2.0, GOLD);
        Rect::new(area.x + 8.0, area.y + 36.0, width, height)
    }
}
