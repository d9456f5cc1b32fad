//! Where inputs come from: keyboard, pads, mouse and touch, or a script in their place.
//!
//! Devices report what happened as `Signal`s. [`Inputs`] turns those into what they mean on the
//! present screen, and [`Hands`] keeps the heroes' buttons until a tick takes them.

mod actions;
mod bindings;
mod chooser;
mod hands;
mod inputs;
mod latch;
mod meaning;
mod nav;
mod numbers;
mod pads;
mod script;
mod touch;
mod window;

pub use actions::{Action, Scheme};
pub use bindings::Bindings;
pub use hands::Hands;
pub use inputs::Inputs;
pub use latch::Latch;
pub use meaning::{Context, Device, InputEvent};
pub use nav::Nav;
pub use script::{Player, Script};

use macroquad::math::Vec2;

/// What a device reported.
#[derive(Clone, Debug, PartialEq)]
enum Signal {
    Button {
        source: Source,
        name: String,
        down: bool,
    },
    /// The focus is lost or a pad unplugged, so no release will come.
    Gone(Option<Source>),
    Typed(char),
    Paste,
    Mouse {
        at: Vec2,
        pressed: bool,
    },
    Finger {
        id: u64,
        at: Option<Vec2>,
        began: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    Keyboard,
    Pad(usize),
}
