//! What drifts in the air all the time. Each mote is a function of the clock, so none is stored.

use super::look::{PUFF_MIDDLE_TO_ANCHOR, speck};
use crate::view::chance::{Dice, homes};
use crate::view::light::Sunbeams;
use crate::view::region::Region;
use crate::view::{Shot, decor, pixel_at, things};
use macroquad::prelude::*;
use std::f32::consts::{PI, TAU};
use wishfall_content::DecorKind;
use wishfall_sim::Terrain;

/// The air holds one grain of dust to each square of this side. It shows only in sunlight.
const DUST_CELL: f32 = 20.0;
/// Pixels a second.
const DUST_DRIFT: Vec2 = vec2(2.0, 4.0);
/// Each square of this side may be home to a firefly, which strays so far from it.
const FIREFLY_CELL: f32 = 26.0;
const FIREFLY_STRAYS: Vec2 = vec2(14.0, 7.0);
/// They keep within this height of the ground. Caves have a few by day.
const FIREFLY_CEILING: f32 = 44.0;
const FIREFLY_ODDS_BY_DAY: f32 = 0.12;
const FIREFLY_ODDS_AT_NIGHT: f32 = 0.7;

const DUST: Color = Color::from_hex(0xFFF4C8);
const FIREFLY: Color = Color::from_hex(0xE0FF98);
const LEAF: Color = Color::from_hex(0xA0D85C);

pub fn draw_motes(shot: &Shot, sunbeams: &Sunbeams) {
    let art = shot.scene.art;
    draw_fireflies(shot);
    if shot.scene.reduced_motion {
        return;
    }
    draw_dust(shot, sunbeams);
    for foot in decor::placed(shot, DecorKind::Mushrooms) {
        for (mut dice, age) in lives(shot, foot, 5, 4.0) {
            let sway = 3.0 * (age * 7.0 + dice.between(0.0, TAU)).sin();
            let at = foot + vec2(dice.between(-14.0, 14.0) + sway, -10.0 - 36.0 * age);
            speck(
                art,
                at,
                1.0,
                Color::from_hex(decor::mushroom_light(shot, foot)).with_alpha((age * PI).sin()),
            );
        }
    }
    for foot in decor::placed(shot, DecorKind::Tree) {
        for (mut dice, age) in lives(shot, foot, 2, 5.0) {
            let flutter = (age * 16.0).sin();
            let x = dice.between(-24.0, 20.0) + 30.0 * age + 4.0 * flutter;
            let at = (foot + vec2(x, -38.0 * (1.0 - age))).round();
            let leaf = Rect::new(at.x, at.y, 2.0, if flutter > 0.0 { 1.0 } else { 2.0 });
            let colour = if shot.region_at(foot - Vec2::Y) == Region::Bright { DUST } else { LEAF };
            art.fill(leaf, colour.with_alpha((4.0 * (age * PI).sin()).min(1.0)));
        }
    }
    let sparkle = art.animation("puffs", "sparkle");
    for (star, _) in things::stars(shot).filter(|_| !shot.scene.reduced_flashing) {
        // By its column alone, which stays the same while it bobs.
        for (mut dice, age) in lives(shot, star.with_y(0.0), 4, 0.9) {
            let away = Vec2::from_angle(dice.between(0.0, TAU)) * (16.0 + 14.0 * age);
            sparkle.at(age * sparkle.length_in_ticks()).draw(star + away + PUFF_MIDDLE_TO_ANCHOR);
        }
    }
}

/// For each of `count` motes that are born again every `seconds`: the dice of its present life, and
/// its age from 0 to 1.
fn lives(shot: &Shot, home: Vec2, count: i32, seconds: f32) -> impl Iterator<Item = (Dice, f32)> {
    (0..count).map(move |mote| {
        let name = home.as_ivec2() + IVec2::X * mote;
        let lives = shot.clock / seconds + Dice::at(name).roll();
        (Dice::at(name + IVec2::Y * (1 + lives as i32)), lives.fract())
    })
}

fn draw_dust(shot: &Shot, sunbeams: &Sunbeams) {
    if !shot.sun_is_up() {
        return;
    }
    let drifted = DUST_DRIFT * shot.clock;
    for (mut dice, home) in homes(shot.sight.offset(-drifted), DUST_CELL) {
        let phase = shot.clock * dice.between(0.3, 0.9) + dice.between(0.0, TAU);
        let at = (home + drifted + Vec2::from_angle(phase) * 5.0).round();
        if terrain_at(shot, at) == Terrain::Cave && sunbeams.shine_on(pixel_at(at)) {
            let side = if dice.chance(0.12) { 2.0 } else { 1.0 };
            speck(shot.scene.art, at, side, DUST.with_alpha(0.7 + 0.3 * twinkle(shot, &mut dice)));
        }
    }
}

fn draw_fireflies(shot: &Shot) {
    let (art, night) = (shot.scene.art, shot.dusk.between(0.45, 1.0));
    for (mut dice, home) in homes(shot.sight, FIREFLY_CELL) {
        let odds_by_day = match terrain_at(shot, home) {
            Terrain::Cave => FIREFLY_ODDS_BY_DAY,
            Terrain::Sky => 0.0,
            _ => continue,
        };
        // Each fades in as the odds pass its own number.
        let out = ((odds_by_day.lerp(FIREFLY_ODDS_AT_NIGHT, night) - dice.roll()) * 20.0).min(1.0);
        if out <= 0.0 || !terrain_at(shot, home + Vec2::Y * FIREFLY_CEILING).is_solid() {
            continue;
        }
        if !shot.region_at(home).is_lush() {
            continue;
        }
        let phase = shot.clock * dice.between(0.3, 0.7) + dice.between(0.0, TAU);
        let at = (home + vec2(phase.sin(), (phase * 1.7).cos()) * FIREFLY_STRAYS).round();
        let bright = out * (0.55 + 0.6 * twinkle(shot, &mut dice)).clamp(0.0, 1.0);
        if !terrain_at(shot, at).is_solid() {
            for (reach, alpha) in
                [(vec2(3.0, 1.0), 0.1), (vec2(2.0, 2.0), 0.1), (vec2(1.0, 0.0), 0.5)]
            {
                for reach in [reach, reach.yx()] {
                    let (corner, size) = (at - reach, 2.0 * reach + 1.0);
                    let glow = FIREFLY.with_alpha(alpha * bright);
                    art.fill(Rect::new(corner.x, corner.y, size.x, size.y), glow);
                }
            }
            speck(art, at, 1.0, DUST.with_alpha(bright));
        }
    }
}

/// From -1 to 1.
fn twinkle(shot: &Shot, dice: &mut Dice) -> f32 {
    (shot.shimmer * dice.between(0.9, 2.7) + dice.between(0.0, TAU)).sin()
}

fn terrain_at(shot: &Shot, at: Vec2) -> Terrain {
    let mut rooms = shot.rooms.iter().map(|room| &shot.scene.content.world[room.id]);
    let room = rooms.find(|room| room.bounds().touches(pixel_at(at)));
    room.map_or(Terrain::Rock, |room| room.terrain.at(pixel_at(at)))
}
