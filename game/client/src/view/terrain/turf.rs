//! The edge of every floor: grass, dust or snow. Its top is the collision line exactly.

use super::canvas::{Canvas, Surface};
use super::materials::{Materials, Palette};
use super::tiles::{ABOVE, LEFT, RIGHT, Tiles};
use super::{CHUNK, grid};
use crate::view::chance::{Dice, patches};
use crate::view::region::Region;
use macroquad::prelude::*;
use wishfall_sim::{TILE, Terrain};

/// Turf hangs down over the last few pixels of a ledge.
const LEDGE: i32 = 4;

pub fn paint(canvas: &mut Canvas, tiles: &Tiles, materials: &Materials) {
    for tile in grid(canvas.corner, canvas.corner + CHUNK, TILE) {
        let is_bare = tiles.tile(tile).region == Region::Dome;
        if !is_bare
            && tiles.is_floor(tile)
            && matches!(tiles.at(tile), Terrain::Rock | Terrain::Masonry)
        {
            for x in 0..TILE {
                paint_column(canvas, tiles, tile, x, materials.palette(tiles, tile + IVec2::X * x));
            }
        }
    }
}

/// How well things grow on the floor at `top`, from 0 to 1: everywhere on dry rock, here and there
/// on masonry.
pub fn growth(tiles: &Tiles, top: IVec2) -> f32 {
    match tiles.at(top) {
        _ if tiles.at(top + ABOVE) == Terrain::Water => 0.0,
        _ if is_under_snow(tiles, top) => 1.0,
        Terrain::Masonry if tiles.tile(top).region == Region::Bright => 1.0,
        Terrain::Masonry => (patches(top, 18) * 2.5 - 1.1).clamp(0.0, 0.8),
        _ => 1.0,
    }
}

fn is_under_snow(tiles: &Tiles, top: IVec2) -> bool {
    tiles.tile(top).region == Region::Observatory && tiles.at(top + ABOVE) == Terrain::Sky
}

fn paint_column(canvas: &mut Canvas, tiles: &Tiles, tile: IVec2, x: i32, palette: &Palette) {
    let top = tile + IVec2::X * x;
    let (side, from_side) = if x < TILE / 2 { (LEFT, x) } else { (RIGHT, TILE - 1 - x) };
    let droop = if tiles.is_solid(tile + side) { 0 } else { (LEDGE - from_side).max(0) };
    let is_snow = is_under_snow(tiles, top);
    let fringe = match palette.region {
        _ if is_snow => 2.0 + 7.0 * patches(top, 9),
        Region::Mine | Region::Observatory | Region::Bright | Region::Geodes | Region::Embers => {
            2.5 * patches(top, 5)
        }
        _ => 4.0 * patches(top, 3) + 2.0 * patches(top, 13),
    };
    let thickness =
        (growth(tiles, top) * (3.0 + fringe + droop as f32)).min(TILE as f32 - 1.0) as i32;
    if thickness < 2 {
        // Bare stone gets a pale edge instead, to read as a floor.
        let stone =
            if tiles.at(top) == Terrain::Masonry { &palette.masonry } else { &palette.rock };
        canvas.set(top, stone.ramp.at(7.0), Surface::Solid);
        return;
    }
    let bright = 1 + Dice::at(top).below(2) as i32;
    for down in 0..=thickness {
        let tone = match down {
            0 => 6.0,
            _ if down == thickness => 0.0,
            _ if down == thickness - 1 => 2.0,
            _ if is_snow => 7.0 - 4.0 * down as f32 / thickness as f32,
            _ if down <= bright => 5.0,
            _ if down == bright + 1 => 4.0,
            _ => 3.0,
        };
        canvas.set(top + IVec2::Y * down, palette.turf.at(tone), Surface::Solid);
    }
}
