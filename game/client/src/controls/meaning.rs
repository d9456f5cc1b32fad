//! What a key, a button or a touch can mean, and the kinds of screen that decide it.

use super::{Action, Nav};
use macroquad::math::Vec2;
use wishfall_sim::Input;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Context {
    Menu,
    /// A menu in which letters are text.
    Typing,
    Playing {
        couch: bool,
    },
    /// On the couch, one player is at a counter while the other plays on.
    Counter {
        customer: usize,
    },
}

impl Context {
    /// Whether this player's keys move their hero.
    pub fn plays(self, player: usize) -> bool {
        match self {
            Self::Menu | Self::Typing => false,
            Self::Playing { .. } => true,
            Self::Counter { customer } => player != customer,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Pad,
    Touch,
}

#[derive(Clone, Debug, PartialEq)]
pub enum InputEvent {
    /// A player's buttons after a change, while playing.
    Hold {
        player: usize,
        buttons: Input,
    },
    /// An action was pressed, while playing.
    Act(Action),
    /// A number key was pressed, while playing, for this place among a player's relics.
    Number {
        player: usize,
        place: usize,
    },
    Nav(Nav),
    /// Any key or button, by name.
    Pressed(Device, String),
    Typed(char),
    Erase,
    Paste,
    /// The mouse or a finger, in canvas pixels.
    Point {
        at: Vec2,
        pressed: bool,
    },
}
