//! Stages each scene of the ending with the game's own sprites.

use super::landscape::{self, Landscape, SCALE, VIEW, draw_disc, ground_at};
use super::stars;
use super::story::Scene;
use crate::art::{Art, Sprite};
use crate::widgets::GOLD;
use macroquad::prelude::*;

const STAR: Vec2 = vec2(VIEW.x / 2.0, 92.0);
/// From the middle to each hero.
const APART: f32 = 30.0;
const WALKING_PACE: f32 = 34.0;
const SUNRISE_SECONDS: f32 = 4.0;
const PETRIFIED_AFTER_SECONDS: f32 = 3.0;
const TICKS_A_SECOND: f32 = 60.0;

/// `seconds` is the age of the scene. `clock` drives what only loops, and may stand still.
pub(super) fn draw(art: &Art, land: &Landscape, scene: Scene, seconds: f32, clock: f32) {
    let (dawn, walked) = match scene {
        Scene::Sunrise => ((seconds / SUNRISE_SECONDS).min(1.0), 0.0),
        Scene::Homeward => (1.0, clock * WALKING_PACE),
        _ => (0.0, 0.0),
    };
    landscape::draw_sky(art, dawn);
    if matches!(scene, Scene::Wishfall | Scene::Sunrise) {
        stars::draw_rising(art, STAR, f32::INFINITY, 1.0 - dawn);
    }
    if scene == Scene::Wishfall {
        stars::draw_falling(art, clock);
    }
    landscape::draw_sun(art, dawn);
    land.draw_ridges(dawn, walked);
    landscape::draw_ground(art, dawn, walked);

    let cast = Cast { art, ticks: clock * TICKS_A_SECOND, cue: seconds * TICKS_A_SECOND };
    match scene {
        Scene::LastStar => {
            cast.around_the_star(cast.looping("pip", "idle"), cast.looping("gable", "idle"), 1.0)
        }
        Scene::PipWishes => cast.around_the_star(
            cast.once("pip_moves", "raise"),
            cast.looping("gable", "idle"),
            1.3,
        ),
        Scene::GableWishes => {
            let pip = art.animation("pip_moves", "raise").through(1.0);
            cast.around_the_star(pip, cast.once("gable_moves", "raise"), 1.7);
        }
        Scene::StarsRise => {
            stars::draw_rising(art, STAR, seconds, 1.0);
            let glow = (1.7 - seconds * 0.4).max(0.0);
            cast.around_the_star(
                cast.looping("pip", "cheer"),
                cast.looping("gable", "cheer"),
                glow,
            );
        }
        Scene::Wishfall => cast.in_flight(clock),
        Scene::Sunrise => cast.at_sunrise(),
        Scene::Homeward => cast.walking(walked),
    }
}

struct Cast<'a> {
    art: &'a Art,
    ticks: f32,
    /// Ticks since the scene began.
    cue: f32,
}

impl<'a> Cast<'a> {
    fn looping(&self, sheet: &str, row: &str) -> Sprite<'a> {
        self.art.animation(sheet, row).at(self.ticks)
    }

    fn once(&self, sheet: &str, row: &str) -> Sprite<'a> {
        self.art.animation(sheet, row).at(self.cue)
    }

    /// The star shrinks away as its `glow` goes from 1 to 0.
    fn around_the_star(&self, pip: Sprite, gable: Sprite, glow: f32) {
        for radius in [34.0, 25.0, 18.0, 13.0] {
            draw_disc(self.art, STAR, radius * glow, GOLD.with_alpha(0.09));
        }
        let size = glow.min(1.0);
        let feet = STAR + Vec2::Y * (16.0 * size + (self.ticks / 40.0).sin() * 1.5);
        self.looping("star", "shine").draw_scaled(feet * SCALE, Vec2::splat(SCALE * size), WHITE);
        put(pip, standing(-APART), 1.0);
        put(gable, standing(APART), -1.0);
    }

    fn in_flight(&self, clock: f32) {
        let feet = vec2(VIEW.x / 2.0 - 20.0 + 30.0 * (clock * 0.3).sin(), 62.0 + 5.0 * clock.sin());
        put(self.looping("gable", "carry_flap"), feet, 1.0);
        put(self.looping("pip", "hang"), feet + Vec2::Y * 20.0, 1.0);
    }

    fn at_sunrise(&self) {
        let stiffening = self.cue - PETRIFIED_AFTER_SECONDS * TICKS_A_SECOND;
        let petrify = self.art.animation("gable", "petrify");
        let gable = match stiffening / 3.0 {
            ..0.0 => self.looping("gable", "idle"),
            ticks if ticks < petrify.length_in_ticks() => petrify.at(ticks),
            _ => self.looping("gable", "stone"),
        };
        put(gable, standing(12.0), -1.0);
        // She watches the sun, and then him.
        put(
            self.looping("pip", "idle"),
            standing(-12.0),
            if stiffening < 60.0 { -1.0 } else { 1.0 },
        );
    }

    fn walking(&self, walked: f32) {
        let feet = vec2(VIEW.x / 2.0, ground_at(VIEW.x / 2.0 + walked));
        put(self.looping("gable", "stone"), feet - Vec2::Y * 20.0, 1.0);
        put(self.art.animation("pip", "carry_run").at(self.ticks * 0.7), feet, 1.0);
    }
}

/// The place on the ground that is so far from the middle.
fn standing(aside: f32) -> Vec2 {
    let x = VIEW.x / 2.0 + aside;
    vec2(x, ground_at(x))
}

fn put(sprite: Sprite, feet: Vec2, facing: f32) {
    sprite.draw_scaled(feet * SCALE, vec2(facing, 1.0) * SCALE, WHITE);
}
