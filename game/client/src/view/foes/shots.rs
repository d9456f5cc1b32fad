//! Orbs, bolts and embers.

use super::{DANGER, body_of, ice};
use crate::view::Shot;
use crate::view::heading::{HEADINGS, row_towards, speed_of};
use crate::view::light::Glow;
use macroquad::prelude::*;
use wishfall_sim::{Behaviour, Entity, Force};

pub const TURNED: u32 = 0x60F8C8;
const EMBER: u32 = 0xFF9C40;

pub fn draw(shot: &Shot) {
    let scene = shot.scene;
    for (entity, force) in shown(shot) {
        let speed = speed_of(entity.body.velocity);
        let row = match (force, entity.is_on()) {
            (Force::Frost | Force::Fire, _) => row_towards(speed, HEADINGS),
            (_, true) => "turned",
            (_, false) => "hostile",
        };
        let animation = scene.art.animation(&scene.content.world[entity.kind].name, row);
        let ticks = if scene.reduced_flashing { 0 } else { entity.timer.0 };
        let scale = vec2(speed.x.signum(), 1.0);
        animation.at(ticks.into()).draw_scaled(scene.feet_of(entity), scale, WHITE);
    }
}

pub fn glows(shot: &Shot) -> impl Iterator<Item = Glow> {
    shown(shot).map(|(entity, force)| {
        let middle = body_of(shot.scene, entity).center();
        // An ember is also a flare to see by.
        let radius = if force == Force::Fire { 104.0 } else { 52.0 };
        Glow::new(middle, radius, colour_of(entity, force), 1.2).with_halo(20.0)
    })
}

pub fn colour_of(entity: &Entity, force: Force) -> u32 {
    match (force, entity.is_on()) {
        (Force::Frost, _) => ice::COLOUR,
        (Force::Fire, _) => EMBER,
        (_, true) => TURNED,
        (_, false) => DANGER,
    }
}

/// Those of a room that has gone to sleep would hang in the air.
fn shown<'s>(shot: &'s Shot) -> impl Iterator<Item = (&'s Entity, Force)> {
    shot.scene.state.live_entities().filter_map(|entity| {
        match shot.scene.content.world[entity.kind].behaviour {
            Behaviour::Shot { force, .. } => Some((entity, force)),
            _ => None,
        }
    })
}
