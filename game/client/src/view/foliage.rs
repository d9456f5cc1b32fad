//! Grass and vines. The terrain says where they grow; wind and heroes move them.

use super::Shot;
use super::chance::wind;
use super::picture::{Picture, Quads};
use super::terrain::{Plant, Sprout};
use crate::art::Atlas;
use macroquad::prelude::*;

const TUFT_SIDE: f32 = 16.0;
const VINE_WIDTH: f32 = 8.0;
/// A vine bends between pieces of this length.
const VINE_PIECE: f32 = 4.0;
/// How far the wind, and a hero, move the top of a tuft's frame or the end of a long vine.
const WIND_SWAY: f32 = 3.5;
const HERO_PUSH: f32 = 12.0;
/// A hero pushes plants within this distance of their middle.
const HERO_REACH: Vec2 = vec2(18.0, 20.0);
const HERO_MIDDLE: Vec2 = vec2(0.0, -8.0);

pub struct Foliage {
    grass: Picture,
    vines: Picture,
}

impl Foliage {
    pub fn new(atlas: &Atlas) -> Self {
        Self { grass: Picture::named(atlas, "grass"), vines: Picture::named(atlas, "vines") }
    }

    pub fn draw(&self, shot: &Shot, sprouts: impl Iterator<Item = Sprout>) {
        let (mut grass, mut vines) = (Quads::of(&self.grass), Quads::of(&self.vines));
        for Sprout { root, variant, plant } in sprouts {
            match plant {
                Plant::Tuft => {
                    let source = Rect::new(variant as f32 * TUFT_SIDE, 0.0, TUFT_SIDE, TUFT_SIDE);
                    let lean = WIND_SWAY * wind(root.x, shot.clock) + HERO_PUSH * push(shot, root);
                    grass.lean(source, root, lean);
                }
                Plant::Vine { length } => self.hang_vine(&mut vines, shot, root, variant, length),
            }
        }
    }

    fn hang_vine(&self, quads: &mut Quads, shot: &Shot, root: Vec2, variant: u32, length: f32) {
        let longest = self.vines.size().y;
        let mut pushed = 0.0;
        for piece in 0..(length.min(longest) / VINE_PIECE) as u32 {
            let down = piece as f32 * VINE_PIECE;
            // What hangs below a pushed piece is carried aside with it.
            pushed += push(shot, root + Vec2::Y * down) * VINE_PIECE / 2.0;
            let blown = WIND_SWAY * wind(root.x * 3.0 + down * 2.0, shot.clock * 0.7);
            let aside = (blown * down / longest + pushed).round() - VINE_WIDTH / 2.0;
            let source = Rect::new(variant as f32 * VINE_WIDTH, down, VINE_WIDTH, VINE_PIECE);
            quads.copy(source, root + vec2(aside, down));
        }
    }
}

/// How hard the heroes push a plant at `at` to the right, from about -1 to 1.
fn push(shot: &Shot, at: Vec2) -> f32 {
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
