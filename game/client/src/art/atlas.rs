//! All of a folder's pictures in one texture, so that drawing them is one batch.

use super::Folder;
use crunch::{Item, PackedItem, Rotation};
use macroquad::prelude::*;
use std::collections::HashMap;

const ATLAS_SIDE: usize = 2048;
/// Keeps a neighbour's pixels from showing at a picture's edge.
const GUTTER: usize = 2;
/// Scenery this wide is a layer of the backdrop, which has a texture of its own.
const LAYER_WIDTH: u32 = 512;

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

/// Packs the files below one white pixel for [`Atlas::WHITE`].
fn pack(folder: Folder) -> (image::RgbaImage, HashMap<&'static str, Rect>) {
    let mut pictures: Vec<_> = folder.pictures().map(|name| (name, folder.decode(name))).collect();
    pictures.retain(|(_, picture)| folder != Folder::Scenery || picture.width() < LAYER_WIDTH);
    let items = pictures.iter().map(|named| {
        let [width, height] = [named.1.width(), named.1.height()].map(|side| side as usize);
        Item::new(named, width + GUTTER, height + GUTTER, Rotation::None)
    });
    let room = crunch::Rect::new(0, 1 + GUTTER, ATLAS_SIDE + GUTTER, ATLAS_SIDE - 1);
    let Ok(packed) = crunch::pack(room, items) else { panic!("{folder:?} outgrew its atlas") };

    let bottom = packed.iter().map(|item| item.rect.bottom() - GUTTER).fold(1, usize::max);
    let mut atlas = image::RgbaImage::new(ATLAS_SIDE as u32, bottom.next_power_of_two() as u32);
    atlas.put_pixel(0, 0, image::Rgba([255; 4]));
    let mut places = HashMap::new();
    for PackedItem { data: (name, picture), rect } in packed {
        image::imageops::replace(&mut atlas, picture, rect.x as i64, rect.y as i64);
        let (width, height) = (picture.width() as f32, picture.height() as f32);
        places.insert(*name, Rect::new(rect.x as f32, rect.y as f32, width, height));
    }
    (atlas, places)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_folder_fits_a_texture_that_any_phone_can_hold() {
        for folder in [Folder::Sprites, Folder::Scenery] {
            assert!(pack(folder).0.height() as usize <= ATLAS_SIDE, "{folder:?}");
        }
    }
}
