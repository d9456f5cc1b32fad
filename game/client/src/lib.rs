//! Wishfall as a player meets it: input, picture, sound and screens, native and in a browser.
//!
//! A [`session`] runs the game on a timer of its own. The window only feeds it keys and draws what
//! it finds there, so play goes on with no window, in a hidden tab and under a menu. This crate may
//! read the state but never changes it, except through the rules.

mod app;
mod art;
mod audio;
mod camera;
mod canvas;
mod controls;
mod faults;
mod hud;
mod options;
mod platform;
mod report;
mod rules;
mod screen;
mod seeds;
mod session;
mod shake;
mod smoothing;
mod stage;
mod storage;
mod view;
mod village;
mod widgets;

pub use controls::{Latch, Player, Script};
pub use faults::Faults;
pub use options::{Mode, Options};
pub use platform::main;
pub use rules::Rules;
pub use seeds::parse_seed;
pub use storage::{Save, Saves, Settings, Slot};
