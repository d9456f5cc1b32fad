//! The light that things give.

use super::{LANTERN_FLAME, SEAL_MIDDLE, SIGNAL_COLOUR, gloom_of, soul_of};
use super::{afterlife, cart, door, echo_ledge, fire, hollow, optics, treasure};
use crate::view::light::Glow;
use crate::view::{Shot, folk, place_of};
use macroquad::prelude::*;
use wishfall_sim::{Behaviour, Entity};

/// No glow reaches farther from its thing's feet. A fuse's spark may be anywhere along it.
const REACH: f32 = 224.0;

pub fn of(shot: &Shot, thing: &Entity, seconds_switched: f32) -> impl Iterator<Item = Glow> {
    let flicker = 1.0 + 0.05 * (shot.shimmer * 9.0).sin() + 0.04 * (shot.shimmer * 23.0).sin();
    let is_near = shot.shows(place_of(thing.body.at), REACH);
    let is_cart = shot.scene.content.world[thing.kind].behaviour == Behaviour::Cart;
    let lamp = (is_near && is_cart).then(|| cart::glows(shot.scene, thing));
    let own = is_near.then(|| own_glow(shot, thing, seconds_switched, flicker)).flatten();
    fire::glows(shot, thing, flicker).chain(lamp.into_iter().flatten()).chain(own)
}

fn own_glow(shot: &Shot, thing: &Entity, seconds_switched: f32, flicker: f32) -> Option<Glow> {
    let (world, night) = (&shot.scene.content.world, shot.dusk.between(0.3, 0.9));
    let feet = place_of(thing.body.at);
    let (low, high) = (feet - Vec2::Y * 8.0, feet - Vec2::Y * 22.0);
    Some(match (&world[thing.kind].behaviour, thing.is_on()) {
        (Behaviour::Lantern, true) => {
            let warmth = (seconds_switched * 3.0).min(1.0) * flicker;
            let (radius, strength) = (136.0 + 56.0 * night, (1.7 + 0.5 * night) * warmth);
            Glow::new(feet + LANTERN_FLAME, radius, 0xFF9C40, strength)
                .with_halo(32.0 + 22.0 * night)
        }
        (Behaviour::Star | Behaviour::LastStar, _) => {
            let (middle, left) = treasure::star(shot, thing)?;
            Glow::new(middle, 110.0, 0xFFD060, flicker * left).with_halo(52.0)
        }
        (Behaviour::Relic(_), false) => {
            Glow::new(treasure::relic_middle(shot, thing), 120.0, 0xFFD880, 1.4).with_halo(44.0)
        }
        (Behaviour::Entrance, _) if thing.placement(world).leads_to.is_some() => {
            Glow::new(low, 76.0, 0xFF88A0, flicker).with_halo(40.0)
        }
        (Behaviour::Door { .. }, is_open) if thing.placement(world).rune > 0 => hollow::rune_glow(
            thing.placement(world),
            hollow::gate_lock(shot.scene, thing)?,
            is_open,
        ),
        (Behaviour::Door { .. }, true) => {
            Glow::new(door::housing(thing.placement(world)), 48.0, SIGNAL_COLOUR, 0.8)
                .with_halo(18.0)
        }
        (Behaviour::Plate { .. } | Behaviour::Lever, true) => {
            Glow::new(low, 44.0, SIGNAL_COLOUR, 0.6)
        }
        (Behaviour::Pinwheel { .. }, true) => Glow::new(high, 52.0, SIGNAL_COLOUR, 0.6),
        (Behaviour::Sunflower, true) => Glow::new(high, 52.0, 0xFFD040, 0.6).with_halo(26.0),
        (Behaviour::Chest { .. } | Behaviour::Lock { .. } | Behaviour::Lever, false) => {
            Glow::new(low, 56.0, 0xFFC860, 0.8).with_halo(22.0)
        }
        (Behaviour::Chime { .. }, true) => Glow::new(low, 72.0, SIGNAL_COLOUR, 1.0).with_halo(24.0),
        (Behaviour::EchoLedge { .. } | Behaviour::DreamLedge, true) => {
            echo_ledge::glow(shot, thing)
        }
        (Behaviour::Mirror | Behaviour::SunLamp, true) => {
            Glow::new(optics::focus_of(shot.scene, thing), 72.0, 0xFFD060, flicker).with_halo(28.0)
        }
        // So that it can be aimed at in the dark.
        (Behaviour::Brazier, false) => Glow::new(high, 30.0, 0xFF6030, 0.9).with_halo(8.0),
        (Behaviour::Bunker, _) => {
            Glow::new(high - Vec2::Y * 12.0, 64.0, 0xFF9C40, 0.9).with_halo(12.0)
        }
        (Behaviour::Person { .. } | Behaviour::Critter { .. }, _) => {
            folk::glow(shot, thing, seconds_switched, flicker)?
        }
        (Behaviour::Keepsake, false) => Glow::new(low, 64.0, 0xFFE090, 1.1).with_halo(26.0),
        (Behaviour::Dreamcap, _) => Glow::new(low, 64.0, 0xFF70C0, flicker).with_halo(26.0),
        (Behaviour::Noticeboard | Behaviour::Readable, _) => Glow::new(high, 56.0, 0xFFD8A8, 0.5),
        (&Behaviour::Soul(of), _) => {
            Glow::new(low, 64.0, soul_of(of).1, 1.2 * flicker * gloom_of(of)).with_halo(24.0)
        }
        (&Behaviour::AfterlifeGate(of), _) => afterlife::gate_glow(thing, of, flicker),
        (&Behaviour::Passage(leads), _) => hollow::passage_glow(shot, thing, leads, flicker),
        (Behaviour::Seal, is_lit) => {
            hollow::rune_glow(thing.placement(world), feet + SEAL_MIDDLE, is_lit)
        }
        (&Behaviour::Boon(boon), _) => hollow::boon_glow(shot, thing, boon)?,
        _ => return None,
    })
}
