//! All of a folder's pictures in one texture, so that drawing them is one batch.

use super::Folder;
use macroquad::prelude::*;
use std::cmp::Reverse;
use std::collections::HashMap;

const ATLAS_SIDE: u32 = 2048;
/// Keeps a neighbour's pixels from showing at a picture's edge.
const GUTTER: u32 = 2;

pub struct Atlas {
    pub texture: Texture2D,
    /// Where each picture lies in the texture.
    pub places: HashMap<&'static str, Rect>,
}

impl Atlas {
    /// A place to sample for a plain colour.
    pub const WHITE: Rect = Rect { x: 0.25, y: 0.25, w: 0.5, h: 0.5 };

    /// Needs the window to be open.
    pub fn load(folder: Folder) -> Self {
        let (pixels, places) = pack(folder);
        Self { texture: upload(&pixels), places }
    }
}

pub fn upload(pixels: &image::RgbaImage) -> Texture2D {
    let texture = Texture2D::from_rgba8(pixels.width() as u16, pixels.height() as u16, pixels);
    texture.set_filter(FilterMode::Nearest);
    texture
}

/// Lays the files out in rows, after one white pixel for [`Atlas::WHITE`].
fn pack(folder: Folder) -> (image::RgbaImage, HashMap<&'static str, Rect>) {
    let mut places = HashMap::new();
    let mut placed = Vec::new();
    let (mut x, mut y, mut bottom) = (1 + GUTTER, 0, 1);
    let mut pictures: Vec<_> = folder.pictures().map(|name| (name, folder.decode(name))).collect();
    // A row is as tall as its tallest picture, so like heights go together.
    pictures.sort_by_key(|(_, picture)| Reverse(picture.height()));
    for (name, picture) in pictures {
        if x + picture.width() > ATLAS_SIDE {
            (x, y) = (0, bottom + GUTTER);
        }
        places.insert(
            name,
            Rect::new(x as f32, y as f32, picture.width() as f32, picture.height() as f32),
        );
        bottom = bottom.max(y + picture.height());
        let left = x;
        x += picture.width() + GUTTER;
        placed.push((picture, left, y));
    }
    let mut atlas = image::RgbaImage::new(ATLAS_SIDE, bottom.next_power_of_two());
    atlas.put_pixel(0, 0, image::Rgba([255; 4]));
    for (picture, x, y) in placed {
        image::imageops::replace(&mut atlas, &picture, x.into(), y.into());
    }
    (atlas, places)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_folder_fits_a_texture_that_any_phone_can_hold() {
        for folder in [Folder::Sprites, Folder::Scenery] {
            assert!(pack(folder).0.height() <= ATLAS_SIDE, "{folder:?}");
        }
    }
}
