//! A building's roof, of tiles or thatch, and the gable that faces the street.

use super::canvas::Rgb;
use super::facades::filling;
use super::materials::Materials;
use crate::view::building::{Building, THATCH, TIMBER, Walling};
use crate::view::chance::{Dice, patches};
use macroquad::prelude::*;

const ROOF_TILE: IVec2 = ivec2(6, 5);
const THATCH_COURSE: i32 = 10;
const RIDGE: i32 = 3;
/// How wide a gable's own roof is, and the board under it.
const VERGE: i32 = 5;
const BARGEBOARD: i32 = 2;

/// `local` is measured from the building's corner.
pub fn colour(building: &Building, local: IVec2, materials: &Materials) -> Option<Rgb> {
    let (ramps, eaves) = (&materials.house_ramps, building.eaves());
    if local.y >= eaves {
        return None;
    }
    let into_gable = building.gable.map_or(i32::MIN, |gable| {
        gable.half_width - (eaves - 1 - local.y) - (local.x - gable.x).abs()
    });
    let is_right = building.gable.is_some_and(|gable| local.x > gable.x);
    if into_gable >= 0 {
        let (row, tone) = gable(building, local, into_gable, materials);
        return Some(ramps[row].at(tone - 0.9 * f32::from(is_right && into_gable < VERGE)));
    }
    // The hips are steep at the top, and flare at the eaves.
    let fallen = local.y as f32 / eaves as f32;
    let inset = (building.hip() as f32 * (1.0 - fallen * (0.6 + 0.4 * fallen))) as i32;
    let from_hip = local.x.min(building.size.x - 1 - local.x) - inset;
    let tone = match (from_hip, local.y) {
        (..0, _) => return None,
        (0, _) | (_, 0) => 0.0,
        (_, y) if y == eaves - 1 => 0.0,
        (_, y) if y < RIDGE => 8.0 - y as f32 * 1.3 - 2.0 * f32::from(local.x % 8 == 0),
        (_, RIDGE) => 2.0,
        (..3, _) => 5.8 - 2.6 * f32::from(2 * local.x > building.size.x),
        _ => {
            let shadow = 1.6 * f32::from(is_right && into_gable > -6);
            let cover = if building.roof == THATCH { thatch } else { tiles };
            cover(building.corner, local - IVec2::Y * (RIDGE + 1)) - 0.8 * fallen - shadow
        }
    };
    Some(ramps[building.roof].at(tone))
}

/// The ramp and tone so many pixels `inside` the gable's outline.
fn gable(building: &Building, local: IVec2, inside: i32, materials: &Materials) -> (usize, f32) {
    match inside {
        0 => (building.roof, 0.0),
        ..VERGE => (building.roof, 7.2 - 0.7 * inside as f32 - f32::from(local.y % 4 == 0)),
        _ if inside < VERGE + BARGEBOARD => (TIMBER, (2 * (inside - VERGE) + 1) as f32),
        _ if local.y >= building.eaves() - 2 => (TIMBER, 3.0),
        _ => {
            let top = building.storeys.last().map_or(Walling::Plaster, |storey| storey.walling);
            let (row, tone) = filling(building, top, building.corner + local, materials);
            (row, tone - 1.2 * f32::from(inside < VERGE + BARGEBOARD + 3))
        }
    }
}

fn tiles(corner: IVec2, at: IVec2) -> f32 {
    let staggered = at + IVec2::X * (at.y / ROOF_TILE.y % 2 * ROOF_TILE.x / 2);
    let (tile, within) = (staggered / ROOF_TILE, staggered % ROOF_TILE);
    let weathered = patches(corner + tile * ROOF_TILE, 26) + Dice::at(corner + tile).roll();
    let relief = match (within.x, within.y) {
        (_, 4) | (0, 2..) | (1 | 5, 3) => -1.5,
        (2..=4, 3) => 0.8,
        _ => 0.0,
    };
    (3.5 + weathered).round() + relief
}

fn thatch(corner: IVec2, at: IVec2) -> f32 {
    let down = at.y + (3.0 * patches(corner + at.with_y(at.y / 40), 3)) as i32;
    let straw = Dice::at(corner + ivec2(at.x, (down + at.x * 3) / 5)).between(-0.7, 0.7);
    match down % THATCH_COURSE {
        0 => 2.8,
        within => 3.7 + 0.22 * within as f32 + straw,
    }
}
