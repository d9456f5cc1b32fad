//! What the old builders left on the wall: arches, and columns under masonry that would float.

use super::canvas::{Canvas, Surface};
use super::materials::{Materials, rgb};
use super::tiles::{ABOVE, BELOW, LEFT, RIGHT, Tile, Tiles};
use super::{CHUNK, grid};
use crate::view::picture::corners;
use crate::view::place_of;
use macroquad::prelude::*;
use wishfall_content::{Content, DecorKind};
use wishfall_sim::{TILE, Terrain};

/// The opening in `arch.png` lies within this box around its foot.
pub const ARCH_OPENING: Rect = Rect { x: -20.0, y: -96.0, w: 40.0, h: 96.0 };
/// So much of its blue is one tone of a ramp.
const ARCH_TONE_STEP: f32 = 22.0;

/// In tiles: how tall a column may be, how tall a pier, and how far apart columns stand.
const LONGEST_COLUMN: i32 = 18;
const LONGEST_PIER: i32 = 3;
const WIDEST_SPAN: i32 = 6;

/// Whether an arch that stands on `foot` has wall all around it. If so it opens on deep halls, and
/// otherwise on the sky.
pub fn is_arch_in_wall(content: &Content, foot: Vec2) -> bool {
    let corners = corners(ARCH_OPENING.offset(foot));
    corners
        .into_iter()
        .all(|corner| Tile::painted(content, corner.as_ivec2()).behind != Terrain::Sky)
}

/// The half transparent pixels of `arch.png` cut its opening out of the wall.
pub fn paint_arches(canvas: &mut Canvas, content: &Content, materials: &Materials) {
    let size = UVec2::from(materials.arch.dimensions()).as_ivec2();
    let decor = content.world.room_ids().flat_map(|room| &content.scenery(room).decor);
    for arch in decor.filter(|decor| decor.kind == DecorKind::Arch) {
        let corner = ivec2(arch.at.x - size.x / 2, arch.at.y - size.y);
        if canvas.places_in(corner, size).next().is_none() {
            continue;
        }
        let in_wall = is_arch_in_wall(content, place_of(arch.at));
        let palette = materials.of(Tile::painted(content, corner + size / 2).region);
        // Where nothing grows, it is built of the wall's own stone.
        let stone = |texel: image::Rgba<u8>| {
            let tone = f32::from(texel[2]) / ARCH_TONE_STEP;
            if palette.region.is_lush() { rgb(texel) } else { palette.wall.ramp.at(tone) }
        };
        let opening = if in_wall { Surface::Opening } else { Surface::Wall { opacity: 0.0 } };
        for pixel in canvas.places_in(corner, size) {
            let texel = materials.arch[(pixel - corner).as_uvec2().into()];
            match texel[3] {
                0 => {}
                u8::MAX => canvas.set(pixel, stone(texel), Surface::WALL),
                _ => canvas.set(pixel, rgb(texel), opening),
            }
        }
    }
}

/// `column.png` is three tiles high: capital, shaft and base.
pub fn paint_columns(canvas: &mut Canvas, tiles: &Tiles, materials: &Materials) {
    for tile in grid(canvas.corner, canvas.corner + CHUNK, TILE) {
        if tiles.is_solid(tile) || !holds_column(tiles, tile) {
            continue;
        }
        let column = &materials.of(tiles.tile(tile).region).column;
        for pixel in canvas.places_in(tile, IVec2::splat(TILE)) {
            let local = pixel - tile;
            let (end, piece) = if local.y < TILE / 2 { (ABOVE, 0) } else { (BELOW, 2) };
            let piece = if tiles.is_solid(tile + end) { piece } else { 1 };
            let texel = column[(local + BELOW * piece).as_uvec2().into()];
            if texel[3] > 0 {
                canvas.set(pixel, rgb(texel), Surface::WALL);
            }
        }
    }
}

fn holds_column(tiles: &Tiles, tile: IVec2) -> bool {
    let up = tiles.clearance(tile, ABOVE, LONGEST_COLUMN);
    let down = tiles.clearance(tile, BELOW, LONGEST_COLUMN - up);
    if up + down >= LONGEST_COLUMN {
        return false;
    }
    let (roof, floor) = (tile + ABOVE * (up + 1), tile + BELOW * (down + 1));
    // A block's columns go on through it to a roof that is close above.
    let is_pier = up + down < LONGEST_PIER && tiles.at(floor) == Terrain::Masonry && {
        let courses = (1..LONGEST_COLUMN).map(|course| floor + BELOW * course);
        let last = courses.take_while(|&course| tiles.at(course) == Terrain::Masonry).last();
        needs_support(tiles, last.unwrap_or(floor))
    };
    is_pier || needs_support(tiles, roof)
}

/// Masonry with nothing under it is propped at its free ends, and now and then along a span.
fn needs_support(tiles: &Tiles, tile: IVec2) -> bool {
    let hangs = |tile| tiles.at(tile) == Terrain::Masonry && !tiles.is_solid(tile + BELOW);
    // The lower step of a corbel is carried by the course above it.
    let is_free = |side| !tiles.is_solid(tile + side) && !tiles.is_solid(tile + side + ABOVE);
    let is_end = is_free(LEFT) || is_free(RIGHT);
    let is_mid_span = tile.x.div_euclid(TILE) % WIDEST_SPAN == 0
        && (1..=3).all(|away| hangs(tile + LEFT * away) && hangs(tile + RIGHT * away));
    hangs(tile) && (is_end || is_mid_span)
}
