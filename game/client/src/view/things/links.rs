//! Shows which doors, lifts, winds, sun lamps and seals a switch drives: a dotted arc while a hero
//! is near it, and motes that stream along the arc while it is on. One that waits for several has a
//! lamp for each.

use super::{door, platform};
use crate::art::Art;
use crate::view::heading::along;
use crate::view::{Shot, area_of, place_of};
use macroquad::prelude::*;
use wishfall_sim::{Behaviour, Entity, Placement, World};

/// The blue of a pressed plate and of a lit housing.
pub const SIGNAL_COLOUR: u32 = 0x70F0FF;

/// The hint begins to show when a hero is this near.
const HINT_RANGE: f32 = 72.0;
const DOT_SPACING: f32 = 7.0;
/// Pixels a second. The first mote must get there about when the door starts to move.
const HINT_SPEED: f32 = 12.0;
const STREAM_SPEED: f32 = 70.0;
const FRONT_SPEED: f32 = 600.0;
/// The stream of what stays on for good fades after this long.
const LAST_STREAM_SECONDS: f32 = 3.0;
/// How high an arc is, for its length.
const BOW: f32 = 0.2;

const INSIDE_A_WIND: f32 = 8.0;
const SEAL_CROWN: Vec2 = vec2(0.0, -30.0);

const LAMP_SPACING: f32 = 7.0;
const MOST_LAMPS: usize = 8;
const LAMP_RIM: Color = Color::from_hex(0x24122E);
const LAMP_OFF: Color = Color::from_hex(0x8886A0);
/// For a foe that is still to be beaten.
const LAMP_GUARDED: Color = Color::from_hex(0xF0586C);

/// The socket of everything that hears `sender`.
pub fn doors_driven_by(world: &World, sender: &Entity) -> impl Iterator<Item = Vec2> {
    let signal = sender.placement(world).signal;
    let hearing =
        world[sender.room].placements.iter().filter(move |placed| placed.signal.0 & signal.0 != 0);
    hearing.filter_map(|placed| socket(world, placed))
}

/// Where a signal goes in: a door's housing, the start of a track, or where a wind comes from.
fn socket(world: &World, listener: &Placement) -> Option<Vec2> {
    match world[listener.kind].behaviour {
        Behaviour::Door { .. } => Some(door::housing(listener)),
        Behaviour::Platform { .. } | Behaviour::SunLamp => Some(platform::home(listener)),
        Behaviour::Seal => Some(place_of(listener.area.feet()) + SEAL_CROWN),
        Behaviour::Wind { .. } => {
            let area = area_of(listener.area);
            Some(area.center() - along(listener.way) * (area.size() / 2.0 - INSIDE_A_WIND))
        }
        _ => None,
    }
}

pub fn draw_lamps(shot: &Shot, listener: &Entity) {
    let (art, world) = (shot.scene.art, &shot.scene.content.world);
    let placed = listener.placement(world);
    let Some(socket) = socket(world, placed) else { return };
    let room = shot.rooms.iter().filter(|room| room.id == listener.room);
    let lamp = |(index, sender): (u16, &Placement)| {
        let behaviour = &world[sender.kind].behaviour;
        let is_foe = matches!(behaviour, Behaviour::Foe(_));
        if !behaviour.sends()
            || sender.signal.0 & placed.signal.0 == 0
            || !(is_foe || placed.needs_all)
        {
            return None;
        }
        let mut copies = room.clone().flat_map(|room| room.entities());
        let waits = copies.any(|thing| {
            thing.kind == sender.kind && thing.placement_id().index == index && !thing.is_on()
        });
        let dark = if is_foe { LAMP_GUARDED } else { LAMP_OFF };
        // A wind or a lamp is on or off for other reasons too.
        let heeds = &world[listener.kind].behaviour;
        let is_answered = listener.is_on() && (heeds.is_opaque() || *heeds == Behaviour::Seal);
        Some(if waits && !is_answered { dark } else { Color::from_hex(SIGNAL_COLOUR) })
    };
    let senders = (0..).zip(&world[listener.room].placements);
    let lamps: Vec<_> = senders.filter_map(lamp).take(MOST_LAMPS).collect();
    for (place, &colour) in lamps.iter().enumerate() {
        let aside = (place as f32 - (lamps.len() - 1) as f32 / 2.0) * LAMP_SPACING;
        let at = (socket + vec2(aside, -12.0)).round();
        for (across, down, colour) in
            [(3.0, 2.0, LAMP_RIM), (2.0, 3.0, LAMP_RIM), (2.0, 2.0, colour)]
        {
            art.fill(Rect::new(at.x - across, at.y - down, 2.0 * across, 2.0 * down), colour);
        }
        art.fill(Rect::new(at.x - 1.0, at.y - 1.0, 1.0, 1.0), WHITE);
    }
}

pub fn draw(shot: &Shot, sender: &Entity, seconds_switched: f32) {
    let (art, world) = (shot.scene.art, &shot.scene.content.world);
    let from =
        place_of(sender.body.at) - Vec2::Y * (0.5 * world[sender.kind].size.height as f32).max(6.0);
    let strength = match world[sender.kind].behaviour {
        _ if !sender.is_on() => {
            let nearest = shot.scene.heroes.map(|feet| feet.distance(from));
            (2.0 - 2.0 * nearest[0].min(nearest[1]) / HINT_RANGE).min(1.0) * 0.6
        }
        Behaviour::Lock { .. } | Behaviour::Lever | Behaviour::Brazier if sender.timer.0 == 0 => {
            (LAST_STREAM_SECONDS - seconds_switched).min(1.0)
        }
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
        let on_the_arc = |gone: f32| {
            let share = gone / length;
            (from.lerp(to, share) - Vec2::Y * 4.0 * BOW * gone * (1.0 - share)).round()
        };
        let end = if sender.is_on() { length.min(seconds_switched * FRONT_SPEED) } else { length };
        let mut gone = shot.clock * speed % spacing;
        while gone < end {
            let at = on_the_arc(gone);
            if sender.is_on() {
                draw_mote(art, at, colour);
            } else {
                art.fill(Rect::new(at.x, at.y, 2.0, 2.0), colour);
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
