//! What stands about in the village, the afterlives and the Hollow, and the lamp posts and candles
//! that light it.

use super::recoloured::Recoloured;
use super::{areas, placed, region};
use crate::art::Atlas;
use crate::view::Shot;
use crate::view::chance::{Dice, wind};
use crate::view::foliage::push;
use crate::view::light::Glow;
use crate::view::picture::{Picture, Quads};
use crate::view::region::Region;
use macroquad::prelude::*;
use wishfall_content::DecorKind;

/// From back to front: each one's picture, how many that holds, and how far the wind bends it.
const STANDING: [(DecorKind, &str, u32, f32); 9] = [
    (DecorKind::DeadTree, "dead_trees", 2, 0.8),
    (DecorKind::Statue, "statue", 1, 0.0),
    (DecorKind::Stall, "stalls", 2, 0.0),
    (DecorKind::Well, "well", 1, 0.0),
    (DecorKind::Barrels, "barrels", 3, 0.0),
    (DecorKind::Tombstone, "tombstones", 3, 0.0),
    (DecorKind::Bench, "bench", 1, 0.0),
    (DecorKind::Bones, "bones", 2, 0.0),
    (DecorKind::Flowers, "flowers", 3, 2.0),
];
/// Roots begin this far up in the roof, whose outline may stand back.
const ROOT_SINK: f32 = 4.0;
/// From a lamp post's foot.
const LAMP: Vec2 = vec2(0.0, -45.0);

pub struct Props {
    standing: [Recoloured; STANDING.len()],
    fence: Picture,
    roots: Picture,
    lamppost: Picture,
    candles: Picture,
}

impl Props {
    pub fn new(atlas: &Atlas) -> Self {
        let [fence, roots, lamppost, candles] = ["fence", "hanging_roots", "lamppost", "candles"]
            .map(|name| Picture::named(atlas, name));
        let standing = STANDING.map(|(_, name, ..)| Recoloured::named(atlas, name));
        Self { standing, fence, roots, lamppost, candles }
    }

    pub fn draw_shaded(&self, shot: &Shot) {
        for area in areas(shot, DecorKind::Fence) {
            let size = self.fence.size();
            let width = area.w.max(size.x);
            let run =
                Rect::new(area.center().x - width / 2.0, area.bottom() - size.y, width, size.y);
            Quads::of(&self.fence).repeat(size, run.point(), run);
        }
        for (picture, (kind, _, count, give)) in self.standing.iter().zip(STANDING) {
            for foot in placed(shot, kind) {
                let picture = picture.at(shot, foot);
                let lean = give * (wind(foot.x, shot.clock) + give * push(shot, foot));
                Quads::of(picture).lean(one_of(picture, count, foot), foot, lean);
            }
        }
        for top in
            placed(shot, DecorKind::Roots).filter(|&top| shot.region_at(top) != Region::Geodes)
        {
            let source = one_of(&self.roots, 3, top);
            let lean = 2.0 * wind(top.x, shot.clock * 0.5);
            Quads::of(&self.roots).hang(source, top - Vec2::Y * ROOT_SINK, lean);
        }
        for foot in placed(shot, DecorKind::Lamppost) {
            Quads::of(&self.lamppost).lean(
                self.lamppost.frame(uvec2(2, 1), UVec2::ZERO),
                foot,
                0.0,
            );
        }
    }

    pub fn draw_unshaded(&self, shot: &Shot) {
        let (mut lamps, mut candles) = (Quads::of(&self.lamppost), Quads::of(&self.candles));
        for (foot, lit) in lit_lamps(shot) {
            lamps.tint = WHITE.with_alpha(lit);
            lamps.lean(self.lamppost.frame(uvec2(2, 1), UVec2::X), foot, 0.0);
        }
        for foot in placed(shot, DecorKind::Candles) {
            let flicker = (shot.shimmer * 5.0 + foot.x.abs() * 0.3) as u32 % 2;
            let frame = uvec2(flicker, burns_cold(shot, foot).into());
            candles.lean(self.candles.frame(uvec2(2, 2), frame), foot, 0.0);
        }
    }
}

pub fn glows(shot: &Shot) -> impl Iterator<Item = Glow> {
    let flicker = |foot: Vec2| 1.0 + 0.05 * (shot.shimmer * 6.0 + foot.x).sin();
    let lamps = lit_lamps(shot).map(move |(foot, lit)| {
        Glow::new(foot + LAMP, 112.0, 0xFFA848, 1.4 * lit * flicker(foot)).with_halo(30.0)
    });
    lamps.chain(placed(shot, DecorKind::Candles).map(move |foot| {
        let light = if burns_cold(shot, foot) { 0x58A8FF } else { 0xFFA048 };
        Glow::new(foot - Vec2::Y * 11.0, 80.0, light, 1.1 * flicker(foot)).with_halo(24.0)
    }))
}

fn one_of(picture: &Picture, count: u32, place: Vec2) -> Rect {
    picture.frame(uvec2(count, 1), uvec2(Dice::at(place.as_ivec2()).below(count), 0))
}

/// The foot of each, and how bright it is.
fn lit_lamps(shot: &Shot) -> impl Iterator<Item = (Vec2, f32)> {
    let lamps = placed(shot, DecorKind::Lamppost).map(|foot| {
        let from = Dice::at(foot.as_ivec2()).between(0.3, 0.45);
        (foot, shot.lamplight(foot + LAMP, from))
    });
    lamps.filter(|&(_, lit)| lit > 0.0)
}

fn burns_cold(shot: &Shot, foot: Vec2) -> bool {
    matches!(region(shot, foot), Region::Dim | Region::Geodes)
}
