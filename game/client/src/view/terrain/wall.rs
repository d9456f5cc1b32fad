//! The wall behind caves: great slabs, with what is left of old brickwork. It is kept low in
//! contrast, so that it is never taken for something to stand on.

use super::canvas::{Canvas, Rgb, Surface};
use super::materials::Materials;
use super::shape::{FARTHEST, Shape, Spot};
use super::tiles::Tiles;
use crate::view::chance::{Dice, patches};
use macroquad::prelude::*;
use wishfall_sim::Terrain;

/// The wall goes on this far behind the rock, whose outline may stand back.
const HIDDEN_FROM_DEPTH: f32 = 8.0;
const TONE: f32 = 3.6;
/// How many tones darker the wall is where it meets the rock.
const CORNER_SHADOW: f32 = 2.0;
const BRICKWORK_ABOVE: f32 = 0.66;
const LICHEN_ABOVE: f32 = 1.12;
const LICHEN: Rgb = [66, 108, 118];
/// Towards the sky the wall fades out over this many pixels, in this many steps. A hard edge there
/// would look like a floor.
const FADE: f32 = 22.0;
const FADE_STEPS: f32 = 8.0;
const FADE_JITTER: f32 = 5.0;

pub fn paint(canvas: &mut Canvas, tiles: &Tiles, shape: &Shape, materials: &Materials) {
    if !tiles.any_nearby(Terrain::Cave) && !tiles.any_nearby(Terrain::Water) {
        return;
    }
    let meets_sky = tiles.any_nearby(Terrain::Sky);
    for pixel in canvas.places() {
        let spot = shape.at(pixel);
        if spot.depth > HIDDEN_FROM_DEPTH || (meets_sky && is_outdoors(tiles, pixel, &spot)) {
            continue;
        }
        let brick = materials.masonry.stone_at(pixel);
        let is_brickwork = patches(brick.middle, 72) > BRICKWORK_ABOVE;
        let stone = if is_brickwork { brick } else { materials.wall.stone_at(pixel) };
        let mut dice = Dice::at(stone.middle);
        let nearness = (1.0 + spot.depth / FARTHEST).min(1.0);
        let shadow = CORNER_SHADOW * nearness * nearness * dice.between(0.6, 1.2);
        // Rounding the slab's tone first gives each slab's edges the same contrast.
        let tone = (TONE + dice.between(-0.9, 0.9)).round() + stone.relief * 0.7 - shadow;
        let has_lichen =
            stone.relief > 0.0 && patches(pixel, 40) + 0.6 * patches(pixel, 4) > LICHEN_ABOVE;
        let colour = if has_lichen { LICHEN } else { materials.wall.ramp.at(tone) };

        let faded = ((spot.to_cave_mouth - dice.between(0.0, FADE_JITTER)) / FADE).clamp(0.0, 1.0);
        let opacity = (faded * FADE_STEPS).round() / FADE_STEPS;
        canvas.set(pixel, colour, Surface::Wall { opacity });
    }
}

/// Behind rock, the nearest open tiles decide.
fn is_outdoors(tiles: &Tiles, pixel: IVec2, spot: &Spot) -> bool {
    let cover = |kind| tiles.cover(pixel, |tile| tile == kind);
    if spot.depth > 0.0 {
        cover(Terrain::Sky) > cover(Terrain::Cave) + cover(Terrain::Water)
    } else {
        tiles.at(pixel) == Terrain::Sky
    }
}
