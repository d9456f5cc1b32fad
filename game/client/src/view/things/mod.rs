//! All that a room places and is not a foe, and loot. A kind's name is also its sheet's.

mod door;
mod links;
mod platform;
mod timers;
mod treasure;

pub use links::{SIGNAL_COLOUR, doors_driven_by};

use super::light::Glow;
use super::{Scene, Shot, TICKS_PER_SECOND, place_of};
use crate::art::Sprite;
use macroquad::prelude::*;
use wishfall_sim::{Behaviour, Entity, PlacementId, Status};

/// From a thing's feet.
pub const LANTERN_FLAME: Vec2 = vec2(5.0, -30.0);
/// No glow reaches farther from its thing's feet.
const GLOW_REACH: f32 = 224.0;
/// Pixels a tick at which a raft's sail fills.
const SAILING: f32 = 0.25;

#[derive(Default)]
pub struct Things {
    switches: Vec<Switch>,
}

/// How long a placed thing has been on or off. The state knows only which it is.
struct Switch {
    id: PlacementId,
    is_on: bool,
    seconds: f32,
}

impl Things {
    pub fn update(&mut self, scene: &Scene, seconds: f32) {
        let world = &scene.content.world;
        let placed =
            scene.state.live_entities().filter(|thing| !world[thing.kind].behaviour.is_loose());
        let switches = placed.map(|thing| Switch {
            id: thing.placement_id(),
            is_on: thing.is_on(),
            seconds: match self.switch_of(thing) {
                Some(known) if known.is_on != thing.is_on() => 0.0,
                _ => self.seconds_switched(thing) + seconds,
            },
        });
        self.switches = switches.collect();
    }

    /// What stays put, and then what moves in front of it.
    pub fn draw_behind_heroes(&self, shot: &Shot) {
        for (thing, behaviour) in shown(shot) {
            match behaviour {
                Behaviour::Plate { .. } | Behaviour::Loot { .. } | Behaviour::Crate { .. } => {}
                Behaviour::Door { .. } => door::draw(shot.scene, thing),
                Behaviour::Platform { .. } => platform::draw_track(shot.scene, thing),
                Behaviour::Star => treasure::draw_star(shot, thing),
                Behaviour::Relic(_) => treasure::draw_relic(shot, thing),
                _ => self.draw(shot, thing),
            }
        }
        for (thing, behaviour) in shown(shot) {
            match behaviour {
                Behaviour::Platform { .. } => platform::draw(shot.scene, thing),
                Behaviour::Crate { .. } => self.draw(shot, thing),
                _ => {}
            }
        }
    }

    /// What is so small that a hero would hide it.
    pub fn draw_before_heroes(&self, shot: &Shot) {
        for (thing, behaviour) in shown(shot) {
            match behaviour {
                Behaviour::Plate { .. } | Behaviour::Loot { .. } => self.draw(shot, thing),
                Behaviour::Door { .. } | Behaviour::Platform { .. } => {
                    links::draw_lamps(shot, thing)
                }
                _ => timers::draw_dial(shot, thing),
            }
            if behaviour.sends() && !matches!(behaviour, Behaviour::Foe(_)) {
                links::draw(shot, thing, self.seconds_switched(thing));
            }
        }
    }

    pub fn glows(&self, shot: &Shot) -> impl Iterator<Item = Glow> {
        let flicker = 1.0 + 0.05 * (shot.shimmer * 9.0).sin() + 0.04 * (shot.shimmer * 23.0).sin();
        let (world, night) = (&shot.scene.content.world, shot.dusk.between(0.3, 0.9));
        let near = shown(shot).filter(|(thing, _)| shot.shows(place_of(thing.body.at), GLOW_REACH));
        near.filter_map(move |(thing, behaviour)| {
            let feet = place_of(thing.body.at);
            let (low, high) = (feet - Vec2::Y * 8.0, feet - Vec2::Y * 22.0);
            Some(match (behaviour, thing.is_on()) {
                (Behaviour::Lantern, true) => {
                    let warmth = (self.seconds_switched(thing) * 3.0).min(1.0) * flicker;
                    let (radius, strength) = (136.0 + 56.0 * night, (1.7 + 0.5 * night) * warmth);
                    Glow::new(feet + LANTERN_FLAME, radius, 0xFF9C40, strength)
                        .with_halo(32.0 + 22.0 * night)
                }
                (Behaviour::Star, _) => {
                    let (middle, left) = treasure::star(shot, thing)?;
                    Glow::new(middle, 110.0, 0xFFD060, flicker * left).with_halo(52.0)
                }
                (Behaviour::Relic(_), false) => {
                    Glow::new(treasure::relic_middle(shot, thing), 120.0, 0xFFD880, 1.4)
                        .with_halo(44.0)
                }
                (Behaviour::Entrance, _) if thing.placement(world).leads_to.is_some() => {
                    Glow::new(low, 76.0, 0xFF88A0, flicker).with_halo(40.0)
                }
                (Behaviour::Door { .. }, true) => {
                    Glow::new(door::housing(thing.placement(world)), 48.0, SIGNAL_COLOUR, 0.8)
                        .with_halo(18.0)
                }
                (Behaviour::Plate { .. } | Behaviour::Lever, true) => {
                    Glow::new(low, 44.0, SIGNAL_COLOUR, 0.6)
                }
                (Behaviour::Pinwheel { .. }, true) => Glow::new(high, 52.0, SIGNAL_COLOUR, 0.6),
                (Behaviour::Sunflower, true) => {
                    Glow::new(high, 52.0, 0xFFD040, 0.6).with_halo(26.0)
                }
                (Behaviour::Chest { .. } | Behaviour::Lock { .. } | Behaviour::Lever, false) => {
                    Glow::new(low, 56.0, 0xFFC860, 0.8).with_halo(22.0)
                }
                _ => return None,
            })
        })
    }

    fn draw(&self, shot: &Shot, thing: &Entity) {
        let is_sailing_left = matches!(
            shot.scene.content.world[thing.kind].behaviour,
            Behaviour::Crate { make: wishfall_sim::Make::Raft, .. }
        ) && speed(thing) < -SAILING;
        let scale = vec2(if is_sailing_left { -1.0 } else { 1.0 }, 1.0);
        if let Some(sprite) = self.sprite(shot, thing) {
            sprite.draw_scaled(shot.scene.feet_of(thing), scale, WHITE);
        }
    }

    /// `None` for what is not drawn as one sprite, and for foes and shots.
    fn sprite<'a>(&self, shot: &Shot<'a>, thing: &Entity) -> Option<Sprite<'a>> {
        let world = &shot.scene.content.world;
        let kind = &world[thing.kind];
        let animation = |name| shot.scene.art.animation(&kind.name, name);
        // Flames, glints and spinning gold all flicker.
        let (looping, moving) = (shot.shimmer * TICKS_PER_SECOND, shot.clock * TICKS_PER_SECOND);
        let switched = || self.seconds_switched(thing) * TICKS_PER_SECOND;
        let still_opening = || animation("opening").length_in_ticks() - switched();
        let (name, ticks) = match (&kind.behaviour, thing.is_on()) {
            (Behaviour::Plate { .. }, true) => ("down", looping),
            (Behaviour::Plate { .. }, false) => ("up", looping),
            (Behaviour::Lock { .. }, true) => ("open", switched()),
            (Behaviour::Lock { .. }, _) if thing.status.contains(Status::BUSY) => {
                ("picking", moving)
            }
            (Behaviour::Chest { keeps: 1.., .. }, true) if still_opening() < 0.0 => {
                ("open", looping)
            }
            (Behaviour::Chest { .. }, true) => ("opening", switched()),
            (Behaviour::Lock { .. } | Behaviour::Chest { .. }, false) => ("shut", looping),
            (Behaviour::Lantern, true) => ("lit", looping),
            (Behaviour::Lantern, false) => ("unlit", looping),
            (Behaviour::Lever, _) => {
                return Some(timers::lever(shot, thing, self.seconds_switched(thing)));
            }
            (Behaviour::Pinwheel { .. }, _) => return Some(timers::pinwheel(shot, thing)),
            (Behaviour::Sunflower, true) if still_opening() > 0.0 => ("opening", switched()),
            (Behaviour::Sunflower, false) if still_opening() > 0.0 => ("opening", still_opening()),
            (Behaviour::Sunflower, true) => ("open", moving),
            (Behaviour::Sunflower, false) => ("shut", moving),
            (Behaviour::Brazier, _) => ("cold", moving),
            (Behaviour::Entrance, _) if thing.placement(world).leads_to.is_some() => {
                ("open", looping)
            }
            (Behaviour::Entrance, _) => ("sealed", looping),
            (Behaviour::Crate { make: wishfall_sim::Make::Wood, .. }, _) => ("still", moving),
            (Behaviour::Crate { .. }, _) if speed(thing).abs() > SAILING => ("full", moving),
            (Behaviour::Crate { .. }, _) => ("slack", moving),
            (Behaviour::Loot { .. }, _) if shot.scene.is_calm() => ("spin", 0.0),
            // By place, so that a heap of coins does not spin as one.
            (Behaviour::Loot { .. }, _) => {
                ("spin", looping + thing.body.at.x.rem_euclid(64) as f32)
            }
            _ => return None,
        };
        Some(animation(name).at(ticks))
    }

    fn switch_of(&self, thing: &Entity) -> Option<&Switch> {
        self.switches.iter().find(|switch| switch.id == thing.placement_id())
    }

    /// A thing that is seen for the first time has been as it is for a long while.
    fn seconds_switched(&self, thing: &Entity) -> f32 {
        const LONG_AGO: f32 = 60.0;
        self.switch_of(thing).map_or(LONG_AGO, |switch| switch.seconds)
    }
}

/// The middle of each star that may be seen.
pub fn stars(shot: &Shot) -> impl Iterator<Item = Vec2> {
    let stars = shown(shot).filter(|(_, behaviour)| **behaviour == Behaviour::Star);
    stars.filter_map(|(star, _)| Some(treasure::star(shot, star)?.0))
}

/// In pixels a tick, to the right.
fn speed(thing: &Entity) -> f32 {
    thing.body.velocity.x.to_num()
}

fn shown<'s>(shot: &'s Shot) -> impl Iterator<Item = (&'s Entity, &'s Behaviour)> {
    let things = shot.rooms.iter().flat_map(|room| room.entities());
    let things = things.map(|thing| (thing, &shot.scene.content.world[thing.kind].behaviour));
    things.filter(|(_, behaviour)| !matches!(behaviour, Behaviour::Foe(_) | Behaviour::Shot { .. }))
}
