//! Entering a friend's code or link.

use super::keypad::{Key, Keypad};
use super::{Frame, Origin, Screen};
use crate::options::{Mode, Plan};
use crate::platform;
use wishfall_netcode::{Code, Invite};

pub struct Join {
    mode: fn(Invite) -> Mode,
    keypad: Keypad,
}

impl Join {
    pub(super) fn to(mode: fn(Invite) -> Mode) -> Self {
        Self { mode, keypad: Keypad::of(Code::ALPHABET) }
    }

    pub(super) fn with_problem(mut self, sentence: String) -> Self {
        self.keypad.problem = Some(sentence);
        self
    }

    pub(super) fn run(mut self, frame: &mut Frame) -> Screen {
        let command =
            self.keypad.run(frame, "Your friend's code", "Type it, or paste their whole link.");
        let server = frame.options.server.clone().unwrap_or_else(platform::nearest_server);
        match command.map(|key| (key, Invite::parse(&self.keypad.text, &server))) {
            None => Screen::Join(self),
            Some((Key::Go, Ok(invite))) => {
                let plan = Plan::from_outside((self.mode)(invite), frame.options);
                Screen::play(frame.devices, plan, frame.options, Origin::Join(self))
            }
            Some((Key::Go, Err(bad))) => Screen::Join(self.with_problem(bad.to_string())),
            Some(_) => Screen::title(),
        }
    }
}
