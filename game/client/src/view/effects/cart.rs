//! Effects of the mine cart.

use super::particles::{Particles, Spray};
use super::sprays::*;
use super::trails::Emitter;
use crate::view::foes::{body_at, body_of};
use crate::view::heading::speed_of;
use crate::view::things::cart::{AXLES, CHIMNEY, point_of};
use crate::view::{Scene, grown, place_of};
use macroquad::prelude::*;
use wishfall_sim::{Entity, Event, EventKind, Source, Status};

pub fn present(particles: &mut Particles, scene: &Scene, event: Event) {
    let (Source::Entity(slot), Some(kind)) = (event.source, event.thing) else { return };
    let (cart, feet) = (&scene.state.entities[usize::from(slot)], place_of(event.at));
    let (body, ahead) = (body_at(scene, kind, feet), Vec2::X * cart.facing() as f32);
    let wheels = AXLES.map(|axle| feet + ahead * axle.x);
    match event.kind {
        EventKind::CartRolled if !scene.reduced_motion => {
            particles.fan(DUST, 1, wheels[0], UP * 0.3 - ahead);
        }
        EventKind::CartHopped => wheels.into_iter().for_each(|at| particles.skirt(DUST, 2, at)),
        EventKind::CartLanded => {
            particles.skirt(Spray { speed: 140.0, ..DUST }, 6, feet);
            wheels.into_iter().for_each(|at| particles.fan(CINDERS, 6, at, UP - ahead));
            particles.flash(feet, 60.0, GOLDEN);
        }
        EventKind::CartCrashed => {
            let nose = body.center() + ahead * body.w / 2.0;
            particles.blast("grit", nose);
            particles.blast("spark", nose);
            particles.fan(Spray { speed: 260.0, ..CINDERS }, 12, nose, UP - ahead);
            particles.flash(nose, 80.0, GOLDEN);
        }
        EventKind::FuelSpent => {
            for cough in 0..3 {
                let at = point_of(scene, cart, CHIMNEY);
                particles.after(0.15 * cough as f32, |it| it.fan(SOOT, 3, at, UP));
            }
        }
        EventKind::Refuelled => {
            let above = Rect::new(feet.x - 8.0, body.y - 4.0, 16.0, 4.0);
            particles.strew(Spray { speed: 40.0, seconds: 0.25, ..CHIPS }, 10, above, -UP);
            particles.ring(body.center(), 26.0, FLAME);
            particles.fan(sparks(FLAME), 12, body.center(), UP);
            particles.flash(body.center(), 90.0, FLAME);
        }
        _ => {}
    }
}

/// Smoke while it burns fuel, and sparks while it is fast enough to ram.
pub fn follow(emitter: &mut Emitter, scene: &Scene, cart: &Entity) {
    let speed = speed_of(cart.body.velocity);
    let back = Vec2::X * -speed.x.signum();
    if cart.status.contains(Status::BUSY) {
        emitter.emit_at(26.0, SOOT, point_of(scene, cart, CHIMNEY), UP);
    }
    if cart.body.velocity.x.abs() >= scene.content.world.tuning.cart.rams_above {
        emitter.emit(40.0, FEATHERS, grown(body_of(scene, cart), 2.0), back);
        for axle in AXLES.into_iter().filter(|_| speed.y.abs() < 0.5) {
            let rail = point_of(scene, cart, axle.with_y(-1.0));
            emitter.emit_at(55.0, Spray { speed: 260.0, ..CINDERS }, rail, back + UP * 0.8);
            emitter.emit_at(
                55.0,
                Spray { gravity: 200.0, seconds: 0.35, ..sparks(FLAME) },
                rail,
                UP,
            );
        }
    }
}
