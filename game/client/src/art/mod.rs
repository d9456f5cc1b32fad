//! The sprite sheets and the font, and the loading of all pictures, which a skin may replace.

mod atlas;
mod dye;
mod folder;
mod font;
mod sheet;
#[cfg(not(target_arch = "wasm32"))]
mod skin;

pub use atlas::{Atlas, upload};
pub use dye::Dye;
pub use folder::Folder;
pub use font::{Font, LINE_HEIGHT};
pub use sheet::{Animation, Head, Sprite};
#[cfg(not(target_arch = "wasm32"))]
pub use skin::use_skin;

use macroquad::prelude::*;
use sheet::Sheet;
use std::collections::HashMap;

type Sheets = HashMap<String, Sheet>;

pub struct Art {
    atlas: Atlas,
    sheets: Sheets,
    pub font: Font,
}

impl Art {
    /// Needs the window to be open.
    pub fn load() -> Self {
        let sheets = sheets();
        let atlas = Atlas::with_sheets(Folder::Sprites, &sheets);
        let corner = atlas.places["font"].point();
        let font = Font::new(atlas.texture.weak_clone(), corner, &decode("font"));
        Self { atlas, sheets, font }
    }

    /// A row of a sheet. Asking for one that is not there is a bug.
    pub fn animation(&self, sheet: &str, name: &str) -> Animation<'_> {
        let corner_of = |row| self.atlas.rows[sheet][row as usize];
        let rows = self.sheets.get(sheet);
        let animation = rows.and_then(|rows| rows.animation(name, &self.atlas.texture, corner_of));
        animation.unwrap_or_else(|| panic!("no sheet describes {sheet}.{name}"))
    }

    /// The same in other colours. A sheet is dyed when it is first asked for.
    pub fn dyed(&self, sheet: &'static str, name: &str, dye: Option<Dye>) -> Animation<'_> {
        let dyed = dye.zip(self.sheets.get(sheet)).and_then(|(dye, rows)| {
            let dip = || upload(&dye.dip(decode(sheet), Vec2::from(rows.frame).as_uvec2()));
            let texture = rows.dyed[dye as usize].get_or_init(dip);
            rows.animation(name, texture, |row| Vec2::Y * row as f32 * rows.frame[1])
        });
        dyed.unwrap_or_else(|| self.animation(sheet, name))
    }

    /// A file that no sheet describes, anchored at its bottom centre.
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

fn sheets() -> Sheets {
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
