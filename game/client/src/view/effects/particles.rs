//! Short-lived specks, puffs, rings and flashes.

use crate::art::Art;
use crate::view::Scene;
use crate::view::light::Glow;
use macroquad::prelude::*;
use std::f32::consts::TAU;

/// Past this many, new ones are dropped: they would only be noise.
const MOST_PARTICLES: usize = 600;
/// The share of its speed that a particle keeps after a second.
const SPEED_KEPT: f32 = 0.04;
/// How far to each side of its direction a fan spreads, in radians.
const FAN_SPREAD: f32 = 0.75;
/// A streak is as long as the way that it goes in this time.
const STREAK_SECONDS: f32 = 0.07;
/// A larger ring breaks up into dots.
const MOST_RING_DOTS: f32 = 200.0;
const LARGEST_STILL_RING: f32 = 18.0;
const SPARKLE_COLOUR: u32 = 0xFFF0A0;
pub const PUFF_MIDDLE_TO_ANCHOR: Vec2 = vec2(0.0, 8.0);

/// Colours are written as `0xRRGGBB`.
#[derive(Clone, Copy)]
pub enum Look {
    Dust,
    Sparkle,
    Chip,
    Spark(u32),
    Streak(u32),
    Ring { radius: f32, colour: u32 },
    StillRing { radius: f32, colour: u32 },
    Flash { radius: f32, colour: u32 },
}

/// A kind of particle and how it flies, in pixels and seconds.
#[derive(Clone, Copy)]
pub struct Spray {
    pub look: Look,
    pub speed: f32,
    pub gravity: f32,
    pub seconds: f32,
}

struct Particle {
    spray: Spray,
    at: Vec2,
    velocity: Vec2,
    /// From 0 at birth to 1 at the end.
    age: f32,
    variant: u32,
}

/// What the player has asked to be spared.
#[derive(Clone, Copy, Default)]
pub struct Restraint {
    /// A spray is then one particle that stays in place, and a ring is small and does not grow.
    motion: bool,
    /// There are then no flashes, and sparkles are plain sparks.
    flashing: bool,
}

impl Restraint {
    pub fn of(scene: &Scene) -> Self {
        Self { motion: scene.reduced_motion, flashing: scene.reduced_flashing }
    }

    fn limit(self, count: u32) -> u32 {
        if self.motion { count.min(1) } else { count }
    }

    fn soften(self, spray: Spray) -> Option<Spray> {
        let look = match spray.look {
            Look::Flash { .. } if self.flashing => return None,
            Look::Sparkle if self.flashing => Look::Spark(SPARKLE_COLOUR),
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
    random: fastrand::Rng,
}

impl Default for Particles {
    fn default() -> Self {
        Self {
            restraint: Restraint::default(),
            live: Vec::new(),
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

    pub fn ring(&mut self, at: Vec2, radius: f32, colour: u32) {
        self.place(Look::Ring { radius, colour }, at, radius);
    }

    pub fn flash(&mut self, at: Vec2, radius: f32, colour: u32) {
        self.place(Look::Flash { radius, colour }, at, radius);
    }

    pub fn chance(&mut self, odds: f32) -> bool {
        self.random.f32() < odds
    }

    pub fn update(&mut self, seconds: f32) {
        let kept = SPEED_KEPT.powf(seconds);
        self.live.retain_mut(|particle| {
            particle.velocity =
                particle.velocity * kept + Vec2::Y * particle.spray.gravity * seconds;
            particle.at += particle.velocity * seconds;
            particle.age += seconds / particle.spray.seconds;
            particle.age < 1.0
        });
    }

    pub fn draw(&self, art: &Art) {
        self.live.iter().for_each(|particle| particle.draw(art));
    }

    pub fn glows(&self) -> impl Iterator<Item = Glow> {
        self.live.iter().filter_map(|particle| {
            let Look::Flash { radius, colour } = particle.spray.look else { return None };
            let strength = 1.8 * (1.0 - particle.age).powi(2);
            Some(Glow::new(particle.at, radius, colour, strength).with_halo(radius / 2.0))
        })
    }

    /// Something that stays where it is, and lasts the longer the larger it is.
    fn place(&mut self, look: Look, at: Vec2, radius: f32) {
        let spray = Spray { look, speed: 0.0, gravity: 0.0, seconds: 0.25 + radius / 200.0 };
        self.launch(spray, at, Vec2::ZERO);
    }

    fn launch(&mut self, spray: Spray, at: Vec2, direction: Vec2) {
        let Some(mut spray) = self.restraint.soften(spray) else { return };
        if self.live.len() < MOST_PARTICLES {
            let velocity = direction * spray.speed * (0.4 + 0.6 * self.random.f32());
            spray.seconds *= 0.8 + 0.4 * self.random.f32();
            let variant = self.random.u32(..16);
            self.live.push(Particle { spray, at, velocity, age: 0.0, variant });
        }
    }
}

impl Particle {
    fn draw(&self, art: &Art) {
        let fading = |colour| Color::from_hex(colour).with_alpha((2.0 - 2.0 * self.age).min(1.0));
        let puff = |name| art.animation("puffs", name);
        let played = |name| puff(name).at(self.age * puff(name).length_in_ticks());
        let centred = self.at + PUFF_MIDDLE_TO_ANCHOR;
        match self.spray.look {
            Look::Dust => played("dust").draw_scaled(self.at, Vec2::ONE, WHITE.with_alpha(0.8)),
            Look::Sparkle => played("sparkle").draw(centred),
            Look::Chip => puff("chip").frame(self.variant).draw(centred),
            Look::Spark(colour) => {
                let is_large = self.age < 0.5 && self.variant.is_multiple_of(2);
                speck(art, self.at, if is_large { 2.0 } else { 1.0 }, fading(colour));
            }
            Look::Streak(colour) => {
                let tail = -self.velocity * STREAK_SECONDS;
                streak(art, self.at, tail, fading(colour));
            }
            Look::Ring { radius, colour } => {
                let radius = radius * (1.0 - (1.0 - self.age).powi(3));
                let side = if self.age < 0.3 { 2.0 } else { 1.0 };
                circle(art, self.at, radius, side, fading(colour));
            }
            Look::StillRing { radius, colour } => circle(art, self.at, radius, 1.0, fading(colour)),
            Look::Flash { .. } => {}
        }
    }
}

fn circle(art: &Art, middle: Vec2, radius: f32, side: f32, colour: Color) {
    let dots = (radius * TAU).min(MOST_RING_DOTS) as u32;
    for dot in 0..dots {
        let outwards = Vec2::from_angle(TAU * dot as f32 / dots as f32);
        speck(art, middle + outwards * radius, side, colour);
    }
}

pub fn speck(art: &Art, at: Vec2, side: f32, colour: Color) {
    art.fill(Rect::new(at.x.round(), at.y.round(), side, side), colour);
}

/// A line of pixels that fades from `head` along `tail`.
pub fn streak(art: &Art, head: Vec2, tail: Vec2, colour: Color) {
    let pixels = tail.abs().max_element().ceil();
    for pixel in 0..pixels as u32 {
        let share = pixel as f32 / pixels;
        speck(art, head + tail * share, 1.0, colour.with_alpha(colour.a * (1.0 - share)));
    }
}
