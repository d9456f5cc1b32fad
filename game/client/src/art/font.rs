//! The pixel font: printable ASCII in a grid, each glyph as wide as its ink.

use macroquad::prelude::*;

pub const LINE_HEIGHT: f32 = 12.0;

const CELL: UVec2 = uvec2(8, 12);
const COLUMNS: u32 = 16;
const GLYPHS: usize = 95;
const SPACE_WIDTH: u32 = 3;

pub struct Font {
    atlas: Texture2D,
    corner: Vec2,
    widths: [f32; GLYPHS],
}

impl Font {
    pub(super) fn new(atlas: Texture2D, corner: Vec2, pixels: &image::RgbaImage) -> Self {
        let widths = std::array::from_fn(|glyph| {
            let cell = cell_of(glyph);
            let has_ink = |x: &u32| (0..CELL.y).any(|y| pixels[(cell.x + x, cell.y + y)][3] > 0);
            (0..CELL.x).rfind(has_ink).map_or(SPACE_WIDTH, |last| last + 1) as f32
        });
        Self { atlas, corner, widths }
    }

    pub fn width(&self, text: &str) -> f32 {
        (text.chars().map(|letter| self.widths[glyph_of(letter)] + 1.0).sum::<f32>() - 1.0).max(0.0)
    }

    /// Draws one line from its top left corner.
    pub fn draw(&self, text: &str, at: Vec2, scale: f32, colour: Color) {
        let mut at = at.round();
        for glyph in text.chars().map(glyph_of) {
            let corner = self.corner + cell_of(glyph).as_vec2();
            let source = Rect::new(corner.x, corner.y, self.widths[glyph], LINE_HEIGHT);
            let params = DrawTextureParams {
                source: Some(source),
                dest_size: Some(source.size() * scale),
                ..Default::default()
            };
            draw_texture_ex(&self.atlas, at.x, at.y, colour, params);
            at.x += (source.w + 1.0) * scale;
        }
    }

    /// Breaks text into lines no wider than `width`: between words, or inside one that is too long.
    pub fn wrap<'t>(&self, text: &'t str, width: f32) -> Vec<&'t str> {
        let mut lines = Vec::new();
        let mut rest = text.trim();
        while !rest.is_empty() {
            let mut used = -1.0;
            let overflow = rest.char_indices().find(|&(index, letter)| {
                used += self.widths[glyph_of(letter)] + 1.0;
                used > width && index > 0
            });
            let end = match overflow {
                None => rest.len(),
                Some((index, ' ')) => index,
                Some((index, _)) => rest[..index].rfind(' ').unwrap_or(index),
            };
            lines.push(&rest[..end]);
            rest = rest[end..].trim_start();
        }
        lines
    }
}

fn glyph_of(letter: char) -> usize {
    let shown = if matches!(letter, ' '..='~') { letter } else { '?' };
    shown as usize - ' ' as usize
}

fn cell_of(glyph: usize) -> UVec2 {
    uvec2(glyph as u32 % COLUMNS, glyph as u32 / COLUMNS) * CELL
}
