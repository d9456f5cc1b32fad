//! A column of choices, for keys, a pad, the mouse or a finger.

use super::{BORDER, CREAM, GOLD, MIDDLE, MIST, centred, label, rounded};
use crate::art::Art;
use crate::controls::{InputEvent, Nav};
use macroquad::prelude::*;

pub struct Row<T> {
    pub id: T,
    pub text: String,
    /// Shown on the right. Left and right change it, and choosing the row steps it on.
    pub value: Option<String>,
}

impl<T> Row<T> {
    pub fn new(id: T, text: impl Into<String>) -> Self {
        Self { id, text: text.into(), value: None }
    }

    pub fn showing(self, value: impl ToString) -> Self {
        Self { value: Some(value.to_string()), ..self }
    }

    pub fn switch(self, on: bool) -> Self {
        self.showing(if on { "On" } else { "Off" })
    }
}

#[derive(Default)]
pub struct Menu {
    pub selected: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MenuEvent {
    Moved,
    /// The selected row was chosen, or with -1 stepped back.
    Chose(i32),
}

impl Menu {
    /// Tall enough for a thumb on a phone.
    pub const ROW: f32 = 21.0;

    /// Takes this frame's input, and draws the rows from `top` down.
    pub fn run<T>(
        &mut self,
        art: &Art,
        input: &[InputEvent],
        rows: &[Row<T>],
        top: f32,
        width: f32,
    ) -> Option<MenuEvent> {
        let area = |index: usize| {
            Rect::new(MIDDLE - width / 2.0, top + index as f32 * Self::ROW, width, Self::ROW)
        };
        self.selected = self.selected.min(rows.len() - 1);
        let (before, mut step) = (self.selected, None);
        for event in input {
            let has_value = rows[self.selected].value.is_some();
            match *event {
                InputEvent::Nav(Nav::Up) => {
                    self.selected = (self.selected + rows.len() - 1) % rows.len()
                }
                InputEvent::Nav(Nav::Down) => self.selected = (self.selected + 1) % rows.len(),
                InputEvent::Nav(Nav::Left) if has_value => step = Some(-1),
                InputEvent::Nav(Nav::Right) if has_value => step = Some(1),
                InputEvent::Nav(Nav::Confirm) => step = Some(1),
                InputEvent::Point { at, pressed } => {
                    if let Some(index) = (0..rows.len()).find(|&index| area(index).contains(at)) {
                        (self.selected, step) = (index, pressed.then_some(1));
                    }
                }
                _ => {}
            }
            if step.is_some() {
                break;
            }
        }
        let is_table = rows.iter().any(|row| row.value.is_some());
        rows.iter().enumerate().for_each(|(index, row)| {
            draw_row(art, row, area(index), index == self.selected, is_table)
        });
        step.map(MenuEvent::Chose).or((self.selected != before).then_some(MenuEvent::Moved))
    }
}

fn draw_row<T>(art: &Art, row: &Row<T>, area: Rect, selected: bool, is_table: bool) {
    let (top, colour) = (area.y + 5.0, if selected { GOLD } else { CREAM });
    if selected {
        rounded(art, area, BORDER.with_alpha(0.55));
        art.animation("icons", "arrow").frame(0).draw(vec2(area.x + 10.0, area.y + 16.0));
    }
    if !is_table {
        return centred(art, &row.text, top, 1.0, colour);
    }
    let value = row.value.as_deref().unwrap_or_default();
    label(art, &row.text, vec2(area.x + 22.0, top), 1.0, colour);
    label(
        art,
        value,
        vec2(area.right() - 8.0 - art.font.width(value), top),
        1.0,
        if selected { CREAM } else { MIST },
    );
}
