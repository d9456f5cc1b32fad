//! What a room places only to be looked at. Arches and buildings are painted with the terrain.

mod clusters;
mod homes;
mod instruments;
mod props;
mod recoloured;
mod strung;
mod timbering;
mod waterfall;
mod windswept;

pub use clusters::mushroom_light;

use super::chance::{Dice, wind};
use super::foliage::{blown, push};
use super::light::Glow;
use super::picture::{Picture, Quads};
use super::region::Region;
use super::terrain::{ARCH_OPENING, is_arch_in_wall};
use super::{Shot, area_of, grown, place_of};
use crate::art::Atlas;
use clusters::Clusters;
use homes::Homes;
use instruments::Instruments;
use macroquad::prelude::*;
use props::Props;
use recoloured::Recoloured;
use strung::Strung;
use timbering::Timbering;
use waterfall::Waterfalls;
use windswept::Windswept;
use wishfall_content::DecorKind;
use wishfall_sim::{TILE, Terrain};

/// Most pictures hold this many side by side.
const VARIANTS: u32 = 3;
/// How far the wind bends each row of `trees.png`, and how many seconds it lags: far leaves,
/// trunk, near leaves.
const TREE_LAYERS: [(f32, f32); 3] = [(2.0, 0.5), (0.8, 0.2), (3.0, 0.0)];
/// Roots go into the turf.
const TREE_SINK: f32 = 2.0;
/// How many tiles high each of `pillars.png` is, from the tallest.
const PILLAR_TILES: [i32; VARIANTS as usize] = [6, 4, 3];
/// Kelp bends between pieces of this length.
const KELP_PIECE: f32 = 3.0;

const DEPTHS_PARALLAX: f32 = 0.3;
/// No decor, and no glow of it, reaches farther from its foot.
const REACH: f32 = 136.0;

pub struct Decor {
    trees: Recoloured,
    depths: Picture,
    kelp: Picture,
    pillars: Recoloured,
    signpost: Picture,
    boulders: Recoloured,
    bushes: Recoloured,
    clusters: Clusters,
    homes: Homes,
    props: Props,
    strung: Strung,
    waterfalls: Waterfalls,
    timbering: Timbering,
    instruments: Instruments,
    windswept: Windswept,
}

impl Decor {
    pub fn new(atlas: &Atlas) -> Self {
        let picture = |name| Picture::named(atlas, name);
        Self {
            trees: Recoloured::named(atlas, "trees"),
            depths: picture("depths"),
            kelp: picture("kelp"),
            pillars: Recoloured::named(atlas, "pillars"),
            signpost: picture("signpost"),
            boulders: Recoloured::named(atlas, "boulders"),
            bushes: Recoloured::named(atlas, "bushes"),
            clusters: Clusters::new(atlas),
            homes: Homes::new(atlas),
            props: Props::new(atlas),
            strung: Strung::new(atlas),
            waterfalls: Waterfalls::new(atlas),
            timbering: Timbering::new(atlas),
            instruments: Instruments::new(atlas),
            windswept: Windswept::new(atlas),
        }
    }

    /// The halls far behind Dawnfield's wall, which show through each arch.
    pub fn draw_depths(&self, shot: &Shot) {
        let mut quads = Quads::of(&self.depths);
        let lag = if shot.scene.reduced_motion { 0.0 } else { 1.0 - DEPTHS_PARALLAX };
        for foot in placed(shot, DecorKind::Arch) {
            if !region(shot, foot).has_halls() && is_arch_in_wall(shot.scene.content, foot) {
                let opening = ARCH_OPENING.offset(foot);
                quads.repeat(
                    self.depths.size(),
                    vec2((shot.sight.x * lag).round(), opening.y),
                    opening,
                );
            }
        }
    }

    /// Trees under the sky, which the land may hide.
    pub fn draw_behind_terrain(&self, shot: &Shot) {
        self.draw_trees(
            shot,
            placed(shot, DecorKind::Tree).filter(|&foot| is_outdoors(shot, foot)),
        );
    }

    /// Lit windows and smoke, which whatever stands in the street may hide.
    pub fn draw_homes(&self, shot: &Shot) {
        self.homes.draw_unshaded(shot);
    }

    /// What takes its light from the map.
    pub fn draw_shaded(&self, shot: &Shot) {
        let stand = |picture: &Recoloured, foot, variant, lean| {
            let picture = picture.at(shot, foot);
            let source =
                picture.frame(uvec2(VARIANTS, 2), uvec2(variant, region(shot, foot).stone_row()));
            Quads::of(picture).lean(source, foot, lean);
        };
        self.instruments.draw_shaded(shot);
        self.timbering.draw_shaded(shot);
        self.windswept.draw_shaded(shot);
        for foot in placed(shot, DecorKind::Pillar) {
            let room = headroom(shot, foot, 6, |kind, _| !kind.is_solid());
            let tallest = PILLAR_TILES.iter().position(|&tiles| tiles <= room).unwrap_or(2) as u32;
            stand(&self.pillars, foot, variant(foot).max(tallest), 0.0);
        }
        self.draw_trees(
            shot,
            placed(shot, DecorKind::Tree).filter(|&foot| !is_outdoors(shot, foot)),
        );
        self.strung.draw_shaded(shot);
        self.props.draw_shaded(shot);
        for foot in placed(shot, DecorKind::Boulder) {
            stand(&self.boulders, foot, variant(foot), 0.0);
        }
        for foot in placed(shot, DecorKind::Bush) {
            let lean = 2.5 * blown(shot, foot - Vec2::Y * 8.0) + 5.0 * push(shot, foot);
            stand(&self.bushes, foot, variant(foot), lean);
        }
        for foot in placed(shot, DecorKind::Signpost) {
            let lean = wind(foot.x, shot.clock * 0.6) + 3.0 * push(shot, foot);
            Quads::of(&self.signpost).lean(
                self.signpost.frame(UVec2::ONE, UVec2::ZERO),
                foot,
                lean,
            );
        }
        placed(shot, DecorKind::Kelp).for_each(|foot| self.draw_kelp(shot, foot));
    }

    /// What shines.
    pub fn draw_unshaded(&self, shot: &Shot) {
        self.waterfalls.draw(shot);
        self.instruments.draw_unshaded(shot);
        self.timbering.draw_unshaded(shot);
        self.windswept.draw_unshaded(shot);
        self.clusters.draw(shot);
        self.props.draw_unshaded(shot);
        self.strung.draw_unshaded(shot);
    }

    fn draw_trees(&self, shot: &Shot, feet: impl Iterator<Item = Vec2>) {
        for foot in feet {
            let trees = self.trees.at(shot, foot);
            let mut quads = Quads::of(trees);
            for (row, (give, lag)) in (0..).zip(TREE_LAYERS) {
                let frames = uvec2(VARIANTS, TREE_LAYERS.len() as u32);
                let source = trees.frame(frames, uvec2(variant(foot), row));
                quads.lean(
                    source,
                    foot + Vec2::Y * TREE_SINK,
                    give * wind(foot.x, shot.clock - lag),
                );
            }
        }
    }

    /// A clump of three strands, none of which outgrows the water.
    fn draw_kelp(&self, shot: &Shot, foot: Vec2) {
        let water =
            headroom(shot, foot, 6, |kind, behind| !kind.is_solid() && behind == Terrain::Water);
        let (mut quads, mut dice) = (Quads::of(&self.kelp), Dice::at(foot.as_ivec2()));
        for (aside, share) in [(-7.0, 0.7), (7.0, 0.55), (0.0, 1.0)] {
            let strand = self.kelp.frame(uvec2(VARIANTS, 1), uvec2(dice.below(VARIANTS), 0));
            let longest = strand.h.min((water.max(1) * TILE) as f32 - 5.0);
            let pieces = (longest * share * dice.between(0.7, 1.0) / KELP_PIECE) as u32;
            let mut pushed = 0.0;
            for piece in 1..=pieces {
                let (up, from_tip) =
                    (piece as f32 * KELP_PIECE, (pieces - piece) as f32 * KELP_PIECE);
                let at = foot + vec2(aside, -up);
                pushed += push(shot, at);
                let swayed =
                    (up * 0.07 - shot.clock * 1.3 + at.x * 0.2).sin() * (up * 0.1).min(4.5);
                let source = Rect { y: from_tip, h: KELP_PIECE, ..strand };
                quads.copy(source, at + Vec2::X * (swayed + pushed - strand.w / 2.0).round());
            }
        }
    }
}

pub fn glows(shot: &Shot) -> Vec<Glow> {
    let arches = placed(shot, DecorKind::Arch)
        .map(|foot| Glow::new(foot - Vec2::Y * 24.0, 76.0, 0x60B8E0, 0.45));
    let mut glows: Vec<_> = arches.chain(clusters::glows(shot)).collect();
    glows.extend(timbering::glows(shot).chain(instruments::glows(shot)));
    glows.extend(waterfall::glows(shot));
    glows.extend(homes::glows(shot).chain(props::glows(shot)).chain(strung::glows(shot)));
    glows
}

/// The feet of all decor of one kind that may be seen.
pub fn placed(shot: &Shot, kind: DecorKind) -> impl Iterator<Item = Vec2> {
    all(shot, kind).map(|decor| place_of(decor.at)).filter(|&foot| shot.shows(foot, REACH))
}

/// The decor of the rooms in sight that stands at this point of the story.
fn timely<'s>(shot: &'s Shot) -> impl Iterator<Item = &'s wishfall_content::Decor> {
    let (content, state) = (shot.scene.content, shot.scene.state);
    let all = shot.rooms.iter().flat_map(|room| &content.scenery(room.id).decor);
    all.filter(|decor| decor.is_timely(&content.world, state))
}

fn all<'s>(shot: &'s Shot, kind: DecorKind) -> impl Iterator<Item = &'s wishfall_content::Decor> {
    timely(shot).filter(move |decor| decor.kind == kind)
}

fn areas(shot: &Shot, kind: DecorKind) -> impl Iterator<Item = Rect> {
    let areas = all(shot, kind).map(|decor| area_of(decor.area));
    areas.filter(|&area| grown(area, REACH).overlaps(&shot.sight))
}

fn variant(foot: Vec2) -> u32 {
    Dice::at(foot.as_ivec2()).below(VARIANTS)
}

fn region(shot: &Shot, foot: Vec2) -> Region {
    shot.region_at(foot - Vec2::Y)
}

fn is_outdoors(shot: &Shot, foot: Vec2) -> bool {
    let behind = shot.terrain_at(foot - Vec2::Y).map(|(_, behind)| behind);
    behind != Some(Terrain::Cave) && !region(shot, foot).has_halls()
}

/// How many tiles above `foot` pass a test of their terrain and what is behind it, up to `most`.
fn headroom(shot: &Shot, foot: Vec2, most: i32, is_free: impl Fn(Terrain, Terrain) -> bool) -> i32 {
    let above = (0..most).map(|tiles| shot.terrain_at(foot - Vec2::Y * (1 + tiles * TILE) as f32));
    above.take_while(|tile| tile.is_none_or(|(kind, behind)| is_free(kind, behind))).count() as i32
}

/// From 0.7 to 1, slowly.
fn breath(shot: &Shot, foot: Vec2) -> f32 {
    0.85 + 0.15 * (shot.shimmer * 1.4 + foot.x).sin()
}
