//! Animations: rows of equal frames, described by the TOML files of `assets/sprites`.

use macroquad::prelude::*;
use serde::Deserialize;
use std::collections::HashMap;

#[derive(Deserialize)]
pub(super) struct Sheet {
    frame: [f32; 2],
    anchor: [f32; 2],
    animations: HashMap<String, Row>,
}

#[derive(Clone, Copy, Deserialize)]
struct Row {
    row: u32,
    frames: u32,
    ticks: u32,
    #[serde(default)]
    once: bool,
}

impl Sheet {
    pub fn animation<'a>(
        &self,
        name: &str,
        atlas: &'a Texture2D,
        place: Rect,
    ) -> Option<Animation<'a>> {
        let row = *self.animations.get(name)?;
        let [width, height] = self.frame;
        let source = Rect::new(place.x, place.y + row.row as f32 * height, width, height);
        Some(Animation { first: Sprite { atlas, source, anchor: self.anchor.into() }, row })
    }
}

#[derive(Clone, Copy)]
pub struct Animation<'a> {
    first: Sprite<'a>,
    row: Row,
}

impl<'a> Animation<'a> {
    pub fn frame(self, index: u32) -> Sprite<'a> {
        let index =
            if self.row.once { index.min(self.row.frames - 1) } else { index % self.row.frames };
        let source = self.first.source.offset(vec2(index as f32 * self.first.source.w, 0.0));
        Sprite { source, ..self.first }
    }

    /// The frame that shows `ticks` after the start.
    pub fn at(self, ticks: f32) -> Sprite<'a> {
        self.frame(ticks as u32 / self.row.ticks.max(1))
    }

    /// The frame that shows when `share` of the whole has played.
    pub fn through(self, share: f32) -> Sprite<'a> {
        self.frame(((share * self.row.frames as f32) as u32).min(self.row.frames - 1))
    }

    pub fn length_in_ticks(self) -> f32 {
        (self.row.frames * self.row.ticks) as f32
    }
}

#[derive(Clone, Copy)]
pub struct Sprite<'a> {
    pub atlas: &'a Texture2D,
    pub source: Rect,
    /// The point of the frame that is put at the given place.
    pub anchor: Vec2,
}

impl Sprite<'_> {
    pub fn draw(self, at: Vec2) {
        self.draw_scaled(at, Vec2::ONE, WHITE);
    }

    /// Only this box of the frame, where it would be if all were drawn.
    pub fn part(self, of_frame: Rect) -> Self {
        let source = of_frame.offset(self.source.point());
        Self { source, anchor: self.anchor - of_frame.point(), ..self }
    }

    pub fn about_its_middle(self) -> Self {
        Self { anchor: (self.source.size() / 2.0).floor(), ..self }
    }

    /// Turns clockwise about the anchor. Quarter turns keep every pixel.
    pub fn draw_turned(self, at: Vec2, radians: f32, scale: f32, tint: Color) {
        let corner = at.round() - self.anchor * scale;
        let params = DrawTextureParams {
            source: Some(self.source),
            dest_size: Some(self.source.size() * scale),
            rotation: radians,
            pivot: Some(at.round()),
            ..Default::default()
        };
        draw_texture_ex(self.atlas, corner.x, corner.y, tint, params);
    }

    /// Scales about the anchor. A negative `scale.x` mirrors.
    pub fn draw_scaled(self, at: Vec2, scale: Vec2, tint: Color) {
        let mirrored = scale.x < 0.0;
        let anchor =
            if mirrored { vec2(self.source.w - self.anchor.x, self.anchor.y) } else { self.anchor };
        let corner = at.round() - (anchor * scale.abs()).round();
        let params = DrawTextureParams {
            source: Some(self.source),
            dest_size: Some((self.source.size() * scale.abs()).round()),
            flip_x: mirrored,
            ..Default::default()
        };
        draw_texture_ex(self.atlas, corner.x, corner.y, tint, params);
    }
}

#[cfg(test)]
mod tests {
    use crate::art::{Folder, sheets};
    use wishfall_sim::{Behaviour, Foe, Force, Make, Mind};

    #[test]
    fn each_kind_has_the_rows_that_it_is_drawn_from() {
        let content = wishfall_content::sketch("##### #...# #...# #.L.# #####", None);
        let sheets = sheets();
        let foe = "idle move warn attack stunned hit frozen die";
        for kind in &content.world.kinds {
            let rows = match kind.behaviour {
                Behaviour::Foe(Foe { mind: Mind::Angler(_), .. }) => {
                    "asleep lurk warn charge dazed belly_up leap"
                }
                Behaviour::Foe(Foe { mind: Mind::Borer(_), .. }) => "shut open wreck",
                Behaviour::Foe(Foe { mind: Mind::Eclipse(_), .. }) => "hover cast pinned",
                Behaviour::Foe(Foe { mind: Mind::Eye(_), .. }) => &format!("{foe} iris"),
                Behaviour::Foe(_) => foe,
                Behaviour::Shot { force: Force::Frost | Force::Fire, .. } => {
                    "up rising level diving down"
                }
                Behaviour::Shot { .. } => "hostile turned",
                Behaviour::Relic(_) | Behaviour::Star | Behaviour::LastStar => "shine",
                Behaviour::Crate { make: Make::Wood | Make::Stone, .. } | Behaviour::Bunker => {
                    "still"
                }
                Behaviour::Crate { make: Make::Keg, .. } => "still hot",
                Behaviour::Fuse => "level upright knot",
                Behaviour::Chime { .. } => "still ringing",
                Behaviour::EchoLedge { .. } => "ghost firm",
                Behaviour::Cart => "tub",
                Behaviour::Mirror => "turning fixed",
                Behaviour::SunLamp => "off on lens",
                _ => continue,
            };
            for row in rows.split(' ') {
                let is_there =
                    sheets.get(&kind.name).is_some_and(|it| it.animations.contains_key(row));
                assert!(is_there, "no sheet describes {}.{row}", kind.name);
            }
        }
    }

    #[test]
    fn every_animation_lies_inside_its_picture_and_no_frame_is_blank() {
        for (name, sheet) in sheets() {
            let picture = Folder::Sprites.original(&name);
            let [width, height] = sheet.frame.map(|side| side as u32);
            for (animation, row) in sheet.animations {
                let fits = (1..=picture.width() / width).contains(&row.frames)
                    && row.row < picture.height() / height;
                assert!(fits, "{name}.{animation} lies outside {name}.png");
                for frame in 0..row.frames {
                    let (x, y) = (frame * width, row.row * height);
                    let pixels = image::imageops::crop_imm(&picture, x, y, width, height);
                    let has_ink = pixels.to_image().pixels().any(|pixel| pixel[3] > 0);
                    assert!(has_ink, "frame {frame} of {name}.{animation} is blank");
                }
            }
        }
    }
}
