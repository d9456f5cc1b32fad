//! All of a folder's pictures in one texture, so that drawing them is one batch.
//!
//! A sheet is as wide as its longest row, so it is cut into rows and the blanks are left out.

use super::{Folder, Sheets};
use image::{RgbaImage, imageops};
use macroquad::prelude::*;
use std::collections::HashMap;

const ATLAS_SIDE: u32 = 2048;
/// Keeps a neighbour's pixels from showing at a picture's edge.
const GUTTER: u32 = 2;
/// Scenery this wide is a layer of the backdrop, which has a texture of its own.
const LAYER_WIDTH: u32 = 512;

type Places = HashMap<&'static str, Rect>;
type Rows = HashMap<&'static str, Vec<Vec2>>;

pub struct Atlas {
    pub texture: Texture2D,
    /// Where each picture without a sheet lies in the texture.
    pub places: Places,
    /// The top left corner of each row of the others.
    pub(super) rows: Rows,
}

impl Atlas {
    /// A place to sample for a plain colour.
    pub const WHITE: Rect = Rect { x: 0.25, y: 0.25, w: 0.5, h: 0.5 };

    /// Needs the window to be open.
    pub fn load(folder: Folder) -> Self {
        Self::with_sheets(folder, &Sheets::new())
    }

    pub(super) fn with_sheets(folder: Folder, sheets: &Sheets) -> Self {
        let (pixels, places, rows) = pack(folder, sheets);
        Self { texture: upload(&pixels), places, rows }
    }
}

pub fn upload(pixels: &RgbaImage) -> Texture2D {
    let texture = Texture2D::from_rgba8(pixels.width() as u16, pixels.height() as u16, pixels);
    texture.set_filter(FilterMode::Nearest);
    texture
}

/// A picture without a sheet, or one row of a picture with one.
struct Strip<'a> {
    name: &'static str,
    picture: &'a RgbaImage,
    row: Option<usize>,
    size: UVec2,
}

/// Lays the strips on shelves, the tallest first, after one white pixel for [`Atlas::WHITE`].
fn pack(folder: Folder, sheets: &Sheets) -> (RgbaImage, Places, Rows) {
    let mut pictures: Vec<_> = folder.pictures().map(|name| (name, folder.decode(name))).collect();
    pictures.retain(|(_, picture)| folder != Folder::Scenery || picture.width() < LAYER_WIDTH);
    let (mut places, mut rows, mut strips) = (Places::new(), Rows::new(), Vec::new());
    for &(name, ref picture) in &pictures {
        let whole = Strip { name, picture, row: None, size: picture.dimensions().into() };
        if let Some(sheet) = sheets.get(name) {
            let sizes = sheet.row_sizes();
            rows.insert(name, vec![Vec2::ZERO; sizes.len()]);
            let cut = |(row, size)| Strip { row: Some(row), size, ..whole };
            strips.extend(sizes.into_iter().enumerate().map(cut));
        } else {
            strips.push(whole);
        }
    }
    strips.sort_by_key(|strip| u32::MAX - strip.size.y);

    // The next free corner of each shelf.
    let (mut shelves, mut bottom) = (Vec::<UVec2>::new(), 1 + GUTTER);
    let mut shelve = |size: UVec2| {
        let shelf = shelves.iter().position(|free| free.x + size.x <= ATLAS_SIDE);
        let shelf = shelf.unwrap_or_else(|| {
            shelves.push(uvec2(0, bottom));
            bottom += size.y + GUTTER;
            shelves.len() - 1
        });
        let corner = shelves[shelf];
        shelves[shelf].x += size.x + GUTTER;
        corner
    };
    let corners: Vec<_> = strips.iter().map(|strip| shelve(strip.size)).collect();

    let mut atlas = RgbaImage::new(ATLAS_SIDE, (bottom - GUTTER).next_power_of_two());
    atlas.put_pixel(0, 0, image::Rgba([255; 4]));
    for (Strip { name, picture, row, size }, corner) in strips.into_iter().zip(corners) {
        let top = row.unwrap_or(0) as u32 * size.y;
        let cut = imageops::crop_imm(picture, 0, top, size.x, size.y);
        imageops::replace(&mut atlas, &*cut, corner.x.into(), corner.y.into());
        let (corner, size) = (corner.as_vec2(), size.as_vec2());
        match row.zip(rows.get_mut(name)) {
            Some((row, corners)) => corners[row] = corner,
            None => _ = places.insert(name, Rect::new(corner.x, corner.y, size.x, size.y)),
        }
    }
    (atlas, places, rows)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::sheets;

    #[test]
    fn each_folder_fits_a_texture_that_any_phone_can_hold() {
        for (folder, sheets) in [(Folder::Sprites, sheets()), (Folder::Scenery, Sheets::new())] {
            assert!(pack(folder, &sheets).0.height() <= ATLAS_SIDE, "{folder:?}");
        }
    }

    #[test]
    fn every_row_is_found_whole_at_its_corner() {
        let sheets = sheets();
        let (atlas, _, rows) = pack(Folder::Sprites, &sheets);
        for (name, sheet) in &sheets {
            let picture = Folder::Sprites.original(name);
            for (row, size) in sheet.row_sizes().into_iter().enumerate() {
                let cut = |from, x, y| imageops::crop_imm(from, x, y, size.x, size.y).to_image();
                let corner = rows[name.as_str()][row].as_uvec2();
                let is_whole =
                    cut(&atlas, corner.x, corner.y) == cut(&picture, 0, row as u32 * size.y);
                assert!(is_whole, "row {row} of {name}");
            }
        }
    }
}
