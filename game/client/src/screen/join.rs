//! Typing a code, or pasting a link.

use super::{Frame, Origin, Screen};
use crate::audio::Cue;
use crate::controls::KeyEvent;
use crate::options::Mode;
use crate::platform;
use crate::widgets::{self, CORAL, CREAM, GOLD, INK, MIDDLE, MIST};
use macroquad::prelude::*;
use wishfall_netcode::Invite;

const MAX_LENGTH: usize = 512;
/// Anything longer is a link, and is shown small.
const LONGEST_CODE: usize = 12;

pub struct Join {
    mode: fn(Invite) -> Mode,
    text: String,
    problem: Option<String>,
}

impl Join {
    pub(super) fn to(mode: fn(Invite) -> Mode) -> Self {
        Self { mode, text: String::new(), problem: None }
    }

    pub(super) fn with_problem(self, sentence: String) -> Self {
        Self { problem: Some(sentence), ..self }
    }

    pub(super) fn run(mut self, frame: &mut Frame) -> Screen {
        let before = self.text.clone();
        frame.keys.iter().for_each(|event| self.edit(event));
        if self.text != before {
            self.problem = None;
            frame.devices.audio.play_cue(Cue::Move);
        }
        self.draw(frame);

        if widgets::pressed(frame.keys, &[KeyCode::Escape]) {
            return Screen::title();
        }
        if !widgets::pressed(frame.keys, &[KeyCode::Enter, KeyCode::KpEnter]) {
            return Screen::Join(self);
        }
        let server = frame.options.server.clone().unwrap_or_else(platform::nearest_server);
        match Invite::parse(&self.text, &server) {
            Ok(invite) => {
                Screen::play(frame.devices, (self.mode)(invite), frame.options, Origin::Join(self))
            }
            Err(bad) => Screen::Join(self.with_problem(bad.to_string())),
        }
    }

    fn edit(&mut self, event: &KeyEvent) {
        match event {
            KeyEvent::Typed(typed) if self.text.len() < MAX_LENGTH => self.text.push(*typed),
            KeyEvent::Pressed { key: KeyCode::Backspace, .. } => _ = self.text.pop(),
            KeyEvent::Paste => {
                let pasted = miniquad::window::clipboard_get().unwrap_or_default();
                self.text = pasted.trim().chars().take(MAX_LENGTH).collect();
            }
            _ => {}
        }
    }

    fn draw(&self, frame: &mut Frame) {
        frame.draw_backdrop();
        let art = &frame.devices.art;
        widgets::veil(art);
        let area = widgets::centred_panel(art, 104.0, 340.0, 148.0);
        widgets::centred(
            art,
            "Type your friend's code, or paste their link",
            area.y + 12.0,
            1.0,
            CREAM,
        );

        let field = Rect::new(area.x + 20.0, area.y + 34.0, area.w - 40.0, 44.0);
        widgets::rounded(art, field, INK);
        let is_code = self.text.len() <= LONGEST_CODE;
        let (scale, text) =
            if is_code { (3.0, self.text.to_uppercase()) } else { (1.0, self.text.clone()) };
        // The end of a long link is the part with the code in it.
        let mut ends = text.char_indices().map(|(start, _)| &text[start..]);
        let shown =
            ends.find(|end| art.font.width(end) * scale < field.w - 16.0).unwrap_or_default();
        let top = field.center().y - 5.5 * scale;
        widgets::centred(art, shown, top, scale, GOLD);
        if get_time().fract() < 0.6 {
            let right = MIDDLE + (art.font.width(shown) / 2.0 + 1.0) * scale;
            art.fill(Rect::new(right.round(), (top + scale).round(), scale, 9.0 * scale), CREAM);
        }

        if let Some(sentence) = &self.problem {
            widgets::paragraph(art, sentence, field.bottom() + 8.0, field.w, CORAL);
        }
        widgets::centred(
            art,
            "Enter: go      Ctrl+V: paste      Esc: back",
            area.bottom() - 20.0,
            1.0,
            MIST,
        );
    }
}
