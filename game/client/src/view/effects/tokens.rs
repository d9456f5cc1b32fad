//! Small pictures that show what has changed hands: over a hero, round them, or on their way.

use crate::view::heroes::draw_departing;
use crate::view::things::soul_of;
use crate::view::{Scene, TICKS_PER_SECOND};
use crate::village::ware_icon;
use macroquad::prelude::*;
use std::f32::consts::{PI, TAU};
use wishfall_sim::{Afterlife, Hero, KindId, Ware};

const OVER_HEAD: f32 = 40.0;
const RISE: f32 = 14.0;
const SPACING: f32 = 14.0;
const HELD_SECONDS: f32 = 1.5;
const COIN_SECONDS: f32 = 0.6;
const COINS: u32 = 4;
const COIN_ARC: f32 = 24.0;
/// A soul falls from this height in this long, and then circles the hero.
const SOUL_FALL: f32 = 110.0;
pub const SOUL_FALL_SECONDS: f32 = 0.25;
const ASCENT: Vec2 = vec2(0.0, -90.0);
const DESCENT: Vec2 = vec2(0.0, 36.0);
const ORBIT: Vec2 = vec2(19.0, 9.0);
const ORBITS_PER_SECOND: f32 = 1.4;

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    /// A row of `tokens`.
    Sign(&'static str),
    Ware(Ware),
    /// A keepsake or a boon.
    Took(KindId),
    /// The partner's gift from beyond.
    Soul(Afterlife),
    /// The hero's own spirit, which rises to Bright or sinks to Dim from where they lay.
    Departing(Afterlife, Vec2),
    CoinsFrom(Vec2),
    CoinsTo(Vec2),
}

struct Shown {
    token: Token,
    hero: Hero,
    seconds: f32,
}

#[derive(Default)]
pub struct Tokens(Vec<Shown>);

impl Tokens {
    pub fn show(&mut self, token: Token, hero: Hero) {
        self.0.retain(|old| (old.token, old.hero) != (token, hero));
        self.0.push(Shown { token, hero, seconds: 0.0 });
    }

    pub fn update(&mut self, scene: &Scene, seconds: f32) {
        self.0.retain_mut(|shown| {
            shown.seconds += seconds;
            shown.seconds < shown.token.lasts_seconds(scene)
        });
    }

    pub fn draw(&self, scene: &Scene) {
        for hero in Hero::BOTH {
            let theirs = self.0.iter().filter(|shown| shown.hero == hero);
            let held = theirs.clone().filter(|shown| shown.token.is_held_up()).count();
            let mut aside = -SPACING * (held as f32 - 1.0) / 2.0;
            for shown in theirs {
                shown.draw(scene, aside);
                aside += SPACING * f32::from(shown.token.is_held_up());
            }
        }
    }
}

impl Token {
    fn is_held_up(self) -> bool {
        matches!(self, Self::Sign(_) | Self::Ware(_) | Self::Took(_))
    }

    fn lasts_seconds(self, scene: &Scene) -> f32 {
        match self {
            Self::Sign(_) | Self::Ware(_) | Self::Took(_) => HELD_SECONDS,
            // A wisp stays for as long as it shields.
            Self::Soul(Afterlife::Bright) => {
                f32::from(scene.content.world.tuning.life.afterlife.shields.0) / TICKS_PER_SECOND
            }
            Self::Soul(Afterlife::Dim) | Self::Departing(..) => 1.2,
            Self::CoinsFrom(_) | Self::CoinsTo(_) => COIN_SECONDS,
        }
    }
}

impl Shown {
    fn draw(&self, scene: &Scene, aside: f32) {
        let (art, feet) = (scene.art, scene.heroes[self.hero.index()]);
        let (age, middle) =
            (self.seconds / self.token.lasts_seconds(scene), feet + super::CHEST_HEIGHT);
        let risen = if scene.reduced_motion { 0.5 } else { 1.0 - (1.0 - age).powi(3) };
        let held_at = |risen: f32| feet + vec2(aside, -OVER_HEAD - RISE * risen);
        let (sprite, at) = match self.token {
            Token::Sign(row) => {
                let risen = if row == "fell" { 1.0 - risen } else { risen };
                (art.animation("tokens", row).frame(0), held_at(risen))
            }
            Token::Ware(ware) => (ware_icon(art, ware), held_at(risen)),
            Token::Took(kind) => {
                let thing = art.animation(&scene.content.world[kind].name, "still");
                (thing.frame(0).about_its_middle(), held_at(risen))
            }
            Token::Soul(of) => {
                let seconds = if scene.reduced_motion { SOUL_FALL_SECONDS } else { self.seconds };
                let to_fall = SOUL_FALL * (1.0 - seconds / SOUL_FALL_SECONDS).max(0.0).powi(2);
                let round = Vec2::from_angle(TAU * ORBITS_PER_SECOND * seconds) * ORBIT;
                let soul = art.animation(soul_of(of).0, "drift").at(seconds * TICKS_PER_SECOND);
                (soul.about_its_middle(), middle + round - Vec2::Y * to_fall)
            }
            Token::Departing(to, from) => {
                let way = if to == Afterlife::Bright { ASCENT } else { DESCENT };
                let moved = if scene.reduced_motion { 0.0 } else { age };
                let (at, ticks) = (from + way * moved * moved, moved * TICKS_PER_SECOND);
                return draw_departing(scene, self.hero, at, ticks, (2.0 - 2.0 * age).min(0.9));
            }
            Token::CoinsFrom(other) => return toss_coins(scene, other, middle, age),
            Token::CoinsTo(other) => return toss_coins(scene, middle, other, age),
        };
        sprite.draw_scaled(at, Vec2::ONE, WHITE.with_alpha((6.0 - 6.0 * age).min(1.0)));
    }
}

/// One after another, each in the air for half of the time.
fn toss_coins(scene: &Scene, from: Vec2, to: Vec2, age: f32) {
    let spin = scene.art.animation("coin", "spin");
    if scene.reduced_motion {
        return spin.frame(0).draw(to);
    }
    for coin in 0..COINS {
        let share = 2.0 * age - coin as f32 / (COINS - 1) as f32;
        if (0.0..1.0).contains(&share) {
            spin.frame(coin).draw(from.lerp(to, share) - Vec2::Y * COIN_ARC * (PI * share).sin());
        }
    }
}
