//! Effects of the Lodestone's pull and fling. Its hold is drawn with Gable.

use super::particles::{Particles, Spray};
use super::sprays::*;
use super::trails::Emitter;
use crate::view::foes::{body_at, body_of};
use crate::view::heading::{speed_of, way_of};
use crate::view::heroes::POLES;
use crate::view::{Scene, place_of};
use macroquad::prelude::*;
use wishfall_sim::{Entity, Event, EventKind, Hero, Relic, Source};

/// A pull that finds nothing shows its reach as so many rings.
const RIPPLES: u32 = 6;

pub fn present(particles: &mut Particles, scene: &Scene, event: Event) {
    let (gable, feet) = (&scene.state.gable, place_of(event.at));
    let body = event.thing.map(|kind| body_at(scene, kind, feet));
    let middle = body.map_or(feet + super::CHEST_HEIGHT, |body| body.center());
    let aim = way_of(gable.hand.aim);
    let is_pulling =
        event.source == Source::Hero(Hero::Gable) && gable.selected() == Some(Relic::Lodestone);
    match event.kind {
        EventKind::Attracted => {
            POLES.into_iter().for_each(|colour| particles.gather(colour, 6, middle, 24.0));
            particles.flash(middle, 56.0, POLES[1]);
        }
        EventKind::Flung => {
            particles.ring(middle, 22.0, POLES[0]);
            POLES.into_iter().for_each(|it| particles.fan(streaks(it, 320.0), 5, middle, aim));
            particles.flash(middle, 56.0, POLES[0]);
        }
        EventKind::Released => {
            particles.burst(Spray { seconds: 0.3, ..sparks(POLES[1]) }, 8, middle)
        }
        EventKind::Fumbled if is_pulling => {
            let reach = scene.content.world.tuning.relics.lodestone.reach as f32;
            for ripple in 0..RIPPLES {
                let at = middle + aim * reach * (1.0 - ripple as f32 / RIPPLES as f32);
                let colour = POLES[ripple as usize % 2];
                particles.after(0.025 * ripple as f32, |it| it.ring(at, 7.0, colour));
            }
        }
        _ => {}
    }
}

/// What flies fast enough to hurt leaves streaks.
pub fn follow(emitter: &mut Emitter, scene: &Scene, thing: &Entity) {
    let harmful = scene.content.world.tuning.relics.lodestone.hurts_above;
    if thing.is_airborne() && thing.body.velocity.length() >= harmful {
        emitter.emit(55.0, FEATHERS, body_of(scene, thing), -speed_of(thing.body.velocity));
    }
}
