//! The sprite sheets and the font. They share one texture, so that drawing them is one batch.

mod font;
mod sheet;

pub use font::{Font, LINE_HEIGHT};
pub use sheet::{Animation, Sprite};

use include_dir::{Dir, include_dir};
use macroquad::prelude::*;
use sheet::Sheet;
use std::collections::HashMap;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/sprites");

const ATLAS_SIDE: u32 = 2048;
/// Keeps a neighbour's pixels from showing at a sprite's edge.
const GUTTER: u32 = 2;

pub struct Art {
    atlas: Texture2D,
    /// Where each file lies in the atlas.
    places: HashMap<&'static str, Rect>,
    sheets: HashMap<String, Sheet>,
    pub font: Font,
}

impl Art {
    /// Needs the window to be open.
    pub fn load() -> Self {
        let (pixels, places) = pack();
        let atlas = Texture2D::from_rgba8(pixels.width() as u16, pixels.height() as u16, &pixels);
        atlas.set_filter(FilterMode::Nearest);
        let font = Font::new(atlas.weak_clone(), places["font"].point(), &decode("font"));
        Self { atlas, places, sheets: sheets(), font }
    }

    /// An animation of `sheets.toml`. Asking for one that is not there is a bug.
    pub fn animation(&self, sheet: &str, name: &str) -> Animation<'_> {
        let animation = self
            .sheets
            .get(sheet)
            .and_then(|rows| rows.animation(name, &self.atlas, self.places[sheet]));
        animation.unwrap_or_else(|| panic!("sheets.toml has no {sheet}.{name}"))
    }

    /// A whole file, anchored at its bottom centre.
    pub fn picture(&self, name: &str) -> Sprite<'_> {
        let source = self.places[name];
        Sprite { atlas: &self.atlas, source, anchor: vec2((source.w / 2.0).floor(), source.h) }
    }

    /// A plain box, drawn from the atlas so that it does not end the batch.
    pub fn fill(&self, area: Rect, colour: Color) {
        let params = DrawTextureParams {
            source: Some(Rect::new(0.25, 0.25, 0.5, 0.5)),
            dest_size: Some(area.size()),
            ..Default::default()
        };
        draw_texture_ex(&self.atlas, area.x, area.y, colour, params);
    }
}

/// One of the embedded PNG files, by its name without the ending.
pub fn decode(name: &str) -> image::RgbaImage {
    let file = FILES.get_file(format!("{name}.png")).expect("the sheet is embedded");
    image::load_from_memory(file.contents()).expect("embedded sheets are sound").into_rgba8()
}

fn sheets() -> HashMap<String, Sheet> {
    toml::from_str(include_str!("../../../../assets/sprites/sheets.toml"))
        .expect("sheets.toml is sound")
}

/// Lays the files out in rows, after one white pixel for [`Art::fill`].
fn pack() -> (image::RgbaImage, HashMap<&'static str, Rect>) {
    let mut places = HashMap::new();
    let mut placed = Vec::new();
    let (mut x, mut y, mut bottom) = (1 + GUTTER, 0, 1);
    for name in FILES.files().filter_map(|file| file.path().to_str()?.strip_suffix(".png")) {
        let picture = decode(name);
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
