//! Levers and pinwheels, and the dial that shows how long anything will stay on.

use crate::art::{Art, Sprite};
use crate::view::chance::wind;
use crate::view::{Shot, TICKS_PER_SECOND, place_of};
use macroquad::prelude::*;
use wishfall_sim::{Behaviour, Entity, World};

const PULL_SECONDS: f32 = 0.12;
/// A running lever creeps back by this share of its throw.
const CREEP: f32 = 0.7;
const DIAL_ABOVE: f32 = 13.0;
const FLAME_HEIGHT: f32 = 12.0;
/// In its last seconds the dial rattles.
const ALARM_SECONDS: f32 = 1.5;

/// The share of its time that a thing has left. `None` if it is not timed.
pub fn time_left(world: &World, thing: &Entity) -> Option<f32> {
    let usual = match world[thing.kind].behaviour {
        Behaviour::Pinwheel { spins } => Some(spins),
        Behaviour::Chime { rings } => Some(rings),
        Behaviour::Lever | Behaviour::Brazier => None,
        _ => return None,
    };
    let whole = thing.placement(world).lasts.or(usual)?;
    Some((f32::from(thing.timer.0) / f32::from(whole.0)).min(1.0))
}

pub fn lever<'a>(shot: &Shot<'a>, lever: &Entity, seconds_switched: f32) -> Sprite<'a> {
    let world = &shot.scene.content.world;
    let (swung, left) = ((seconds_switched / PULL_SECONDS).min(1.0), time_left(world, lever));
    let held = 1.0 - CREEP * (1.0 - left.unwrap_or(1.0));
    let (name, share) =
        if lever.is_on() { ("on", swung * held) } else { ("off", (1.0 - swung) * held) };
    let throw = shot.scene.art.animation(&world[lever.kind].name, name);
    throw.at(share * throw.length_in_ticks())
}

pub fn pinwheel<'a>(shot: &Shot<'a>, pinwheel: &Entity) -> Sprite<'a> {
    let world = &shot.scene.content.world;
    let animation = |name| shot.scene.art.animation(&world[pinwheel.kind].name, name);
    if !pinwheel.is_on() {
        return animation("idle").at(8.5 + 1.3 * wind(pinwheel.body.at.x as f32, shot.clock));
    }
    // It slows as its time runs out, and ends where it rests.
    let left = time_left(world, pinwheel).unwrap_or(0.0);
    let to_go = f32::from(pinwheel.timer.0) * (0.12 + 0.36 * left);
    let spin = animation("spin");
    spin.at(if shot.scene.reduced_motion {
        0.0
    } else {
        (-to_go).rem_euclid(spin.length_in_ticks())
    })
}

pub fn draw_dial(shot: &Shot, thing: &Entity) {
    let world = &shot.scene.content.world;
    let Some(left) = time_left(world, thing) else { return };
    let is_alarmed = thing.is_on() && f32::from(thing.timer.0) < ALARM_SECONDS * TICKS_PER_SECOND;
    let rattle = f32::from(is_alarmed) * (shot.clock * 50.0).sin();
    let kind = &world[thing.kind];
    let flame = f32::from(kind.behaviour == Behaviour::Brazier) * FLAME_HEIGHT;
    let height = kind.size.height as f32 + flame + DIAL_ABOVE;
    dial(shot.scene.art, left).draw(place_of(thing.body.at) + vec2(rattle, -height));
}

/// It is empty only when nothing at all is `left`.
pub fn dial(art: &Art, left: f32) -> Sprite<'_> {
    let dial = art.animation("dial", "left");
    dial.frame((left * (dial.length_in_ticks() - 1.0)).ceil() as u32)
}
