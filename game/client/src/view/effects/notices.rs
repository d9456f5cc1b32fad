//! What rises over someone: the damage done, a heart, or a relic.

use crate::art::{Art, LINE_HEIGHT};
use crate::view::Scene;
use macroquad::prelude::*;
use wishfall_sim::Relic;

const SECONDS: f32 = 1.1;
const FANFARE_SECONDS: f32 = 2.2;
const OVER_HEAD: f32 = 26.0;
const RISE: f32 = 16.0;
const DAMAGE: Color = Color::from_hex(0xFFE4D8);
const DAMAGE_EDGE: Color = Color::from_hex(0xA01838);
const BLOW: Color = Color::from_hex(0xFFF09A);
const BLOW_EDGE: Color = Color::from_hex(0x24122E);
/// So much damage is written twice as large.
const HEAVY_BLOW: u16 = 30;
/// Numbers that would cover each other step aside by this much.
const SIDESTEP: Vec2 = vec2(16.0, -6.0);

#[derive(Clone, Copy)]
pub enum News {
    /// To a hero.
    Damage(u16),
    /// To a foe.
    Blow(u16),
    Healing,
    /// These two follow the hero.
    Found(Relic),
    Chosen(Relic),
}

struct Notice {
    news: News,
    feet: Vec2,
    /// From 0 at birth to 1 at the end.
    age: f32,
}

#[derive(Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn show(&mut self, news: News, feet: Vec2) {
        if let News::Chosen(relic) = news {
            self.0.retain(
                |old| !matches!(old.news, News::Chosen(other) if other.hero() == relic.hero()),
            );
        }
        let is_in_the_way = |old: &&Notice| old.age < 0.6 && old.feet.distance(feet) < 32.0;
        let feet = feet + SIDESTEP * (self.0.iter().filter(is_in_the_way).count() % 3) as f32;
        self.0.push(Notice { news, feet, age: 0.0 });
    }

    pub fn update(&mut self, seconds: f32) {
        for notice in &mut self.0 {
            let is_fanfare = matches!(notice.news, News::Found(_));
            notice.age += seconds / if is_fanfare { FANFARE_SECONDS } else { SECONDS };
        }
        self.0.retain(|notice| notice.age < 1.0);
    }

    pub fn draw(&self, scene: &Scene) {
        let art = scene.art;
        for &Notice { news, feet, age } in &self.0 {
            let risen = if scene.reduced_motion { 0.5 } else { 1.0 - (1.0 - age).powi(3) };
            let foot = feet - Vec2::Y * (OVER_HEAD + RISE * risen);
            let alpha = (6.0 - 6.0 * age).min(1.0);
            match news {
                News::Healing => {
                    let heart = art.animation("icons", "heart").frame(0);
                    heart.draw_scaled(foot, Vec2::ONE, WHITE.with_alpha(alpha));
                }
                News::Found(relic) | News::Chosen(relic) => {
                    let is_found = matches!(news, News::Found(_));
                    let height = OVER_HEAD + 10.0 + if is_found { RISE * risen } else { 0.0 };
                    let icon = if is_found {
                        art.animation(relic.name(), "shine").frame(0)
                    } else {
                        crate::hud::icon_of(art, relic)
                    };
                    let at = scene.heroes[relic.hero().index()] - Vec2::Y * height;
                    icon.draw_scaled(at, Vec2::ONE, WHITE.with_alpha(alpha));
                }
                News::Damage(amount) => {
                    write(art, &format!("-{amount}"), foot, 1.0, [DAMAGE, DAMAGE_EDGE], alpha);
                }
                News::Blow(amount) => {
                    let scale = if amount >= HEAVY_BLOW { 2.0 } else { 1.0 };
                    write(art, &amount.to_string(), foot, scale, [BLOW, BLOW_EDGE], alpha);
                }
            }
        }
    }
}

fn write(art: &Art, text: &str, foot: Vec2, scale: f32, [ink, edge]: [Color; 2], alpha: f32) {
    let corner = (foot - vec2(art.font.width(text) / 2.0, LINE_HEIGHT) * scale).round();
    for around in (0..9).map(|cell| ivec2(cell % 3, cell / 3).as_vec2() - 1.0) {
        art.font.draw(text, corner + around, scale, edge.with_alpha(alpha * alpha));
    }
    art.font.draw(text, corner, scale, ink.with_alpha(alpha));
}
