//! What a player can ask for, and by which keys and buttons until they choose others.

use serde::{Deserialize, Serialize};
use wishfall_sim::Input;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    Jump,
    Grab,
    Use,
    Next,
    Ping,
    Swap,
    Map,
    Pause,
}

impl Action {
    pub const ALL: [Self; 12] = [
        Self::Left,
        Self::Right,
        Self::Up,
        Self::Down,
        Self::Jump,
        Self::Grab,
        Self::Use,
        Self::Next,
        Self::Ping,
        Self::Swap,
        Self::Map,
        Self::Pause,
    ];

    pub fn title(self) -> String {
        match self {
            Self::Use => "Use relic".to_owned(),
            Self::Next => "Next relic".to_owned(),
            _ => format!("{self:?}"),
        }
    }

    /// The hero's button, for an action that the rules hear of.
    pub fn button(self) -> Input {
        match self {
            Self::Left => Input::LEFT,
            Self::Right => Input::RIGHT,
            Self::Up => Input::UP,
            Self::Down => Input::DOWN,
            Self::Jump => Input::JUMP,
            Self::Grab => Input::GRAB,
            Self::Use => Input::USE,
            Self::Next => Input::NEXT,
            Self::Ping => Input::PING,
            Self::Swap | Self::Map | Self::Pause => Input::empty(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scheme {
    Keyboard,
    CouchPip,
    CouchGable,
    Pad,
}

impl Scheme {
    /// The two halves of the couch share one keyboard.
    pub(super) fn sharing_a_device(&self) -> &[Self] {
        match self {
            Self::CouchPip | Self::CouchGable => &[Self::CouchPip, Self::CouchGable],
            _ => std::slice::from_ref(self),
        }
    }

    /// On Linux, letters follow the layout: so Q and Z are here for AZERTY, and a lone player can
    /// do everything without a letter.
    pub(super) fn defaults(self, action: Action) -> impl Iterator<Item = &'static str> {
        let by_scheme = match action {
            Action::Left => ["A Left Q", "A Q", "Left", "StickLeft DPadLeft"],
            Action::Right => ["D Right", "D", "Right", "StickRight DPadRight"],
            Action::Up => ["W Up Z", "W Z", "Up", "StickUp DPadUp"],
            Action::Down => ["S Down", "S", "Down", "StickDown DPadDown"],
            Action::Jump => ["Space", "Space", "K RightShift", "South"],
            Action::Grab => ["E X Enter", "E", "L Enter", "West"],
            Action::Use => ["F J LeftShift", "F LeftShift", "I PageDown", "East RightTrigger2"],
            Action::Next => ["G K End", "G", "O End", "RightTrigger"],
            Action::Ping => ["R Backspace", "R", "J Backspace", "North"],
            Action::Swap => ["Tab", "", "", "LeftTrigger"],
            Action::Map => ["M Home", "Tab", "", "Select"],
            Action::Pause => ["Escape", "Escape", "", "Start"],
        };
        by_scheme[self as usize].split_whitespace()
    }

    /// For an action whose defaults the player has all given to others, in order of preference.
    pub(super) fn spares(self) -> impl Iterator<Item = &'static str> {
        let spares = match self {
            Self::Pad => {
                "East West North RightTrigger RightTrigger2 LeftTrigger LeftTrigger2 South \
                 RightThumb LeftThumb Select"
            }
            _ => "T V B H N Y U P Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9 Key0",
        };
        spares.split_whitespace()
    }
}
