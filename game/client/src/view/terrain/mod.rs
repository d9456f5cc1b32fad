//! Turns tiles into rock, masonry, turf, water and the wall behind them.
//!
//! The world is painted on the CPU in chunks. A chunk is a pure function of its place, of the tiles
//! and buildings near it and of which pieces are broken, so chunks meet without seams, across rooms
//! too, and any of them can be forgotten and painted again. They share one texture, so that drawing
//! them is one batch.

mod barriers;
mod canvas;
mod chunk;
mod cloudbank;
mod facades;
mod flood;
mod foresight;
mod ledges;
mod materials;
mod panelling;
mod roofs;
mod ruins;
mod shape;
mod soundings;
mod sprouts;
mod stalactites;
mod stone;
mod strata;
#[cfg(test)]
mod tests;
mod tiles;
mod turf;
mod wall;

pub use flood::{Band, FREEBOARD};
pub use ruins::{ARCH_OPENING, is_arch_in_wall};
pub use sprouts::{Plant, Sprout};

use super::picture::Quads;
use super::region::Region;
use super::{Scene, grown};
use crate::art::upload;
use chunk::{Notes, Painter, Painting};
use macroquad::prelude::*;
use materials::Materials;
use soundings::Soundings;
use std::collections::HashMap;

/// The side of a chunk, in pixels.
const CHUNK: i32 = 64;
/// A texture holds the square of this many chunks: two sights, the ring around each, and what
/// lies behind the nearest exits.
const SLOTS_ACROSS: usize = 20;
/// Chunks this near to a sight are painted before they are needed, a few at a time.
const LOOK_AHEAD: f32 = CHUNK as f32;
const PAINTED_AHEAD_PER_DRAW: usize = 2;
/// While nothing else is drawn there is time for more.
const CAUGHT_UP_PER_DRAW: usize = 8;

struct Chunk {
    slot: usize,
    /// The last draw that showed the chunk, or foresaw it.
    wanted_at: u64,
    notes: Notes,
}

pub struct Terrain {
    materials: Materials,
    texture: Texture2D,
    /// Its slots are those of `texture`.
    water_masks: Texture2D,
    /// Made for the first sight of a world.
    soundings: Option<Soundings>,
    /// By their top left pixel.
    chunks: HashMap<IVec2, Chunk>,
    draws: u64,
}

impl Terrain {
    pub fn load() -> Self {
        let side = SLOTS_ACROSS as u32 * CHUNK as u32;
        let blank = image::RgbaImage::new(side, side);
        Self {
            materials: Materials::load(),
            texture: upload(&blank),
            water_masks: upload(&blank),
            soundings: None,
            chunks: HashMap::new(),
            draws: 0,
        }
    }

    pub fn has_painted(&self) -> bool {
        self.draws > 0
    }

    /// For another world.
    pub fn forget(&mut self) {
        self.chunks.clear();
        self.soundings = None;
    }

    /// Paints a part of what `sight` lacks, and tells whether that was the last.
    pub fn catch_up(&mut self, scene: &Scene, sight: Rect) -> bool {
        let lacking: Vec<_> = chunks_in(sight).filter(|at| !self.chunks.contains_key(at)).collect();
        lacking.iter().take(CAUGHT_UP_PER_DRAW).for_each(|&at| self.paint(scene, at));
        lacking.len() <= CAUGHT_UP_PER_DRAW
    }

    /// Paints all that `sight` lacks or shows out of date, and a little of what it may need next.
    pub fn paint_for(&mut self, scene: &Scene, sight: Rect) {
        self.draws += 1;
        for corner in chunks_in(sight) {
            // A stroke of the pick touches up to nine chunks. Those that it only shades can wait.
            let chunk = self.chunks.get_mut(&corner);
            if let Some(chunk) = chunk.filter(|chunk| {
                chunk.notes.pieces.inside_are_as_in(scene.state)
                    && chunk.notes.has_buildings_of(scene.content, scene.state)
            }) {
                chunk.wanted_at = self.draws;
            } else {
                self.paint(scene, corner);
            }
        }
        let next = foresight::next_sights(scene, sight);
        let soon = [grown(sight, LOOK_AHEAD)].into_iter().chain(next).flat_map(chunks_in);
        let mut lacking: Vec<_> = soon.filter(|&corner| !self.keep(scene, corner)).collect();
        lacking.sort_by_key(|corner| corner.as_vec2().distance(sight.center()) as u32);
        lacking.dedup();
        lacking.into_iter().take(PAINTED_AHEAD_PER_DRAW).for_each(|at| self.paint(scene, at));
    }

    /// Leaves out chunks of nothing but sky in which `has_no_shadow`.
    pub fn draw(&self, sight: Rect, has_no_shadow: impl Fn(Rect) -> bool) {
        let parts = chunks_in(sight).filter_map(|corner| {
            let part = square(corner).intersect(sight)?;
            let is_blank = self.chunks.get(&corner)?.notes.is_blank;
            (!is_blank || !has_no_shadow(part)).then_some((part, WHITE))
        });
        self.draw_parts(&self.texture, parts);
    }

    /// Draws the water's mask inside each box, with that box's tint.
    pub fn draw_water(&self, parts: impl IntoIterator<Item = (Rect, Color)>) {
        self.draw_parts(&self.water_masks, parts);
    }

    /// The boxes outside which terrain hides a region's backdrop.
    pub fn gaps_in(&self, sight: Rect, region: Region) -> Vec<Rect> {
        let mut gaps: Vec<Rect> = Vec::new();
        let all = self.notes_in(sight).flat_map(|notes| &notes.gaps);
        for gap in all.filter_map(|&(vista, gap)| gap.intersect(sight).filter(|_| vista == region))
        {
            match gaps.last_mut() {
                Some(last) if (last.right(), last.y, last.h) == (gap.x, gap.y, gap.h) => {
                    last.w += gap.w
                }
                _ => gaps.push(gap),
            }
        }
        gaps
    }

    pub fn water_near(&self, sight: Rect) -> impl Iterator<Item = Band> {
        self.notes_in(grown(sight, LOOK_AHEAD)).flat_map(|notes| notes.water.iter().copied())
    }

    /// The plants that are rooted in `sight`, or that may reach into it.
    pub fn sprouts_near(&self, sight: Rect) -> impl Iterator<Item = Sprout> {
        self.notes_in(grown(sight, LOOK_AHEAD)).flat_map(|notes| notes.sprouts.iter().copied())
    }

    fn notes_in(&self, area: Rect) -> impl Iterator<Item = &Notes> {
        chunks_in(area).filter_map(|corner| Some(&self.chunks.get(&corner)?.notes))
    }

    fn draw_parts(&self, texture: &Texture2D, parts: impl IntoIterator<Item = (Rect, Color)>) {
        let mut quads = Quads::of_texture(texture);
        for (area, tint) in parts {
            quads.tint = tint;
            for corner in chunks_in(area) {
                if let (Some(chunk), Some(part)) =
                    (self.chunks.get(&corner), square(corner).intersect(area))
                {
                    quads.stretch(part.offset((slot_corner(chunk.slot) - corner).as_vec2()), part);
                }
            }
        }
    }

    /// Marks a chunk as wanted, and tells whether it is painted as things stand.
    fn keep(&mut self, scene: &Scene, corner: IVec2) -> bool {
        self.chunks.get_mut(&corner).is_some_and(|chunk| {
            chunk.wanted_at = self.draws;
            chunk.notes.pieces.are_as_in(scene.state)
                && chunk.notes.has_buildings_of(scene.content, scene.state)
        })
    }

    fn paint(&mut self, &Scene { content, state, .. }: &Scene, corner: IVec2) {
        let soundings = self.soundings.get_or_insert_with(|| Soundings::take(&content.world));
        let painter = Painter { content, state, materials: &self.materials, soundings };
        let Painting { image, water_mask, notes } = painter.paint(corner);

        let known = self.chunks.get(&corner).map(|chunk| chunk.slot);
        let slot = known.unwrap_or_else(|| self.free_slot());
        let place = slot_corner(slot);
        self.texture.update_part(&image, place.x, place.y, CHUNK, CHUNK);
        if let Some(mask) = water_mask {
            self.water_masks.update_part(&mask, place.x, place.y, CHUNK, CHUNK);
        }
        self.chunks.insert(corner, Chunk { slot, wanted_at: self.draws, notes });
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

fn square(corner: IVec2) -> Rect {
    Rect::new(corner.x as f32, corner.y as f32, CHUNK as f32, CHUNK as f32)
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
