//! Keys, in the order in which they moved, and what they mean.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods};
use wishfall_sim::Input;

/// Which keys press which buttons.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// A lone player can use either hand.
    Whole,
    LeftHalf,
    RightHalf,
}

const LEFT_HALF: &[(KeyCode, Input)] = &[
    (KeyCode::A, Input::LEFT),
    (KeyCode::D, Input::RIGHT),
    (KeyCode::W, Input::UP),
    (KeyCode::S, Input::DOWN),
    (KeyCode::Space, Input::JUMP),
    (KeyCode::E, Input::GRAB),
];

const RIGHT_HALF: &[(KeyCode, Input)] = &[
    (KeyCode::Left, Input::LEFT),
    (KeyCode::Right, Input::RIGHT),
    (KeyCode::Up, Input::UP),
    (KeyCode::Down, Input::DOWN),
    (KeyCode::K, Input::JUMP),
    (KeyCode::L, Input::GRAB),
];

/// For the left hand of someone whose right is on the arrows.
const BESIDE_ARROWS: &[(KeyCode, Input)] = &[(KeyCode::Z, Input::JUMP), (KeyCode::X, Input::GRAB)];

impl Layout {
    fn bindings(self) -> impl Iterator<Item = (KeyCode, Input)> {
        let groups: &[_] = match self {
            Self::Whole => &[LEFT_HALF, RIGHT_HALF, BESIDE_ARROWS],
            Self::LeftHalf => &[LEFT_HALF],
            Self::RightHalf => &[RIGHT_HALF],
        };
        groups.iter().copied().flatten().copied()
    }

    pub fn buttons(self, keys_down: &[KeyCode]) -> Input {
        self.bindings()
            .filter(|(key, _)| keys_down.contains(key))
            .map(|(_, button)| button)
            .collect()
    }

    /// The keys in words, a line for each player.
    pub fn legend(couch: bool) -> Vec<String> {
        let line = |who: &str, movement: &str, layout: Self| {
            format!(
                "{who}{movement}: move     {}: jump     {}: grab",
                layout.key_for(Input::JUMP),
                layout.key_for(Input::GRAB)
            )
        };
        if couch {
            vec![
                line("Pip     ", "WASD", Self::LeftHalf),
                line("Gable     ", "Arrows", Self::RightHalf),
            ]
        } else {
            vec![line("", "WASD or arrows", Self::Whole)]
        }
    }

    /// The key to show in a prompt.
    pub fn key_for(self, button: Input) -> String {
        let binding = self.bindings().find(|(_, bound)| *bound == button);
        binding.map(|(key, _)| format!("{key:?}")).unwrap_or_default()
    }
}

#[derive(Clone, PartialEq)]
pub enum KeyEvent {
    /// A key went down, or repeats.
    Pressed {
        key: KeyCode,
        repeat: bool,
    },
    Typed(char),
    Paste,
    /// The keys that are down after a change.
    Holding(Vec<KeyCode>),
}

/// macroquad's own "pressed" sets lose the order, and a second tap within a frame.
pub struct Keyboard {
    subscriber: usize,
    down: Vec<KeyCode>,
    events: Vec<KeyEvent>,
}

impl Keyboard {
    /// Needs the window to be open.
    pub fn listen() -> Self {
        Self { subscriber: register_input_subscriber(), down: Vec::new(), events: Vec::new() }
    }

    /// What has happened since the last call. A key that may change the screen ends the batch, so
    /// that after a slow frame the keys that followed it go to the right one.
    pub fn take_events(&mut self) -> Vec<KeyEvent> {
        repeat_all_miniquad_input(self, self.subscriber);
        // macroquad keeps a second queue of typed text, which would only grow.
        macroquad::input::clear_input_queue();
        let changes_screen = |event: &KeyEvent| {
            matches!(event, KeyEvent::Pressed { key: KeyCode::Enter | KeyCode::Escape, .. })
        };
        let end = self
            .events
            .iter()
            .position(changes_screen)
            .map_or(self.events.len(), |index| index + 1);
        self.events.drain(..end).collect()
    }

    fn release(&mut self, released: impl Fn(KeyCode) -> bool) {
        self.down.retain(|&key| !released(key));
        self.events.push(KeyEvent::Holding(self.down.clone()));
    }
}

impl EventHandler for Keyboard {
    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, _repeat: bool) {
        if key == KeyCode::V && (modifiers.ctrl || modifiers.logo)
            || key == KeyCode::Insert && modifiers.shift
        {
            return self.events.push(KeyEvent::Paste);
        }
        let repeat = self.down.contains(&key);
        self.events.push(KeyEvent::Pressed { key, repeat });
        if !repeat {
            self.down.push(key);
            self.events.push(KeyEvent::Holding(self.down.clone()));
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _modifiers: KeyMods) {
        self.release(|down| down == key);
    }

    fn char_event(&mut self, typed: char, modifiers: KeyMods, _repeat: bool) {
        // AltGr arrives as Ctrl with Alt on Windows.
        let is_shortcut = modifiers.logo || (modifiers.ctrl && !modifiers.alt);
        if (typed == ' ' || typed.is_ascii_graphic()) && !is_shortcut {
            self.events.push(KeyEvent::Typed(typed));
        }
    }

    /// Also called when the focus is lost, after which no key's release would reach us.
    fn window_minimized_event(&mut self) {
        self.release(|_| true);
    }

    fn update(&mut self) {}

    fn draw(&mut self) {}
}
