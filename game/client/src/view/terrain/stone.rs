//! Solid tiles: rock, whose stones sink into darkness with depth, and masonry.

use super::canvas::{Canvas, Rgb, Surface};
use super::materials::{Materials, Palette};
use super::shape::{FARTHEST, Shape, Spot};
use super::tiles::Tiles;
use super::{cloudbank, panelling, strata};
use crate::view::chance::{Dice, patches};
use crate::view::region::Region;
use macroquad::prelude::*;
use wishfall_sim::Terrain;

/// How far a single stone may stand out of the rock, or back in it.
const JUT: f32 = 1.8;
/// Nothing is painted farther than this outside the solid tiles.
const GREATEST_OVERHANG: f32 = 10.0;
const SEAMS_ABOVE: f32 = 0.56;
const ROCK_TONE: f32 = 5.9;
const MASONRY_TONE: f32 = 5.1;

pub fn paint(canvas: &mut Canvas, tiles: &Tiles, shape: &Shape, materials: &Materials) {
    if !tiles.any_nearby(Terrain::is_solid) {
        return;
    }
    for pixel in canvas.places() {
        let (spot, palette) = (shape.at(pixel), materials.palette(tiles, pixel));
        let colour = match tiles.at(pixel) {
            land if palette.region == Region::Dome => {
                land.is_solid().then(|| panelling::ashlar(pixel, land, &spot, shape, palette))
            }
            Terrain::Masonry => masonry(pixel, &spot, shape, palette),
            _ if spot.depth <= -GREATEST_OVERHANG => None,
            _ if palette.region == Region::Bright => cloudbank::puff(pixel, &spot, shape, palette),
            _ => rock(pixel, &spot, shape, palette, materials),
        };
        if let Some(colour) = colour {
            canvas.set(pixel, colour, Surface::Solid);
        }
    }
}

fn rock(
    pixel: IVec2,
    spot: &Spot,
    shape: &Shape,
    palette: &Palette,
    materials: &Materials,
) -> Option<Rgb> {
    let stone = match palette.region {
        Region::Embers => palette.rock.upright_stone_at(pixel),
        _ => palette.rock.stone_at(pixel),
    };
    let mut dice = Dice::at(stone.middle);
    let jut = dice.between(-JUT, JUT) + stone.relief.min(0.0) * 0.5 + 0.5;
    let inside = spot.shown_depth + jut * spot.raggedness;
    if inside <= 0.0 {
        return None;
    }
    let ramp = &palette.rock.ramp;
    if inside < 1.0 {
        return Some(ramp.at(2.0));
    }
    if let Some(colour) = strata::vein(pixel, spot, &stone, palette, materials) {
        return Some(colour);
    }
    let nearness = 1.0 - (shape.at(stone.middle).depth / FARTHEST).max(0.0);
    let tone = ROCK_TONE * nearness * nearness.sqrt() + dice.between(-0.6, 0.6);
    if palette.region == Region::Mine && !stone.is_joint() && dice.chance(vein(stone.middle)) {
        return Some(materials.star_ore.at(1.2 + 4.0 * nearness + 1.4 * stone.relief));
    }
    if tone < 0.5 {
        // Seams of faint stones keep a great mass of rock from being a flat black.
        let slanted = ivec2(stone.middle.x, 4 * stone.middle.y + stone.middle.x);
        let seam = patches(slanted, 110) + dice.between(-0.12, 0.12) - SEAMS_ABOVE;
        let catches_light = seam > 0.12 && stone.relief > 0.0;
        let shows = seam > 0.0 && !stone.is_joint();
        return Some(ramp.at(f32::from(shows) + f32::from(catches_light)));
    }
    Some(ramp.at(tone + stone.relief))
}

/// The odds that a stone of the Mine is star-ore. It lies in thin, winding veins.
pub fn vein(at: IVec2) -> f32 {
    let astray = (patches(ivec2(at.x, 2 * at.y + at.x / 2), 150) - 0.5).abs();
    (0.5 - 22.0 * astray).max(0.0)
}

fn masonry(pixel: IVec2, spot: &Spot, shape: &Shape, palette: &Palette) -> Option<Rgb> {
    let brick = palette.masonry.stone_at(pixel);
    let ramp = &palette.masonry.ramp;
    if spot.depth < 1.0 {
        // The outline is notched where a joint meets it.
        return (!brick.is_joint() || shape.at(pixel + IVec2::Y).depth <= spot.depth)
            .then(|| ramp.at(1.0));
    }
    let mut dice = Dice::at(brick.middle);
    let sunk =
        shape.at(brick.middle).depth / if palette.region == Region::Bright { 30.0 } else { 13.0 };
    let tone = MASONRY_TONE - sunk + dice.between(-0.6, 0.6);
    let damp = patches(pixel, 20) + 0.3 * patches(pixel, 3) - 0.08 * brick.relief;
    let is_bare = matches!(palette.region, Region::Bright | Region::Geodes | Region::Embers);
    Some(if damp > 1.0 && !is_bare {
        palette.turf.at(tone - 1.0 + brick.relief)
    } else {
        ramp.at(tone + brick.relief * 1.2)
    })
}
