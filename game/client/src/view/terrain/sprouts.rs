//! Where things take root. They move, so they are drawn each frame instead of painted.

use super::tiles::{ABOVE, BELOW, LEFT, RIGHT, Tiles};
use super::{CHUNK, grid, stone, turf};
use crate::view::chance::{Dice, patches};
use crate::view::region::Region;
use macroquad::prelude::*;
use std::ops::Range;
use wishfall_sim::{TILE, Terrain};

/// The frames of each picture of tufts.
const SHORT_GRASS: Range<u32> = 0..3;
const GRASS: Range<u32> = 2..8;
const FLOWERS: Range<u32> = 8..12;
const TALL_PLANTS: Range<u32> = 12..16;
/// The pictures of Dawnfield's and the Grotto's tufts are followed by these.
const WEEDS: usize = 2;
const MOUNTAIN_GRASS: usize = 3;
const GOLDEN_GRASS: usize = 4;
const DEAD_GRASS: usize = 5;
/// Of vines, threads, leaves, rooted thorns and tangled ones.
const VARIANTS: u32 = 4;

/// Where along a tile its tufts stand.
const TUFTS_AT: [i32; 2] = [4, 12];
/// A vine ends at least this many tiles above the floor.
const VINE_CLEARANCE: i32 = 2;
const LONGEST_VINE_TILES: i32 = 4;
/// The floor first, where things would rather stand.
const SIDES: [IVec2; 4] = [BELOW, ABOVE, LEFT, RIGHT];

#[derive(Clone, Copy)]
pub struct Sprout {
    pub root: Vec2,
    /// The way that it grows.
    pub up: Vec2,
    /// Its column and row in its picture.
    pub frame: UVec2,
    pub plant: Plant,
}

#[derive(Clone, Copy)]
pub enum Plant {
    Tuft {
        picture: usize,
    },
    Vine {
        length: f32,
    },
    /// A glow-worm's.
    Thread {
        length: f32,
    },
    /// On a wall of vines.
    Leaves,
    Thorns,
    /// Small crystals.
    Shards,
    /// Now and then it falls from cracked rock.
    Grit,
    /// It rises from slag.
    Ember,
    /// Of star-ore.
    Glint,
    /// Small mushrooms that light the Hollow's roots.
    Glowcaps,
    /// A warm place in a floor, from which sparks rise.
    Vent,
}

impl Sprout {
    fn upright(root: IVec2, plant: Plant, frame: UVec2) -> Self {
        Self { root: root.as_vec2(), up: Vec2::NEG_Y, frame, plant }
    }

    /// Rooted in the middle of one side of `tile`, and growing into it.
    fn on_side(tile: IVec2, side: IVec2, plant: Plant, frame: UVec2) -> Self {
        let root = (tile + (side + TILE) / 2).as_vec2();
        Self { root, up: -(side / TILE).as_vec2(), frame, plant }
    }
}

pub fn sow(tiles: &Tiles, chunk: IVec2) -> Vec<Sprout> {
    let mut sprouts = Vec::new();
    for tile in grid(chunk, chunk + CHUNK, TILE) {
        let spots = TUFTS_AT.into_iter().map(|x| tile + IVec2::X * x);
        match tiles.tile(tile).kind {
            Terrain::Rock | Terrain::Masonry => {
                if tiles.is_floor(tile) && tiles.tile(tile + ABOVE).kind != Terrain::Thorns {
                    sprouts.extend(spots.clone().filter_map(|root| tuft(tiles, root)));
                    sprouts.extend(floor_light(tiles, tile));
                }
                sprouts.extend(glint(tiles, tile));
                if matches!(tiles.tile(tile + BELOW).kind, Terrain::Cave | Terrain::Sky) {
                    sprouts.extend(spots.filter_map(|top| hanging(tiles, top)));
                }
            }
            Terrain::Cave | Terrain::Water => sprouts.extend(shards(tiles, tile)),
            Terrain::Thorns => sprouts.push(thorns(tiles, tile)),
            Terrain::Vines => sprouts.extend(leaves(tiles, tile)),
            Terrain::Cracked => sprouts.push(Sprout::upright(tile, Plant::Grit, UVec2::ZERO)),
            Terrain::Slag => sprouts.push(Sprout::upright(tile, Plant::Ember, UVec2::ZERO)),
            _ => {}
        }
    }
    sprouts
}

fn tuft(tiles: &Tiles, root: IVec2) -> Option<Sprout> {
    let mut dice = Dice::at(root);
    let lushness = patches(root, 52);
    let (growth, picture) = match (tiles.at(root + ABOVE), tiles.tile(root).region) {
        (Terrain::Water, _) => (2.5 * lushness, WEEDS),
        (Terrain::Sky, Region::Observatory) => {
            (2.2 * lushness * dice.between(0.4, 1.0), MOUNTAIN_GRASS)
        }
        (_, Region::Bright) if tiles.at(root) == Terrain::Rock => (2.4 * lushness, GOLDEN_GRASS),
        (_, Region::Dim) => (2.0 * lushness * dice.between(0.4, 1.0), DEAD_GRASS),
        (_, Region::Roots) => (2.0 * lushness * turf::growth(tiles, root), 0),
        (_, region) if region.is_lush() => {
            (turf::growth(tiles, root), usize::from(region == Region::Grotto))
        }
        _ => return None,
    };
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
    let column = frames.start + dice.below(frames.len() as u32);
    (growth > 0.5).then(|| Sprout::upright(root, Plant::Tuft { picture }, uvec2(column, 0)))
}

/// The Hollow's floors light themselves, so that a piece need not.
fn floor_light(tiles: &Tiles, tile: IVec2) -> Option<Sprout> {
    let plant = match tiles.tile(tile).region {
        Region::Roots => Plant::Glowcaps,
        Region::Embers => Plant::Vent,
        _ => return None,
    };
    let mut dice = Dice::at(tile + 3);
    let grows = tiles.at(tile + ABOVE) == Terrain::Cave && dice.chance(0.12);
    grows.then(|| Sprout::upright(tile + RIGHT / 2, plant, uvec2(dice.below(VARIANTS), 0)))
}

fn hanging(tiles: &Tiles, top: IVec2) -> Option<Sprout> {
    let mut dice = Dice::at(top - IVec2::Y);
    let is_air = |&down: &i32| matches!(tiles.at(top + BELOW * down), Terrain::Cave | Terrain::Sky);
    let air = (1..=LONGEST_VINE_TILES + VINE_CLEARANCE).take_while(is_air).count() as i32;
    let region = tiles.tile(top).region;
    let is_damp = region.is_lush() || region == Region::Roots;
    (is_damp && air > VINE_CLEARANCE && dice.chance(patches(top, 36) - 0.15)).then(|| {
        let root = top + ivec2(dice.below(5) as i32 - 2, TILE - 3);
        let frame = uvec2(dice.below(VARIANTS), 0);
        let length = ((air - VINE_CLEARANCE) * TILE) as f32 * dice.between(0.3, 1.0);
        match region {
            Region::Grotto => Sprout::upright(root, Plant::Thread { length }, frame),
            _ => Sprout::upright(root, Plant::Vine { length }, frame),
        }
    })
}

fn glint(tiles: &Tiles, tile: IVec2) -> Option<Sprout> {
    let mut dice = Dice::at(tile + 2);
    let at = tile + ivec2(dice.below(TILE as u32) as i32, dice.below(TILE as u32) as i32);
    let is_ore = tiles.tile(tile).region == Region::Mine && tiles.at(tile) == Terrain::Rock;
    (is_ore && stone::vein(at) > 0.1).then(|| Sprout::upright(at, Plant::Glint, UVec2::ZERO))
}

/// They keep off floors, where they would be taken for loot or for thorns.
fn shards(tiles: &Tiles, tile: IVec2) -> Option<Sprout> {
    let mut dice = Dice::at(tile + IVec2::ONE);
    let is_roomy = |side: IVec2| !tiles.is_solid(tile - side) && !tiles.is_solid(tile + BELOW);
    let is_bed = |&side: &IVec2| tiles.at(tile + side) == Terrain::Rock && is_roomy(side);
    let side = SIDES.into_iter().find(is_bed)?;
    let grows = dice.chance(match tiles.tile(tile).region {
        Region::Grotto => 0.5 * patches(tile, 60) - 0.18,
        Region::Geodes => 0.9 * patches(tile, 60),
        _ => return None,
    });
    // A vein is of one colour, which has two frames.
    let column = 2 * u32::from(patches(tile, 200) > 0.5) + dice.below(2);
    grows.then(|| Sprout::on_side(tile, side, Plant::Shards, uvec2(column, 0)))
}

/// Urchins in the Grotto and in water, and brambles elsewhere. They tangle where they have no hold, or
/// more thorns beyond them.
fn thorns(tiles: &Tiles, tile: IVec2) -> Sprout {
    let here = tiles.tile(tile);
    let row = u32::from(here.region == Region::Grotto || here.behind == Terrain::Water);
    let is_thorns = |tile| tiles.tile(tile).kind == Terrain::Thorns;
    let hold =
        SIDES.into_iter().find(|&side| tiles.is_solid(tile + side) && !is_thorns(tile - side));
    let column = Dice::at(tile).below(VARIANTS) + if hold.is_some() { 0 } else { VARIANTS };
    Sprout::on_side(tile, hold.unwrap_or(BELOW), Plant::Thorns, uvec2(column, row))
}

/// A sprig on the face of a tile of vines, and one on each of its open sides.
fn leaves(tiles: &Tiles, tile: IVec2) -> Vec<Sprout> {
    let mut dice = Dice::at(tile);
    let root = tile + ivec2(4 + dice.below(8) as i32, 10 + dice.below(6) as i32);
    let mut sprigs = vec![Sprout::upright(root, Plant::Leaves, uvec2(dice.below(VARIANTS), 0))];
    for side in SIDES.into_iter().filter(|&side| !tiles.tile(tile + side).kind.is_solid()) {
        let frame = uvec2(dice.below(2), 0);
        let sprig = Sprout::on_side(tile + side, -side, Plant::Leaves, frame);
        let aside = sprig.up.perp() * dice.between(-3.0, 3.0).round();
        sprigs.push(Sprout { root: sprig.root - sprig.up * 5.0 + aside, ..sprig });
    }
    sprigs
}
