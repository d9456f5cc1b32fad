//! All that a room places and is not a foe, and loot. A kind's name is also its sheet's.

mod afterlife;
pub mod cart;
mod door;
mod doorways;
mod echo_ledge;
pub mod fire;
mod glows;
mod hollow;
mod links;
mod optics;
mod platform;
mod timers;
mod treasure;

pub use afterlife::{GATE_MIDDLE, gloom_of, soul_of};
pub use doorways::draw_arrow;
pub use hollow::{HOLLOW_LIGHT, SEAL_MIDDLE, boon_colour, rune_colour};
pub use links::{SIGNAL_COLOUR, doors_driven_by};
pub use timers::dial;

use super::light::Glow;
use super::{Scene, Shot, TICKS_PER_SECOND, folk};
use crate::art::Sprite;
use doorways::Doorways;
use macroquad::prelude::*;
use wishfall_sim::{Behaviour, Doing, Entity, Hero, Make, PlacementId, Status};

/// From a thing's feet.
pub const LANTERN_FLAME: Vec2 = vec2(5.0, -30.0);
/// Pixels a tick at which a raft's sail fills.
const SAILING: f32 = 0.25;

#[derive(Default)]
pub struct Things {
    switches: Vec<Switch>,
    doorways: Doorways,
}

/// How long a placed thing has been on or off. The state knows only which it is. Someone
/// who is indoors counts as on.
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
        let is_on = |thing: &Entity| {
            let is_harmless = world[thing.kind].behaviour.is_harmless();
            if is_harmless { thing.doing() == Doing::Indoors } else { thing.is_on() }
        };
        let switches = placed.map(|thing| Switch {
            id: thing.placement_id(),
            is_on: is_on(thing),
            seconds: match self.switch_of(thing) {
                Some(known) if known.is_on != is_on(thing) => 0.0,
                _ => self.seconds_switched(thing) + seconds,
            },
        });
        self.switches = switches.collect();
        self.doorways.update(scene.state.doorways, seconds);
    }

    /// What stays put, and then what moves in front of it.
    pub fn draw_behind_heroes(&self, shot: &Shot) {
        for (thing, behaviour) in shown(shot) {
            match behaviour {
                Behaviour::Plate { .. } | Behaviour::Loot { .. } | Behaviour::Crate { .. } => {}
                Behaviour::Door { .. } => {
                    door::draw(shot.scene, thing);
                    hollow::draw_gate_lock(shot.scene, thing);
                }
                Behaviour::Platform { .. } => platform::draw_track(shot.scene, thing),
                Behaviour::Star => treasure::draw_star(shot, thing),
                Behaviour::LastStar => {
                    treasure::draw_cage(shot, thing);
                    treasure::draw_star(shot, thing);
                }
                Behaviour::Relic(_) => treasure::draw_relic(shot, thing),
                Behaviour::Brazier => fire::draw_brazier(shot, thing, self.seconds_switched(thing)),
                Behaviour::Fuse => fire::draw_fuse(shot, thing),
                Behaviour::EchoLedge { .. } | Behaviour::DreamLedge => {
                    echo_ledge::draw(shot, thing)
                }
                Behaviour::Mirror => optics::draw_mirror(shot, thing),
                Behaviour::SunLamp => optics::draw_sun_lamp(shot, thing),
                Behaviour::Keepsake => treasure::draw_keepsake(shot, thing),
                &Behaviour::AfterlifeGate(of) => {
                    afterlife::draw_gate(shot, thing, of, self.seconds_switched(thing))
                }
                &Behaviour::Passage(leads) => {
                    hollow::draw_passage(shot, thing, leads, self.seconds_switched(thing))
                }
                Behaviour::Seal => hollow::draw_seal(shot, thing),
                Behaviour::Boon(_) => hollow::draw_boon(shot, thing),
                _ => self.draw(shot, thing),
            }
        }
        self.doorways.draw(shot);
        for (thing, behaviour) in shown(shot) {
            match behaviour {
                Behaviour::Platform { .. } => platform::draw(shot.scene, thing),
                Behaviour::Cart => cart::draw(shot, thing),
                Behaviour::Crate { make: Make::Keg, .. } => fire::draw_keg(shot, thing),
                Behaviour::Crate { .. } => self.draw(shot, thing),
                Behaviour::Soul(_) => afterlife::draw_soul(shot, thing),
                _ if behaviour.is_harmless() => {
                    folk::draw(shot, thing, self.seconds_switched(thing))
                }
                _ => {}
            }
        }
    }

    /// What is so small that a hero would hide it.
    pub fn draw_before_heroes(&self, shot: &Shot) {
        for (thing, behaviour) in shown(shot) {
            match behaviour {
                Behaviour::Plate { .. } | Behaviour::Loot { .. } => self.draw(shot, thing),
                Behaviour::Door { .. }
                | Behaviour::Platform { .. }
                | Behaviour::Wind { .. }
                | Behaviour::Seal
                | Behaviour::SunLamp => links::draw_lamps(shot, thing),
                Behaviour::Person { .. } | Behaviour::Noticeboard => {
                    folk::draw_tidings(shot, thing)
                }
                _ => timers::draw_dial(shot, thing),
            }
            if behaviour.sends() && !matches!(behaviour, Behaviour::Foe(_)) {
                links::draw(shot, thing, self.seconds_switched(thing));
            }
        }
    }

    pub fn glows(&self, shot: &Shot) -> impl Iterator<Item = Glow> {
        let glows =
            shown(shot).flat_map(|(thing, _)| glows::of(shot, thing, self.seconds_switched(thing)));
        glows.chain(self.doorways.glows(shot.scene))
    }

    fn draw(&self, shot: &Shot, thing: &Entity) {
        let is_sailing_left = matches!(
            shot.scene.content.world[thing.kind].behaviour,
            Behaviour::Crate { make: Make::Raft, .. }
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
            (Behaviour::Chime { .. }, true) => ("ringing", moving),
            (Behaviour::Chime { .. } | Behaviour::Bunker, _) => ("still", moving),
            (Behaviour::Noticeboard | Behaviour::Readable, _) => ("still", looping),
            (Behaviour::Dreamcap, _) => match ticks_since_squeezed(shot.scene, thing) {
                Some(ticks) if ticks < animation("puffing").length_in_ticks() => ("puffing", ticks),
                _ => ("still", moving),
            },
            (Behaviour::Entrance, _) if thing.placement(world).leads_to.is_some() => {
                ("open", looping)
            }
            (Behaviour::Entrance, _) => ("sealed", looping),
            (Behaviour::Crate { make: Make::Wood | Make::Stone, .. }, _) => ("still", moving),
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

/// The middle of each star that may be seen, and the seconds since it was wished on.
pub fn stars(shot: &Shot) -> impl Iterator<Item = (Vec2, Option<f32>)> {
    let stars = shown(shot)
        .filter(|(_, behaviour)| matches!(behaviour, Behaviour::Star | Behaviour::LastStar));
    stars.filter_map(|(star, _)| {
        Some((treasure::star(shot, star)?.0, treasure::seconds_wished(shot.scene, star)))
    })
}

/// The age of the youngest dream beside a dreamcap.
fn ticks_since_squeezed(scene: &Scene, dreamcap: &Entity) -> Option<f32> {
    const NEAR: f32 = 96.0;
    let is_near = |hero: &Hero| scene.heroes[hero.index()].distance(scene.feet_of(dreamcap)) < NEAR;
    let left =
        Hero::BOTH.into_iter().filter(is_near).map(|hero| scene.state[hero].dream.0).max()?;
    Some(scene.content.world.tuning.life.dream.0.saturating_sub(left).into())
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
