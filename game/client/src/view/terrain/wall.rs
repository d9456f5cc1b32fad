//! The wall behind caves: great slabs, with what is left of old brickwork. It is kept low in
//! contrast, so that it is never taken for something to stand on.

use super::canvas::{Canvas, Surface};
use super::materials::Materials;
use super::shape::{FARTHEST, Shape};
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

pub fn paint(canvas: &mut Canvas, tiles: &Tiles, shape: &Shape, materials: &Materials) {
    if !tiles.any_nearby(Terrain::Cave) {
        return;
    }
    let meets_sky = tiles.any_nearby(Terrain::Sky);
    for pixel in canvas.places() {
        let depth = shape.at(pixel).depth;
        if depth > HIDDEN_FROM_DEPTH {
            continue;
        }
        let below_rim = if meets_sky { distance_below_rim(tiles, pixel) } else { f32::MAX };
        if below_rim <= 0.0 {
            continue;
        }
        let brick = materials.masonry.stone_at(pixel);
        let is_brickwork = patches(brick.middle, 72) > BRICKWORK_ABOVE;
        let stone = if is_brickwork { brick } else { materials.wall.stone_at(pixel) };
        let nearness = (1.0 + depth / FARTHEST).min(1.0);
        // Rounding the slab's tone first gives each slab's edges the same contrast.
        let tone = (TONE + Dice::at(stone.middle).between(-0.9, 0.9)).round() + stone.relief * 0.7
            - CORNER_SHADOW * nearness * nearness * Dice::at(stone.middle).between(0.6, 1.2);
        let colour = if below_rim < 1.5 + 3.0 * patches(pixel, 4) {
            materials.turf.at(4.0 - below_rim * 0.7)
        } else {
            materials.wall.ramp.at(tone)
        };
        canvas.set(pixel, colour, Surface::Wall);
    }
}

/// Roughly how many pixels inside its ragged edge against the sky the wall is.
fn distance_below_rim(tiles: &Tiles, pixel: IVec2) -> f32 {
    let sky = tiles.cover(pixel, |tile| tile == Terrain::Sky);
    if sky == 0.0 {
        return f32::MAX;
    }
    // Only open tiles have a say, or the wall would show around all rock that is under the sky.
    let cave = tiles.cover(pixel, |tile| tile == Terrain::Cave);
    let ragged = 0.15 + 0.45 * patches(pixel, 22) + 0.15 * patches(pixel, 6);
    (cave / (cave + sky) - ragged) * 16.0
}
