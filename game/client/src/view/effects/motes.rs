//! What drifts in the air all the time. Each mote is a function of the clock, so none is stored.

use super::particles::{PUFF_MIDDLE_TO_ANCHOR, speck};
use crate::view::chance::Dice;
use crate::view::light::Sunbeams;
use crate::view::{Shot, decor, pixel_at, things};
use macroquad::prelude::*;
use std::f32::consts::{PI, TAU};
use wishfall_content::DecorKind;
use wishfall_sim::Terrain;

/// The air holds one grain of dust to each square of this side. Most show only in sunlight.
const DUST_CELL: f32 = 20.0;
/// Pixels a second.
const DUST_DRIFT: Vec2 = vec2(2.0, 4.0);
const FIREFLY_ODDS: f32 = 0.05;

const DUST: Color = Color::from_hex(0xFFF4C8);
const FIREFLY: Color = Color::from_hex(0xE0FF98);
const SPORE: Color = Color::from_hex(0x9CF0FF);
const LEAF: Color = Color::from_hex(0xA0D85C);

pub fn draw_motes(shot: &Shot, sunbeams: &Sunbeams) {
    let art = shot.scene.art;
    draw_dust(shot, sunbeams);
    for foot in decor::placed(shot, DecorKind::Mushrooms) {
        for (mut dice, age) in lives(shot, foot, 5, 4.0) {
            let sway = 3.0 * (age * 7.0 + dice.between(0.0, TAU)).sin();
            let at = foot + vec2(dice.between(-14.0, 14.0) + sway, -10.0 - 36.0 * age);
            speck(art, at, 1.0, SPORE.with_alpha((age * PI).sin()));
        }
    }
    for foot in decor::placed(shot, DecorKind::Tree) {
        for (mut dice, age) in lives(shot, foot, 2, 5.0) {
            let flutter = (age * 16.0).sin();
            let x = dice.between(-24.0, 20.0) + 30.0 * age + 4.0 * flutter;
            let at = (foot + vec2(x, -38.0 * (1.0 - age))).round();
            let leaf = Rect::new(at.x, at.y, 2.0, if flutter > 0.0 { 1.0 } else { 2.0 });
            art.fill(leaf, LEAF.with_alpha((4.0 * (age * PI).sin()).min(1.0)));
        }
    }
    let sparkle = art.animation("puffs", "sparkle");
    for star in things::stars(shot) {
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
    let (art, world) = (shot.scene.art, &shot.scene.content.world);
    let drifted = DUST_DRIFT * shot.clock;
    let first = ((shot.sight.point() - drifted) / DUST_CELL).floor().as_ivec2() - 1;
    let cells = (shot.sight.size() / DUST_CELL).as_ivec2() + 3;
    for cell in (0..cells.x * cells.y).map(|index| first + ivec2(index % cells.x, index / cells.x))
    {
        let mut dice = Dice::at(cell);
        let phase = shot.clock * dice.between(0.3, 0.9) + dice.between(0.0, TAU);
        let home = (cell.as_vec2() + vec2(dice.roll(), dice.roll())) * DUST_CELL + drifted;
        let at = (home + Vec2::from_angle(phase) * 5.0).round();
        let pixel = pixel_at(at);
        if !shot.rooms.iter().any(|room| world[room.id].terrain.at(pixel) == Terrain::Cave) {
            continue;
        }
        let twinkle = (phase * 3.0).sin();
        if sunbeams.shine_on(pixel) {
            let side = if dice.chance(0.12) { 2.0 } else { 1.0 };
            speck(art, at, side, DUST.with_alpha(0.7 + 0.3 * twinkle));
        } else if dice.chance(FIREFLY_ODDS) && twinkle > 0.0 {
            speck(art, at - 1.0, 3.0, FIREFLY.with_alpha(0.14 * twinkle));
            speck(art, at, 1.0, FIREFLY.with_alpha(twinkle));
        }
    }
}
