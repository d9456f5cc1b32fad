//! The wall behind caves: great slabs, with what is left of old brickwork. It is kept low in
//! contrast, so that it is never taken for something to stand on.

use super::canvas::{Canvas, Surface};
use super::materials::Materials;
use super::panelling;
use super::shape::{FARTHEST, Shape, Spot};
use super::tiles::Tiles;
use crate::view::chance::{Dice, patches};
use crate::view::region::Region;
use macroquad::prelude::*;
use wishfall_sim::Terrain;

/// The wall goes on this far behind the rock, whose outline may stand back.
const HIDDEN_FROM_DEPTH: f32 = 8.0;
const TONE: f32 = 3.6;
/// How many tones darker the wall is where it meets the rock.
const CORNER_SHADOW: f32 = 2.0;
/// How many tones broad stains make a great wall vary by.
const STAINS: f32 = 2.0;
const BRICKWORK_ABOVE: f32 = 0.66;
const LICHEN_ABOVE: f32 = 1.12;
/// Towards the sky the wall fades out over this many pixels, in this many steps. A hard edge there
/// would look like a floor.
const FADE: f32 = 18.0;
const FADE_STEPS: f32 = 8.0;
const FADE_JITTER: f32 = 10.0;
const FALLS_ABOVE: f32 = 0.14;
/// How far from the rock a weak slab holds. Some do not at all.
const HELD_WITHIN: std::ops::Range<f32> = -14.0..16.0;

pub fn paint(canvas: &mut Canvas, tiles: &Tiles, shape: &Shape, materials: &Materials) {
    if !tiles.any_nearby(|land| matches!(land, Terrain::Cave | Terrain::Water)) {
        return;
    }
    let meets_sky = tiles.any_nearby(|land| land == Terrain::Sky);
    for pixel in canvas.places() {
        let spot = shape.at(pixel);
        if spot.depth > HIDDEN_FROM_DEPTH || (meets_sky && is_outdoors(tiles, pixel, &spot)) {
            continue;
        }
        let palette = materials.palette(tiles, pixel);
        if palette.region == Region::Dome {
            panelling::paint_wall(canvas, pixel, &spot, palette);
            continue;
        }
        let brick = palette.masonry.stone_at(pixel);
        let is_brickwork = patches(brick.middle, 72) > BRICKWORK_ABOVE;
        let stone = if is_brickwork { brick } else { palette.wall.stone_at(pixel) };
        let mut dice = Dice::at(stone.middle);
        let has_halls = tiles.tile(pixel).region.has_halls();
        if has_halls && has_fallen(palette.wall.stone_at(pixel).middle, &spot) {
            canvas.set(pixel, [0; 3], Surface::Opening);
            continue;
        }
        let nearness = (1.0 + spot.depth / FARTHEST).min(1.0);
        let shadow = CORNER_SHADOW * nearness * nearness * dice.between(0.6, 1.2);
        // Rounding the slab's tone first gives each slab's edges the same contrast.
        let tone = (TONE + dice.between(-0.8, 0.8) + STAINS * (patches(stone.middle, 130) - 0.5))
            .round()
            + stone.relief * 0.7
            - shadow;
        let has_lichen =
            stone.relief > 0.8 && patches(pixel, 40) + 0.6 * patches(pixel, 4) > LICHEN_ABOVE;
        let colour = if has_lichen { palette.lichen } else { palette.wall.ramp.at(tone) };

        let faded = ((spot.to_cave_mouth - dice.between(0.0, FADE_JITTER)) / FADE).clamp(0.0, 1.0);
        let opacity = (faded * FADE_STEPS).round() / FADE_STEPS;
        canvas.set(pixel, colour, Surface::Wall { opacity });
    }
}

/// Under the ground much of the wall has fallen away, slab by slab, and shows the depths. It holds
/// best beside the rock.
fn has_fallen(slab: IVec2, spot: &Spot) -> bool {
    let mut dice = Dice::at(slab + 1);
    let weakness = patches(slab, 170) + dice.between(-0.04, 0.04) - FALLS_ABOVE;
    let held = dice.between(HELD_WITHIN.start, HELD_WITHIN.end);
    weakness > 0.0 && -spot.depth > (FARTHEST - 1.0).lerp(held, (weakness * 3.5).min(1.0))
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
