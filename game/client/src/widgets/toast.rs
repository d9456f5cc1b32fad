//! A sentence that shows for a few seconds, over any screen.

use super::{CREAM, centred_panel, paragraph};
use crate::art::{Art, LINE_HEIGHT};

const WIDTH: f32 = 420.0;

const MOST_SHOWN: usize = 3;

/// Each sentence, with the seconds that it has left.
#[derive(Default)]
pub struct Toast(Vec<(String, f32)>);

impl Toast {
    pub fn tell(&mut self, text: impl Into<String>) {
        let text = text.into();
        let seconds = 2.0 + text.len() as f32 / 20.0;
        self.0.retain(|(shown, _)| *shown != text);
        self.0.push((text, seconds));
    }

    /// One that does not fit waits its turn, so that no warning is pushed away unread.
    pub fn draw(&mut self, art: &Art, seconds: f32) {
        let mut top = 70.0;
        for (text, seconds_left) in self.0.iter_mut().take(MOST_SHOWN) {
            *seconds_left -= seconds;
            let lines = art.font.wrap(text, WIDTH);
            let width = lines.iter().map(|line| art.font.width(line)).fold(0.0, f32::max);
            let area =
                centred_panel(art, top, width + 16.0, lines.len() as f32 * LINE_HEIGHT + 8.0);
            paragraph(art, text, area.y + 4.0, WIDTH, CREAM);
            top = area.bottom() + 2.0;
        }
        self.0.retain(|(_, seconds_left)| *seconds_left > 0.0);
    }
}
