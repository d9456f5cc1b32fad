//! Turns tiles into rock, masonry, turf and the wall behind them.
//!
//! The world is painted on the CPU in chunks. A chunk is a pure function of its place and of the
//! tiles and arches near it, so chunks meet without seams, across rooms too, and any of them can be
//! forgotten and painted again. They share one texture, so that drawing them is one batch.

mod canvas;
mod materials;
mod ruins;
mod shape;
mod sprouts;
mod stalactites;
mod stone;
mod tiles;
mod turf;
mod wall;

pub use ruins::{ARCH_OPENING, is_arch_in_wall};
pub use sprouts::{Plant, Sprout};

use super::grown;
use super::picture::Quads;
use crate::art::upload;
use canvas::Canvas;
use macroquad::prelude::*;
use materials::Materials;
use shape::Shape;
use std::collections::HashMap;
use tiles::Tiles;
use wishfall_content::Content;

/// The side of a chunk, in pixels.
const CHUNK: i32 = 64;
/// The texture holds the square of this many chunks: two sights and the ring around each.
const SLOTS_ACROSS: usize = 16;
/// Chunks this near to a sight are painted before they are needed, a few at a time.
const LOOK_AHEAD: f32 = CHUNK as f32;
const PAINTED_AHEAD_PER_DRAW: usize = 2;

struct Chunk {
    slot: usize,
    /// The last draw in whose sight, or near it, the chunk lay.
    wanted_at: u64,
    horizon: Option<i32>,
    sprouts: Vec<Sprout>,
}

pub struct Terrain {
    materials: Materials,
    texture: Texture2D,
    /// By their top left pixel.
    chunks: HashMap<IVec2, Chunk>,
    draws: u64,
}

impl Terrain {
    pub fn load() -> Self {
        let side = SLOTS_ACROSS as u32 * CHUNK as u32;
        let texture = upload(&image::RgbaImage::new(side, side));
        Self { materials: Materials::load(), texture, chunks: HashMap::new(), draws: 0 }
    }

    /// Paints all that `sight` lacks, and a little of what it may need next.
    pub fn paint_for(&mut self, content: &Content, sight: Rect) {
        self.draws += 1;
        let mut ahead = Vec::new();
        for corner in chunks_in(grown(sight, LOOK_AHEAD)) {
            match self.chunks.get_mut(&corner) {
                Some(chunk) => chunk.wanted_at = self.draws,
                None => ahead.push(corner),
            }
        }
        for corner in chunks_in(sight).chain(ahead.into_iter().take(PAINTED_AHEAD_PER_DRAW)) {
            if !self.chunks.contains_key(&corner) {
                self.paint(content, corner);
            }
        }
    }

    pub fn draw(&self, sight: Rect) {
        self.draw_parts([(sight, WHITE)]);
    }

    /// Draws what is painted inside each box, with that box's tint.
    pub fn draw_parts(&self, parts: impl IntoIterator<Item = (Rect, Color)>) {
        let mut quads = Quads::of_texture(&self.texture);
        for (area, tint) in parts {
            quads.tint = tint;
            for corner in chunks_in(area) {
                let whole = Rect::new(corner.x as f32, corner.y as f32, CHUNK as f32, CHUNK as f32);
                if let (Some(chunk), Some(part)) = (self.chunks.get(&corner), whole.intersect(area))
                {
                    quads.stretch(part.offset((slot_corner(chunk.slot) - corner).as_vec2()), part);
                }
            }
        }
    }

    /// The height below which terrain hides all of the backdrop in `sight`.
    pub fn horizon(&self, sight: Rect) -> f32 {
        let lowest = chunks_in(sight).filter_map(|corner| self.chunks[&corner].horizon).max();
        lowest.map_or(sight.y, |row| row as f32)
    }

    /// The plants that are rooted in `sight`, or that may reach into it.
    pub fn sprouts_near(&self, sight: Rect) -> impl Iterator<Item = Sprout> {
        let painted = chunks_in(grown(sight, LOOK_AHEAD)).filter_map(|at| self.chunks.get(&at));
        painted.flat_map(|chunk| chunk.sprouts.iter().copied())
    }

    fn paint(&mut self, content: &Content, corner: IVec2) {
        let tiles = Tiles::around(&content.world, corner);
        let canvas = paint_chunk(content, &tiles, &self.materials, corner);

        let (slot, horizon) = (self.free_slot(), canvas.horizon());
        let place = slot_corner(slot);
        self.texture.update_part(&canvas.into_image(), place.x, place.y, CHUNK, CHUNK);
        let sprouts = sprouts::sow(&tiles, corner);
        self.chunks.insert(corner, Chunk { slot, wanted_at: self.draws, horizon, sprouts });
    }

    /// An unused slot, or else that of the chunk which has gone unwanted for longest.
    fn free_slot(&mut self) -> usize {
        if self.chunks.len() < SLOTS_ACROSS * SLOTS_ACROSS {
            return self.chunks.len();
        }
        let stalest = self.chunks.iter().min_by_key(|(_, chunk)| chunk.wanted_at);
        let (&corner, &Chunk { slot, .. }) = stalest.expect("the cache is full");
        self.chunks.remove(&corner);
        slot
    }
}

/// From back to front.
fn paint_chunk(content: &Content, tiles: &Tiles, materials: &Materials, corner: IVec2) -> Canvas {
    let shape = Shape::of(tiles, corner);
    let mut canvas = Canvas::new(corner);
    wall::paint(&mut canvas, tiles, &shape, materials);
    ruins::paint_arches(&mut canvas, content, materials);
    ruins::paint_columns(&mut canvas, tiles, materials);
    stalactites::paint(&mut canvas, tiles, materials);
    stone::paint(&mut canvas, tiles, &shape, materials);
    turf::paint(&mut canvas, tiles, materials);
    canvas
}

fn slot_corner(slot: usize) -> IVec2 {
    ivec2((slot % SLOTS_ACROSS) as i32, (slot / SLOTS_ACROSS) as i32) * CHUNK
}

fn chunks_in(area: Rect) -> impl Iterator<Item = IVec2> {
    let first = (area.point() / CHUNK as f32).floor().as_ivec2();
    let end = ((area.point() + area.size()) / CHUNK as f32).ceil().as_ivec2();
    grid(first * CHUNK, end * CHUNK, CHUNK)
}

/// Every `step`th pixel from `first` up to `end`, row by row.
fn grid(first: IVec2, end: IVec2, step: i32) -> impl Iterator<Item = IVec2> {
    let steps = move |from: i32, to: i32| (from..to).step_by(step as usize);
    steps(first.y, end.y).flat_map(move |y| steps(first.x, end.x).map(move |x| ivec2(x, y)))
}

#[cfg(test)]
mod tests {
    use super::tiles::{ABOVE, LEFT, RIGHT};
    use super::*;
    use crate::view::area_of;
    use wishfall_sim::TILE;

    #[test]
    fn floors_are_where_they_look_and_there_is_room_to_crawl_above_them() {
        let (content, materials) = (Content::built_in().unwrap(), Materials::load());
        let crawl_height = content.world.tuning.pip.crawl_height;
        for corner in content.world.rooms.iter().flat_map(|room| chunks_in(area_of(room.bounds())))
        {
            let tiles = Tiles::around(&content.world, corner);
            let image = paint_chunk(&content, &tiles, &materials, corner).into_image();
            for pixel in grid(corner, corner + CHUNK, 1) {
                let local = (pixel - corner).as_uvec2();
                let looks_solid = image.get_pixel(local.x, local.y).a == 1.0;
                let down = pixel.y.rem_euclid(TILE);
                let by_wall = tiles.is_solid(pixel + LEFT) || tiles.is_solid(pixel + RIGHT);
                if tiles.is_floor(pixel) && down == 0 {
                    assert!(looks_solid, "a hole in the floor at {pixel}");
                } else if tiles.is_floor(pixel - ABOVE) && TILE - down <= crawl_height && !by_wall {
                    assert!(!looks_solid, "rock in the way at {pixel}");
                }
            }
        }
    }
}
