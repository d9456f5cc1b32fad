//! Streaks that show a wind: they are as fast and as long as it is strong, and end where it does.

use super::flow::{LANE, Lane, Wind};
use super::{dash, dot};
use crate::view::chance::Dice;
use crate::view::picture::Quads;
use crate::view::{Shot, TICKS_PER_SECOND};
use macroquad::prelude::*;
use std::f32::consts::TAU;

/// Between the streaks of one lane.
const SPACING: f32 = 270.0;
/// A streak is bent between pieces of this length, and has so many for each unit of speed.
const PIECE: f32 = 5.0;
const PIECES_BY_SPEED: f32 = 2.6;
const MOST_PIECES: f32 = 16.0;
const STREAK: Color = Color::from_hex(0xF4FCFF);
/// Sets a streak off from a pale sky.
const SHADOW: Color = Color::from_hex(0x385898);
/// Between the flecks of one lane, while a wind is about to blow.
const FLECK_SPACING: f32 = 110.0;

pub fn draw(shot: &Shot, wind: &Wind, quads: &mut Quads) {
    for lane in wind.flow.lanes() {
        match wind.rising {
            Some(rising) => draw_stirring(shot, wind, &lane, rising, quads),
            None => draw_streaks(shot, wind, &lane, quads),
        }
    }
}

fn draw_streaks(shot: &Shot, wind: &Wind, lane: &Lane, quads: &mut Quads) {
    let (way, across, mut dice) =
        (wind.flow.way, wind.flow.across(), Dice::at(ivec2(lane.name, 3)));
    let speed = wind.speed * TICKS_PER_SECOND * dice.between(1.0, 1.6);
    let pieces = (wind.speed * PIECES_BY_SPEED * dice.between(0.5, 1.3)).clamp(2.0, MOST_PIECES);
    let (phase, strength) = (dice.between(0.0, TAU), dice.between(0.65, 1.0));
    let place = |gone: f32| {
        let aside = LANE / 2.0 + 2.0 * (gone * 0.035 + phase).sin();
        (lane.start + way * gone + across * aside).round()
    };
    let mut head = (shot.clock * speed + dice.roll() * SPACING) % SPACING;
    while head < lane.reach + pieces * PIECE {
        for piece in (0..pieces as u32).filter(|_| shot.shows(place(head), MOST_PIECES * PIECE)) {
            let front = head - piece as f32 * PIECE;
            let (from, to) = ((front - PIECE).max(0.0).round(), front.min(lane.reach).round());
            if from < to {
                let alpha = strength * (1.0 - piece as f32 / pieces);
                let corner = place(from) + way.min(Vec2::ZERO) * (to - from);
                let size = way.abs() * (to - from) + across;
                dot(quads, corner + across, size, SHADOW.with_alpha(0.55 * alpha));
                dot(quads, corner, size, STREAK.with_alpha(alpha));
            }
        }
        head += SPACING;
    }
}

/// Flecks tremble, and begin to creep the way that it will blow.
fn draw_stirring(shot: &Shot, wind: &Wind, lane: &Lane, rising: f32, quads: &mut Quads) {
    let (way, mut dice) = (wind.flow.way, Dice::at(ivec2(lane.name, 4)));
    let mut gone = dice.roll() * FLECK_SPACING + 26.0 * rising * rising;
    while gone < lane.reach {
        let trembled = (shot.clock * 24.0 + dice.between(0.0, TAU)).sin();
        let at = lane.start + way * gone + wind.flow.across() * (LANE / 2.0 + trembled);
        if shot.shows(at, 0.0) {
            let tail = way * -(2.0 + 8.0 * rising);
            dash(quads, at + wind.flow.across(), tail, SHADOW.with_alpha(0.5 * rising));
            dash(quads, at, tail, STREAK.with_alpha(0.2 + 0.7 * rising));
        }
        gone += FLECK_SPACING;
    }
}
