//! What each event looks like.

mod motes;
mod notices;
mod particles;
mod wish;

pub use motes::draw_motes;
pub use particles::{speck, streak};
pub use wish::{draw_falling_stars, draw_wish_rays, seconds_since_wish};

use super::light::Glow;
use super::things::{LANTERN_FLAME, SIGNAL_COLOUR, doors_driven_by};
use super::water::{SPRAY_COLOUR, surface_near};
use super::{Scene, area_of, place_of};
use macroquad::prelude::*;
use notices::{News, Notices};
use particles::{Look, Particles, Restraint, Spray};
use wishfall_sim::{Behaviour, Condition, Entity, Event, EventKind, Hero, Source};

const GOLD: u32 = 0xFFD860;
const FLAME: u32 = 0xFFA850;
const AIR: u32 = 0xDCD4FF;
const PAIN: u32 = 0xFF6878;
const HEALTH: u32 = 0x98F890;
const GABLE_VIOLET: u32 = 0xB89CFF;

const DUST: Spray = Spray { look: Look::Dust, speed: 45.0, gravity: -25.0, seconds: 0.34 };
const CHIPS: Spray = Spray { look: Look::Chip, speed: 130.0, gravity: 520.0, seconds: 0.5 };
const SPARKLES: Spray = Spray { look: Look::Sparkle, speed: 90.0, gravity: 0.0, seconds: 0.5 };
const FEATHERS: Spray = Spray { look: Look::Streak(AIR), speed: 110.0, gravity: 0.0, seconds: 0.3 };

const SPECKS: Spray = Spray { look: Look::Spark(0xC8E090), speed: 90.0, gravity: 260.0, ..DUST };
const DROPLETS: Spray =
    Spray { look: Look::Spark(SPRAY_COLOUR), speed: 110.0, gravity: 420.0, seconds: 0.42 };

const fn sparks(colour: u32) -> Spray {
    Spray { look: Look::Spark(colour), speed: 100.0, gravity: -30.0, seconds: 0.7 }
}

/// From a hero's feet.
const CHEST_HEIGHT: Vec2 = vec2(0.0, -11.0);
const UP: Vec2 = Vec2::NEG_Y;
/// A hero who runs this fast, in pixels a tick, kicks up so many specks a second.
const RUNNING_SPEED: f32 = 1.8;
const SPECKS_PER_SECOND: f32 = 14.0;

#[derive(Default)]
pub struct Effects {
    particles: Particles,
    notices: Notices,
}

impl Effects {
    pub fn present(&mut self, scene: &Scene, event: Event) {
        let particles = &mut self.particles;
        particles.restraint = Restraint::of(scene);
        let feet = place_of(event.at);
        let middle = feet + CHEST_HEIGHT;
        let ahead = match event.source {
            Source::Hero(hero) => Vec2::X * scene.state[hero].facing() as f32,
            _ => Vec2::ZERO,
        };
        let is_wading =
            matches!(event.source, Source::Hero(hero) if scene.state[hero].is(Condition::WADING));
        let surface = || surface_near(&scene.content.world, feet);
        match event.kind {
            // Water raises no dust.
            EventKind::Jumped | EventKind::Landed if is_wading => {}
            EventKind::Jumped => particles.skirt(DUST, 2, feet),
            EventKind::Landed => particles.skirt(Spray { speed: 75.0, ..DUST }, 2, feet),
            EventKind::Crouched => particles.fan(DUST, 1, feet, -ahead),
            EventKind::AirJumped => {
                particles.ring(feet, 16.0, AIR);
                particles.fan(FEATHERS, 7, feet, -UP);
            }
            EventKind::Flapped => {
                for wing in [Vec2::X, Vec2::NEG_X] {
                    particles.fan(FEATHERS, 2, middle + wing * 14.0, wing * 0.4 - UP);
                }
            }
            EventKind::StoneLanded => {
                particles.skirt(Spray { speed: 130.0, seconds: 0.5, ..DUST }, 6, feet);
                particles.fan(CHIPS, 6, feet, UP);
            }
            EventKind::Petrified => {
                particles.ring(middle, 24.0, GOLD);
                particles.burst(sparks(GOLD), 10, middle);
                particles.burst(DUST, 4, middle);
            }
            EventKind::Thawed => {
                particles.ring(middle, 26.0, GABLE_VIOLET);
                particles.fan(Spray { speed: 170.0, ..CHIPS }, 12, middle, UP);
                particles.flash(middle, 70.0, GABLE_VIOLET);
            }
            EventKind::Lifted => {
                particles.skirt(DUST, 2, feet);
                particles.fan(FEATHERS, 3, middle + UP * 8.0, UP);
            }
            EventKind::Threw => particles.fan(FEATHERS, 7, middle + UP * 6.0, ahead + UP),
            EventKind::Dropped => particles.fan(FEATHERS, 3, middle, ahead - UP),
            EventKind::Recalled => {
                particles.ring(middle, 28.0, FLAME);
                particles.fan(SPARKLES, 6, feet, UP);
                particles.fan(sparks(FLAME), 16, feet, UP);
                particles.flash(middle, 80.0, FLAME);
            }
            EventKind::PlatePressed => {
                particles.skirt(DUST, 2, feet);
                particles.fan(sparks(SIGNAL_COLOUR), 10, feet, UP);
                self.ring_doors(scene, event);
            }
            EventKind::PlateReleased => particles.skirt(sparks(SIGNAL_COLOUR), 4, feet + UP * 3.0),
            EventKind::DoorMoved => self.shake_door(scene, event, 2),
            EventKind::DoorStopped => self.shake_door(scene, event, 5),
            EventKind::LockRattled => {
                particles.fan(Spray { gravity: 300.0, ..sparks(GOLD) }, 4, middle + UP * 3.0, UP);
            }
            EventKind::LockOpened => {
                particles.ring(middle, 26.0, SIGNAL_COLOUR);
                particles.burst(SPARKLES, 7, middle);
                particles.flash(middle, 80.0, SIGNAL_COLOUR);
                self.ring_doors(scene, event);
            }
            EventKind::ChestOpened => {
                particles.fan(Spray { speed: 170.0, seconds: 0.7, ..SPARKLES }, 10, middle, UP);
                particles.fan(Spray { speed: 190.0, ..sparks(GOLD) }, 24, middle, UP);
                particles.flash(middle, 120.0, GOLD);
            }
            EventKind::LootTaken => {
                particles.fan(Spray { speed: 50.0, ..SPARKLES }, 1, feet + UP * 4.0, UP);
                particles.burst(Spray { seconds: 0.3, ..sparks(GOLD) }, 3, feet + UP * 4.0);
            }
            EventKind::LanternLit => {
                particles.ring(feet + LANTERN_FLAME, 40.0, FLAME);
                particles.burst(Spray { seconds: 1.2, ..sparks(FLAME) }, 22, feet + LANTERN_FLAME);
                particles.flash(feet + LANTERN_FLAME, 140.0, FLAME);
            }
            EventKind::WishMade => wish::burst(particles, feet),
            EventKind::Stepped if scene.reduced_motion => {}
            EventKind::Stepped => particles.fan(
                Spray { speed: 25.0, seconds: 0.22, ..DUST },
                1,
                feet - ahead * 4.0,
                -ahead,
            ),
            EventKind::Waded => {
                particles.fan(DROPLETS, 5, surface() + ahead * 5.0, UP + ahead * 0.5)
            }
            EventKind::Splashed => {
                particles.fan(Spray { speed: 190.0, seconds: 0.55, ..DROPLETS }, 16, surface(), UP);
                for side in [Vec2::X, Vec2::NEG_X] {
                    let jets = Spray { look: Look::Streak(SPRAY_COLOUR), speed: 170.0, ..DROPLETS };
                    particles.fan(jets, 5, surface() + side * 6.0, UP + side * 0.4);
                }
            }
            EventKind::Hurt => {
                particles.burst(
                    Spray { look: Look::Streak(PAIN), speed: 190.0, ..FEATHERS },
                    10,
                    middle,
                );
                particles.skirt(Spray { speed: 110.0, ..DUST }, 4, feet);
                self.notices.show(News::Damage(scene.content.world.tuning.pip.fall_damage), feet);
            }
            EventKind::Healed => {
                particles.ring(middle, 20.0, HEALTH);
                particles.burst(
                    Spray { speed: 60.0, gravity: -110.0, ..sparks(HEALTH) },
                    14,
                    middle,
                );
                particles.flash(middle, 60.0, HEALTH);
                self.notices.show(News::Healing, feet);
            }
            EventKind::Pinged => {
                let colour =
                    if event.source == Source::Hero(Hero::Pip) { GOLD } else { GABLE_VIOLET };
                particles.ring(feet, 14.0, colour);
                particles.ring(feet, 30.0, colour);
            }
            EventKind::Counted | EventKind::CountEnded => {}
            _ => {}
        }
    }

    pub fn update(&mut self, scene: &Scene, seconds: f32) {
        self.particles.update(seconds);
        self.notices.update(seconds);
        if scene.reduced_motion {
            return;
        }
        for hero in Hero::BOTH {
            let me = &scene.state[hero];
            let speed: f32 = me.body.velocity.x.to_num();
            let runs = me.is(Condition::GROUNDED)
                && !me.is(Condition::WADING)
                && speed.abs() > RUNNING_SPEED;
            if runs && self.particles.chance(SPECKS_PER_SECOND * seconds) {
                let back = UP - Vec2::X * speed.signum() * 0.5;
                let feet = scene.heroes[hero.index()];
                self.particles.fan(SPECKS, 1, feet, back);
            }
        }
    }

    pub fn draw(&self, scene: &Scene) {
        self.particles.draw(scene.art);
    }

    pub fn draw_notices(&self, scene: &Scene) {
        self.notices.draw(scene);
    }

    pub fn glows(&self) -> impl Iterator<Item = Glow> {
        self.particles.glows()
    }

    fn ring_doors(&mut self, scene: &Scene, event: Event) {
        let Some(sender) = placed_source(scene, event) else { return };
        for housing in doors_driven_by(&scene.content.world, sender) {
            self.particles.ring(housing, 22.0, SIGNAL_COLOUR);
        }
    }

    /// Grit falls from the end of the leaf, or from the doorway's edge if the leaf is gone.
    fn shake_door(&mut self, scene: &Scene, event: Event, amount: u32) {
        let world = &scene.content.world;
        let Some(leaf) = placed_source(scene, event).and_then(|door| door.door_leaf(world)) else {
            return;
        };
        let bottom = area_of(leaf).center() + Vec2::Y * leaf.height() as f32 / 2.0;
        self.particles.skirt(Spray { speed: 70.0, ..DUST }, amount, bottom);
        self.particles.burst(Spray { speed: 60.0, ..CHIPS }, amount, bottom);
    }
}

/// The placed thing that an event came from, unless its slot has been given to another since.
fn placed_source<'a>(scene: &Scene<'a>, event: Event) -> Option<&'a Entity> {
    let Source::Entity(slot) = event.source else { return None };
    let thing = &scene.state.entities[usize::from(slot)];
    let is_loot = matches!(scene.content.world[thing.kind].behaviour, Behaviour::Loot { .. });
    (thing.is_live() && !is_loot && thing.body.at == event.at).then_some(thing)
}
