//! The sprite sheets and the font, and the loading of all pictures, which a skin may replace.

mod atlas;
mod folder;
mod font;
mod sheet;
#[cfg(not(target_arch = "wasm32"))]
mod skin;

pub use atlas::{Atlas, upload};
pub use folder::Folder;
pub use font::{Font, LINE_HEIGHT};
pub use sheet::{Animation, Sprite};
#[cfg(not(target_arch = "wasm32"))]
pub use skin::use_skin;

use macroquad::prelude::*;
use sheet::Sheet;
use std::collections::HashMap;

pub struct Art {
    atlas: Atlas,
    sheets: HashMap<String, Sheet>,
    pub font: Font,
}

impl Art {
    /// Needs the window to be open.
    pub fn load() -> Self {
        let atlas = Atlas::load(Folder::Sprites);
        let corner = atlas.places["font"].point();
        let font = Font::new(atlas.texture.weak_clone(), corner, &decode("font"));
        Self { atlas, sheets: sheets(), font }
    }

    /// A row of a sheet. Asking for one that is not there is a bug.
    pub fn animation(&self, sheet: &str, name: &str) -> Animation<'_> {
        let animation = self
            .sheets
            .get(sheet)
            .and_then(|rows| rows.animation(name, &self.atlas.texture, self.atlas.places[sheet]));
        animation.unwrap_or_else(|| panic!("no sheet describes {sheet}.{name}"))
    }

    /// A whole file, anchored at its bottom centre.
    pub fn picture(&self, name: &str) -> Sprite<'_> {
        let source = self.atlas.places[name];
        Sprite {
            atlas: &self.atlas.texture,
            source,
            anchor: vec2((source.w / 2.0).floor(), source.h),
        }
    }

    /// A plain box, drawn from the atlas so that it does not end the batch.
    pub fn fill(&self, area: Rect, colour: Color) {
        let params = DrawTextureParams {
            source: Some(Atlas::WHITE),
            dest_size: Some(area.size()),
            ..Default::default()
        };
        draw_texture_ex(&self.atlas.texture, area.x, area.y, colour, params);
    }
}

/// One of the sprite files, by its name without the ending.
pub fn decode(name: &'static str) -> image::RgbaImage {
    Folder::Sprites.decode(name)
}

fn sheets() -> HashMap<String, Sheet> {
    let mut sheets = HashMap::new();
    for text in Folder::Sprites.tables() {
        let table: HashMap<String, Sheet> = toml::from_str(text).expect("sheet tables are sound");
        for (name, sheet) in table {
            assert!(!sheets.contains_key(&name), "two tables describe {name}");
            sheets.insert(name, sheet);
        }
    }
    sheets
}
