//! Shows which door a plate or lock drives: a dotted arc while a hero is near it, and motes that
//! stream along the arc while it is on.

use super::door;
use crate::art::Art;
use crate::view::{Shot, place_of};
use macroquad::prelude::*;
use wishfall_sim::{Behaviour, Entity, World};

/// The blue of a pressed plate and of a lit housing.
pub const SIGNAL_COLOUR: u32 = 0x70F0FF;

/// The hint begins to show when a hero is this near.
const HINT_RANGE: f32 = 72.0;
const DOT_SPACING: f32 = 7.0;
/// Pixels a second. The first mote must get there about when the door starts to move.
const HINT_SPEED: f32 = 12.0;
const STREAM_SPEED: f32 = 70.0;
const FRONT_SPEED: f32 = 600.0;
/// A lock stays on for good, so its stream fades after this long.
const LOCK_STREAM_SECONDS: f32 = 3.0;
/// How high an arc is, for its length.
const BOW: f32 = 0.2;

/// The housing of each door that hears `sender`.
pub fn doors_driven_by(world: &World, sender: &Entity) -> impl Iterator<Item = Vec2> {
    let signal = sender.placement(world).signal;
    let doors = world[sender.room].placements.iter().filter(move |placed| {
        matches!(world[placed.kind].behaviour, Behaviour::Door { .. })
            && placed.signal.0 & signal.0 != 0
    });
    doors.map(door::housing)
}

pub fn draw(shot: &Shot, sender: &Entity, seconds_switched: f32) {
    let (art, world) = (shot.scene.art, &shot.scene.content.world);
    let from = place_of(sender.body.at) - Vec2::Y * 6.0;
    let strength = match world[sender.kind].behaviour {
        _ if !sender.is_on() => {
            let nearest = shot.scene.heroes.map(|feet| feet.distance(from));
            (2.0 - 2.0 * nearest[0].min(nearest[1]) / HINT_RANGE).min(1.0) * 0.6
        }
        Behaviour::Lock { .. } => (LOCK_STREAM_SECONDS - seconds_switched).min(1.0),
        _ => 1.0,
    };
    if strength <= 0.0 {
        return;
    }
    let colour = Color::from_hex(SIGNAL_COLOUR).with_alpha(strength);
    let (speed, spacing) =
        if sender.is_on() { (STREAM_SPEED, 2.0 * DOT_SPACING) } else { (HINT_SPEED, DOT_SPACING) };
    for to in doors_driven_by(world, sender) {
        let length = from.distance(to);
        let along = |gone: f32| {
            let share = gone / length;
            (from.lerp(to, share) - Vec2::Y * 4.0 * BOW * gone * (1.0 - share)).round()
        };
        let end = if sender.is_on() { length.min(seconds_switched * FRONT_SPEED) } else { length };
        let mut gone = shot.clock * speed % spacing;
        while gone < end {
            let at = along(gone);
            if sender.is_on() {
                draw_mote(art, at, colour);
            } else {
                art.fill(Rect::new(at.x, at.y, 1.0, 1.0), colour);
            }
            gone += spacing;
        }
    }
}

fn draw_mote(art: &Art, at: Vec2, colour: Color) {
    art.fill(Rect::new(at.x - 2.0, at.y - 2.0, 5.0, 5.0), colour.with_alpha(colour.a * 0.15));
    art.fill(Rect::new(at.x - 1.0, at.y, 3.0, 1.0), colour);
    art.fill(Rect::new(at.x, at.y - 1.0, 1.0, 3.0), colour);
    art.fill(Rect::new(at.x, at.y, 1.0, 1.0), WHITE.with_alpha(colour.a));
}
