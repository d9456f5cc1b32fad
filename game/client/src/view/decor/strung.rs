//! What hangs on a line: bunting with its paper lanterns, and washing.

use super::areas;
use crate::art::Atlas;
use crate::view::Shot;
use crate::view::chance::{Dice, wind};
use crate::view::light::Glow;
use crate::view::picture::{Picture, Quads};
use macroquad::prelude::*;
use wishfall_content::DecorKind;
use wishfall_sim::TILE;

/// `bunting.png` holds four pennants, two lanterns, a piece of line and a piece of post.
const FRAMES: UVec2 = uvec2(8, 1);
const PENNANTS: u32 = 4;
const LINE: UVec2 = uvec2(6, 0);
const POST: UVec2 = uvec2(7, 0);
const GARMENTS: u32 = 4;
/// So many pixels of line are drawn level.
const PIECE: f32 = 4.0;
const PENNANT_SPACING: f32 = 10.0;
const GARMENT_SPACING: f32 = 15.0;
const WASHING_SAG: f32 = 4.0;

pub struct Strung {
    bunting: Picture,
    laundry: Picture,
}

impl Strung {
    pub fn new(atlas: &Atlas) -> Self {
        let [bunting, laundry] = ["bunting", "laundry"].map(|name| Picture::named(atlas, name));
        Self { bunting, laundry }
    }

    pub fn draw_shaded(&self, shot: &Shot) {
        let (mut quads, mut laundry) = (Quads::of(&self.bunting), Quads::of(&self.laundry));
        let washing = lines(shot, DecorKind::Washing).map(|area| {
            for x in [area.x, area.right()] {
                let post = Rect::new(x - 4.0, area.y - 2.0, 8.0, area.h + 2.0);
                quads.stretch(self.bunting.frame(FRAMES, POST), post);
            }
            Rect { h: WASHING_SAG, ..area }
        });
        let washing: Vec<_> = washing.collect();
        for line in lines(shot, DecorKind::Bunting).chain(washing.iter().copied()) {
            let piece = Rect { w: PIECE, h: 1.0, ..self.bunting.frame(FRAMES, LINE) };
            pegs(line, PIECE).for_each(|(_, at)| quads.copy(piece, at - Vec2::X * PIECE / 2.0));
        }
        for (frame, at) in bunting(shot) {
            let flutter = if frame < PENNANTS { 3.0 } else { 0.0 };
            let lean = flutter * wind(at.x * 2.0, shot.clock);
            quads.hang(self.bunting.frame(FRAMES, UVec2::X * frame), at, lean);
        }
        for line in washing {
            let first = Dice::at(line.point().as_ivec2()).below(GARMENTS);
            for (peg, at) in pegs(line, GARMENT_SPACING) {
                let garment =
                    self.laundry.frame(uvec2(GARMENTS, 1), UVec2::X * ((first + peg) % GARMENTS));
                laundry.hang(garment, at - Vec2::Y, 3.0 * wind(at.x * 2.0, shot.clock * 0.8));
            }
        }
    }

    pub fn draw_unshaded(&self, shot: &Shot) {
        let mut quads = Quads::of(&self.bunting);
        for (frame, at, lit) in lanterns(shot) {
            quads.tint = WHITE.with_alpha(lit);
            quads.hang(self.bunting.frame(FRAMES, UVec2::X * frame), at, 0.0);
        }
    }
}

pub fn glows(shot: &Shot) -> impl Iterator<Item = Glow> {
    lanterns(shot)
        .map(|(_, at, lit)| Glow::new(at + Vec2::Y * 5.0, 34.0, 0xFF9848, lit).with_halo(15.0))
}

/// One that is drawn as a point gets a usual size.
fn lines(shot: &Shot, kind: DecorKind) -> impl Iterator<Item = Rect> {
    let usual = vec2(4.0, if kind == DecorKind::Washing { 2.0 } else { 1.0 }) * TILE as f32;
    areas(shot, kind).map(move |area| match area.w > 0.0 {
        true => area,
        false => Rect::new(area.x - usual.x / 2.0, area.y - usual.y, usual.x, usual.y),
    })
}

/// Each one's frame, and where it is tied. Every fourth is a lantern.
fn bunting(shot: &Shot) -> impl Iterator<Item = (u32, Vec2)> {
    let all = lines(shot, DecorKind::Bunting).flat_map(|line| pegs(line, PENNANT_SPACING));
    all.map(|(peg, at)| match peg % 4 {
        2 => (PENNANTS + peg / 4 % 2, at),
        _ => ((peg - (peg + 1) / 4) % PENNANTS, at),
    })
}

/// Those that are lit, and how brightly.
fn lanterns(shot: &Shot) -> impl Iterator<Item = (u32, Vec2, f32)> {
    let lanterns = bunting(shot).filter(|&(frame, _)| frame >= PENNANTS);
    lanterns
        .map(|(frame, at)| (frame, at, shot.lamplight(at, 0.4)))
        .filter(|lantern| lantern.2 > 0.0)
}

/// Numbered places on a line that is slung between the top corners of `line`, down to its bottom.
fn pegs(line: Rect, spacing: f32) -> impl Iterator<Item = (u32, Vec2)> {
    let count = (line.w / spacing) as u32;
    (0..count).map(move |peg| {
        let along = (peg as f32 + 0.5) / count as f32;
        (peg, (line.point() + line.size() * vec2(along, 4.0 * along * (1.0 - along))).round())
    })
}
