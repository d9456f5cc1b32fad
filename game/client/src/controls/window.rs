//! Keys, the mouse and touches, in the order in which they happened. macroquad's own "pressed"
//! sets lose that order, and a second tap within a frame.

use super::{Signal, Source};
use crate::canvas;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};
use std::collections::VecDeque;

pub(super) struct Window(usize);

impl Window {
    pub fn listen() -> Self {
        macroquad::input::simulate_mouse_with_touch(false);
        Self(register_input_subscriber())
    }

    pub fn poll(&self, signals: &mut VecDeque<Signal>) {
        repeat_all_miniquad_input(&mut Listener(signals), self.0);
        signals.extend(crate::platform::has_just_pasted().then_some(Signal::Paste));
        // macroquad keeps a second queue of typed text, which would only grow.
        macroquad::input::clear_input_queue();
    }
}

struct Listener<'a>(&'a mut VecDeque<Signal>);

impl Listener<'_> {
    fn key(&mut self, key: KeyCode, down: bool) {
        if key != KeyCode::Unknown {
            self.0.push_back(Signal::Button {
                source: Source::Keyboard,
                name: format!("{key:?}"),
                down,
            });
        }
    }
}

impl EventHandler for Listener<'_> {
    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, _repeat: bool) {
        if key == KeyCode::V && (modifiers.ctrl || modifiers.logo)
            || key == KeyCode::Insert && modifiers.shift
        {
            self.0.push_back(Signal::Paste);
        } else {
            self.key(key, true);
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _modifiers: KeyMods) {
        self.key(key, false);
    }

    fn char_event(&mut self, typed: char, modifiers: KeyMods, _repeat: bool) {
        // AltGr arrives as Ctrl with Alt on Windows.
        let is_shortcut = modifiers.logo || (modifiers.ctrl && !modifiers.alt);
        if (typed == ' ' || typed.is_ascii_graphic()) && !is_shortcut {
            self.0.push_back(Signal::Typed(typed));
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.0.push_back(Signal::Mouse { at: canvas::from_window(x, y), pressed: false });
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.0.push_back(Signal::Mouse {
            at: canvas::from_window(x, y),
            pressed: button == MouseButton::Left,
        });
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let is_down = matches!(phase, TouchPhase::Started | TouchPhase::Moved);
        self.0.push_back(Signal::Finger {
            id,
            at: is_down.then(|| canvas::from_window(x, y)),
            began: phase == TouchPhase::Started,
        });
    }

    /// Also called when the focus is lost.
    fn window_minimized_event(&mut self) {
        self.0.push_back(Signal::Gone(None));
    }

    fn update(&mut self) {}

    fn draw(&mut self) {}
}
