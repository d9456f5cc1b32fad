//! What a room places only to be looked at. An arch's stonework is part of the terrain's wall.

use super::chance::{Dice, wind};
use super::light::Glow;
use super::picture::{Picture, Quads};
use super::terrain::{ARCH_OPENING, is_arch_in_wall};
use super::{Shot, place_of};
use crate::art::Atlas;
use macroquad::prelude::*;
use wishfall_content::DecorKind;

/// `trees.png` and `mushrooms.png` each hold this many side by side.
const VARIANTS: u32 = 3;
/// How far the wind bends each row of `trees.png`, and how many seconds it lags: far leaves,
/// trunk, near leaves.
const TREE_LAYERS: [(f32, f32); 3] = [(2.0, 0.5), (0.8, 0.2), (3.0, 0.0)];
/// Roots go into the turf.
const TREE_SINK: f32 = 2.0;

/// The light of each cluster of `mushrooms.png`.
const MUSHROOM_LIGHTS: [u32; VARIANTS as usize] = [0x30C8FF, 0xFF9428, 0xFF5890];

const DEPTHS_PARALLAX: f32 = 0.3;
/// No decor, and no glow of it, reaches farther from its foot.
const REACH: f32 = 112.0;

pub struct Decor {
    trees: Picture,
    mushrooms: Picture,
    depths: Picture,
}

impl Decor {
    pub fn new(atlas: &Atlas) -> Self {
        let [trees, mushrooms, depths] =
            ["trees", "mushrooms", "depths"].map(|name| Picture::named(atlas, name));
        Self { trees, mushrooms, depths }
    }

    /// The halls far behind the wall, which show through each arch.
    pub fn draw_depths(&self, shot: &Shot) {
        let mut quads = Quads::of(&self.depths);
        let size = self.depths.size();
        let lag = if shot.scene.reduced_motion { 0.0 } else { 1.0 - DEPTHS_PARALLAX };
        let in_wall = |&foot: &Vec2| is_arch_in_wall(&shot.scene.content.world, foot);
        for foot in placed(shot, DecorKind::Arch).filter(in_wall) {
            let opening = ARCH_OPENING.offset(foot);
            let scrolled = (opening.x - shot.sight.x * lag).round();
            let start = scrolled.rem_euclid(size.x);
            // The picture repeats, so the opening may show its end and then its beginning.
            let end = opening.w.min(size.x - start);
            quads.copy(Rect::new(start, 0.0, end, size.y), opening.point());
            quads.copy(
                Rect::new(0.0, 0.0, opening.w - end, size.y),
                opening.point() + Vec2::X * end,
            );
        }
    }

    pub fn draw_trees(&self, shot: &Shot) {
        let mut quads = Quads::of(&self.trees);
        let size = self.trees.size() / vec2(VARIANTS as f32, TREE_LAYERS.len() as f32);
        for foot in placed(shot, DecorKind::Tree) {
            for (row, (give, lag)) in TREE_LAYERS.into_iter().enumerate() {
                let source = Rect::new(variant(foot) * size.x, row as f32 * size.y, size.x, size.y);
                let lean = give * wind(foot.x, shot.clock - lag);
                quads.lean(source, foot + Vec2::Y * TREE_SINK, lean);
            }
        }
    }

    pub fn draw_mushrooms(&self, shot: &Shot) {
        let mut quads = Quads::of(&self.mushrooms);
        let size = self.mushrooms.size() / vec2(VARIANTS as f32, 1.0);
        for foot in placed(shot, DecorKind::Mushrooms) {
            let source = Rect::new(variant(foot) * size.x, 0.0, size.x, size.y);
            quads.lean(source, foot, wind(foot.x, shot.clock * 0.5));
        }
    }
}

pub fn glows(shot: &Shot) -> impl Iterator<Item = Glow> {
    let mushrooms = placed(shot, DecorKind::Mushrooms).map(|foot| {
        let breath = 0.85 + 0.15 * (shot.shimmer * 1.4 + foot.x).sin();
        Glow::new(foot - Vec2::Y * 12.0, 104.0, mushroom_light(foot), breath).with_halo(26.0)
    });
    let arches = placed(shot, DecorKind::Arch)
        .map(|foot| Glow::new(foot - Vec2::Y * 24.0, 76.0, 0x60B8E0, 0.45));
    mushrooms.chain(arches)
}

/// The feet of all decor of one kind that may be seen.
pub fn placed(shot: &Shot, kind: DecorKind) -> impl Iterator<Item = Vec2> {
    let all = shot.rooms.iter().flat_map(|room| &shot.scene.content.scenery(room.id).decor);
    let feet = all.filter(move |decor| decor.kind == kind).map(|decor| place_of(decor.at));
    feet.filter(|&foot| shot.shows(foot, REACH))
}

pub fn mushroom_light(foot: Vec2) -> u32 {
    MUSHROOM_LIGHTS[variant(foot) as usize]
}

fn variant(foot: Vec2) -> f32 {
    Dice::at(foot.as_ivec2()).below(VARIANTS) as f32
}
