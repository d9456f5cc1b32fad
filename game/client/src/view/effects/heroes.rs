//! Effects of how the heroes move, and of what befalls them.

use super::look::Look;
use super::particles::{Particles, Spray};
use super::sprays::*;
use crate::view::water::{SPRAY_COLOUR, surface_near};
use crate::view::{Scene, place_of};
use macroquad::prelude::*;
use wishfall_sim::{Condition, Event, EventKind, Hero};

pub fn present(particles: &mut Particles, scene: &Scene, hero: Hero, event: Event) {
    let (me, feet) = (&scene.state[hero], place_of(event.at));
    let (middle, ahead) = (feet + super::CHEST_HEIGHT, Vec2::X * me.facing() as f32);
    let surface = || surface_near(&scene.content.world, feet);
    match event.kind {
        // Water raises no dust.
        EventKind::Jumped | EventKind::Landed | EventKind::Flapped | EventKind::StoneLanded
            if me.is(Condition::SWIMMING) =>
        {
            particles.burst(BUBBLES, 4, feet)
        }
        EventKind::Jumped | EventKind::Landed if me.is(Condition::WADING) => {}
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
            particles.ring(middle, 24.0, GOLDEN);
            particles.burst(sparks(GOLDEN), 10, middle);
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
        EventKind::Stepped if scene.reduced_motion => {}
        EventKind::Stepped => particles.fan(
            Spray { speed: 25.0, seconds: 0.22, ..DUST },
            1,
            feet - ahead * 4.0,
            -ahead,
        ),
        EventKind::Waded => particles.fan(DROPLETS, 5, surface() + ahead * 5.0, UP + ahead * 0.5),
        EventKind::Splashed => {
            particles.fan(Spray { speed: 190.0, seconds: 0.55, ..DROPLETS }, 16, surface(), UP);
            if me.is(Condition::WADING) {
                particles.fan(Spray { speed: 160.0, ..BUBBLES }, 8, surface() - UP * 8.0, -UP);
            }
            for side in [Vec2::X, Vec2::NEG_X] {
                let jets = Spray { look: Look::Streak(SPRAY_COLOUR), speed: 170.0, ..DROPLETS };
                particles.fan(jets, 5, surface() + side * 6.0, UP + side * 0.4);
            }
        }
        EventKind::Stroked => particles.burst(BUBBLES, 3, middle - ahead * 12.0),
        EventKind::Leapt => {
            particles.stand(Look::Plume, surface(), 0.45);
            particles.fan(Spray { speed: 330.0, seconds: 0.7, ..DROPLETS }, 14, surface(), UP);
        }
        EventKind::Stomped => {
            particles.skirt(streaks(STARLIGHT, 170.0), 4, feet);
            particles.ring(feet, 13.0, STARLIGHT);
        }
        EventKind::Pinged => {
            particles.ring(feet, 14.0, colour_of(hero));
            particles.ring(feet, 30.0, colour_of(hero));
        }
        _ => present_fortune(particles, event.kind, hero, feet),
    }
}

/// Harm, healing, and comings and goings.
fn present_fortune(particles: &mut Particles, kind: EventKind, hero: Hero, feet: Vec2) {
    let middle = feet + super::CHEST_HEIGHT;
    let rising = |colour| Spray { speed: 60.0, gravity: -110.0, ..sparks(colour) };
    match kind {
        EventKind::Hurt => {
            particles.blast("spark", middle);
            particles.burst(streaks(PAIN, 220.0), 12, middle);
        }
        EventKind::Downed => {
            particles.ring(middle, 44.0, PAIN);
            particles.burst(Spray { look: Look::Debris("star"), ..PEBBLES }, 5, middle);
            particles.flash(middle, 90.0, PAIN);
        }
        EventKind::Healed => {
            particles.ring(middle, 20.0, HEALTH);
            particles.burst(rising(HEALTH), 14, middle);
            particles.flash(middle, 60.0, HEALTH);
        }
        EventKind::Revived => {
            particles.ring(middle, 38.0, HEALTH);
            particles.after(0.12, |particles| particles.ring(middle, 26.0, GOLDEN));
            particles.fan(Spray { speed: 150.0, ..SPARKLES }, 8, feet, UP);
            particles.burst(rising(HEALTH), 22, middle);
            particles.flash(middle, 110.0, HEALTH);
        }
        EventKind::Boarded | EventKind::Alighted => particles.skirt(DUST, 4, middle),
        EventKind::Travelled => {
            particles.gather(FLAME, 16, middle, 40.0);
            present_fortune(particles, EventKind::Recalled, hero, feet);
        }
        EventKind::Recalled => {
            particles.ring(middle, 28.0, FLAME);
            particles.fan(SPARKLES, 6, feet, UP);
            particles.fan(sparks(FLAME), 16, feet, UP);
            particles.flash(middle, 80.0, FLAME);
        }
        EventKind::Entered => {
            particles.ring(middle, 24.0, colour_of(hero));
            particles.skirt(Spray { speed: 110.0, ..DUST }, 4, feet);
            particles.burst(rising(colour_of(hero)), 14, middle);
        }
        EventKind::Rested => {
            particles.ring(middle, 70.0, FLAME);
            for beat in 0..8 {
                particles.after(0.25 * beat as f32, |particles| {
                    particles.burst(Spray { seconds: 1.4, ..rising(FLAME) }, 5, middle);
                });
            }
        }
        _ => {}
    }
}

/// Where a hero stood before a recall, a journey or an entrance.
pub fn vanish(particles: &mut Particles, hero: Hero, feet: Vec2) {
    particles.blast("smoke", feet + super::CHEST_HEIGHT);
    particles.fan(sparks(colour_of(hero)), 10, feet, UP);
}
