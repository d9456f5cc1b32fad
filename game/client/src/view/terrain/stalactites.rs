//! Spikes and icicles under rock. They stop nobody, so they hang only where there is room to spare.

use super::canvas::{Canvas, Surface};
use super::materials::{Materials, Ramp};
use super::tiles::{BELOW, LEFT, RIGHT, Tiles};
use crate::view::building::TIMBER;
use crate::view::chance::{Dice, patches};
use crate::view::region::Region;
use macroquad::prelude::*;
use wishfall_sim::{TILE, Terrain};

const HEADROOM_TILES: i32 = 4;
const SHORTEST: f32 = 14.0;
const LONGEST: f32 = 42.0;
/// A spike begins this far up in the rock, to be joined to any outline.
const ROOT: i32 = 4;

pub fn paint(canvas: &mut Canvas, tiles: &Tiles, materials: &Materials) {
    for tile in tiles.corners() {
        let is_ceiling = tiles.at(tile) == Terrain::Rock
            && tiles.tile(tile + BELOW).kind == Terrain::Cave
            && tiles.is_solid(tile + LEFT)
            && tiles.is_solid(tile + RIGHT)
            && tiles.clearance(tile, BELOW, HEADROOM_TILES) == HEADROOM_TILES;
        let palette = materials.palette(tiles, tile);
        if !is_ceiling || matches!(palette.region, Region::Dome | Region::Bright) {
            continue;
        }
        let mut dice = Dice::at(tile + IVec2::Y);
        let dripping = patches(tile, 44);
        for _ in 0..(dripping * 2.0 + dice.roll() - 0.4) as u32 {
            let root = tile + ivec2(dice.below(TILE as u32) as i32, TILE - ROOT);
            let length = SHORTEST.lerp(LONGEST, dripping * dice.roll());
            match palette.region {
                Region::Observatory => paint_spike(canvas, root, 0.7 * length, &palette.turf),
                Region::Roots => paint_spike(canvas, root, length, &materials.house_ramps[TIMBER]),
                Region::Mine | Region::Embers => {
                    paint_spike(canvas, root, 0.55 * length, &palette.rock.ramp)
                }
                _ => paint_spike(canvas, root, length, &palette.rock.ramp),
            }
        }
    }
}

fn paint_spike(canvas: &mut Canvas, root: IVec2, length: f32, ramp: &Ramp) {
    let widest = 3.0 + length / 8.0;
    let reach = widest as i32 + 1;
    for pixel in canvas.places_in(root - IVec2::X * reach, ivec2(2 * reach + 1, length as i32)) {
        let from_root = (pixel - root).as_vec2();
        let ring = Dice::at(ivec2(root.x, pixel.y / 3)).between(0.85, 1.15);
        let half_width = 0.4 + widest * ring * (1.0 - from_root.y / length).powf(1.3);
        if from_root.x.abs() < half_width {
            let tone = 3.6 - 1.9 * from_root.x / half_width + 1.5 * from_root.y / length;
            canvas.set(pixel, ramp.at(tone), Surface::Solid);
        }
    }
}
