//! The two folders of PNG files. A picture is named by its file, without the ending.
//!
//! `build.rs` unpacks them for embedding, and describes the form that they have here.

use image::RgbaImage;
use include_dir::{Dir, File, include_dir};

static SPRITES: Dir = include_dir!("$OUT_DIR/sprites");
static SCENERY: Dir = include_dir!("$OUT_DIR/scenery");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Folder {
    Sprites,
    Scenery,
}

impl Folder {
    /// The skin's picture, or else the embedded one. Both have the same size.
    pub fn decode(self, name: &'static str) -> RgbaImage {
        #[cfg(not(target_arch = "wasm32"))]
        if let Some(picture) = super::skin::replacement(self, name) {
            return picture;
        }
        self.original(name)
    }

    pub(super) fn original(self, name: &str) -> RgbaImage {
        let file = self.files().get_file(format!("{name}.pixels"));
        let file = file.expect("the picture is embedded");
        read_pixels(file.contents()).expect("embedded pictures are sound")
    }

    pub(super) fn pictures(self) -> impl Iterator<Item = &'static str> {
        self.files().files().filter_map(|file| file.path().to_str()?.strip_suffix(".pixels"))
    }

    /// The text of each TOML file.
    pub(super) fn tables(self) -> impl Iterator<Item = &'static str> {
        let is_table = |file: &&File| file.path().extension().is_some_and(|end| end == "toml");
        self.files().files().filter(is_table).filter_map(File::contents_utf8)
    }

    fn files(self) -> &'static Dir<'static> {
        match self {
            Self::Sprites => &SPRITES,
            Self::Scenery => &SCENERY,
        }
    }
}

fn read_pixels(file: &[u8]) -> Option<RgbaImage> {
    let (_mark, file) = file.split_first_chunk::<8>()?;
    let (header, words) = file.as_chunks::<4>().0.split_first_chunk()?;
    let [width, height, colours] = header.map(u32::from_le_bytes);
    let palette = words.get(..colours as usize)?;
    let pixels = &file[size_of_val(header) + size_of_val(palette)..];
    if palette.is_empty() {
        return RgbaImage::from_raw(width, height, pixels.to_vec());
    }
    let rgba: Vec<_> = pixels.iter().map(|&index| palette[usize::from(index)]).collect();
    RgbaImage::from_raw(width, height, rgba.into_flattened())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_embedded_picture_equals_its_png_file() {
        for (folder, path) in [(Folder::Sprites, "sprites"), (Folder::Scenery, "scenery")] {
            for name in folder.pictures() {
                let file = format!("{}/../../assets/{path}/{name}.png", env!("CARGO_MANIFEST_DIR"));
                assert!(folder.original(name) == image::open(file).unwrap().into_rgba8(), "{name}");
            }
        }
    }
}
