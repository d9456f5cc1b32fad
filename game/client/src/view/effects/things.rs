//! Effects of plates, doors, chests and the like, and of terrain that breaks.

use super::look::Look;
use super::particles::{Particles, Spray};
use super::sprays::*;
use super::wish;
use crate::view::foes::body_at;
use crate::view::heading::along;
use crate::view::things::{LANTERN_FLAME, SIGNAL_COLOUR, doors_driven_by};
use crate::view::{Scene, area_of, place_of};
use macroquad::prelude::*;
use wishfall_sim::{Entity, Event, EventKind, FlagId, Hero, Source, Terrain};

/// Breaking runs through a piece at this many pixels a second.
const BREAKING_SPEED: f32 = 520.0;
/// A larger piece throws debris from only so many of its tiles, evenly spread.
const MOST_TILES: usize = 48;
const WISPS_OF_A_WIND: u32 = 6;

const LEAVES: Spray = Spray { look: Look::Leaf, speed: 110.0, gravity: 110.0, seconds: 1.7 };
const PETALS: Spray = Spray { speed: 60.0, gravity: 30.0, seconds: 1.0, ..sparks(GOLDEN) };

pub fn present(particles: &mut Particles, scene: &Scene, event: Event) {
    let feet = place_of(event.at);
    let middle = feet + super::CHEST_HEIGHT;
    let height = event.thing.map_or(0.0, |kind| body_at(scene, kind, feet).h);
    let head = feet + UP * (height - 7.0);
    match event.kind {
        EventKind::PlatePressed => {
            particles.skirt(DUST, 2, feet);
            particles.fan(sparks(SIGNAL_COLOUR), 10, feet, UP);
            ring_doors(particles, scene, event);
        }
        EventKind::PlateReleased => particles.skirt(sparks(SIGNAL_COLOUR), 4, feet + UP * 3.0),
        EventKind::DoorMoved => shake_door(particles, scene, event, 2),
        EventKind::DoorStopped => shake_door(particles, scene, event, 5),
        EventKind::LockRattled => {
            particles.fan(Spray { gravity: 300.0, ..sparks(GOLDEN) }, 4, middle + UP * 3.0, UP);
        }
        EventKind::LockOpened => {
            particles.ring(middle, 26.0, SIGNAL_COLOUR);
            particles.burst(SPARKLES, 7, middle);
            particles.flash(middle, 80.0, SIGNAL_COLOUR);
            ring_doors(particles, scene, event);
        }
        EventKind::ChestOpened => {
            particles.fan(Spray { speed: 170.0, seconds: 0.7, ..SPARKLES }, 10, middle, UP);
            particles.fan(Spray { speed: 190.0, ..sparks(GOLDEN) }, 24, middle, UP);
            particles.flash(middle, 120.0, GOLDEN);
        }
        EventKind::LootTaken => {
            particles.fan(Spray { speed: 50.0, ..SPARKLES }, 1, feet + UP * 4.0, UP);
            particles.burst(Spray { seconds: 0.3, ..sparks(GOLDEN) }, 3, feet + UP * 4.0);
        }
        EventKind::LanternLit => {
            particles.ring(feet + LANTERN_FLAME, 40.0, FLAME);
            particles.burst(Spray { seconds: 1.2, ..sparks(FLAME) }, 22, feet + LANTERN_FLAME);
            particles.flash(feet + LANTERN_FLAME, 140.0, FLAME);
        }
        EventKind::WishMade => wish::burst(particles, feet),
        EventKind::StoryEnded => wish::set_the_stars_free(particles, feet),
        EventKind::CoinTossed => particles.fan(SPARKLES, 2, middle, UP),
        EventKind::LeverPulled => {
            particles.ring(head, 18.0, SIGNAL_COLOUR);
            particles.fan(sparks(SIGNAL_COLOUR), 10, feet + UP * 4.0, UP);
            ring_doors(particles, scene, event);
        }
        EventKind::LeverReset => particles.skirt(DUST, 2, feet),
        EventKind::CrateScraped => particles.skirt(Spray { speed: 30.0, ..DUST }, 2, feet),
        EventKind::CrateLanded => {
            particles.skirt(Spray { speed: 110.0, ..DUST }, 4, feet);
            particles.fan(CHIPS, 3, feet, UP);
        }
        EventKind::PinwheelSpun => {
            particles.ring(head, 20.0, SIGNAL_COLOUR);
            particles.burst(Spray { speed: 110.0, ..WISPS }, 4, head);
            ring_doors(particles, scene, event);
        }
        EventKind::FlowerOpened => {
            particles.ring(head, 20.0, GOLDEN);
            particles.burst(PETALS, 12, head);
            ring_doors(particles, scene, event);
        }
        EventKind::FlowerClosed => particles.fan(Spray { speed: 30.0, ..PETALS }, 4, head, -UP),
        EventKind::Ignited => ring_doors(particles, scene, event),
        EventKind::ChimeRung => ring_out(particles, scene, event),
        EventKind::BlockSet => {
            particles.gather(STARLIGHT, 8, head, 18.0);
            particles.burst(DUST, 4, head - UP * 3.0);
        }
        EventKind::BlockTaken => {
            let pip = scene.heroes[Hero::Pip.index()] + super::CHEST_HEIGHT;
            particles.burst(CHIPS, 6, head);
            particles.burst(DUST, 3, head);
            particles.fan(streaks(GOLDEN, 260.0), 5, head, pip - head);
        }
        EventKind::MirrorTurned => {
            particles.ring(head, 17.0, STEEL);
            particles.fan(CINDERS, 4, head - UP * 9.0, UP);
        }
        EventKind::BeamLit => {
            particles.ring(head, 18.0, GOLDEN);
            particles.burst(SPARKLES, 3, head);
        }
        EventKind::BeamLost => particles.fan(Spray { speed: 30.0, ..PETALS }, 4, head, -UP),
        EventKind::WindRose | EventKind::WindFell => stir_the_air(particles, scene, event),
        _ => {}
    }
}

/// A chime sends rings, and a ledge glitters all along.
fn ring_out(particles: &mut Particles, scene: &Scene, event: Event) {
    let Some(thing) = placed_source(scene, event) else { return };
    let area = area_of(thing.area(&scene.content.world));
    if scene.content.world[thing.kind].behaviour.sends() {
        particles.ring(area.center(), 34.0, SIGNAL_COLOUR);
        particles.after(0.12, |particles| particles.ring(area.center(), 22.0, SIGNAL_COLOUR));
        ring_doors(particles, scene, event);
    } else {
        particles.strew(sparks(SIGNAL_COLOUR), 2 + area.w as u32 / 6, area, UP);
    }
}

fn stir_the_air(particles: &mut Particles, scene: &Scene, event: Event) {
    let Some(wind) = placed_source(scene, event) else { return };
    let placed = wind.placement(&scene.content.world);
    let speed = if event.kind == EventKind::WindRose { WISPS.speed } else { WISPS.speed / 5.0 };
    for _ in 0..WISPS_OF_A_WIND {
        let at = particles.somewhere_in(area_of(placed.area));
        particles.shoot(Spray { speed, ..WISPS }, at, along(placed.way));
    }
}

/// Debris from every tile of a piece, beginning at the one that was `struck`.
pub fn break_piece(particles: &mut Particles, scene: &Scene, flag: FlagId, struck: Vec2) {
    let world = &scene.content.world;
    let Some(piece) = world.piece(flag) else { return };
    let Some(room) = world.room_at(piece.area.centre()) else { return };
    let is_of_it =
        |tile: &wishfall_sim::Rect| world[room].terrain.tile(tile.centre()).piece == Some(flag);
    let tiles: Vec<_> = piece.area.tiles().filter(is_of_it).map(area_of).collect();
    for &tile in tiles.iter().step_by(tiles.len().div_ceil(MOST_TILES).max(1)) {
        let away = tile.center() - struck;
        let towards = away.normalize_or_zero() + UP;
        if piece.terrain == Terrain::Vines {
            particles.strew(LEAVES, 7, tile, towards);
            particles.strew(streaks(0xB8F078, 150.0), 2, tile, towards);
        } else {
            particles.strew(debris("rubble", 190.0), 3, tile, towards);
            let is_slag = piece.terrain == Terrain::Slag;
            let splinters =
                if is_slag { Spray { speed: 260.0, seconds: 0.6, ..CINDERS } } else { PEBBLES };
            particles.strew(splinters, 3, tile, towards);
            let delay = (away.length() / BREAKING_SPEED).min(0.15);
            particles.after(delay, |particles| particles.blast("grit", tile.center()));
        }
    }
}

fn ring_doors(particles: &mut Particles, scene: &Scene, event: Event) {
    let sends = |thing: &&Entity| scene.content.world[thing.kind].behaviour.sends();
    let Some(sender) = placed_source(scene, event).filter(sends) else { return };
    for housing in doors_driven_by(&scene.content.world, sender) {
        particles.ring(housing, 22.0, SIGNAL_COLOUR);
    }
}

/// Grit falls from the end of the leaf, or from the doorway's edge if the leaf is gone.
fn shake_door(particles: &mut Particles, scene: &Scene, event: Event, amount: u32) {
    let world = &scene.content.world;
    let Some(leaf) = placed_source(scene, event).and_then(|door| door.door_leaf(world)) else {
        return;
    };
    let bottom = area_of(leaf).center() + Vec2::Y * leaf.height() as f32 / 2.0;
    particles.skirt(Spray { speed: 70.0, ..DUST }, amount, bottom);
    particles.burst(Spray { speed: 60.0, ..CHIPS }, amount, bottom);
}

/// The placed thing that an event came from, unless its slot has been given to another since.
pub fn placed_source<'a>(scene: &Scene<'a>, event: Event) -> Option<&'a Entity> {
    let Source::Entity(slot) = event.source else { return None };
    let thing = &scene.state.entities[usize::from(slot)];
    let is_loose = scene.content.world[thing.kind].behaviour.is_loose();
    (thing.is_live() && !is_loose && thing.body.at == event.at).then_some(thing)
}
