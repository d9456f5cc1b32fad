//! Water of any shape. Its colour is painted onto the wall, which costs nothing from then on. What
//! moves is left to `water.glsl`, for which a mask is made here.

use super::canvas::Canvas;
use super::soundings::{DEEPEST, Soundings};
use super::tiles::{ABOVE, BELOW, LEFT, RIGHT, Tiles};
use super::{CHUNK, grid};
use crate::view::chance::patches;
use macroquad::prelude::*;
use wishfall_sim::{TILE, Terrain};

/// The surface lies this far below the top of its tiles, so that waves stay under the banks.
pub const FREEBOARD: i32 = 4;
/// The mask tells how far a pixel is from the surface up to here. As in `water.glsl`.
const NEAR_SURFACE: i32 = 32;
/// Water goes on this far into solid tiles, where the rock's outline may stand back.
const SEEPAGE: i32 = 8;

/// Brighter than they look, for the shade is still to fall on them.
const SHALLOW: Vec3 = vec3(24.0, 226.0, 255.0);
const DEEP: Vec3 = vec3(20.0, 80.0, 184.0);
const TONES: f32 = 12.0;
/// How much of the wall the water hides.
const MURK: f32 = 0.72;

/// A chunk's part of one row of tiles that holds water, or the light that water throws up.
#[derive(Clone, Copy)]
pub struct Band {
    pub area: Rect,
    /// The height at rest of a surface that runs through it.
    pub surface: Option<f32>,
}

pub struct Flood {
    /// Red is the way down from the surface, and green the light. Alpha is 0 where it is dry.
    pub mask: Option<Image>,
    pub bands: Vec<Band>,
}

/// What an open tile has to do with water.
#[derive(Clone, Copy, PartialEq)]
enum Level {
    Dry,
    /// Not far above or below a surface at this height.
    Near(i32),
    Sunk,
}

pub fn paint(canvas: &mut Canvas, tiles: &Tiles, soundings: &Soundings) -> Flood {
    if !tiles.any_nearby(|land| land == Terrain::Water) {
        return Flood { mask: None, bands: Vec::new() };
    }
    let mut mask = Image::gen_image_color(CHUNK as u16, CHUNK as u16, BLANK);
    let mut bands: Vec<Band> = Vec::new();
    for tile in grid(canvas.corner, canvas.corner + CHUNK, TILE) {
        let depths = [IVec2::ZERO, RIGHT, BELOW, RIGHT + BELOW];
        let depths = depths.map(|corner| soundings.at_corner(tile + corner));
        for cell in grid(tile, tile + TILE, SEEPAGE) {
            let level = level_of_cell(tiles, tile, cell);
            if level != Level::Dry && paint_cell(canvas, &mut mask, tiles, cell, level, depths) {
                note_band(&mut bands, tile, level);
            }
        }
    }
    Flood { mask: Some(mask), bands }
}

/// A quarter of a solid tile goes by the open tile that it touches.
fn level_of_cell(tiles: &Tiles, tile: IVec2, cell: IVec2) -> Level {
    let across = if cell.x == tile.x { LEFT } else { RIGHT };
    let along = if cell.y == tile.y { ABOVE } else { BELOW };
    let touched = [IVec2::ZERO, across, along, across + along].map(|step| tile + step);
    let open = touched.into_iter().find(|&tile| !tiles.is_solid(tile));
    open.map_or(Level::Dry, |tile| level_of(tiles, tile))
}

fn level_of(tiles: &Tiles, tile: IVec2) -> Level {
    let is_water = |tile| tiles.at(tile) == Terrain::Water;
    let is_surface =
        |tile| is_water(tile) && !is_water(tile + ABOVE) && !tiles.is_solid(tile + ABOVE);
    let (rows, otherwise) =
        if is_water(tile) { ([0, -1], Level::Sunk) } else { ([1, 2], Level::Dry) };
    let surface = rows.into_iter().map(|row| tile + BELOW * row).find(|&tile| is_surface(tile));
    surface.map_or(otherwise, |tile| Level::Near(tile.y + FREEBOARD))
}

/// `depths` are those at the corners of the cell's tile. Tells whether any pixel is open.
fn paint_cell(
    canvas: &mut Canvas,
    mask: &mut Image,
    tiles: &Tiles,
    cell: IVec2,
    level: Level,
    depths: [f32; 4],
) -> bool {
    let mut is_open = false;
    for pixel in grid(cell, cell + SEEPAGE, 1) {
        if canvas.is_solid(pixel) {
            continue;
        }
        let down = match level {
            Level::Near(surface) => (pixel.y - surface).clamp(-NEAR_SURFACE, NEAR_SURFACE - 1),
            _ => NEAR_SURFACE - 1,
        };
        let light = if down < -FREEBOARD {
            // The sheen fades towards the banks.
            let surface = pixel - IVec2::Y * (down - FREEBOARD);
            2.0 * tiles.cover(surface, |land| land == Terrain::Water) - 1.0
        } else {
            let light = light_at(pixel, depths);
            let chequer = 0.5 * ((pixel.x + pixel.y) & 1) as f32;
            let colour = DEEP.lerp(SHALLOW, (light * TONES + chequer).floor() / TONES);
            // A wave's trough must not bare the colour.
            canvas.veil(pixel, colour, MURK * (down as f32 / 3.0).clamp(0.0, 1.0));
            light
        };
        let local = pixel - canvas.corner;
        mask.get_image_data_mut()[(local.y * CHUNK + local.x) as usize] =
            [(4 * (down + NEAR_SURFACE)) as u8, (light * 255.0) as u8, 0, u8::MAX];
        is_open = true;
    }
    is_open
}

/// From 0 in the deep to 1 at the surface.
fn light_at(pixel: IVec2, [top_left, top_right, bottom_left, bottom_right]: [f32; 4]) -> f32 {
    let share = pixel.rem_euclid(IVec2::splat(TILE)).as_vec2() / TILE as f32;
    let [top, bottom] =
        [top_left.lerp(top_right, share.x), bottom_left.lerp(bottom_right, share.x)];
    let left = 1.0 - top.lerp(bottom, share.y) / f32::from(DEEPEST);
    let shafts = patches(ivec2(pixel.x - pixel.y / 4, 0), 22);
    0.1 * shafts + left * left * left * (0.62 + 0.28 * shafts)
}

fn note_band(bands: &mut Vec<Band>, tile: IVec2, level: Level) {
    let area = Rect::new(tile.x as f32, tile.y as f32, TILE as f32, TILE as f32);
    let surface = (level == Level::Near(tile.y + FREEBOARD)).then_some(area.y + FREEBOARD as f32);
    match bands.last_mut() {
        Some(band) if band.area.y == area.y && band.area.right() >= area.x => {
            *band = Band { area: band.area.combine_with(area), surface: band.surface.or(surface) };
        }
        _ => bands.push(Band { area, surface }),
    }
}
