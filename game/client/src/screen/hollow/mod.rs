//! The Hollow's menus.

mod picker;
mod setting_out;
mod stone;

pub use setting_out::SettingOut;
pub(super) use stone::{Outcome, SeedStone};

use super::Frame;
use crate::widgets::{Menu, Row};

/// It ends the partner's run too, so it asks first. Returns the answer, once there is one.
pub(super) fn ask_about_giving_up(menu: &mut Menu, frame: &mut Frame) -> Option<bool> {
    let rows = [Row::new(true, "Yes, take us both to the camp"), Row::new(false, "No, go on")];
    frame.page(menu, "End this run?", &rows, 240.0).map(|(answer, _)| answer)
}
