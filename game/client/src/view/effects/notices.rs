//! What rises over a hero whose health has changed: the damage, or a heart.

use crate::art::LINE_HEIGHT;
use crate::view::Scene;
use macroquad::prelude::*;

const SECONDS: f32 = 1.1;
const OVER_HEAD: f32 = 26.0;
const RISE: f32 = 16.0;
const DAMAGE: Color = Color::from_hex(0xFFE4D8);
const DAMAGE_EDGE: Color = Color::from_hex(0xA01838);

#[derive(Clone, Copy)]
pub enum News {
    Damage(u16),
    Healing,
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
        self.0.push(Notice { news, feet, age: 0.0 });
    }

    pub fn update(&mut self, seconds: f32) {
        self.0.iter_mut().for_each(|notice| notice.age += seconds / SECONDS);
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
                News::Damage(amount) => {
                    let text = format!("-{amount}");
                    let corner = (foot - vec2(art.font.width(&text) / 2.0, LINE_HEIGHT)).round();
                    for around in (0..9).map(|cell| ivec2(cell % 3, cell / 3).as_vec2() - 1.0) {
                        let edge = DAMAGE_EDGE.with_alpha(alpha * alpha);
                        art.font.draw(&text, corner + around, 1.0, edge);
                    }
                    art.font.draw(&text, corner, 1.0, DAMAGE.with_alpha(alpha));
                }
            }
        }
    }
}
