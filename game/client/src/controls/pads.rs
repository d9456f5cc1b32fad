//! Gamepads, which may come and go at any time. The left stick counts as four buttons.

use super::{Signal, Source};
use gilrs::{Axis, EventType, Gilrs, GilrsBuilder};
use std::collections::VecDeque;

/// A stick presses beyond the first and lets go within the second, so that it does not chatter.
const PRESS_AT: f32 = 0.5;
const RELEASE_AT: f32 = 0.35;

/// A system without pad support simply has no pads.
pub(super) struct Pads(Option<Gilrs>);

impl Pads {
    pub fn open() -> Self {
        Self(GilrsBuilder::new().with_force_feedback(false).build().ok())
    }

    /// `is_down` says whether a button is believed to be down already.
    pub fn poll(&mut self, signals: &mut VecDeque<Signal>, is_down: impl Fn(Source, &str) -> bool) {
        while let Some(event) = self.0.as_mut().and_then(Gilrs::next_event) {
            let source = Source::Pad(event.id.into());
            let mut button =
                |name: String, down| signals.push_back(Signal::Button { source, name, down });
            match event.event {
                EventType::ButtonPressed(pressed, _) => button(format!("{pressed:?}"), true),
                EventType::ButtonReleased(released, _) => button(format!("{released:?}"), false),
                EventType::AxisChanged(axis @ (Axis::LeftStickX | Axis::LeftStickY), value, _) => {
                    let ends = if axis == Axis::LeftStickX {
                        ["StickRight", "StickLeft"]
                    } else {
                        ["StickUp", "StickDown"]
                    };
                    for (name, tilt) in ends.into_iter().zip([value, -value]) {
                        if tilt < RELEASE_AT || (tilt > PRESS_AT && !is_down(source, name)) {
                            button(name.to_owned(), tilt > PRESS_AT);
                        }
                    }
                }
                EventType::Disconnected => signals.push_back(Signal::Gone(Some(source))),
                _ => {}
            }
        }
    }

    /// On the couch a single pad is Gable's, beside Pip's keys. With more, the first is Pip's.
    pub fn couch_player(&self, pad: usize) -> usize {
        let connected: Vec<usize> =
            self.0.iter().flat_map(Gilrs::gamepads).map(|(id, _)| id.into()).collect();
        usize::from(connected.len() < 2 || connected[0] != pad)
    }
}
