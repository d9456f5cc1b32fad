//! Rain and snow that are rules. Drops lean with the wind, but show only where the rules have them.

use super::flow::{LANE, Lane, Shower};
use super::{dash, dot};
use crate::view::chance::{Dice, homes};
use crate::view::dusk::Hues;
use crate::view::picture::Quads;
use crate::view::{Shot, TICKS_PER_SECOND};
use macroquad::prelude::*;
use std::f32::consts::TAU;
use wishfall_sim::Downpour;

const RAIN_HUES: Hues = [0xC8E8FF, 0xE8E8F0, 0xF0D0D0, 0xB8B8F0, 0xA0B8F0];
/// Sets a drop or a flake off from a pale sky.
const SHADOW: Color = Color::from_hex(0x284C9C);
const ICE: Color = Color::from_hex(0x80D8FF);
const RAIN_VEIL: Color = Color::new(0.2, 0.5, 1.0, 0.14);
const SNOW_VEIL: Color = Color::new(0.8, 0.95, 1.0, 0.12);
const SPLASH_SECONDS: f32 = 0.26;

/// Sheets that fall at different speeds: pixels a second, the side of the square that holds one
/// drop, and how near they look.
const RAIN: [(f32, f32, f32); 2] = [(250.0, 21.0, 0.55), (340.0, 27.0, 1.0)];
const SNOW: [(f32, f32, f32); 2] = [(44.0, 17.0, 0.55), (72.0, 25.0, 1.0)];
/// A storm's snow is driven along even where the rules have no wind.
const BLIZZARD: Vec2 = vec2(-110.0, 50.0);
/// A shower is small, so it is denser than a storm, to show its edges.
const SHOWER_SPACING: f32 = 0.7;

pub fn draw(shot: &Shot, shower: &Shower, quads: &mut Quads) {
    let wind_at = |at| shot.airs.blowing().position(|wind| wind.flow.covers(at));
    let is_blizzard = shower.is_storm && shower.downpour == Downpour::Snow;
    let still = (None, shower.flow.seen, BLIZZARD * f32::from(is_blizzard));
    let windy = shot.airs.blowing().enumerate().filter_map(|(index, wind)| {
        let blown = wind.flow.way * wind.speed * TICKS_PER_SECOND * vec2(0.9, 0.2);
        Some((Some(index), wind.flow.seen.intersect(shower.flow.seen)?, blown))
    });
    for (wind, area, blown) in windy.chain([still]) {
        let Some(area) = area.intersect(shot.sight) else { continue };
        let sheets = if shower.downpour == Downpour::Rain { RAIN } else { SNOW };
        for (speed, spacing, nearness) in sheets {
            let velocity = Vec2::Y * speed + blown * nearness;
            let spacing = spacing * if shower.is_storm { 1.0 } else { SHOWER_SPACING };
            let fallen = velocity * shot.clock;
            for (mut dice, home) in homes(area.offset(-fallen), spacing) {
                let at = home + fallen;
                if shower.flow.covers(at) && wind_at(at) == wind {
                    match shower.downpour {
                        Downpour::Rain => draw_drop(shot, quads, at, velocity, nearness),
                        Downpour::Snow => {
                            let sway = 2.0 * (shot.clock * 2.4 + dice.roll() * TAU).sin();
                            draw_flake(quads, at + Vec2::Y * sway, velocity, nearness);
                        }
                    }
                }
            }
        }
    }
    // A veil tells where it falls from the shadow beside it.
    let veil = if shower.downpour == Downpour::Rain { RAIN_VEIL } else { SNOW_VEIL };
    for lane in shower.flow.lanes() {
        if !shower.is_storm {
            dot(quads, lane.start, vec2(LANE, lane.reach), veil);
        }
        let end = lane.start + Vec2::Y * lane.reach;
        if shot.shows(end, LANE) && shot.room_at(end).is_some() && !is_at_an_edge(shot, end) {
            match shower.downpour {
                Downpour::Rain => draw_splash(shot, quads, &lane, end),
                Downpour::Snow if shot.is_water(end) => {}
                Downpour::Snow => draw_settled(shot, quads, &lane, end),
            }
        }
    }
}

/// Whether a lane ends only because its room does.
fn is_at_an_edge(shot: &Shot, end: Vec2) -> bool {
    shot.room_at(end) != shot.room_at(end - Vec2::Y)
}

fn draw_drop(shot: &Shot, quads: &mut Quads, at: Vec2, velocity: Vec2, nearness: f32) {
    let tail = velocity * -0.036;
    dash(quads, at, tail, shot.dusk.colour(RAIN_HUES).with_alpha(0.9 * nearness));
    dash(quads, at + Vec2::X, tail, SHADOW.with_alpha(0.85 * nearness));
}

fn draw_flake(quads: &mut Quads, at: Vec2, velocity: Vec2, nearness: f32) {
    if nearness < 1.0 {
        return dash(quads, at, (velocity * -0.03).clamp_length_min(2.0), WHITE.with_alpha(0.85));
    }
    dot(quads, at + 1.0, Vec2::splat(2.0), SHADOW.with_alpha(0.4));
    dash(quads, at, velocity * -0.04, WHITE.with_alpha(0.6));
    dot(quads, at, Vec2::splat(2.0), WHITE);
}

fn draw_splash(shot: &Shot, quads: &mut Quads, lane: &Lane, end: Vec2) {
    let colour = shot.dusk.colour(RAIN_HUES);
    dot(quads, end, vec2(LANE, 1.0), colour.with_alpha(0.55));
    let lives = shot.clock / SPLASH_SECONDS + Dice::at(ivec2(lane.name, 0)).roll();
    let (mut dice, age) = (Dice::at(ivec2(lane.name, 1 + lives as i32)), lives.fract());
    if dice.chance(0.4) {
        let middle = end + Vec2::X * dice.between(0.0, LANE);
        for side in [-1.0, 1.0] {
            let leap = vec2(side * (1.0 + 4.0 * age), -1.0 - 18.0 * age * (1.0 - age));
            dot(quads, middle + leap, Vec2::ONE, colour.with_alpha(1.0 - age * age));
        }
    }
}

/// Fresh snow on a glaze of ice, which tells a slick floor from one that is only white.
fn draw_settled(shot: &Shot, quads: &mut Quads, lane: &Lane, end: Vec2) {
    let mut dice = Dice::at(ivec2(lane.name, 0));
    let depth = 1.0 + dice.below(2) as f32;
    dot(quads, end - Vec2::Y * depth, vec2(LANE, depth), WHITE);
    dot(quads, end, vec2(LANE, 2.0), ICE);
    dot(quads, end + Vec2::ONE * 2.0, vec2(1.0, dice.below(4) as f32), ICE);
    if (shot.shimmer * 0.7 + dice.roll() * 9.0) % 9.0 < 0.25 {
        dot(quads, end - vec2(1.0, 3.0), vec2(5.0, 1.0), WHITE);
        dot(quads, end - vec2(-1.0, 5.0), vec2(1.0, 5.0), WHITE);
    }
}
