//! A sheet of falling water, which foams where it lands.

use crate::art::Atlas;
use crate::view::chance::Dice;
use crate::view::light::Glow;
use crate::view::picture::{Picture, Quads};
use crate::view::terrain::FREEBOARD;
use crate::view::{Shot, area_of, grown};
use macroquad::prelude::*;
use wishfall_content::DecorKind;
use wishfall_sim::TILE;

/// Each sheet's pixels a second, opacity, and how far inside the edges it falls.
const SHEETS: [(f32, f32, f32); 2] = [(95.0, 0.6, 0.0), (170.0, 0.4, 2.0)];
const TILES_TO_A_CEILING: i32 = 6;
const FOAM_FRAMES: u32 = 4;
const FOAM_SPACING: f32 = 10.0;

pub struct Waterfalls {
    sheet: Picture,
    foam: Picture,
}

impl Waterfalls {
    pub fn new(atlas: &Atlas) -> Self {
        Self { sheet: Picture::named(atlas, "waterfall"), foam: Picture::named(atlas, "foam") }
    }

    pub fn draw(&self, shot: &Shot) {
        for fall in falls(shot) {
            let (mut quads, size) = (Quads::of(&self.sheet), self.sheet.size());
            for (speed, alpha, inset) in SHEETS {
                quads.tint = WHITE.with_alpha(alpha);
                let area = Rect { x: fall.x + inset, w: (fall.w - 2.0 * inset).max(0.0), ..fall };
                let mut top = fall.y + (shot.clock * speed % size.y).round() - size.y;
                while top < fall.bottom() {
                    quads.repeat(size, vec2(speed, top), area);
                    top += size.y;
                }
            }
            drop(quads);
            let (mut quads, puffs) = (Quads::of(&self.foam), (fall.w / FOAM_SPACING).ceil());
            for puff in 0..puffs as u32 {
                let foot = vec2(fall.x + fall.w * (puff as f32 + 0.5) / puffs, fall.bottom() + 2.0)
                    .round();
                let frame =
                    (shot.clock * 11.0) as u32 + Dice::at(foot.as_ivec2()).below(FOAM_FRAMES);
                quads.lean(
                    self.foam.frame(uvec2(FOAM_FRAMES, 1), uvec2(frame % FOAM_FRAMES, 0)),
                    foot,
                    0.0,
                );
            }
        }
    }
}

pub fn glows(shot: &Shot) -> impl Iterator<Item = Glow> {
    let foot = |fall: Rect| vec2(fall.center().x, fall.bottom() - 6.0);
    falls(shot).map(move |fall| Glow::new(foot(fall), 80.0, 0x70C8FF, 0.6).with_halo(40.0))
}

/// Each comes out of a ceiling that is close above it, and ends at the first water that it meets.
fn falls(shot: &Shot) -> impl Iterator<Item = Rect> {
    let all = super::all(shot, DecorKind::Waterfall).map(|decor| area_of(decor.area));
    all.filter(|fall| grown(*fall, super::REACH).overlaps(&shot.sight)).map(|fall| {
        let first = (fall.y / TILE as f32).floor() as i32 + 1;
        let mut rows =
            (first..=(fall.bottom() / TILE as f32).floor() as i32).map(|row| (row * TILE) as f32);
        let pool = rows.find(|&y| shot.is_water(fall.center().with_y(y)));
        let is_roof = |&y: &f32| {
            shot.terrain_at(fall.center().with_y(y - 1.0)).is_some_and(|(kind, _)| kind.is_solid())
        };
        let top = (1..=TILES_TO_A_CEILING)
            .map(|up| ((first - up) * TILE) as f32)
            .find(is_roof)
            .unwrap_or(fall.y);
        Rect { y: top, h: pool.map_or(fall.bottom(), |y| y + FREEBOARD as f32) - top, ..fall }
    })
}
