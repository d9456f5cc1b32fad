//! The two folders of PNG files. A picture is named by its file, without the ending.

use image::RgbaImage;
use include_dir::{Dir, File, include_dir};

static SPRITES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/sprites");
static SCENERY: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/scenery");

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
        let file = self.files().get_file(format!("{name}.png")).expect("the picture is embedded");
        image::load_from_memory(file.contents()).expect("embedded pictures are sound").into_rgba8()
    }

    pub(super) fn pictures(self) -> impl Iterator<Item = &'static str> {
        self.files().files().filter_map(|file| file.path().to_str()?.strip_suffix(".png"))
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
