//! Binding keys or pad buttons to the actions.

use super::Frame;
use crate::controls::{Action, Bindings, Device, InputEvent, Scheme};
use crate::widgets::{self, CREAM, MIST, Menu, Row};

/// It gives up by itself, since on a pad any button may be the one that is wanted.
const LISTENING_SECONDS: f32 = 4.0;

#[derive(Clone, Copy)]
enum Choice {
    Bind(Action),
    Reset,
    Back,
}

pub(super) struct Rebind {
    scheme: Scheme,
    menu: Menu,
    /// The action that the next press goes to, and the seconds left.
    listening: Option<(Action, f32)>,
}

impl Rebind {
    pub fn new(scheme: Scheme) -> Self {
        Self { scheme, menu: Menu::default(), listening: None }
    }

    pub fn title(scheme: Scheme) -> &'static str {
        match scheme {
            Scheme::Keyboard => "Keyboard",
            Scheme::CouchPip => "Couch keys: Pip",
            Scheme::CouchGable => "Couch keys: Gable",
            Scheme::Pad => "Gamepad",
        }
    }

    /// Returns `None` once it is closed.
    pub fn run(mut self, frame: &mut Frame) -> Option<Self> {
        if let Some((action, seconds_left)) = self.listening {
            self.listening = self
                .listen(frame, action, seconds_left)
                .then_some((action, seconds_left - frame.seconds));
            return Some(self);
        }
        let bound = |action| {
            let names = frame.devices.settings.now.controls.names(self.scheme, action);
            names.into_iter().take(3).map(Bindings::label).collect::<Vec<_>>().join(", ")
        };
        let actions = Action::ALL
            .map(|action| Row::new(Choice::Bind(action), action.title()).showing(bound(action)));
        let rows: Vec<_> = actions
            .into_iter()
            .chain([
                Row::new(Choice::Reset, "Back to the defaults"),
                Row::new(Choice::Back, "Back"),
            ])
            .collect();
        match frame.page(&mut self.menu, Self::title(self.scheme), &rows, 280.0) {
            Some((Choice::Bind(action), _)) => self.listening = Some((action, LISTENING_SECONDS)),
            Some((Choice::Reset, _)) => frame.devices.settings.now.controls.reset(self.scheme),
            Some((Choice::Back, _)) => return None,
            None => {}
        }
        Some(self)
    }

    /// Returns whether to go on listening.
    fn listen(&self, frame: &mut Frame, action: Action, seconds_left: f32) -> bool {
        let (device, thing) = if self.scheme == Scheme::Pad {
            (Device::Pad, "button")
        } else {
            (Device::Keyboard, "key")
        };
        let area = frame.panel(&action.title(), 200.0, 32.0);
        widgets::centred(&frame.devices.art, &format!("Press a {thing}"), area.y, 1.0, CREAM);
        widgets::centred(
            &frame.devices.art,
            &format!("or wait {} to keep it as it is", seconds_left.ceil()),
            area.y + 15.0,
            1.0,
            MIST,
        );
        if frame.has_key("Escape") && action != Action::Pause {
            return false;
        }
        let pressed = frame.input.iter().find_map(|event| match event {
            InputEvent::Pressed(used, name) if *used == device => Some(name),
            _ => None,
        });
        pressed
            .inspect(|name| frame.devices.settings.now.controls.rebind(self.scheme, action, name));
        pressed.is_none() && seconds_left > 0.0
    }
}
