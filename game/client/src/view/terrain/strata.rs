//! What runs through the rock of each of the Hollow's strata: roots, agate, and fire.

use super::canvas::Rgb;
use super::materials::{Materials, Palette, Stone};
use super::shape::{FARTHEST, Spot};
use crate::view::building::TIMBER;
use crate::view::chance::patches;
use crate::view::region::Region;
use macroquad::prelude::*;

/// Each root's size of bend, and its thickness as a share of the noise that it follows.
const ROOTS: [(i32, f32); 2] = [(84, 0.06), (52, 0.04)];
/// Agate begins under a crust of this depth, and these are the tones of its bands.
const CRUST: f32 = 11.0;
const AGATE: [f32; 8] = [1.0, 5.0, 3.0, 2.0, 4.0, 2.0, 1.0, 2.0];
/// Fire keeps this far from the air, so that the rock is not taken for slag, which breaks.
const COOLED: f32 = 13.0;

/// `None` where there is only plain rock.
pub fn vein(
    pixel: IVec2,
    spot: &Spot,
    stone: &Stone,
    palette: &Palette,
    materials: &Materials,
) -> Option<Rgb> {
    match palette.region {
        Region::Roots => root(pixel, spot).map(|tone| materials.house_ramps[TIMBER].at(tone)),
        Region::Geodes => agate(pixel, spot).map(|tone| palette.rock.ramp.at(tone)),
        Region::Embers => fire(pixel, spot, stone).map(|tone| materials.embers.at(tone)),
        _ => None,
    }
}

/// A root lies along a contour of smooth noise.
fn root(pixel: IVec2, spot: &Spot) -> Option<f32> {
    ROOTS.into_iter().find_map(|(size, thickness)| {
        let slanted = ivec2(pixel.x + pixel.y / 2, pixel.y - pixel.x / 3);
        let noise = 0.8 * patches(slanted, size) + 0.2 * patches(pixel, size / 3);
        let across = (noise - 0.5) / thickness / 0.7;
        let lit = 1.0 - 0.8 * spot.depth / FARTHEST;
        let bark =
            if across.abs() > 0.75 { 0.0 } else { 4.4 + 1.6 * across + (across * 9.0).sin() * 0.6 };
        (across.abs() < 1.0).then_some(bark * lit)
    })
}

/// Its bands follow the cave's outline.
fn agate(pixel: IVec2, spot: &Spot) -> Option<f32> {
    let band = (spot.depth - CRUST - 7.0 * patches(pixel, 23)) / 2.2;
    AGATE.get(band as usize).copied().filter(|_| band >= 0.0)
}

fn fire(pixel: IVec2, spot: &Spot, stone: &Stone) -> Option<f32> {
    if !stone.is_joint() || spot.depth < COOLED {
        return None;
    }
    let heat = 1.0 - 9.0 * (patches(ivec2(pixel.x, pixel.y + pixel.x / 3), 90) - 0.5).abs();
    (heat > 0.0).then_some(5.0 * heat * heat * (1.3 - 0.7 * spot.depth / FARTHEST))
}
