//! The journal's left page: rows with an icon each, which scroll when there are too many.

use super::LEFT_PAGE;
use crate::art::{Art, Sprite};
use crate::audio::Cue;
use crate::controls::{InputEvent, Nav};
use crate::screen::Frame;
use crate::widgets::{self, BORDER, GOLD, MIST, Menu};
use macroquad::prelude::*;

const ROWS: usize = (LEFT_PAGE.h / Menu::ROW) as usize;

#[derive(Default)]
pub(super) struct List {
    pub selected: usize,
    first_shown: usize,
}

pub(super) struct Entry<'a> {
    pub icon: Sprite<'a>,
    pub title: &'a str,
    pub colour: Color,
    /// On the right.
    pub note: String,
}

impl List {
    /// `count` is not nought. A row beyond the chosen one stays in sight, so taps alone can scroll.
    pub fn steer(&mut self, frame: &mut Frame, count: usize) {
        let before = self.selected;
        for event in frame.input {
            self.selected = match *event {
                InputEvent::Nav(Nav::Up) => (self.selected + count - 1) % count,
                InputEvent::Nav(Nav::Down) => (self.selected + 1) % count,
                InputEvent::Point { at, pressed: true } if LEFT_PAGE.contains(at) => {
                    self.first_shown + ((at.y - LEFT_PAGE.y) / Menu::ROW) as usize
                }
                _ => self.selected,
            };
        }
        self.selected = self.selected.min(count - 1);
        let (earliest, latest) =
            ((self.selected + 2).saturating_sub(ROWS), self.selected.saturating_sub(1));
        self.first_shown = self.first_shown.clamp(earliest, latest).min(count.saturating_sub(ROWS));
        if self.selected != before {
            frame.devices.audio.play_cue(Cue::Move);
        }
    }

    pub fn draw(&self, art: &Art, entries: &[Entry]) {
        for (row, entry) in entries.iter().skip(self.first_shown).take(ROWS).enumerate() {
            let top = LEFT_PAGE.y + row as f32 * Menu::ROW;
            let area = Rect { y: top, w: LEFT_PAGE.w - 4.0, h: Menu::ROW, ..LEFT_PAGE };
            let is_selected = self.first_shown + row == self.selected;
            if is_selected {
                widgets::rounded(art, area, BORDER.with_alpha(0.55));
            }
            entry.icon.draw(area.point() + vec2(11.0, 10.0));
            let colour = if is_selected { GOLD } else { entry.colour };
            widgets::label(art, entry.title, area.point() + vec2(23.0, 5.0), 1.0, colour);
            widgets::flush_right(art, &entry.note, vec2(area.right() - 5.0, top + 5.0), MIST);
        }
        if entries.len() > ROWS {
            let track = Rect { x: LEFT_PAGE.right() - 2.0, w: 2.0, ..LEFT_PAGE };
            let height_of = |rows: usize| (track.h * rows as f32 / entries.len() as f32).round();
            art.fill(track, BORDER.with_alpha(0.4));
            let top = track.y + height_of(self.first_shown);
            art.fill(Rect { y: top, h: height_of(ROWS), ..track }, MIST);
        }
    }
}
