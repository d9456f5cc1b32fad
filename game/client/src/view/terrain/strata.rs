//! What runs through the rock of each of the Hollow's strata: roots, agate, and fire.

use super::canvas::Rgb;
use super::materials::{Materials, Palette, Stone};
use super::shape::{FARTHEST, Spot};
use crate::view::building::TIMBER;
use crate::view::chance::patches;
use crate::view::region::Region;
use macroquad::prelude::*;

/// Each root's size of bend, and half of its thickness.
const ROOTS: [(i32, f32); 2] = [(84, 5.0), (52, 2.6)];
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
        Region::Roots => root(pixel).map(|tone| {
            let lit = 1.0 - 0.17 * (4.0 * spot.depth / FARTHEST).round().max(0.0);
            materials.house_ramps[TIMBER].at(tone).map(|value| (f32::from(value) * lit) as u8)
        }),
        Region::Geodes => agate(pixel, spot).map(|tone| palette.rock.ramp.at(tone)),
        Region::Embers => fire(pixel, spot, stone).map(|tone| materials.embers.at(tone)),
        _ => None,
    }
}

/// A root lies along a contour of smooth noise.
fn root(pixel: IVec2) -> Option<f32> {
    ROOTS.into_iter().find_map(|(size, radius)| {
        let height = |at: IVec2| 0.8 * patches(at, size) + 0.2 * patches(at, size / 3) - 0.5;
        let here = Some(height(pixel)).filter(|here| here.abs() < 0.09)?;
        let slope = vec2(height(pixel + IVec2::X), height(pixel + IVec2::Y)) - here;
        let across = here / slope.length() / radius;
        // It is lit from above, and its bark has grooves.
        let bark = 4.4 - 1.8 * across * slope.normalize_or_zero().y + 0.6 * (across * 9.0).sin();
        (across.abs() < 1.0).then_some(if across.abs() > 1.0 - 1.0 / radius { 0.0 } else { bark })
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
