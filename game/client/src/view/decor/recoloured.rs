//! Some regions make scenery of their own stuff. In the Bright all that is green is gold, and all
//! else is marble.

use super::region;
use crate::art::{Atlas, Folder};
use crate::view::Shot;
use crate::view::picture::Picture;
use crate::view::region::Region;
use macroquad::prelude::*;
use std::cell::OnceCell;

const RAMPS: [(Region, &str); 4] = [
    (Region::Bright, "bright_ramps"),
    (Region::Dim, "dim_ramps"),
    (Region::Geodes, "geodes_ramps"),
    (Region::Embers, "embers_ramps"),
];
/// Their rows.
const MASONRY: u32 = 2;
const TURF: u32 = 3;
/// So much of a colour's brightest channel is one tone of a ramp, above that of an outline.
const TONE_STEP: u8 = 28;
const OUTLINE: u8 = 36;

/// A picture, and the same as each of those regions has it.
pub struct Recoloured {
    name: &'static str,
    plain: Picture,
    local: [OnceCell<Picture>; RAMPS.len()],
}

impl Recoloured {
    pub fn named(atlas: &Atlas, name: &'static str) -> Self {
        Self { name, plain: Picture::named(atlas, name), local: Default::default() }
    }

    pub fn at(&self, shot: &Shot, foot: Vec2) -> &Picture {
        let here = region(shot, foot);
        let local = self.local.iter().zip(RAMPS).find(|&(_, (region, _))| region == here);
        local.map_or(&self.plain, |(cell, (_, ramps))| {
            cell.get_or_init(|| recolour(self.name, ramps))
        })
    }
}

fn recolour(name: &'static str, ramps: &'static str) -> Picture {
    let [mut image, ramps] = [name, ramps].map(|name| Folder::Scenery.decode(name));
    for pixel in image.pixels_mut().filter(|pixel| pixel[3] > 0) {
        let [red, green, blue, _] = pixel.0;
        let tone = red.max(green).max(blue).saturating_sub(OUTLINE) / TONE_STEP;
        let is_green_or_gold = green > blue.saturating_add(40) || (green > red && green >= blue);
        *pixel = ramps[(u32::from(tone), if is_green_or_gold { TURF } else { MASONRY })];
    }
    Picture::alone(&image)
}
