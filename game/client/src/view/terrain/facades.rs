//! Paints buildings: their walls, and the windows, doors and signs on them.

use super::CHUNK;
use super::canvas::{Canvas, Rgb, Surface};
use super::materials::{Materials, rgb};
use super::roofs;
use crate::view::building::{self, Building, IVY, PART, STONE, Storey, TIMBER, Walling};
use crate::view::chance::{Dice, patches};
use crate::view::region::Region;
use macroquad::prelude::*;
use wishfall_content::{Content, Decor};
use wishfall_sim::State;

/// How far down a wall the shadow of what overhangs it reaches.
const OVERHANG_SHADOW: i32 = 5;
const PLINTH: i32 = 6;
/// How far a timbered wall's rail is above its floor.
const RAIL: i32 = 9;
const AWNING: i32 = 9;
const STRIPE: i32 = 6;

/// Returns the buildings that reach the canvas, and whether each stands.
pub fn paint(
    canvas: &mut Canvas,
    content: &Content,
    state: &State,
    materials: &Materials,
) -> Vec<(Decor, bool)> {
    let chunk =
        Rect::new(canvas.corner.x as f32, canvas.corner.y as f32, CHUNK as f32, CHUNK as f32);
    let decor = content.world.room_ids().flat_map(|room| &content.scenery(room).decor);
    let near = decor.filter(|decor| building::bounds(decor).is_some_and(|it| it.overlaps(&chunk)));
    let near: Vec<_> = near.map(|decor| (*decor, decor.is_timely(&content.world, state))).collect();
    for building in near.iter().filter(|it| it.1).filter_map(|it| Building::plan(&it.0)) {
        for pixel in canvas.places_in(building.corner, building.size) {
            let local = pixel - building.corner;
            let colour = awning(&building, local, materials)
                .or_else(|| roofs::colour(&building, local, materials))
                .or_else(|| wall(&building, local, materials));
            if let Some(colour) = colour {
                canvas.set(pixel, colour, Surface::Facade);
            }
        }
        paint_parts(canvas, &building, materials);
    }
    near
}

/// In `house_parts.png` pure magentas stand for the building's paint, and pure cyans for its roof.
fn paint_parts(canvas: &mut Canvas, building: &Building, materials: &Materials) {
    let recoloured = |row: usize, value: u8| materials.house_ramps[row].at(f32::from(value / 32));
    for &(part, corner) in &building.parts {
        for pixel in canvas.places_in(corner, PART) {
            let source = pixel - corner + IVec2::X * PART.x * part as i32;
            let texel = materials.house_parts[source.as_uvec2().into()];
            let colour = match texel.0 {
                [.., 0] => continue,
                [red, 0, blue, _] if red == blue => recoloured(building.paint, blue),
                [0, green, blue, _] if green == blue => recoloured(building.roof, blue),
                _ => rgb(texel),
            };
            canvas.set(pixel, colour, Surface::Facade);
        }
    }
}

fn wall(building: &Building, local: IVec2, materials: &Materials) -> Option<Rgb> {
    let storey = building.storeys.iter().find(|storey| local.y >= storey.top)?;
    let from_side = (local.x - storey.left).min(storey.right - 1 - local.x);
    let (pixel, height) = (building.corner + local, building.size.y - 1 - local.y);
    let ivy = building.ivy - (from_side.abs() as f32 / 40.0).min(0.6) - height as f32 / 260.0;
    let leafy = ivy + 0.55 * patches(pixel, 17) + 0.3 * patches(pixel, 3) - 1.0;
    if leafy > 0.0 && from_side > -3 {
        let blooms = building.ivy > 0.6 && Dice::at(pixel / 2).chance(0.05);
        let leaf = 3.4 + 6.0 * (patches(pixel, 3) - patches(pixel - 1, 3));
        let tone = if leafy < 0.03 { 1.0 } else { leaf.clamp(1.0, 6.0) };
        return Some(materials.house_ramps[IVY].at(if blooms { 7.0 } else { tone }));
    }
    if from_side <= 0 {
        return (from_side == 0).then(|| materials.house_ramps[TIMBER].at(0.0));
    }
    let walling = if height < PLINTH { Walling::Stone } else { storey.walling };
    let (row, tone) = framing(storey, local, walling)
        .map_or_else(|| filling(building, walling, pixel, materials), |tone| (TIMBER, tone));
    let below = local.y - storey.top - i32::from(building.has_awning && height < 40) * AWNING;
    let shadow = 1.0 * f32::from(below < OVERHANG_SHADOW)
        + 0.9 * f32::from(below < 2)
        + 0.8 * f32::from(storey.right - local.x < 5)
        + 0.7 * f32::from(height <= PLINTH);
    Some(materials.house_ramps[row].at(tone - shadow))
}

/// The tone of the beam at a place, if there is one.
fn framing(storey: &Storey, local: IVec2, walling: Walling) -> Option<f32> {
    let (up, bay) = (storey.bottom - 1 - local.y, storey.bay_at(local.x));
    let (from_post, width) = (local.x - storey.post(bay), storey.post(bay + 1) - storey.post(bay));
    let is_corner = local.x - storey.left < 4 || storey.right - local.x <= 4;
    // Braces lean towards the middle of the house.
    let outwards = if 2 * bay < storey.bays { from_post } else { width - 1 - from_post };
    match walling {
        Walling::Stone => None,
        _ if up < 3 => Some([1.0, 3.0 + 2.0 * f32::from(local.x % 6 < 2), 4.0][up as usize]),
        _ if is_corner => Some(3.0 + f32::from(local.x - storey.left == 1)),
        Walling::Plaster | Walling::Planks => None,
        _ if from_post < 1 || from_post == width - 1 => Some(3.0 - f32::from(from_post < 1)),
        _ if up == RAIL || up == RAIL - 1 => Some(2.0 + f32::from(up == RAIL)),
        _ if up < RAIL => ((from_post.min(width - 1 - from_post) - up) / 2 == 0).then_some(3.0),
        _ => {
            (storey.is_blind(bay) && (outwards - (up - RAIL) * width / 20) / 2 == 0).then_some(3.0)
        }
    }
}

/// The ramp and tone of a wall between its beams.
pub fn filling(
    building: &Building,
    walling: Walling,
    pixel: IVec2,
    materials: &Materials,
) -> (usize, f32) {
    let masonry = &materials.of(Region::Village).masonry;
    // Smaller than the blocks that can be stood on, and flatter.
    let stone = masonry.stone_at(ivec2(pixel.x * 3 / 2, pixel.y));
    let stone_tone = 4.9 + Dice::at(stone.middle).between(-0.7, 0.7) + 0.7 * stone.relief;
    match walling {
        Walling::Stone => (STONE, stone_tone),
        Walling::Planks => {
            let (row, down) = (pixel.y.div_euclid(5), pixel.y.rem_euclid(5));
            let along = pixel.x + row * 11;
            let tone = Dice::at(ivec2(along.div_euclid(29), row)).between(3.4, 4.8);
            let is_joint = down == 0 || along.rem_euclid(29) == 0;
            (building.planks, if is_joint { 2.0 } else { tone })
        }
        // Here and there the plaster has come off.
        _ if patches(stone.middle, 19) > 0.84 => (building.plaster, stone_tone - 0.4),
        _ => (building.plaster, 5.3 + 0.8 * patches(pixel, 11)),
    }
}

fn awning(building: &Building, local: IVec2, materials: &Materials) -> Option<Rgb> {
    let down = local.y - building.storeys.first().filter(|_| building.has_awning)?.top;
    let from_side = local.x.min(building.size.x - 1 - local.x) - (AWNING - 4 - down).max(0);
    let along = (local.x - building.size.x / 2 + STRIPE / 2).rem_euclid(2 * STRIPE);
    let hem = AWNING - i32::from(matches!(along % STRIPE, 0 | 5));
    if !(0..=hem).contains(&down) || from_side < 0 {
        return None;
    }
    let (row, tone) = if along < STRIPE { (building.paint, 4.6) } else { (building::CREAM, 7.0) };
    let is_edge = down == hem || down == 0 || from_side == 0;
    let tone = if is_edge { 1.0 } else { tone - 1.3 * f32::from(down > AWNING - 4) };
    Some(materials.house_ramps[row].at(tone))
}
