//! In the Bright all that is green is gold, and all else is marble.

use super::region;
use crate::art::{Atlas, Folder};
use crate::view::Shot;
use crate::view::picture::Picture;
use crate::view::region::Region;
use macroquad::prelude::*;
use std::cell::OnceCell;

/// Rows of `bright_ramps.png`.
const MARBLE: u32 = 2;
const GOLD: u32 = 3;
/// So much of a colour's brightest channel is one tone of a ramp, above that of an outline.
const TONE_STEP: u8 = 25;
const OUTLINE: u8 = 36;

/// A picture, and the same as the Bright has it.
pub struct Gilded {
    name: &'static str,
    plain: Picture,
    bright: OnceCell<Picture>,
}

impl Gilded {
    pub fn named(atlas: &Atlas, name: &'static str) -> Self {
        Self { name, plain: Picture::named(atlas, name), bright: OnceCell::new() }
    }

    pub fn at(&self, shot: &Shot, foot: Vec2) -> &Picture {
        match region(shot, foot) {
            Region::Bright => self.bright.get_or_init(|| gild(self.name)),
            _ => &self.plain,
        }
    }
}

fn gild(name: &'static str) -> Picture {
    let [mut image, ramps] = [name, "bright_ramps"].map(|name| Folder::Scenery.decode(name));
    for pixel in image.pixels_mut().filter(|pixel| pixel[3] > 0) {
        let [red, green, blue, _] = pixel.0;
        let tone = red.max(green).max(blue).saturating_sub(OUTLINE) / TONE_STEP;
        let is_gold =
            green > blue.saturating_add(40) || (green > red && green.saturating_add(16) > blue);
        *pixel = ramps[(u32::from(tone.min(7)), if is_gold { GOLD } else { MARBLE })];
    }
    Picture::alone(&image)
}
