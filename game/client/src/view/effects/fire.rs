//! Effects of braziers, fuses, kegs and embers.

use super::look::Look;
use super::particles::{Particles, Spray};
use super::sprays::*;
use super::trails::Emitter;
use crate::view::foes::body_at;
use crate::view::things::fire::{COALS, sparks_of, wick_burnt};
use crate::view::{Scene, area_of, grown, place_of};
use macroquad::prelude::*;
use std::f32::consts::TAU;
use wishfall_sim::{Behaviour, Entity, Event, EventKind, Source};

/// A blast is a ring of so many fireballs, each this wide, round one in the middle.
const FIREBALLS: u32 = 7;
const FIREBALL_RADIUS: f32 = 19.0;
const EMBERS: Spray = Spray { speed: 30.0, gravity: -60.0, seconds: 1.0, ..sparks(FLAME) };

/// Where each slot fizzed in the last frame. A fuse that is put out forgets how far it had burnt.
#[derive(Default)]
pub struct Fires(Vec<(usize, Vec2)>);

impl Fires {
    pub fn remember(&mut self, scene: &Scene) {
        let live = scene.state.entities.iter().enumerate().filter(|(_, thing)| thing.is_live());
        let sparks = live.flat_map(|(slot, thing)| {
            sparks_of(scene, thing).into_iter().map(move |at| (slot, at))
        });
        self.0 = sparks.collect();
    }

    pub fn present(&self, particles: &mut Particles, scene: &Scene, event: Event) {
        let (Source::Entity(slot), Some(kind)) = (event.source, event.thing) else { return };
        let (slot, world, feet) = (usize::from(slot), &scene.content.world, place_of(event.at));
        let (thing, middle) = (&scene.state.entities[slot], body_at(scene, kind, feet).center());
        match (event.kind, &world[kind].behaviour) {
            (EventKind::Ignited, Behaviour::Brazier) => {
                particles.ring(feet + COALS, 30.0, FLAME);
                particles.fan(Spray { speed: 150.0, ..EMBERS }, 18, feet + COALS, UP);
                particles.flash(feet + COALS, 170.0, FLAME);
            }
            (EventKind::Ignited, _) => {
                sparks_of(scene, thing).into_iter().for_each(|at| particles.burst(CINDERS, 8, at));
            }
            (EventKind::Doused, Behaviour::Brazier) => particles.fan(STEAM, 6, feet + COALS, UP),
            (EventKind::Doused, Behaviour::Shot { .. }) => particles.fan(STEAM, 4, middle, UP),
            (EventKind::Doused, _) => {
                for &(_, at) in self.0.iter().filter(|(fizzing, _)| *fizzing == slot) {
                    particles.fan(STEAM, 5, at, UP);
                }
            }
            (EventKind::KegBurst, _) => {
                explode(particles, middle, world.tuning.fire.blast_radius as f32);
            }
            (EventKind::Regrew, _) if thing.is_live() => {
                let glints = Spray { speed: 25.0, ..SPARKLES };
                particles.strew(glints, 4, area_of(thing.area(world)), UP);
            }
            _ => {}
        }
    }
}

/// The fire ends where the harm does.
fn explode(particles: &mut Particles, at: Vec2, radius: f32) {
    particles.stand(Look::Shock { radius, colour: STARLIGHT }, at, 0.22);
    particles.flash(at, 5.0 * radius, FLAME);
    particles.blast("fire", at);
    for ball in 0..FIREBALLS {
        let outwards = Vec2::from_angle(TAU * ball as f32 / FIREBALLS as f32);
        particles.after(0.02 * (1 + ball % 3) as f32, |particles| {
            particles.blast("fire", at + outwards * (radius - FIREBALL_RADIUS));
        });
    }
    particles.burst(Spray { seconds: 0.5, speed: 380.0, ..CINDERS }, 20, at);
    particles.fan(debris("pebble", 300.0), 8, at, UP);
    particles.after(0.2, |particles| {
        let within = grown(Rect::new(at.x, at.y, 0.0, 0.0), radius / 2.0);
        particles.strew(SOOT, 10, within, UP);
        particles.strew(EMBERS, 14, within, UP);
    });
}

pub fn follow(emitter: &mut Emitter, scene: &Scene, thing: &Entity) {
    let behaviour = &scene.content.world[thing.kind].behaviour;
    if *behaviour == Behaviour::Brazier && thing.is_on() {
        emitter.emit_at(6.0, EMBERS, place_of(thing.body.at) + COALS + UP * 10.0, UP);
    }
    for at in sparks_of(scene, thing) {
        let fury = if behaviour.is_keg() { 0.3 + wick_burnt(scene, thing) } else { 1.0 };
        emitter.emit_at(45.0 * fury, Spray { speed: 150.0 * fury, ..CINDERS }, at, UP);
        emitter.emit_at(7.0, SOOT, at, UP);
    }
}
