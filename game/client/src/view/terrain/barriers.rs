//! What bars a way until a relic opens it: cracked rock, rubble, slag and walls of vines. Each looks the
//! same in every region, and unlike anything else, so that it is known at a glance.

use super::canvas::{Canvas, Rgb, Surface};
use super::materials::{Materials, repeated, rgb};
use super::tiles::{ABOVE, BELOW, LEFT, RIGHT, Tiles};
use super::{CHUNK, grid};
use crate::view::chance::{Dice, patches};
use macroquad::prelude::*;
use wishfall_sim::{TILE, Terrain};

/// Between a thicket's outer stems, one can see this far into it.
const THICKET_FRINGE: i32 = 3;
/// `thicket.png` has less green than this in the dark between its stems.
const LEAST_GREEN: u8 = 48;

/// How many pixels lie between one and the ends of its mass, within its tile.
struct Inset {
    top: i32,
    bottom: i32,
    left: i32,
    right: i32,
}

impl Inset {
    fn nearest(&self) -> i32 {
        let (across, along) = (self.left.min(self.right), self.top.min(self.bottom));
        // Corners are chipped.
        across.min(along).min(across + along - 2)
    }
}

pub fn paint(canvas: &mut Canvas, tiles: &Tiles, materials: &Materials) {
    for tile in grid(canvas.corner, canvas.corner + CHUNK, TILE) {
        let kind = tiles.tile(tile).kind;
        let colour_at = match kind {
            Terrain::Cracked => cracked,
            Terrain::Rubble => rubble,
            Terrain::Slag => slag,
            Terrain::Vines => thicket,
            _ => continue,
        };
        // Vines grow into the rock, while the others are loose in it.
        let joins =
            |next| tiles.tile(next).kind == kind || kind == Terrain::Vines && tiles.is_solid(next);
        let beyond = [ABOVE, BELOW, LEFT, RIGHT].map(|side| TILE * i32::from(joins(tile + side)));
        for pixel in canvas.places_in(tile, IVec2::splat(TILE)) {
            let (from, to) = (pixel - tile, tile + TILE - 1 - pixel);
            let [top, bottom, left, right] =
                (ivec4(from.y, to.y, from.x, to.x) + IVec4::from(beyond)).into();
            if let Some(colour) = colour_at(pixel, &Inset { top, bottom, left, right }, materials) {
                canvas.set(pixel, colour, Surface::Solid);
            }
        }
    }
}

fn cracked(pixel: IVec2, inset: &Inset, materials: &Materials) -> Option<Rgb> {
    let is_crack = |at| repeated(&materials.cracks, at)[3] > 0;
    let ramp = &materials.cracked.ramp;
    if inset.nearest() <= 0 || is_crack(pixel) {
        return (inset.nearest() >= 0 || inset.top == 0).then(|| ramp.at(0.0));
    }
    let slab = materials.cracked.stone_at(pixel);
    let lit = inset.top <= 2 || inset.left == 1 || is_crack(pixel - IVec2::Y);
    let shaded = inset.bottom <= 2 || inset.right <= 2 || is_crack(pixel + IVec2::Y);
    let edge = if lit { 1.8 } else { -1.3 * f32::from(shaded) };
    Some(ramp.at(4.0 + Dice::at(slab.middle).between(-0.7, 0.7) + 0.4 * slab.relief + edge))
}

fn rubble(pixel: IVec2, inset: &Inset, materials: &Materials) -> Option<Rgb> {
    let (stone, ramp) = (materials.rubble.stone_at(pixel), &materials.rubble.ramp);
    if stone.is_joint() || inset.nearest() <= 0 {
        let is_notch = inset.nearest() < 2 * i32::from(stone.is_joint());
        return (!is_notch || inset.top == 0).then(|| ramp.at(0.0));
    }
    Some(ramp.at(Dice::at(stone.middle).between(3.0, 5.4) + 1.5 * stone.relief))
}

/// Black clinker, with fire still in its joints.
fn slag(pixel: IVec2, inset: &Inset, materials: &Materials) -> Option<Rgb> {
    let (lump, ramp) = (materials.slag.stone_at(pixel), &materials.slag.ramp);
    let heat = 2.2 + 4.6 * patches(pixel, 11);
    if inset.nearest() <= 0 {
        return (inset.nearest() == 0 || inset.top == 0).then(|| materials.embers.at(1.0));
    } else if lump.is_joint() {
        return Some(materials.embers.at(heat));
    } else if lump.relief < -0.5 {
        return Some(materials.embers.at(heat - 4.0));
    }
    let is_pore = Dice::at(pixel).chance(0.08);
    let tone = Dice::at(lump.middle).between(2.0, 3.6) + 2.0 * lump.relief;
    Some(ramp.at(if inset.top == 1 { 6.0 } else { tone - 2.0 * f32::from(is_pore) }))
}

fn thicket(pixel: IVec2, inset: &Inset, materials: &Materials) -> Option<Rgb> {
    let colour = rgb(repeated(&materials.thicket, pixel));
    (inset.top == 0 || inset.nearest() >= THICKET_FRINGE || colour[1] >= LEAST_GREEN)
        .then_some(colour)
}
