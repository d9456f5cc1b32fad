//! A wide picture that repeats sideways, drawn only where it has ink and the terrain has gaps.

use crate::art::Folder;
use crate::view::picture::{Picture, Quads};
use macroquad::prelude::*;

/// Ink is looked for in cells of this size.
const CELL: UVec2 = uvec2(16, 16);

pub struct Layer {
    picture: Picture,
    inked: Vec<Rect>,
    /// From this row down it hides all that is behind it.
    pub solid_from: f32,
}

impl Layer {
    pub fn named(name: &'static str) -> Self {
        let image = Folder::Scenery.decode(name);
        let (width, height) = image.dimensions();
        let (mut inked, mut solid_from) = (Vec::new(), 0.0);
        let mut has_ink = vec![false; width.div_ceil(CELL.x) as usize];
        for (y, row) in (0..).zip(image.as_raw().chunks(4 * width as usize)) {
            for (x, pixel) in row.chunks(4).enumerate() {
                has_ink[x / CELL.x as usize] |= pixel[3] > 0;
                solid_from = if pixel[3] < u8::MAX { y as f32 + 1.0 } else { solid_from };
            }
            if (y + 1) % CELL.y == 0 || y + 1 == height {
                let (top, mut left) = (y - y % CELL.y, 0);
                for run in has_ink.chunk_by(|one, next| one == next) {
                    let right = width.min(left + run.len() as u32 * CELL.x);
                    let [x, y, w, h] =
                        [left, top, right - left, y + 1 - top].map(|side| side as f32);
                    inked.extend(run[0].then_some(Rect { x, y, w, h }));
                    left = right;
                }
                has_ink.fill(false);
            }
        }
        Self { picture: Picture::alone(&image), inked, solid_from }
    }

    pub fn size(&self) -> Vec2 {
        self.picture.size()
    }

    /// `corner` is where its top left corner goes, give or take its width.
    pub fn draw(&self, corner: Vec2, gaps: &[Rect], tint: Color) {
        let parts = self.inked.iter().map(|&part| (part, part));
        self.draw_parts(parts, corner, gaps, tint);
    }

    /// Carries its first row on upwards, and its last row downwards.
    pub fn draw_beyond(&self, corner: Vec2, gaps: &[Rect], tint: Color) {
        const FAR: f32 = 1024.0;
        let size = self.size();
        let row = |y| Rect::new(0.0, y, size.x, 0.0);
        let above = (row(0.5), Rect::new(0.0, -FAR, size.x, FAR));
        let below = (row(size.y - 0.5), Rect::new(0.0, size.y, size.x, FAR));
        let has_roof = self.inked.first().is_some_and(|first| first.y == 0.0 && first.w == size.x);
        let has_floor =
            self.inked.last().is_some_and(|last| last.bottom() == size.y && last.w == size.x);
        let parts = has_roof.then_some(above).into_iter().chain(has_floor.then_some(below));
        self.draw_parts(parts, corner, gaps, tint);
    }

    /// Each part is a source, which may be one row of no height, and its place from `corner`.
    fn draw_parts(
        &self,
        parts: impl Iterator<Item = (Rect, Rect)>,
        corner: Vec2,
        gaps: &[Rect],
        tint: Color,
    ) {
        let Some(all) = gaps.iter().copied().reduce(Rect::combine_with).filter(|_| tint.a > 0.0)
        else {
            return;
        };
        let (mut quads, width, corner) = (Quads::of(&self.picture), self.size().x, corner.round());
        quads.tint = tint;
        let first = all.x - (all.x - corner.x).rem_euclid(width);
        let lefts = (0..).map(|lap| first + lap as f32 * width).take_while(|&x| x < all.right());
        for (source, place) in parts {
            let places = lefts.clone().map(|left| place.offset(corner.with_x(left)));
            for place in places.filter(|place| place.overlaps(&all)) {
                for shown in gaps.iter().filter_map(|gap| gap.intersect(place)) {
                    let rows = source.h / place.h;
                    let from = source.point() + (shown.point() - place.point()) * vec2(1.0, rows);
                    quads.stretch(Rect::new(from.x, from.y, shown.w, shown.h * rows), shown);
                }
            }
        }
    }
}
