//! What stands on the mountain and shows the wind: pines and flags.

use super::{TREE_SINK, VARIANTS, placed, variant};
use crate::art::Atlas;
use crate::view::Shot;
use crate::view::chance::wind;
use crate::view::foliage::blown;
use crate::view::picture::{Picture, Quads};
use macroquad::prelude::*;
use wishfall_content::DecorKind;

/// From a flag's foot: where the top of its cloth is tied.
const TIED_AT: Vec2 = vec2(0.0, -44.0);
/// A wind of this many pixels a tick holds a flag straight out.
const STIFF_WIND: f32 = 2.5;

pub struct Windswept {
    pines: Picture,
    pole: Picture,
    pennant: Picture,
}

impl Windswept {
    pub fn new(atlas: &Atlas) -> Self {
        let [pines, pole, pennant] =
            ["pines", "flagpole", "pennant"].map(|name| Picture::named(atlas, name));
        Self { pines, pole, pennant }
    }

    pub fn draw_shaded(&self, shot: &Shot) {
        for foot in placed(shot, DecorKind::Pine) {
            let source = self.pines.frame(uvec2(VARIANTS, 1), uvec2(variant(foot), 0));
            let lean = 2.2 * blown(shot, foot - Vec2::Y * source.h / 2.0);
            Quads::of(&self.pines).lean(source, foot + Vec2::Y * TREE_SINK, lean);
        }
        for foot in placed(shot, DecorKind::Flag) {
            Quads::of(&self.pole).lean(self.pole.whole(), foot, 0.0);
        }
    }

    /// A flag tells a rule, so it keeps its colours. It hangs limp in still air.
    pub fn draw_unshaded(&self, shot: &Shot) {
        let (mut quads, cloth) = (Quads::of(&self.pennant), self.pennant.whole());
        for foot in placed(shot, DecorKind::Flag) {
            let air = (shot.airs.wind_at(foot + TIED_AT) / STIFF_WIND).clamp_length_max(1.0);
            let (stiffness, side) = (air.length(), if air.x < 0.0 { -1.0 } else { 1.0 });
            let limp = vec2(side * (0.32 + 0.06 * wind(foot.x, shot.clock)), 0.8);
            let way = limp.lerp(air + Vec2::X * side * 0.4 * air.y.abs(), stiffness);
            for column in (0..cloth.w as u32).map(|column| column as f32) {
                let wave = (column * 0.45 - shot.clock * 15.0 + foot.x).sin();
                let rippled = Vec2::Y * wave * stiffness * (column * 0.14).min(2.0);
                let shade = 0.9 + 0.1 * wave * stiffness;
                quads.tint = Color::new(shade, shade, shade, 1.0);
                let at = foot + TIED_AT + way * column + rippled + Vec2::X * (1.5 * side - 0.5);
                quads.copy(Rect { x: column, w: 1.0, ..cloth }, at.round());
            }
        }
    }
}
