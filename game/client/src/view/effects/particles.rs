//! Short-lived specks, puffs, rings and flashes.

use super::look::Look;
use crate::art::Art;
use crate::view::light::Glow;
use crate::view::{Scene, pixel_at};
use macroquad::prelude::*;
use std::f32::consts::TAU;

/// Past this many, new ones are dropped: they would only be noise.
const MOST_PARTICLES: usize = 900;
/// The share of its speed that a particle keeps after a second.
const SPEED_KEPT: f32 = 0.04;
/// How far to each side of its direction a fan spreads, in radians.
const FAN_SPREAD: f32 = 0.75;
const BOUNCE: Vec2 = vec2(0.6, -0.45);
const LARGEST_STILL_RING: f32 = 18.0;
const SPARKLE_COLOUR: u32 = 0xFFF0A0;

/// A kind of particle and how it flies, in pixels and seconds.
#[derive(Clone, Copy)]
pub struct Spray {
    pub look: Look,
    pub speed: f32,
    pub gravity: f32,
    pub seconds: f32,
}

pub(super) struct Particle {
    pub spray: Spray,
    pub at: Vec2,
    pub velocity: Vec2,
    /// From 0 at birth to 1 at the end. Below 0 it is still to come.
    pub age: f32,
    pub variant: u32,
}

/// What the player has asked to be spared.
#[derive(Clone, Copy, Default)]
pub struct Restraint {
    /// A spray is then one particle that stays in place, and a ring is small and does not grow.
    motion: bool,
    /// There are then no flashes, blasts are dull, and sparkles are plain sparks.
    flashing: bool,
}

impl Restraint {
    pub fn of(scene: &Scene) -> Self {
        Self { motion: scene.reduced_motion, flashing: scene.reduced_flashing }
    }

    pub fn limit(self, count: u32) -> u32 {
        if self.motion { count.min(1) } else { count }
    }

    fn soften(self, spray: Spray) -> Option<Spray> {
        let look = match spray.look {
            Look::Flash { .. } if self.flashing => return None,
            Look::Blast("spark") if self.flashing => {
                Look::StillRing { radius: 8.0, colour: SPARKLE_COLOUR }
            }
            Look::Blast("fire" | "smoke") if self.flashing => Look::Blast("grit"),
            Look::Sparkle if self.flashing => Look::Spark(SPARKLE_COLOUR),
            Look::Shock { radius, colour } if self.flashing || self.motion => {
                Look::StillRing { radius, colour }
            }
            Look::Ring { radius, colour } if self.motion => {
                Look::StillRing { radius: radius.min(LARGEST_STILL_RING), colour }
            }
            look => look,
        };
        let pace = if self.motion { 0.0 } else { 1.0 };
        Some(Spray { look, speed: spray.speed * pace, gravity: spray.gravity * pace, ..spray })
    }
}

pub struct Particles {
    pub restraint: Restraint,
    live: Vec<Particle>,
    delay_seconds: f32,
    random: fastrand::Rng,
}

impl Default for Particles {
    fn default() -> Self {
        Self {
            restraint: Restraint::default(),
            live: Vec::new(),
            delay_seconds: 0.0,
            random: fastrand::Rng::with_seed(1),
        }
    }
}

impl Particles {
    /// Sprays all around.
    pub fn burst(&mut self, spray: Spray, count: u32, at: Vec2) {
        for index in 0..self.restraint.limit(count) {
            let angle = TAU * (index as f32 + self.random.f32()) / count as f32;
            let outwards = Vec2::from_angle(angle);
            self.launch(spray, at + outwards * 4.0, outwards);
        }
    }

    /// Sprays roughly one way.
    pub fn fan(&mut self, spray: Spray, count: u32, at: Vec2, towards: Vec2) {
        for _ in 0..self.restraint.limit(count) {
            let aside = Vec2::from_angle(FAN_SPREAD * (2.0 * self.random.f32() - 1.0));
            self.launch(spray, at, aside.rotate(towards.normalize_or_zero()));
        }
    }

    /// Sprays along the ground, to both sides.
    pub fn skirt(&mut self, spray: Spray, count: u32, at: Vec2) {
        for side in [-1.0, 1.0].into_iter().cycle().take(self.restraint.limit(count) as usize) {
            self.launch(spray, at + Vec2::X * side * 4.0, Vec2::X * side);
        }
    }

    /// Sprays exactly one way.
    pub fn shoot(&mut self, spray: Spray, at: Vec2, towards: Vec2) {
        self.launch(spray, at, towards.normalize_or_zero());
    }

    /// Sprays from all over an area, roughly one way.
    pub fn strew(&mut self, spray: Spray, count: u32, area: Rect, towards: Vec2) {
        for _ in 0..self.restraint.limit(count) {
            let at = self.somewhere_in(area);
            self.fan(spray, 1, at, towards);
        }
    }

    /// Sparks that are drawn in from all around.
    pub fn gather(&mut self, colour: u32, count: u32, at: Vec2, radius: f32) {
        let spray =
            Spray { look: Look::Streak(colour), speed: radius * 6.0, gravity: 0.0, seconds: 0.25 };
        for _ in 0..self.restraint.limit(count) {
            let outwards = Vec2::from_angle(TAU * self.random.f32());
            self.launch(spray, at + outwards * radius, -outwards);
        }
    }

    /// Plays a row of `blasts`.
    pub fn blast(&mut self, row: &'static str, at: Vec2) {
        let seconds = if row == "spark" { 0.2 } else { 0.38 };
        self.stand(Look::Blast(row), at, seconds);
    }

    pub fn stand(&mut self, look: Look, at: Vec2, seconds: f32) {
        self.launch(Spray { look, speed: 0.0, gravity: 0.0, seconds }, at, Vec2::ZERO);
    }

    /// What `spray` starts shows only after `seconds`.
    pub fn after(&mut self, seconds: f32, spray: impl FnOnce(&mut Self)) {
        self.delay_seconds += seconds;
        spray(self);
        self.delay_seconds = (self.delay_seconds - seconds).max(0.0);
    }

    pub fn somewhere_in(&mut self, area: Rect) -> Vec2 {
        area.point() + area.size() * vec2(self.random.f32(), self.random.f32())
    }

    pub fn ring(&mut self, at: Vec2, radius: f32, colour: u32) {
        self.place(Look::Ring { radius, colour }, at, radius);
    }

    pub fn flash(&mut self, at: Vec2, radius: f32, colour: u32) {
        self.place(Look::Flash { radius, colour }, at, radius);
    }

    pub fn chance(&mut self, odds: f32) -> bool {
        self.random.f32() < odds
    }

    pub fn update(&mut self, scene: &Scene, seconds: f32) {
        self.restraint = Restraint::of(scene);
        let kept = SPEED_KEPT.powf(seconds);
        self.live.retain_mut(|particle| {
            if particle.age >= 0.0 {
                particle.velocity =
                    particle.velocity * kept + Vec2::Y * particle.spray.gravity * seconds;
                particle.fly(scene, seconds);
            }
            particle.age += seconds / particle.spray.seconds;
            particle.age < 1.0
        });
    }

    /// The spark of a hit is in front of the heroes, and all else behind them.
    pub fn draw(&self, art: &Art, in_front: bool) {
        let is_in_front = |particle: &Particle| matches!(particle.spray.look, Look::Blast("spark"));
        self.born().filter(|it| is_in_front(it) == in_front).for_each(|it| it.draw(art));
    }

    pub fn glows(&self) -> impl Iterator<Item = Glow> {
        self.born().filter_map(|particle| {
            let Look::Flash { radius, colour } = particle.spray.look else { return None };
            let strength = 1.8 * (1.0 - particle.age).powi(2);
            Some(Glow::new(particle.at, radius, colour, strength).with_halo(radius / 2.0))
        })
    }

    fn born(&self) -> impl Iterator<Item = &Particle> {
        self.live.iter().filter(|particle| particle.age >= 0.0)
    }

    /// Something that stays where it is, and lasts the longer the larger it is.
    fn place(&mut self, look: Look, at: Vec2, radius: f32) {
        self.stand(look, at, 0.25 + radius / 200.0);
    }

    fn launch(&mut self, spray: Spray, at: Vec2, direction: Vec2) {
        let Some(mut spray) = self.restraint.soften(spray) else { return };
        if self.live.len() < MOST_PARTICLES {
            let velocity = direction * spray.speed * (0.4 + 0.6 * self.random.f32());
            spray.seconds *= 0.8 + 0.4 * self.random.f32();
            let variant = self.random.u32(..16);
            let age = -self.delay_seconds / spray.seconds;
            self.live.push(Particle { spray, at, velocity, age, variant });
        }
    }
}

impl Particle {
    /// Debris bounces, and a bubble ends with the water.
    fn fly(&mut self, scene: &Scene, seconds: f32) {
        let next = self.at + self.velocity * seconds;
        let ground = || {
            let mut grounds = scene
                .state
                .running_rooms()
                .map(|room| scene.state.ground(&scene.content.world, room));
            grounds.find(|ground| ground.painted.bounds().touches(pixel_at(next)))
        };
        match self.spray.look {
            Look::Bubble if !ground().is_some_and(|ground| ground.is_wet(pixel_at(next))) => {
                self.age = 1.0
            }
            Look::Debris(_) | Look::Leaf
                if ground().is_some_and(|ground| ground.at(pixel_at(next)).is_solid()) =>
            {
                self.velocity *= BOUNCE;
            }
            _ => self.at = next,
        }
    }
}
