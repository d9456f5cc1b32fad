//! A door of any size that slides any way, built from the tiles of one that slides up.

use crate::art::Sprite;
use crate::view::heading::along;
use crate::view::picture::Quads;
use crate::view::{Scene, area_of};
use macroquad::prelude::*;
use wishfall_sim::{Entity, Placement};

const TILE: f32 = wishfall_sim::TILE as f32;

/// The middle of the housing, which sits in the wall that the leaf slides into.
pub fn housing(door: &Placement) -> Vec2 {
    let (area, inwards) = (area_of(door.area), along(door.way));
    area.center() + inwards * (area.size() + TILE) / 2.0
}

pub fn draw(scene: &Scene, door: &Entity) {
    let world = &scene.content.world;
    let Some(leaf) = door.door_leaf(world) else { return };
    let placed = door.placement(world);
    let inwards = along(placed.way);
    // Always rightwards or downwards, so that the tiles' light stays at the upper left.
    let across = inwards.perp().abs();
    let size = area_of(leaf).size();
    let (length, breadth) = (size.dot(inwards.abs()), size.dot(across));
    let mouth = housing(placed) - (inwards * TILE + across * breadth) / 2.0;

    let tile = |name| scene.art.animation(&world[door.kind].name, name).frame(0);
    let mut quads = Quads::of_texture(tile("shaft").atlas);
    // Lays a row of tiles across the door, showing only the `shown` pixels nearest to their foot.
    let mut lay = |Sprite { source, .. }, from_mouth: f32, shown: f32| {
        for lane in 0..(breadth / TILE).ceil() as u32 {
            let width = TILE.min(breadth - lane as f32 * TILE);
            let foot = mouth - inwards * from_mouth + across * lane as f32 * TILE;
            let (head, side) = (foot + inwards * shown, across * width);
            let source = Rect::new(source.x, source.bottom() - shown, width, shown);
            quads.add(source, [head, head + side, foot + side, foot], [WHITE; 4]);
        }
    };
    for piece in 0..(length / TILE).ceil() as u32 {
        let from_mouth = length - piece as f32 * TILE;
        lay(tile(if piece == 0 { "foot" } else { "shaft" }), from_mouth, from_mouth.min(TILE));
    }
    lay(tile(if door.is_on() { "housing_lit" } else { "housing" }), 0.0, TILE);
}
