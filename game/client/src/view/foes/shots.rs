//! Orbs and bolts.

use super::{DANGER, body_of, ice};
use crate::view::Shot;
use crate::view::heading::{HEADINGS, row_towards, speed_of};
use crate::view::light::Glow;
use macroquad::prelude::*;
use wishfall_sim::{Behaviour, Entity};

pub const TURNED: u32 = 0x60F8C8;

pub fn draw(shot: &Shot) {
    let scene = shot.scene;
    for (entity, freezes) in shown(shot) {
        let speed = speed_of(entity.body.velocity);
        let row = match (freezes, entity.is_on()) {
            (true, _) => row_towards(speed, HEADINGS),
            (false, true) => "turned",
            (false, false) => "hostile",
        };
        let animation = scene.art.animation(&scene.content.world[entity.kind].name, row);
        let ticks = if scene.reduced_flashing { 0 } else { entity.timer.0 };
        let scale = vec2(speed.x.signum(), 1.0);
        animation.at(ticks.into()).draw_scaled(scene.feet_of(entity), scale, WHITE);
    }
}

pub fn glows(shot: &Shot) -> impl Iterator<Item = Glow> {
    shown(shot).map(|(entity, freezes)| {
        let middle = body_of(shot.scene, entity).center();
        Glow::new(middle, 52.0, colour_of(entity, freezes), 1.2).with_halo(20.0)
    })
}

pub fn colour_of(entity: &Entity, freezes: bool) -> u32 {
    match (freezes, entity.is_on()) {
        (true, _) => ice::COLOUR,
        (false, true) => TURNED,
        (false, false) => DANGER,
    }
}

/// Each with whether it freezes. Those of a room that has gone to sleep would hang in the air.
fn shown<'s>(shot: &'s Shot) -> impl Iterator<Item = (&'s Entity, bool)> {
    shot.scene.state.live_entities().filter_map(|entity| {
        match shot.scene.content.world[entity.kind].behaviour {
            Behaviour::Shot { force, .. } => Some((entity, force == wishfall_sim::Force::Frost)),
            _ => None,
        }
    })
}
