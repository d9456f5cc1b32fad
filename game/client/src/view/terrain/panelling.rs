//! The dome is all built: dressed stone bound in brass, and a panelled wall that follows it.

use super::canvas::{Canvas, Rgb, Surface};
use super::materials::Palette;
use super::shape::{FARTHEST, Shape, Spot};
use crate::view::chance::Dice;
use macroquad::prelude::*;
use wishfall_sim::{TILE, Terrain};

/// How wide the brass is around stone.
const BINDING: f32 = 4.0;
/// The wall reaches this far from the stone, and from the sky.
const WAINSCOT: f32 = 22.0;
const PANEL: i32 = 16;

/// Rock is darker than masonry, and sinks sooner into the dark.
pub fn ashlar(pixel: IVec2, land: Terrain, spot: &Spot, shape: &Shape, palette: &Palette) -> Rgb {
    if spot.depth < BINDING {
        // It faces up where the stone deepens downwards.
        let facing = shape.at(pixel + IVec2::Y).depth - spot.depth;
        let is_rivet = (pixel.x + pixel.y).rem_euclid(TILE / 2) == 0 && spot.depth as i32 == 1;
        let tone = [5.2, 4.2, 3.0, 0.0][spot.depth.max(0.0) as usize];
        let lit = if tone > 0.0 { 1.6 * facing - 2.5 * f32::from(is_rivet) } else { 0.0 };
        return palette.turf.at(tone + lit);
    }
    let material = if land == Terrain::Masonry { &palette.masonry } else { &palette.rock };
    let block = material.stone_at(pixel);
    let sunk = (shape.at(block.middle).depth / FARTHEST).max(0.0);
    let tone = 5.6 - 4.7 * sunk.powf(0.7) + Dice::at(block.middle).between(-0.5, 0.5);
    material.ramp.at(tone + block.relief * (1.1 - 0.7 * sunk))
}

pub fn paint_wall(canvas: &mut Canvas, pixel: IVec2, spot: &Spot, palette: &Palette) {
    let (ramp, from_edge) = (&palette.wall.ramp, WAINSCOT - (-spot.depth).min(spot.to_cave_mouth));
    if from_edge < 0.0 {
        return canvas.set(pixel, [0; 3], Surface::Opening);
    }
    let local = pixel.rem_euclid(IVec2::splat(PANEL));
    let from_middle = (local - PANEL / 2).abs();
    let shadow = (1.6 + spot.depth / 6.0).clamp(0.0, 1.6);
    let colour = if spot.to_cave_mouth < 5.0 {
        palette.turf.at(2.0)
    } else if from_edge < 1.0 {
        ramp.at(0.0)
    } else if from_edge < 3.0 {
        ramp.at(8.0 - from_edge)
    } else if from_middle.element_sum() <= 1 && from_edge > 6.0 {
        if from_middle == IVec2::ZERO { palette.lichen } else { ramp.at(6.0 - shadow) }
    } else {
        let relief = [-1.6, 1.0].get(local.min_element() as usize).unwrap_or(&0.0);
        ramp.at(3.4 + relief - shadow)
    };
    canvas.set(pixel, colour, Surface::WALL);
}
