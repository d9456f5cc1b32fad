//! The keys and pad buttons that are bound to the actions.

use super::{Action, Scheme};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Only what the player has changed, so that a later game's new actions get their defaults.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<Scheme, BTreeMap<Action, Vec<String>>>);

impl Bindings {
    /// A file that is older than an action may have given its defaults away. It then gets a spare.
    pub fn names(&self, scheme: Scheme, action: Action) -> Vec<&str> {
        if !self.is_displaced(scheme, action) {
            return self.chosen_or_default(scheme, action);
        }
        let all = || {
            let schemes = scheme.sharing_a_device().iter();
            schemes.flat_map(|&scheme| Action::ALL.map(|action| (scheme, action)))
        };
        let used: Vec<_> =
            all().flat_map(|(scheme, action)| self.chosen_or_default(scheme, action)).collect();
        let free = scheme.spares().filter(|spare| !has(&used, spare));
        let displaced = all().filter(|&(scheme, action)| self.is_displaced(scheme, action));
        let handed_out = displaced.zip(free).filter(|(taker, _)| *taker == (scheme, action));
        handed_out.map(|(_, spare)| spare).collect()
    }

    fn is_displaced(&self, scheme: Scheme, action: Action) -> bool {
        self.chosen(scheme, action).is_none()
            && scheme.defaults(action).next().is_some()
            && self.chosen_or_default(scheme, action).is_empty()
    }

    fn chosen(&self, scheme: Scheme, action: Action) -> Option<Vec<&str>> {
        Some(self.0.get(&scheme)?.get(&action)?.iter().map(|name| name.trim()).collect())
    }

    /// A default gives way to anything that the player has chosen on the same device.
    fn chosen_or_default(&self, scheme: Scheme, action: Action) -> Vec<&str> {
        self.chosen(scheme, action).unwrap_or_else(|| {
            let changed = scheme.sharing_a_device().iter().filter_map(|rival| self.0.get(rival));
            let taken = changed.flat_map(BTreeMap::values).flatten();
            let taken: Vec<_> = taken.map(|name| name.trim()).collect();
            scheme.defaults(action).filter(|name| !has(&taken, name)).collect()
        })
    }

    pub fn action(&self, scheme: Scheme, name: &str) -> Option<Action> {
        Action::ALL.into_iter().find(|&action| has(&self.names(scheme, action), name))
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
            "Minus" => "-",
            "Equal" => "=",
            "LeftShift" => "Shift",
            _ => name.strip_prefix("Key").unwrap_or(name),
        }
    }
}

fn has(names: &[&str], name: &str) -> bool {
    names.iter().any(|other| other.eq_ignore_ascii_case(name))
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
    fn keys_that_an_older_file_has_bound_stay_so_and_the_relics_get_others() {
        let older = r#"{
            "keyboard": { "jump": ["f"] },
            "couch_gable": { "jump": ["G"], "grab": ["T"], "ping": ["O", "End"] },
            "pad": { "grab": ["RightTrigger"] }
        }"#;
        let bindings: Bindings = serde_json::from_str(older).unwrap();
        assert_eq!(bindings.action(Scheme::Keyboard, "F"), Some(Action::Jump));
        assert_eq!(bindings.names(Scheme::Keyboard, Action::Use), ["J", "LeftShift"]);
        assert_eq!(bindings.names(Scheme::CouchPip, Action::Next), ["V"]);
        assert_eq!(bindings.names(Scheme::CouchGable, Action::Next), ["B"]);
        assert_eq!(bindings.action(Scheme::Pad, "RightTrigger"), Some(Action::Grab));
        assert_eq!(bindings.action(Scheme::Pad, "West"), Some(Action::Next));
    }

    #[test]
    fn no_default_is_shared_on_one_device() {
        for scheme in [Scheme::Keyboard, Scheme::CouchPip, Scheme::Pad] {
            let mut seen = std::collections::BTreeSet::new();
            for scheme in scheme.sharing_a_device() {
                for name in Action::ALL.into_iter().flat_map(|action| scheme.defaults(action)) {
                    assert!(seen.insert(name), "{name}");
                }
            }
        }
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
