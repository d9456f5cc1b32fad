//! A sentence that shows for a few seconds, over any screen.

use super::{CREAM, centred_panel, paragraph};
use crate::art::{Art, LINE_HEIGHT};

const WIDTH: f32 = 420.0;

#[derive(Default)]
pub struct Toast {
    text: String,
    seconds_left: f32,
}

impl Toast {
    pub fn tell(&mut self, text: impl Into<String>) {
        self.text = text.into();
        self.seconds_left = 2.0 + self.text.len() as f32 / 20.0;
    }

    pub fn draw(&mut self, art: &Art, seconds: f32) {
        self.seconds_left -= seconds;
        if self.seconds_left > 0.0 {
            let lines = art.font.wrap(&self.text, WIDTH);
            let width = lines.iter().map(|line| art.font.width(line)).fold(0.0, f32::max);
            let area =
                centred_panel(art, 70.0, width + 16.0, lines.len() as f32 * LINE_HEIGHT + 8.0);
            paragraph(art, &self.text, area.y + 4.0, WIDTH, CREAM);
        }
    }
}
