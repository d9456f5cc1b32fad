//! Grass, vines, thorns and the like. The terrain says where they grow; wind and heroes move them.

use super::Shot;
use super::chance::{Dice, wind};
use super::light::Glow;
use super::picture::{Picture, Quads};
use super::region::Region;
use super::terrain::{Plant, Sprout};
use crate::art::Atlas;
use macroquad::prelude::*;

const SPRIG: Vec2 = vec2(16.0, 16.0);
/// A frame of `thorns.png` is a tile with this margin around it.
const THORN_MARGIN: f32 = 4.0;
/// Crystals begin this far inside the rock, whose outline may stand back.
const SHARD_SINK: f32 = 2.0;
const VINE_WIDTH: f32 = 8.0;
/// A vine bends between pieces of this length.
const VINE_PIECE: f32 = 4.0;
/// How far the wind, and a hero, move the top of a tuft's frame or the end of a long vine.
const WIND_SWAY: f32 = 3.5;
const HERO_PUSH: f32 = 12.0;
/// A hero pushes plants within this distance of their middle.
const HERO_REACH: Vec2 = vec2(18.0, 20.0);
const HERO_MIDDLE: Vec2 = vec2(0.0, -8.0);

const GRIT: Color = Color::from_hex(0xFFDC88);
const STAR_ORE: Color = Color::from_hex(0xFFF0B0);
const EMBER: Color = Color::from_hex(0xFF8838);
const EMBER_SECONDS: f32 = 2.2;
/// Each tile of cracked rock sheds grit for one second in so many.
const GRIT_EVERY: f32 = 3.5;

pub struct Foliage {
    tufts: [Picture; 6],
    vines: Picture,
    leaves: Picture,
    threads: Picture,
    thorns: Picture,
    shards: Picture,
    glowcaps: Picture,
    twinkle: Picture,
}

impl Foliage {
    pub fn new(atlas: &Atlas) -> Self {
        let names = ["vines", "leaves", "threads", "thorns", "shards"];
        let [vines, leaves, threads, thorns, shards] =
            names.map(|name| Picture::named(atlas, name));
        let tufts =
            ["grass", "grotto_grass", "weeds", "mountain_grass", "bright_grass", "dim_grass"]
                .map(|name| Picture::named(atlas, name));
        Self {
            tufts,
            vines,
            leaves,
            threads,
            thorns,
            shards,
            glowcaps: Picture::named(atlas, "glowcaps"),
            twinkle: Picture::named(atlas, "twinkle"),
        }
    }

    /// What takes its light from the map.
    pub fn draw_shaded(&self, shot: &Shot, sprouts: impl Iterator<Item = Sprout>) {
        let mut tufts = self.tufts.each_ref().map(Quads::of);
        let [mut vines, mut leaves] = [&self.vines, &self.leaves].map(Quads::of);
        for sprout @ Sprout { root, up, frame, plant } in sprouts {
            let (quads, swayed) = match plant {
                Plant::Tuft { picture } => (&mut tufts[picture], blown(shot, root - Vec2::Y * 6.0)),
                Plant::Leaves => (&mut leaves, wind(root.x + 5.0 * root.y, shot.clock)),
                Plant::Vine { length } => {
                    hang(&mut vines, shot, sprout, length, self.vines.size().y);
                    continue;
                }
                _ => continue,
            };
            let lean = WIND_SWAY * swayed + HERO_PUSH * push(shot, root);
            quads.grow(cell(frame, SPRIG), root, up, lean);
        }
    }

    /// What shines, and what hurts and so must be seen in any light.
    pub fn draw_unshaded(&self, shot: &Shot, sprouts: impl Iterator<Item = Sprout>) {
        let [mut threads, mut thorns, mut shards, mut glints, mut caps] =
            [&self.threads, &self.thorns, &self.shards, &self.twinkle, &self.glowcaps]
                .map(Quads::of);
        for sprout @ Sprout { root, up, frame, plant } in sprouts {
            let pulse = || (shot.shimmer * 1.3 + root.x * 0.21 + root.y * 0.13).sin();
            match plant {
                Plant::Thread { length } => {
                    threads.tint = WHITE.with_alpha(0.7 + 0.3 * pulse());
                    hang(&mut threads, shot, sprout, length, self.threads.size().y);
                }
                Plant::Thorns => {
                    let source = cell(frame, SPRIG + 2.0 * THORN_MARGIN);
                    let lean = 1.4 * wind(root.x + root.y, shot.clock * 0.8);
                    thorns.grow(source, root - up * THORN_MARGIN, up, lean);
                }
                Plant::Shards => {
                    let bright = 0.72 + 0.14 * pulse();
                    shards.tint = Color::new(bright, bright, bright + 0.1, 1.0);
                    shards.grow(cell(frame, SPRIG), root - up * SHARD_SINK, up, 0.0);
                }
                Plant::Glint => {
                    glints.tint = STAR_ORE.with_alpha((3.0 * pulse() - 2.0).max(0.0));
                    glints.copy(self.twinkle.whole(), root - 2.0);
                }
                Plant::Glowcaps => {
                    let lean = wind(root.x, shot.clock * 0.5) + 0.5 * HERO_PUSH * push(shot, root);
                    caps.lean(cell(frame, SPRIG), root, lean);
                }
                Plant::Vent if !shot.scene.reduced_motion => {
                    [-12.0, -8.0, -4.0]
                        .into_iter()
                        .for_each(|x| draw_ember(shot, root + vec2(x, -14.0)));
                }
                Plant::Ember if !shot.scene.reduced_motion => draw_ember(shot, root),
                Plant::Grit if !shot.scene.reduced_motion => draw_grit(shot, root),
                _ => {}
            }
        }
    }
}

/// The lights that grow in the Hollow.
pub fn glows(shot: &Shot, sprouts: impl Iterator<Item = Sprout>) -> impl Iterator<Item = Glow> {
    sprouts.filter_map(|Sprout { root, up, frame, plant }| {
        let strength = 0.6 + 0.05 * (shot.shimmer * 1.3 + root.x).sin();
        let is_geode = || frame.x.is_multiple_of(2) && shot.region_at(root + up) == Region::Geodes;
        let (radius, light) = match plant {
            Plant::Glowcaps => (56.0, 0x60FFB0),
            Plant::Vent => (60.0, 0xFF6020),
            Plant::Shards if is_geode() => (40.0, if frame.x == 0 { 0x40D8FF } else { 0xE070FF }),
            _ => return None,
        };
        Some(Glow::new(root + up * 5.0, radius, light, strength).with_halo(18.0))
    })
}

fn cell(frame: UVec2, size: Vec2) -> Rect {
    Rect::new(frame.x as f32 * size.x, frame.y as f32 * size.y, size.x, size.y)
}

fn hang(
    quads: &mut Quads,
    shot: &Shot,
    Sprout { root, frame, .. }: Sprout,
    length: f32,
    longest: f32,
) {
    let mut pushed = 0.0;
    for piece in 0..(length.min(longest) / VINE_PIECE) as u32 {
        let down = piece as f32 * VINE_PIECE;
        // What hangs below a pushed piece is carried aside with it.
        pushed += push(shot, root + Vec2::Y * down) * VINE_PIECE / 2.0;
        let swayed = WIND_SWAY * wind(root.x * 3.0 + down * 2.0, shot.clock * 0.7);
        let aside = (swayed * down / longest + pushed).round() - VINE_WIDTH / 2.0;
        let source = cell(frame.with_y(piece), vec2(VINE_WIDTH, VINE_PIECE));
        quads.copy(source, root + vec2(aside, down));
    }
}

fn draw_grit(shot: &Shot, tile: Vec2) {
    let falls = shot.clock / GRIT_EVERY + Dice::at(tile.as_ivec2()).roll();
    let mut dice = Dice::at(tile.as_ivec2() + IVec2::Y * (1 + falls as i32));
    let from = tile + vec2(dice.roll(), dice.roll()) * SPRIG;
    for grain in 0..3 {
        let age = falls.fract() * GRIT_EVERY - 0.15 * grain as f32;
        if (0.0..1.0).contains(&age) {
            let at = (from + vec2(dice.between(-2.0, 2.0) * age, 26.0 * age * age)).round();
            shot.scene.art.fill(Rect::new(at.x, at.y, 1.0, 1.0), GRIT.with_alpha(1.0 - age * age));
        }
    }
}

fn draw_ember(shot: &Shot, tile: Vec2) {
    let lives = shot.clock / EMBER_SECONDS + Dice::at(tile.as_ivec2()).roll();
    let (mut dice, age) =
        (Dice::at(tile.as_ivec2() + IVec2::Y * (1 + lives as i32)), lives.fract());
    let risen = vec2(2.0 * (age * 8.0).sin(), -18.0 * age);
    let at = (tile + vec2(dice.roll(), dice.roll()) * SPRIG + risen).round();
    shot.scene.art.fill(Rect::new(at.x, at.y, 1.0, 1.0), EMBER.with_alpha(1.0 - age * age));
}

/// How far the air bends a plant at `at` to the right: up to about 1 in a breeze, and 3 in a gale.
pub fn blown(shot: &Shot, at: Vec2) -> f32 {
    let (breeze, gale) = (wind(at.x, shot.clock), shot.airs.wind_at(at));
    let shiver = 0.12 * gale.length().min(4.0) * wind(at.x * 3.0, shot.clock * 6.0);
    breeze / (1.0 + gale.length()) + (0.8 * gale.x).clamp(-3.0, 3.0) + shiver
}

/// How hard the heroes push a plant at `at` to the right, from about -1 to 1.
pub fn push(shot: &Shot, at: Vec2) -> f32 {
    if shot.scene.reduced_motion {
        return 0.0;
    }
    let by_hero = |&feet: &Vec2| {
        let away = (at - feet - HERO_MIDDLE) / HERO_REACH;
        // Nothing right under the hero, so that a plant swings through instead of snapping over.
        3.0 * away.x * (1.0 - away.length_squared()).max(0.0)
    };
    shot.scene.heroes.iter().map(by_hero).sum()
}
