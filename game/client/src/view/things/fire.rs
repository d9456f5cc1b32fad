//! Braziers, fuses and kegs, and the light that they give.

use super::timers;
use crate::art::Sprite;
use crate::view::effects::speck;
use crate::view::light::Glow;
use crate::view::{Scene, Shot, TICKS_PER_SECOND, area_of, place_of};
use macroquad::prelude::*;
use std::f32::consts::TAU;
use std::ops::Range;
use wishfall_sim::{Behaviour, Entity};

/// From a thing's feet.
pub const COALS: Vec2 = vec2(0.0, -21.0);
const WICK_TIP: Vec2 = vec2(2.0, -18.0);
const WICK_ROOT: Vec2 = vec2(0.0, -14.0);
/// A flame whose time is up has shrunk to this share.
const LOWEST_FLAME: f32 = 0.45;
const CORD_PIECE: i32 = 8;
/// What has burnt grows back in the last of its time.
const GROWING_TICKS: f32 = 40.0;
const GHOST: Color = Color::new(0.8, 0.8, 1.0, 0.35);
/// How often a keg throbs before it bursts. The throbs come ever faster.
const THROBS: f32 = 7.0;
const WARNING_DOTS: u32 = 40;
const WARNING: Color = Color::from_hex(0xFF8A50);
const FIRELIGHT: u32 = 0xFF9C40;

pub fn draw_brazier(shot: &Shot, brazier: &Entity, seconds_switched: f32) {
    let (art, feet) = (shot.scene.art, place_of(brazier.body.at));
    let bowl = art.animation(&shot.scene.content.world[brazier.kind].name, "cold");
    bowl.at(shot.clock * TICKS_PER_SECOND).draw(feet);
    if brazier.is_on() {
        let flame = art.animation("flame", "blaze").at(shot.shimmer * TICKS_PER_SECOND);
        let height = blaze(shot, brazier) * (0.3 + seconds_switched * 5.0).min(1.0);
        flame.draw_scaled(feet + COALS, vec2(1.0, height), WHITE);
    }
}

pub fn draw_fuse(shot: &Shot, fuse: &Entity) {
    let world = &shot.scene.content.world;
    let (area, mut burnt) = (area_of(fuse.area(world)), fuse.burnt(world));
    let (row, way) = if area.w >= area.h { ("level", Vec2::X) } else { ("upright", Vec2::Y) };
    let animation = |row| shot.scene.art.animation(&world[fuse.kind].name, row);
    let length = area.size().max_element();
    let start = area.center() - way * length / 2.0;
    if fuse.is_spent() {
        let grown = (regrown(fuse) * length / 2.0) as i32;
        burnt = grown..burnt.end - grown;
    }
    let (cord, ash) = (animation(row).frame(0), animation(row).frame(1));
    lay(cord, start, way, 0..burnt.start);
    lay(ash, start, way, burnt.clone());
    lay(cord, start, way, burnt.end..length as i32);
    for end in [start, start + way * length] {
        let tint = if fuse.is_spent() { GHOST } else { WHITE };
        animation("knot").frame(0).draw_scaled(end, Vec2::ONE, tint);
    }
    draw_sparks(shot, fuse);
}

/// Repeats a piece over these pixels of the way, so that its twists stay put as the cord burns.
fn lay(piece: Sprite, start: Vec2, way: Vec2, pixels: Range<i32>) {
    let across = Vec2::ONE - way;
    for origin in (0..pixels.end).step_by(CORD_PIECE as usize) {
        let (from, to) = ((pixels.start - origin).max(0), (pixels.end - origin).min(CORD_PIECE));
        if from < to {
            let corner = (piece.anchor + from as f32) * way;
            let size = piece.source.size() * across + (to - from) as f32 * way;
            let part = piece.part(Rect::new(corner.x, corner.y, size.x, size.y));
            part.draw(start + way * origin as f32);
        }
    }
}

pub fn draw_keg(shot: &Shot, keg: &Entity) {
    let (scene, feet) = (shot.scene, shot.scene.feet_of(keg));
    let sprite = |row| scene.art.animation(&scene.content.world[keg.kind].name, row).frame(0);
    if keg.is_spent() {
        sprite("still").draw_scaled(feet, Vec2::ONE, GHOST);
        return sprite("still").draw_scaled(feet, Vec2::splat(regrown(keg)), WHITE);
    }
    let burnt = wick_burnt(scene, keg);
    let is_hot = if scene.is_calm() { burnt > 0.6 } else { (THROBS * burnt * burnt).fract() > 0.5 };
    sprite(if is_hot { "hot" } else { "still" }).draw(feet);
    draw_sparks(shot, keg);
    if keg.is_on() {
        draw_blast_warning(scene, keg, burnt);
    }
}

/// Dots mark how far the blast will reach.
fn draw_blast_warning(scene: &Scene, keg: &Entity, burnt: f32) {
    let world = &scene.content.world;
    let middle = scene.feet_of(keg) - Vec2::Y * world[keg.kind].size.height as f32 / 2.0;
    for dot in 0..WARNING_DOTS {
        let outwards = Vec2::from_angle(TAU * dot as f32 / WARNING_DOTS as f32);
        let at = middle + outwards * world.tuning.fire.blast_radius as f32 - 1.0;
        speck(scene.art, at, 2.0, WARNING.with_alpha(0.15 + 0.7 * burnt));
    }
}

fn draw_sparks(shot: &Shot, thing: &Entity) {
    let fizz = shot.scene.art.animation("flame", "fizz").at(shot.shimmer * TICKS_PER_SECOND);
    sparks_of(shot.scene, thing).into_iter().for_each(|at| fizz.draw(at));
}

/// Where a fuse or a keg is fizzing.
pub fn sparks_of(scene: &Scene, thing: &Entity) -> Vec<Vec2> {
    let world = &scene.content.world;
    match &world[thing.kind].behaviour {
        _ if !thing.is_on() => Vec::new(),
        Behaviour::Fuse => {
            let (area, burnt) = (thing.area(world), thing.burnt(world));
            let has_cord = [burnt.start > 0, burnt.end < area.width().max(area.height())];
            let sparks = thing.sparks(world).into_iter().zip(has_cord);
            sparks.filter(|&(_, has_cord)| has_cord).map(|(at, _)| place_of(at)).collect()
        }
        behaviour if behaviour.is_keg() => {
            vec![scene.feet_of(thing) + WICK_TIP.lerp(WICK_ROOT, wick_burnt(scene, thing))]
        }
        _ => Vec::new(),
    }
}

pub fn glows(shot: &Shot, thing: &Entity, flicker: f32) -> impl Iterator<Item = Glow> {
    let is_brazier = shot.scene.content.world[thing.kind].behaviour == Behaviour::Brazier;
    let flame = (is_brazier && thing.is_on()).then(|| {
        let (at, size) = (place_of(thing.body.at) + COALS - Vec2::Y * 6.0, blaze(shot, thing));
        Glow::new(at, 150.0 * size, FIRELIGHT, 1.8 * flicker).with_halo(36.0 * size)
    });
    let sparks = sparks_of(shot.scene, thing).into_iter();
    sparks.map(move |at| Glow::new(at, 72.0, FIRELIGHT, 1.4 * flicker).with_halo(20.0)).chain(flame)
}

/// The size of a brazier's flame, which sinks in the second half of its time.
fn blaze(shot: &Shot, brazier: &Entity) -> f32 {
    let left = timers::time_left(&shot.scene.content.world, brazier).unwrap_or(1.0);
    LOWEST_FLAME.lerp(1.0, (2.0 * left).min(1.0))
}

/// From 0 to 1.
pub fn wick_burnt(scene: &Scene, keg: &Entity) -> f32 {
    let whole = f32::from(scene.content.world.tuning.fire.keg.0.max(1));
    f32::from(keg.is_on()) * (1.0 - f32::from(keg.timer.0) / whole).max(0.0)
}

fn regrown(spent: &Entity) -> f32 {
    (1.0 - f32::from(spent.timer.0) / GROWING_TICKS).max(0.0)
}
