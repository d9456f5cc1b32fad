//! Plates, locks, chests, loot, lanterns and the star. A kind's name is also its sheet's.

mod door;
mod links;

pub use links::{SIGNAL_COLOUR, doors_driven_by};

use super::effects::seconds_since_wish;
use super::light::Glow;
use super::{Scene, Shot, TICKS_PER_SECOND, place_of};
use crate::art::Sprite;
use macroquad::prelude::*;
use wishfall_sim::{Behaviour, Entity, PlacementId, Status};

/// From a thing's feet.
pub const LANTERN_FLAME: Vec2 = vec2(5.0, -30.0);
const STAR_HOVER: Vec2 = vec2(0.0, -28.0);
/// From the star's middle to its frame's anchor.
const STAR_ANCHOR: Vec2 = vec2(0.0, 16.0);
/// Once wished on, the star rises this far in this long.
const STAR_RISE: f32 = 40.0;
const STAR_RISE_SECONDS: f32 = 1.6;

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
        let is_loot =
            |thing: &Entity| matches!(world[thing.kind].behaviour, Behaviour::Loot { .. });
        let placed = scene.state.live_entities().filter(|thing| !is_loot(thing));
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

    pub fn draw_behind_heroes(&self, shot: &Shot) {
        for (thing, behaviour) in shown(shot) {
            let feet = place_of(thing.body.at);
            match behaviour {
                Behaviour::Plate { .. } | Behaviour::Loot { .. } => {}
                Behaviour::Door { .. } => door::draw(shot.scene, thing),
                Behaviour::Star => {
                    self.sprite(shot, thing).draw(star_middle(shot, thing) + STAR_ANCHOR)
                }
                _ => self.sprite(shot, thing).draw(feet),
            }
        }
    }

    /// What is so small that a hero would hide it.
    pub fn draw_before_heroes(&self, shot: &Shot) {
        for (thing, behaviour) in shown(shot) {
            if matches!(behaviour, Behaviour::Plate { .. } | Behaviour::Loot { .. }) {
                self.sprite(shot, thing).draw(shot.scene.feet_of(thing));
            }
            if matches!(behaviour, Behaviour::Plate { .. } | Behaviour::Lock { .. }) {
                links::draw(shot, thing, self.seconds_switched(thing));
            }
        }
    }

    pub fn glows(&self, shot: &Shot) -> impl Iterator<Item = Glow> {
        let flicker = 1.0 + 0.05 * (shot.shimmer * 9.0).sin() + 0.04 * (shot.shimmer * 23.0).sin();
        let night = shot.dusk.between(0.3, 0.9);
        shown(shot).filter_map(move |(thing, behaviour)| {
            let feet = place_of(thing.body.at);
            let low = feet - Vec2::Y * 8.0;
            Some(match (behaviour, thing.is_on()) {
                (Behaviour::Lantern, true) => {
                    let warmth = (self.seconds_switched(thing) * 3.0).min(1.0) * flicker;
                    let (radius, strength) = (136.0 + 56.0 * night, (1.7 + 0.5 * night) * warmth);
                    Glow::new(feet + LANTERN_FLAME, radius, 0xFF9C40, strength)
                        .with_halo(32.0 + 22.0 * night)
                }
                (Behaviour::Star, _) => {
                    Glow::new(star_middle(shot, thing), 110.0, 0xFFD060, flicker).with_halo(52.0)
                }
                (Behaviour::Door { .. }, true) => {
                    let housing = door::housing(thing.placement(&shot.scene.content.world));
                    Glow::new(housing, 48.0, SIGNAL_COLOUR, 0.8).with_halo(18.0)
                }
                (Behaviour::Plate { .. }, true) => Glow::new(low, 44.0, SIGNAL_COLOUR, 0.6),
                (Behaviour::Chest { .. } | Behaviour::Lock { .. }, false) => {
                    Glow::new(low, 56.0, 0xFFC860, 0.8).with_halo(22.0)
                }
                _ => return None,
            })
        })
    }

    fn sprite<'a>(&self, shot: &Shot<'a>, thing: &Entity) -> Sprite<'a> {
        let kind = &shot.scene.content.world[thing.kind];
        // Flames, glints and spinning gold all flicker.
        let looping = shot.shimmer * TICKS_PER_SECOND;
        let switched = || self.seconds_switched(thing) * TICKS_PER_SECOND;
        let (name, ticks) = match (&kind.behaviour, thing.is_on()) {
            (Behaviour::Plate { .. }, true) => ("down", looping),
            (Behaviour::Plate { .. }, false) => ("up", looping),
            (Behaviour::Lock { .. }, true) => ("open", switched()),
            (Behaviour::Lock { .. }, _) if thing.status.contains(Status::BUSY) => {
                ("picking", shot.clock * TICKS_PER_SECOND)
            }
            (Behaviour::Chest { .. }, true) => ("opening", switched()),
            (Behaviour::Lock { .. } | Behaviour::Chest { .. }, false) => ("shut", looping),
            (Behaviour::Lantern, true) => ("lit", looping),
            (Behaviour::Lantern, false) => ("unlit", looping),
            (Behaviour::Star, _) => ("shine", looping),
            (Behaviour::Door { .. }, _) => ("shaft", looping),
            (_, _) if !kind.behaviour.is_loose() => ("idle", looping),
            (Behaviour::Loot { .. }, _) if shot.scene.is_calm() => ("spin", 0.0),
            // By place, so that a heap of coins does not spin as one.
            _ => ("spin", looping + thing.body.at.x.rem_euclid(64) as f32),
        };
        shot.scene.art.animation(&kind.name, name).at(ticks)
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
    stars.map(|(star, _)| star_middle(shot, star))
}

fn star_middle(shot: &Shot, star: &Entity) -> Vec2 {
    let wished = seconds_since_wish(shot.scene.state).unwrap_or(0.0);
    let to_go = 1.0 - (wished / STAR_RISE_SECONDS).min(1.0);
    let lift = STAR_RISE * (1.0 - to_go.powi(3)) + 3.0 * (shot.clock * 2.0).sin();
    (place_of(star.body.at) + STAR_HOVER - Vec2::Y * lift).round()
}

fn shown<'s>(shot: &'s Shot) -> impl Iterator<Item = (&'s Entity, &'s Behaviour)> {
    let things = shot.rooms.iter().flat_map(|room| room.entities());
    let things = things.map(|thing| (thing, &shot.scene.content.world[thing.kind].behaviour));
    things.filter(|(_, behaviour)| !matches!(behaviour, Behaviour::Foe(_) | Behaviour::Shot { .. }))
}
