//! The keys and buttons that work menus.

use super::{Action, Context, Device};
use macroquad::math::Vec2;

/// Menus have keys of their own, so that no rebinding can lock a player out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
}

impl Nav {
    pub fn direction(self) -> Vec2 {
        match self {
            Self::Up => Vec2::NEG_Y,
            Self::Down => Vec2::Y,
            Self::Left => Vec2::NEG_X,
            Self::Right => Vec2::X,
            Self::Confirm | Self::Back => Vec2::ZERO,
        }
    }

    /// What a button on the screen calls its key. A finger needs none.
    pub fn key_on(self, device: Device) -> Option<&'static str> {
        match (self, device) {
            (Self::Confirm, Device::Keyboard) => Some("Enter"),
            (Self::Confirm, Device::Pad) => Some("A"),
            (Self::Back, Device::Keyboard) => Some("Esc"),
            (Self::Back, Device::Pad) => Some("B"),
            _ => None,
        }
    }

    /// At a counter on the couch, a player has only their own keys.
    pub(super) fn standing_for(action: Action) -> Option<Self> {
        match action {
            Action::Left => Some(Self::Left),
            Action::Right => Some(Self::Right),
            Action::Jump => Some(Self::Confirm),
            Action::Use | Action::Pause => Some(Self::Back),
            _ => None,
        }
    }
}

pub(super) fn nav_for(name: &str, context: Context) -> Option<Nav> {
    match name {
        "Up" | "DPadUp" | "StickUp" => Some(Nav::Up),
        "Down" | "DPadDown" | "StickDown" => Some(Nav::Down),
        "Left" | "DPadLeft" | "StickLeft" => Some(Nav::Left),
        "Right" | "DPadRight" | "StickRight" => Some(Nav::Right),
        "Enter" | "KpEnter" | "South" => Some(Nav::Confirm),
        "Escape" | "East" | "Start" => Some(Nav::Back),
        _ if context == Context::Typing => None,
        "W" => Some(Nav::Up),
        "S" => Some(Nav::Down),
        "A" => Some(Nav::Left),
        "D" => Some(Nav::Right),
        "Space" => Some(Nav::Confirm),
        _ => None,
    }
}
