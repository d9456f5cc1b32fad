//! Ledges: thin, so that they look as if one could jump through them.

use super::canvas::{Canvas, Surface};
use super::materials::{Materials, rgb};
use super::tiles::{LEFT, RIGHT, Tiles};
use super::{CHUNK, grid};
use crate::view::chance::Dice;
use macroquad::prelude::*;
use wishfall_sim::{TILE, Terrain};

/// A row of `ledges.png` holds a left end, two middles, a right end and a ledge of one tile.
pub fn paint(canvas: &mut Canvas, tiles: &Tiles, materials: &Materials) {
    let is_ledge = |tile| tiles.tile(tile).kind == Terrain::Ledge;
    for tile in grid(canvas.corner, canvas.corner + CHUNK, TILE).filter(|&tile| is_ledge(tile)) {
        let frame = match (is_ledge(tile + LEFT), is_ledge(tile + RIGHT)) {
            (false, true) => 0,
            (true, true) => 1 + Dice::at(tile).below(2) as i32,
            (true, false) => 3,
            (false, false) => 4,
        };
        let (source, ledges) = (RIGHT * frame, &materials.of(tiles.tile(tile).region).ledges);
        for pixel in canvas.places_in(tile, IVec2::splat(TILE)) {
            let texel = ledges[(source + pixel - tile).as_uvec2().into()];
            if texel[3] > 0 {
                canvas.set(pixel, rgb(texel), Surface::Solid);
            }
        }
    }
}
