//! Where grass and vines take root. They move, so they are drawn each frame instead of painted.

use super::tiles::{ABOVE, BELOW, Tiles};
use super::{CHUNK, grid, turf};
use crate::view::chance::{Dice, patches};
use macroquad::prelude::*;
use std::ops::Range;
use wishfall_sim::{TILE, Terrain};

/// The frames of `grass.png`.
const SHORT_GRASS: Range<u32> = 0..3;
const GRASS: Range<u32> = 2..8;
const FLOWERS: Range<u32> = 8..12;
const TALL_PLANTS: Range<u32> = 12..16;
const VINE_VARIANTS: u32 = 4;

/// Where along a tile its tufts stand.
const TUFTS_AT: [i32; 2] = [4, 12];
/// A vine ends at least this many tiles above the floor.
const VINE_CLEARANCE: i32 = 2;
const LONGEST_VINE_TILES: i32 = 4;

#[derive(Clone, Copy)]
pub struct Sprout {
    pub root: Vec2,
    /// Which frame of its picture it is.
    pub variant: u32,
    pub plant: Plant,
}

#[derive(Clone, Copy)]
pub enum Plant {
    Tuft,
    Vine { length: f32 },
}

pub fn sow(tiles: &Tiles, chunk: IVec2) -> Vec<Sprout> {
    let mut sprouts = Vec::new();
    for tile in grid(chunk, chunk + CHUNK, TILE) {
        if tiles.is_floor(tile) {
            sprouts.extend(TUFTS_AT.iter().filter_map(|&x| tuft(tiles, tile + IVec2::X * x)));
        }
        if tiles.is_solid(tile) && tiles.at(tile + BELOW) == Terrain::Cave {
            sprouts.extend(TUFTS_AT.iter().filter_map(|&x| vine(tiles, tile + IVec2::X * x)));
        }
    }
    sprouts
}

fn tuft(tiles: &Tiles, root: IVec2) -> Option<Sprout> {
    let mut dice = Dice::at(root);
    let (growth, lushness) = (turf::growth(tiles, root), patches(root, 52));
    let in_crawl_gap = tiles.is_solid(root + ABOVE * 2);
    let frames = if in_crawl_gap || growth < 1.0 || lushness < 0.25 {
        SHORT_GRASS
    } else if dice.chance(0.22 * lushness) {
        FLOWERS
    } else if dice.chance(0.2 * lushness) {
        TALL_PLANTS
    } else {
        GRASS
    };
    let variant = frames.start + dice.below(frames.len() as u32);
    (growth > 0.5).then_some(Sprout { root: root.as_vec2(), variant, plant: Plant::Tuft })
}

fn vine(tiles: &Tiles, top: IVec2) -> Option<Sprout> {
    let mut dice = Dice::at(top - IVec2::Y);
    let room = tiles.clearance(top, BELOW, LONGEST_VINE_TILES + VINE_CLEARANCE) - VINE_CLEARANCE;
    let lushness = patches(top, 36);
    (room > 0 && dice.chance(lushness - 0.15)).then(|| Sprout {
        root: (top + ivec2(dice.below(5) as i32 - 2, TILE - 3)).as_vec2(),
        variant: dice.below(VINE_VARIANTS),
        plant: Plant::Vine { length: (room * TILE) as f32 * dice.between(0.3, 1.0) },
    })
}
