//! Named actions, and the keys and pad buttons that are bound to them.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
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
    Ping,
    Swap,
    Map,
    Pause,
}

impl Action {
    pub const ALL: [Self; 10] = [
        Self::Left,
        Self::Right,
        Self::Up,
        Self::Down,
        Self::Jump,
        Self::Grab,
        Self::Ping,
        Self::Swap,
        Self::Map,
        Self::Pause,
    ];

    /// The hero's button, for an action that the rules hear of.
    pub fn button(self) -> Input {
        match self {
            Self::Left => Input::LEFT,
            Self::Right => Input::RIGHT,
            Self::Up => Input::UP,
            Self::Down => Input::DOWN,
            Self::Jump => Input::JUMP,
            Self::Grab => Input::GRAB,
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
    fn sharing_a_device(&self) -> &[Self] {
        match self {
            Self::CouchPip | Self::CouchGable => &[Self::CouchPip, Self::CouchGable],
            _ => std::slice::from_ref(self),
        }
    }
    /// In the order of [`Action::ALL`]. On Linux, letters follow the layout: so Q and Z are here for
    /// AZERTY, and a lone player can do everything without a letter.
    fn defaults(self) -> [&'static str; 10] {
        match self {
            Self::Keyboard => [
                "A Left Q",
                "D Right",
                "W Up Z",
                "S Down",
                "Space",
                "E X Enter",
                "R Backspace",
                "Tab",
                "M Home",
                "Escape",
            ],
            Self::CouchPip => ["A Q", "D", "W Z", "S", "Space", "E", "R", "", "Tab", "Escape"],
            Self::CouchGable => [
                "Left",
                "Right",
                "Up",
                "Down",
                "K RightShift",
                "L Enter",
                "J Backspace",
                "",
                "",
                "",
            ],
            Self::Pad => [
                "StickLeft DPadLeft",
                "StickRight DPadRight",
                "StickUp DPadUp",
                "StickDown DPadDown",
                "South",
                "West East",
                "North",
                "LeftTrigger",
                "Select",
                "Start",
            ],
        }
    }
}

/// Only what the player has changed, so that a later game's new actions get their defaults.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<Scheme, BTreeMap<Action, Vec<String>>>);

impl Bindings {
    pub fn names(&self, scheme: Scheme, action: Action) -> Vec<&str> {
        match self.0.get(&scheme).and_then(|changed| changed.get(&action)) {
            Some(names) => names.iter().map(|name| name.trim()).collect(),
            None => scheme.defaults()[action as usize].split_whitespace().collect(),
        }
    }

    pub fn action(&self, scheme: Scheme, name: &str) -> Option<Action> {
        let is_bound = |&action: &Action| {
            self.names(scheme, action).iter().any(|bound| bound.eq_ignore_ascii_case(name))
        };
        Action::ALL.into_iter().find(is_bound)
    }

    /// Gives `name` to `action` alone. If that takes another action's only key, the two swap; with
    /// nothing to give in return, nothing changes.
    pub fn rebind(&mut self, scheme: Scheme, action: Action, name: &str) {
        let owned = |names: Vec<&str>| {
            names
                .into_iter()
                .filter(|other| !other.eq_ignore_ascii_case(name))
                .map(str::to_owned)
                .collect()
        };
        let freed: Vec<String> = owned(self.names(scheme, action));
        for &rival in scheme.sharing_a_device() {
            if let Some(loser) = self.action(rival, name) {
                let left: Vec<String> = owned(self.names(rival, loser));
                if left.is_empty() && freed.is_empty() {
                    return;
                }
                self.0
                    .entry(rival)
                    .or_default()
                    .insert(loser, if left.is_empty() { freed.clone() } else { left });
            }
        }
        self.0.entry(scheme).or_default().insert(action, vec![name.to_owned()]);
    }

    pub fn reset(&mut self, scheme: Scheme) {
        self.0.retain(|other, _| !scheme.sharing_a_device().contains(other));
    }

    /// A key or button as it is printed on the thing itself.
    pub fn label(name: &str) -> &str {
        match name {
            "South" => "A",
            "East" => "B",
            "West" => "X",
            "North" => "Y",
            "LeftTrigger" => "LB",
            "RightTrigger" => "RB",
            "LeftTrigger2" => "LT",
            "RightTrigger2" => "RT",
            "Escape" => "Esc",
            _ => name.strip_prefix("Key").unwrap_or(name),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taking_an_actions_only_key_swaps_the_two() {
        let mut bindings = Bindings::default();
        bindings.rebind(Scheme::CouchGable, Action::Grab, "Space");
        assert_eq!(bindings.names(Scheme::CouchGable, Action::Grab), ["Space"]);
        assert_eq!(bindings.names(Scheme::CouchPip, Action::Jump), ["L", "Enter"]);
        assert_eq!(bindings.action(Scheme::Keyboard, "space"), Some(Action::Jump));
    }

    #[test]
    fn no_change_leaves_a_couch_player_without_a_key() {
        let mut bindings = Bindings::default();
        bindings.rebind(Scheme::CouchGable, Action::Map, "Space");
        assert_eq!(bindings, Bindings::default());
        bindings.rebind(Scheme::CouchGable, Action::Grab, "Space");
        bindings.reset(Scheme::CouchGable);
        assert_eq!(bindings, Bindings::default());
    }

    #[test]
    fn a_lone_player_needs_no_letter_keys() {
        for action in Action::ALL {
            assert!(
                Bindings::default()
                    .names(Scheme::Keyboard, action)
                    .iter()
                    .any(|name| name.len() > 1),
                "{action:?}"
            );
        }
    }
}
