//! What grows in glowing clusters: mushrooms, crystals, coral and ore.

use super::{VARIANTS, breath, placed, region, variant};
use crate::art::Atlas;
use crate::view::Shot;
use crate::view::chance::{Dice, wind};
use crate::view::light::Glow;
use crate::view::picture::{Picture, Quads};
use crate::view::region::Region;
use macroquad::prelude::*;
use wishfall_content::DecorKind;

/// Each one's picture, and how far the wind bends it.
const KINDS: [(DecorKind, &str, f32); 4] = [
    (DecorKind::Crystals, "crystals", 0.0),
    (DecorKind::Ore, "ore", 0.0),
    (DecorKind::Coral, "coral", 2.2),
    (DecorKind::Mushrooms, "mushrooms", 1.0),
];
/// The light of each variant.
const MUSHROOM_LIGHTS: [u32; VARIANTS as usize] = [0x30C8FF, 0xFF9428, 0xFF5890];
const CRYSTAL_LIGHTS: [u32; VARIANTS as usize] = [0x30E8F0, 0xA060FF, 0xFF58C0];
/// Dim, so that they are not taken for spikes.
const HANGING: Color = Color::from_hex(0xA090D0);
const UNSTAINED: u32 = 0xFFFFFF;

pub struct Clusters {
    pictures: [Picture; KINDS.len()],
    twinkle: Picture,
}

impl Clusters {
    pub fn new(atlas: &Atlas) -> Self {
        let pictures = KINDS.map(|(_, name, _)| Picture::named(atlas, name));
        Self { pictures, twinkle: Picture::named(atlas, "twinkle") }
    }

    pub fn draw(&self, shot: &Shot) {
        for (picture, (kind, _, give)) in self.pictures.iter().zip(KINDS) {
            let mut quads = Quads::of(picture);
            for foot in placed(shot, kind) {
                let (bright, (variant, stain)) =
                    (0.4 + 0.6 * breath(shot, foot), look(shot, kind, foot));
                quads.tint = Color::from_vec(
                    vec4(bright, bright, 1.0, 1.0) * Color::from_hex(stain).to_vec(),
                );
                let source = picture.frame(uvec2(VARIANTS, 1), uvec2(variant, 0));
                quads.lean(source, foot, give * wind(foot.x, shot.clock * 0.5));
            }
        }
        // No root grows in a geode, so crystals hang there instead.
        let crystals = &self.pictures[0];
        for top in
            placed(shot, DecorKind::Roots).filter(|&top| shot.region_at(top) == Region::Geodes)
        {
            let source = crystals.frame(uvec2(VARIANTS, 1), uvec2(1, 0));
            let mut quads = Quads::of(crystals);
            quads.tint = HANGING;
            quads.grow(source, top - Vec2::Y * 3.0, Vec2::Y, 0.0);
        }
        let mut quads = Quads::of(&self.twinkle);
        for foot in placed(shot, DecorKind::Crystals).chain(placed(shot, DecorKind::Ore)) {
            let lives = shot.shimmer * 0.8 + Dice::at(foot.as_ivec2()).roll();
            let mut dice = Dice::at(foot.as_ivec2() + lives as i32);
            let at = foot + vec2(dice.between(-12.0, 8.0), dice.between(-34.0, -10.0)).round();
            quads.tint = WHITE.with_alpha((lives.fract() * std::f32::consts::PI).sin());
            quads.copy(self.twinkle.frame(UVec2::ONE, UVec2::ZERO), at);
        }
    }
}

pub fn glows(shot: &Shot) -> impl Iterator<Item = Glow> {
    let mushrooms = placed(shot, DecorKind::Mushrooms).map(|foot| {
        Glow::new(foot - Vec2::Y * 12.0, 104.0, mushroom_light(shot, foot), breath(shot, foot))
            .with_halo(26.0)
    });
    let crystals = placed(shot, DecorKind::Crystals).map(|foot| {
        let (variant, stain) = look(shot, DecorKind::Crystals, foot);
        let light = if stain == UNSTAINED { CRYSTAL_LIGHTS[variant as usize] } else { stain };
        Glow::new(foot - Vec2::Y * 16.0, 120.0, light, 1.3 * breath(shot, foot))
            .with_halo(50.0)
            .revealing(0.5)
    });
    let coral = placed(shot, DecorKind::Coral)
        .map(|foot| Glow::new(foot - Vec2::Y * 12.0, 56.0, 0xFF88A0, 0.6));
    let ore = placed(shot, DecorKind::Ore).map(|foot| {
        Glow::new(foot - Vec2::Y * 10.0, 68.0, 0xFFD878, breath(shot, foot)).with_halo(26.0)
    });
    mushrooms.chain(crystals).chain(coral).chain(ore)
}

pub fn mushroom_light(shot: &Shot, foot: Vec2) -> u32 {
    MUSHROOM_LIGHTS[look(shot, DecorKind::Mushrooms, foot).0 as usize]
}

/// A cluster's variant, and the colour that stains it. In the Hollow they suit the stratum, for a
/// piece may lie in any.
fn look(shot: &Shot, kind: DecorKind, foot: Vec2) -> (u32, u32) {
    match (kind, region(shot, foot)) {
        (DecorKind::Crystals, Region::Embers) => (2, 0xFFB038),
        (DecorKind::Mushrooms, Region::Roots | Region::Embers) => (1, UNSTAINED),
        (DecorKind::Mushrooms, Region::Geodes) => (variant(foot) & 2, UNSTAINED),
        (DecorKind::Mushrooms | DecorKind::Crystals, Region::Dim | Region::Roots) => (0, UNSTAINED),
        _ => (variant(foot), UNSTAINED),
    }
}
