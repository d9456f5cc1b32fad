//! Animations: rows of equal frames, described by the TOML files of `assets/sprites`.

use super::Dye;
use macroquad::prelude::*;
use serde::Deserialize;
use std::cell::OnceCell;
use std::collections::HashMap;
use std::f32::consts::FRAC_PI_2;

#[derive(Deserialize)]
pub(super) struct Sheet {
    pub frame: [f32; 2],
    anchor: [f32; 2],
    animations: HashMap<String, Row>,
    #[serde(default)]
    heads: HashMap<String, Vec<[f32; 3]>>,
    /// The whole picture in each dye that has been asked for.
    #[serde(skip)]
    pub dyed: [OnceCell<Texture2D>; Dye::COUNT],
}

#[derive(Clone, Copy, Deserialize)]
struct Row {
    row: u32,
    frames: u32,
    ticks: u32,
    #[serde(default)]
    once: bool,
}

/// The top of a figure's head in one frame.
#[derive(Clone, Copy, Default)]
pub struct Head {
    /// From the anchor, as it faces right.
    pub at: Vec2,
    /// Clockwise.
    pub radians: f32,
}

impl Sheet {
    /// `corner_of` gives the place of a row in the texture.
    pub fn animation<'a>(
        &'a self,
        name: &str,
        atlas: &'a Texture2D,
        corner_of: impl Fn(u32) -> Vec2,
    ) -> Option<Animation<'a>> {
        let row = *self.animations.get(name)?;
        let source = Rect::new(0.0, 0.0, self.frame[0], self.frame[1]).offset(corner_of(row.row));
        let heads = self.heads.get(name).map_or(&[][..], Vec::as_slice);
        Some(Animation { first: Sprite { atlas, source, anchor: self.anchor.into() }, row, heads })
    }

    /// How much of each row is in use, from the top.
    pub fn row_sizes(&self) -> Vec<UVec2> {
        let (frame, mut sizes) = (Vec2::from(self.frame).as_uvec2(), Vec::new());
        for row in self.animations.values() {
            let index = row.row as usize;
            sizes.resize(sizes.len().max(index + 1), frame.with_x(0));
            sizes[index].x = sizes[index].x.max(row.frames * frame.x);
        }
        sizes
    }
}

#[derive(Clone, Copy)]
pub struct Animation<'a> {
    first: Sprite<'a>,
    row: Row,
    heads: &'a [[f32; 3]],
}

impl<'a> Animation<'a> {
    pub fn frame(self, index: u32) -> Sprite<'a> {
        let along = vec2(self.shown_for(index) as f32 * self.first.source.w, 0.0);
        Sprite { source: self.first.source.offset(along), ..self.first }
    }

    fn shown_for(self, index: u32) -> u32 {
        if self.row.once { index.min(self.row.frames - 1) } else { index % self.row.frames }
    }

    fn index_at(self, ticks: f32) -> u32 {
        ticks as u32 / self.row.ticks.max(1)
    }

    /// In the frame that shows `ticks` after the start. Only a hero's rows have one.
    pub fn head_at(self, ticks: f32) -> Head {
        let head = self.heads.iter().cycle().nth(self.shown_for(self.index_at(ticks)) as usize);
        head.map_or(Head::default(), |&[x, y, quarters]| Head {
            at: vec2(x, y) - self.first.anchor,
            radians: quarters * FRAC_PI_2,
        })
    }

    /// The frame that shows `ticks` after the start.
    pub fn at(self, ticks: f32) -> Sprite<'a> {
        self.frame(self.index_at(ticks))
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
        self.draw_tilted(at, scale, 0.0, tint);
    }

    /// The same, once it has been turned clockwise about the anchor.
    pub fn draw_tilted(self, at: Vec2, scale: Vec2, radians: f32, tint: Color) {
        let mirrored = scale.x < 0.0;
        let anchor =
            if mirrored { vec2(self.source.w - self.anchor.x, self.anchor.y) } else { self.anchor };
        let corner = at.round() - (anchor * scale.abs()).round();
        let params = DrawTextureParams {
            source: Some(self.source),
            dest_size: Some((self.source.size() * scale.abs()).round()),
            flip_x: mirrored,
            rotation: radians * scale.x.signum(),
            pivot: Some(at.round()),
            ..Default::default()
        };
        draw_texture_ex(self.atlas, corner.x, corner.y, tint, params);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::{Folder, sheets};
    use wishfall_sim::{Behaviour, Foe, Force, Leads, Make, Mind};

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
                Behaviour::EchoLedge { .. } | Behaviour::DreamLedge => "ghost firm",
                Behaviour::Cart => "tub",
                Behaviour::Mirror => "turning fixed",
                Behaviour::SunLamp => "off on lens",
                Behaviour::Person { .. } => "idle walk talk cower leave",
                Behaviour::Critter { .. } => "idle walk cower",
                Behaviour::Chest { .. } => "shut opening",
                Behaviour::Door { .. } => "shaft foot housing housing_lit",
                Behaviour::Noticeboard
                | Behaviour::Readable
                | Behaviour::Keepsake
                | Behaviour::Boon(_)
                | Behaviour::Passage(Leads::Out) => "still",
                Behaviour::Dreamcap => "still puffing",
                Behaviour::AfterlifeGate(_) => "shut open",
                Behaviour::Soul(_) => "drift",
                Behaviour::Passage(Leads::In) => "open",
                Behaviour::Passage(Leads::Down) => "sealed opening",
                Behaviour::Seal => "dark lit",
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
    fn a_hat_has_a_head_to_sit_on_in_every_frame_of_a_hero() {
        let sheets = sheets();
        for name in ["pip", "pip_moves", "mermaid", "gable", "gable_moves"] {
            let (sheet, picture) = (&sheets[name], Folder::Sprites.original(name));
            for (animation, row) in &sheet.animations {
                let heads = sheet.heads.get(animation);
                let heads = heads.unwrap_or_else(|| panic!("{name}.{animation} has no heads"));
                for (frame, [x, y, quarters]) in (0..row.frames).zip(heads.iter().cycle()) {
                    let down = Vec2::from_angle((quarters + 1.0) * FRAC_PI_2);
                    let corner = Vec2::from(sheet.frame) * uvec2(frame, row.row).as_vec2();
                    let brow = (corner + vec2(*x, *y) + 3.0 * down).round().as_uvec2();
                    assert!(
                        picture[(brow.x, brow.y)][3] > 0,
                        "frame {frame} of {name}.{animation}"
                    );
                }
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
