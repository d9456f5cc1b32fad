//! What each event looks like.

mod beyond;
mod cart;
mod doorways;
mod fire;
mod foes;
mod heroes;
mod lodestone;
mod look;
mod motes;
mod notices;
mod particles;
mod relics;
mod sprays;
mod things;
mod tokens;
mod trails;
mod village;
mod wish;

pub use look::{speck, streak};
pub use motes::draw_motes;
pub use wish::{draw_falling_stars, draw_wish_rays, seconds_since_wish};

use super::foes::{Boss, body_at};
use super::light::Glow;
use super::{Scene, place_of};
use fire::Fires;
use macroquad::prelude::*;
use notices::{News, Notices};
use particles::{Particles, Restraint};
use tokens::Tokens;
use trails::Trails;
use wishfall_sim::{Event, EventKind, Relic, Source};

/// From a hero's feet.
const CHEST_HEIGHT: Vec2 = vec2(0.0, -11.0);

#[derive(Default)]
pub struct Effects {
    particles: Particles,
    notices: Notices,
    tokens: Tokens,
    trails: Trails,
    fires: Fires,
    /// Where the heroes were in the last frame.
    heroes: Option<[Vec2; 2]>,
}

impl Effects {
    pub fn present(&mut self, scene: &Scene, event: Event, boss: &Boss) {
        let (particles, at) = (&mut self.particles, place_of(event.at));
        particles.restraint = Restraint::of(scene);
        match event.source {
            Source::Hero(hero) => {
                heroes::present(particles, scene, hero, event);
                relics::present(particles, scene, hero, event);
                village::present_hero(particles, &mut self.tokens, scene, hero, event);
                beyond::present_hero(particles, &mut self.tokens, scene, hero, event);
                match (event.kind, self.heroes.map(|before| before[hero.index()])) {
                    (
                        EventKind::Recalled | EventKind::Entered | EventKind::Travelled,
                        Some(before),
                    ) => heroes::vanish(particles, hero, before),
                    (EventKind::Passed, Some(before)) => {
                        beyond::depart(particles, &mut self.tokens, scene, hero, before)
                    }
                    _ => {}
                }
            }
            Source::Entity(_) => {
                things::present(particles, scene, event);
                self.fires.present(particles, scene, event);
                village::present_thing(particles, &mut self.tokens, scene, event);
                beyond::present_thing(particles, &mut self.tokens, scene, event);
                cart::present(particles, scene, event);
                foes::present(particles, scene, event, boss.lure());
            }
            Source::Piece(flag) => things::break_piece(particles, scene, flag, at),
            Source::Doorway(_) => {}
        }
        // These befall heroes and things alike.
        doorways::present(particles, scene, event);
        lodestone::present(particles, scene, event);
        self.show_news(scene, event);
    }

    fn show_news(&mut self, scene: &Scene, event: Event) {
        let feet = place_of(event.at);
        match (event.kind, event.source, event.thing) {
            (EventKind::Hurt, ..) if event.amount > 0 => {
                self.notices.show(News::Damage(event.amount), feet)
            }
            (EventKind::Healed | EventKind::Revived, ..) => self.notices.show(News::Healing, feet),
            (EventKind::FoeHurt, _, Some(kind)) if event.amount > 0 => {
                // As if it were a hero's height.
                let feet = feet.with_y(body_at(scene, kind, feet).y + 22.0);
                self.notices.show(News::Blow(event.amount), feet);
            }
            (EventKind::RelicChosen, Source::Hero(hero), _) => {
                if let Some(relic) = scene.state[hero].selected() {
                    self.notices.show(News::Chosen(relic), feet);
                }
            }
            (EventKind::RelicTaken, ..) => {
                if let Some(&relic) = Relic::ALL.get(usize::from(event.amount)) {
                    relics::fanfare(&mut self.particles, relic, feet);
                    self.notices.show(News::Found(relic), feet);
                }
            }
            _ => {}
        }
    }

    pub fn update(&mut self, scene: &Scene, seconds: f32, boss: &Boss) {
        self.particles.update(scene, seconds);
        self.notices.update(seconds);
        self.tokens.update(scene, seconds);
        self.heroes = Some(scene.heroes);
        self.fires.remember(scene);
        if !scene.reduced_motion {
            self.trails.update(&mut self.particles, scene, seconds, boss.lure());
        }
    }

    pub fn draw(&self, scene: &Scene) {
        self.particles.draw(scene.art, false);
    }

    pub fn draw_notices(&self, scene: &Scene) {
        self.particles.draw(scene.art, true);
        self.tokens.draw(scene);
        self.notices.draw(scene);
    }

    pub fn glows(&self) -> impl Iterator<Item = Glow> {
        self.particles.glows()
    }
}
