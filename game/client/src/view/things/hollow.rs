//! The ways through the Hollow, its seals and its boons. What a seal opens bears the same rune.

use crate::view::heading::along;
use crate::view::light::Glow;
use crate::view::{Scene, Shot, TICKS_PER_SECOND, area_of, place_of};
use macroquad::prelude::*;
use wishfall_sim::{Boon, Entity, Hero, Leads, Placement};

pub const HOLLOW_LIGHT: u32 = 0x5FE0B8;
/// From a thing's feet.
pub const SEAL_MIDDLE: Vec2 = vec2(0.0, -23.0);
const STAIRS_LOCK: Vec2 = vec2(0.0, -20.0);
const BOON_HOVER: f32 = 31.0;
/// Those of the frames of `runes`. Each has a shape of its own as well.
const RUNE_COLOURS: [u32; 6] = [0xF2586A, 0x6FDCF0, 0x9AD454, 0xFFCB3D, 0xAB92EE, 0xFFAB52];
/// The lock of the stairs shows its lit rune for so long, fading.
const UNLOCKING_SECONDS: f32 = 0.6;
/// A boon that nobody here may take.
const OUT_OF_REACH: Color = Color::new(0.5, 0.5, 0.65, 0.45);

pub fn rune_colour(placed: &Placement) -> u32 {
    RUNE_COLOURS[rune_frame(placed) as usize % RUNE_COLOURS.len()]
}

fn rune_frame(placed: &Placement) -> u32 {
    placed.rune.saturating_sub(1).into()
}

pub fn boon_colour(boon: Boon) -> u32 {
    match boon {
        Boon::Heart => 0xFF6878,
        Boon::Edge => 0xE0ECFF,
        Boon::Hide => 0x58A0F0,
        Boon::Leech => 0xC060E0,
        Boon::Greed => 0xFFD860,
        Boon::Spring => 0x98F870,
        Boon::Frost => 0xA0F0FF,
    }
}

pub fn draw_passage(shot: &Shot, passage: &Entity, leads: Leads, seconds_switched: f32) {
    let (scene, feet) = (shot.scene, place_of(passage.body.at));
    let placed = passage.placement(&scene.content.world);
    let is_sealed = is_sealed(scene, passage);
    let (row, seconds) = match leads {
        Leads::In => ("open", shot.shimmer),
        Leads::Out => ("still", 0.0),
        Leads::Down if is_sealed => ("sealed", 0.0),
        Leads::Down if placed.rune == 0 => ("opening", f32::INFINITY),
        Leads::Down => ("opening", seconds_switched),
    };
    let animation = scene.art.animation(&scene.content.world[passage.kind].name, row);
    animation.at(seconds * TICKS_PER_SECOND).draw(feet);
    let locked = if is_sealed { 1.0 } else { 1.0 - seconds_switched / UNLOCKING_SECONDS };
    if placed.rune > 0 && locked > 0.0 {
        draw_lock(scene, placed, feet + STAIRS_LOCK, !is_sealed, WHITE.with_alpha(locked));
    }
}

fn is_sealed(scene: &Scene, passage: &Entity) -> bool {
    passage.placement(&scene.content.world).rune > 0 && !passage.is_on()
}

pub fn passage_glow(shot: &Shot, passage: &Entity, leads: Leads, flicker: f32) -> Glow {
    let middle = place_of(passage.body.at) + STAIRS_LOCK;
    match leads {
        _ if is_sealed(shot.scene, passage) => {
            rune_glow(passage.placement(&shot.scene.content.world), middle, false)
        }
        Leads::Out => Glow::new(middle - Vec2::Y * 30.0, 96.0, 0xFFE8B0, 1.1).with_halo(36.0),
        _ => Glow::new(middle, 104.0, HOLLOW_LIGHT, 1.1 * flicker).with_halo(48.0),
    }
}

pub fn draw_seal(shot: &Shot, seal: &Entity) {
    let (scene, feet) = (shot.scene, place_of(seal.body.at));
    let (world, row) = (&scene.content.world, if seal.is_on() { "lit" } else { "dark" });
    scene.art.animation(&world[seal.kind].name, row).frame(0).draw(feet);
    let rune = scene.art.animation("runes", row).frame(rune_frame(seal.placement(world)));
    rune.draw(feet + SEAL_MIDDLE);
}

/// It rides up with the leaf, and stays in sight on the housing.
pub fn draw_gate_lock(scene: &Scene, gate: &Entity) {
    if let Some(at) = gate_lock(scene, gate) {
        draw_lock(scene, gate.placement(&scene.content.world), at, gate.is_on(), WHITE);
    }
}

/// `None` for a door that no seal opens.
pub fn gate_lock(scene: &Scene, gate: &Entity) -> Option<Vec2> {
    let placed = gate.placement(&scene.content.world);
    let leaf = gate.door_leaf(&scene.content.world).filter(|_| placed.rune > 0)?;
    let (inwards, length) = (along(placed.way), area_of(placed.area).size());
    let shut = (area_of(leaf).size() / length).dot(inwards.abs());
    Some(super::door::housing(placed).lerp(area_of(placed.area).center(), shut))
}

fn draw_lock(scene: &Scene, placed: &Placement, at: Vec2, is_lit: bool, tint: Color) {
    for sheet in ["rune_plate", "runes"] {
        let row = scene.art.animation(sheet, if is_lit { "lit" } else { "dark" });
        row.frame(rune_frame(placed)).draw_scaled(at, Vec2::ONE, tint);
    }
}

/// Even a dark one can be found in a dark room.
pub fn rune_glow(placed: &Placement, at: Vec2, is_lit: bool) -> Glow {
    let (radius, strength) = if is_lit { (120.0, 1.6) } else { (60.0, 1.0) };
    Glow::new(at, radius, rune_colour(placed), strength).with_halo(radius * 0.4)
}

pub fn draw_boon(shot: &Shot, boon: &Entity) {
    let (art, is_offered) = (shot.scene.art, is_offered(shot.scene));
    let stand = art.animation("boon_stand", if is_offered { "lit" } else { "empty" });
    stand.frame(0).draw(place_of(boon.body.at));
    let emblem = art.animation(&shot.scene.content.world[boon.kind].name, "still").frame(0);
    let tint = if is_offered { WHITE } else { OUT_OF_REACH };
    emblem.draw_scaled(boon_middle(shot, boon), Vec2::ONE, tint);
}

pub fn boon_glow(shot: &Shot, thing: &Entity, boon: Boon) -> Option<Glow> {
    let glow = Glow::new(boon_middle(shot, thing), 72.0, boon_colour(boon), 1.2).with_halo(30.0);
    is_offered(shot.scene).then_some(glow)
}

fn boon_middle(shot: &Shot, boon: &Entity) -> Vec2 {
    let bob = 2.0 * (shot.clock * 2.2 + boon.body.at.x as f32).sin();
    place_of(boon.body.at) - Vec2::Y * (BOON_HOVER + bob * f32::from(is_offered(shot.scene)))
}

fn is_offered(scene: &Scene) -> bool {
    Hero::BOTH.into_iter().any(|hero| scene.state.is_owed_a_boon(hero))
}
