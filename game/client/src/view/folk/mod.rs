//! People and critters. A kind's name is also its sheet's, and its row comes from what it is doing.

mod tidings;

pub use tidings::draw_tidings;

use super::foes::{body_of, ticks_of};
use super::light::Glow;
use super::{Shot, TICKS_PER_SECOND};
use macroquad::prelude::*;
use wishfall_sim::{Behaviour, Doing, Entity};

/// Coming out is quicker, since they walk off at once.
const GOING_IN_SECONDS: f32 = 0.6;
const COMING_OUT_SECONDS: f32 = 0.2;
const DOORSTEP: f32 = 4.0;
const STEPS_PER_SECOND: f32 = 7.0;
const TREMBLE_TICKS: u16 = 3;
/// Who carries a light, where from their feet as they face right, and of what colour.
const LIGHTS: [(&str, Vec2, u32); 5] = [
    ("elder", vec2(-1.0, -30.0), 0xFFB050),
    ("lamplighter", vec2(9.0, -38.0), 0xFFB050),
    ("miner", vec2(4.0, -21.0), 0xFFF0B0),
    ("pedlar", vec2(8.0, -5.0), 0x70D8FF),
    ("glowbug", vec2(-4.0, -6.0), 0xC0F060),
];

/// `seconds_switched` count from when they last went in or came out.
pub fn draw(shot: &Shot, someone: &Entity, seconds_switched: f32) {
    let (scene, presence) = (shot.scene, presence(someone, seconds_switched));
    if presence <= 0.0 {
        return;
    }
    let kind = &scene.content.world[someone.kind];
    let is_person = matches!(kind.behaviour, Behaviour::Person { .. });
    let (mut feet, mut side) = (scene.feet_of(someone), someone.facing() as f32);
    // No two beat time together.
    let stagger = f32::from(someone.placement_id().index % 64 * 17);
    let (row, ticks) = match someone.doing() {
        Doing::Indoors if is_person => {
            // Seen from behind, one step is the other's mirror image.
            side = if (seconds_switched * STEPS_PER_SECOND) as u32 % 2 == 1 { -1.0 } else { 1.0 };
            ("leave", 0.0)
        }
        Doing::Standing | Doing::Indoors => ("idle", shot.shimmer * TICKS_PER_SECOND + stagger),
        Doing::Walking => ("walk", ticks_of(scene) + stagger),
        Doing::Talking => ("talk", ticks_of(scene)),
        Doing::Cowering if scene.reduced_motion => ("cower", 0.0),
        Doing::Cowering => {
            feet.x += f32::from(someone.timer.0 / TREMBLE_TICKS % 2);
            ("cower", ticks_of(scene))
        }
    };
    feet.y -= DOORSTEP * (1.0 - presence);
    // They darken in the doorway before they fade.
    let tint = Color::new(presence, presence, presence, (3.0 * presence).min(1.0));
    scene.art.animation(&kind.name, row).at(ticks).draw_scaled(feet, vec2(side, 1.0), tint);
}

pub fn glow(shot: &Shot, someone: &Entity, seconds_switched: f32, flicker: f32) -> Option<Glow> {
    let (scene, presence) = (shot.scene, presence(someone, seconds_switched));
    let name = &scene.content.world[someone.kind].name;
    let light = LIGHTS.iter().find(|(bearer, ..)| bearer == name);
    (presence > 0.0).then(|| match light.filter(|_| someone.doing() != Doing::Cowering) {
        Some(&(_, from_feet, colour)) => {
            let at = scene.feet_of(someone) + from_feet * vec2(someone.facing() as f32, 1.0);
            let radius = 44.0 + 24.0 * shot.dusk.0;
            Glow::new(at, radius, colour, presence * flicker).with_halo(radius / 4.0)
        }
        // Enough to set them off from a dark wall.
        None => Glow::new(body_of(scene, someone).center(), 36.0, 0xFFD8A8, 0.35 * presence),
    })
}

/// From 0 indoors to 1 outside.
fn presence(someone: &Entity, seconds_switched: f32) -> f32 {
    if someone.doing() == Doing::Indoors {
        (1.0 - seconds_switched / GOING_IN_SECONDS).max(0.0)
    } else {
        (seconds_switched / COMING_OUT_SECONDS).min(1.0)
    }
}
