//! One sentence on why something could not be done.

use super::{Frame, Screen};
use crate::art::LINE_HEIGHT;
use crate::platform;
use crate::widgets::{self, CORAL, Menu, Row};

const WIDTH: f32 = 320.0;
/// A command that failed ends by itself after this long, since a script may be waiting for it.
const COMMAND_ENDS_AFTER_SECONDS: f32 = 6.0;

pub struct Problem {
    sentence: String,
    menu: Menu,
    seconds_left: Option<f32>,
}

impl Problem {
    pub(super) fn new(sentence: String, from_outside: bool) -> Self {
        let seconds_left =
            (from_outside && platform::CAN_QUIT).then_some(COMMAND_ENDS_AFTER_SECONDS);
        Self { sentence, menu: Menu::default(), seconds_left }
    }

    pub(super) fn run(mut self, frame: &mut Frame) -> Screen {
        let art = &frame.devices.art;
        widgets::veil(art);
        let height =
            art.font.wrap(&self.sentence, WIDTH).len() as f32 * LINE_HEIGHT + Menu::ROW + 36.0;
        let area =
            widgets::centred_panel(art, (170.0 - height / 2.0).round(), WIDTH + 32.0, height);
        let below = widgets::paragraph(art, &self.sentence, area.y + 14.0, WIDTH, CORAL);

        self.seconds_left = self.seconds_left.map(|left| left - frame.seconds);
        if let Some(left) = self.seconds_left {
            widgets::centred(
                art,
                &format!("Closing in {}", left.ceil()),
                area.bottom() + 6.0,
                1.0,
                widgets::MIST,
            );
        }
        let dismissed = frame
            .choose(&mut self.menu, &[Row::new((), "To the title screen")], below + 10.0, 150.0)
            .is_some();
        if frame.quitting || self.seconds_left.is_some_and(|left| left <= 0.0) {
            Screen::Closed { went_well: false }
        } else if dismissed || frame.went_back() {
            Screen::title()
        } else {
            Screen::Problem(self)
        }
    }
}
