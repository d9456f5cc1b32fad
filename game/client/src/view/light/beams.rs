//! The beams of mirrors and sun lamps. Each fills the box that the rules give it, and no more.

use super::Glow;
use crate::view::chance::Dice;
use crate::view::effects::speck;
use crate::view::{Shot, area_of, grown, place_of};
use macroquad::prelude::*;
use std::f32::consts::{PI, TAU};
use wishfall_sim::Sunshine;

/// From the outside in: how far inside a beam's edges each band lies, and its colour.
const BANDS: [(f32, u32, f32); 4] =
    [(0.0, 0xFFC850, 0.95), (1.0, 0xF0A038, 0.5), (2.0, 0xFFE490, 0.8), (3.0, 0xFFFCE8, 1.0)];
const LIGHT: u32 = 0xFFC060;
const GLOW_SPACING: f32 = 24.0;
const GLOW_RADIUS: f32 = 52.0;
const DUST: Color = Color::from_hex(0xFFF8D8);
const DUST_SPACING: f32 = 9.0;
/// Pulses run along a beam, to show its way.
const PULSE_SPACING: f32 = 44.0;
const PULSE_SPEED: f32 = 110.0;
const SPARKS: i32 = 7;

pub struct Beams(Vec<Beam>);

struct Beam {
    area: Rect,
    /// The middle of the end that it comes from.
    start: Vec2,
    way: Vec2,
    length: f32,
}

impl Beams {
    pub fn follow(shot: &Shot) -> Self {
        let world = &shot.scene.content.world;
        let all = shot.rooms.iter().flat_map(|room| Sunshine::of(world, room.state, room.id).beams);
        let beams = all.map(|beam| {
            let (area, way) = (area_of(beam.area), place_of(beam.way.step()));
            let length = area.size().dot(way.abs());
            Beam { area, start: area.center() - way * length / 2.0, way, length }
        });
        let near = grown(shot.sight, GLOW_RADIUS);
        Self(beams.filter(|beam| beam.length > 0.0 && beam.area.overlaps(&near)).collect())
    }

    pub fn glows(&self, shot: &Shot) -> Vec<Glow> {
        let mut glows = Vec::new();
        for beam in &self.0 {
            let along = beam.every(GLOW_SPACING, 0.0).filter(|&at| shot.shows(at, GLOW_RADIUS));
            glows.extend(along.map(|at| Glow::new(at, GLOW_RADIUS, LIGHT, 0.55).revealing(0.6)));
            glows.push(Glow::new(beam.end(), 72.0, LIGHT, 1.3).with_halo(24.0));
        }
        glows
    }

    pub fn draw(&self, shot: &Shot) {
        // Band by band, so that beams which cross melt together.
        for (inset, colour, alpha) in BANDS {
            for Beam { area, way, .. } in &self.0 {
                let inset = way.yx().abs() * inset;
                let (corner, size) = (area.point() + inset, area.size() - 2.0 * inset);
                let colour = Color::from_hex(colour).with_alpha(alpha);
                shot.scene.art.fill(Rect::new(corner.x, corner.y, size.x, size.y), colour);
            }
        }
        for beam in &self.0 {
            beam.draw_pulses(shot);
            beam.draw_dust(shot);
        }
    }
}

impl Beam {
    fn end(&self) -> Vec2 {
        self.start + self.way * self.length
    }

    /// Places along its middle, which have moved on by `gone`.
    fn every(&self, spacing: f32, gone: f32) -> impl Iterator<Item = Vec2> {
        let distances = (0..).map(move |index| index as f32 * spacing + gone % spacing);
        distances.take_while(|&far| far < self.length).map(|far| self.start + self.way * far)
    }

    fn draw_pulses(&self, shot: &Shot) {
        for at in self.every(PULSE_SPACING, shot.shimmer * PULSE_SPEED) {
            for (behind, half) in [(0.0, 2.0), (3.0, 3.0)] {
                let half = self.way.abs() * 4.0 + self.way.yx().abs() * half;
                let corner = (at - self.way * behind - half).round();
                let pulse = Rect::new(corner.x, corner.y, 2.0 * half.x, 2.0 * half.y);
                if let Some(part) = pulse.intersect(self.area) {
                    shot.scene.art.fill(part, WHITE.with_alpha(0.6));
                }
            }
        }
    }

    /// Motes hang beside it, and sparks fly from where it lands.
    fn draw_dust(&self, shot: &Shot) {
        let life = |name: IVec2, seconds: f32| {
            let lives = shot.clock / seconds + Dice::at(name).roll();
            (Dice::at(name + IVec2::Y * (1 + lives as i32)), lives.fract())
        };
        for (mote, home) in (0..).zip(self.every(DUST_SPACING, 0.0)) {
            if shot.shows(home, 0.0) {
                let (mut dice, age) = life(ivec2(mote, 7), 1.7);
                let aside = self.way.perp() * dice.between(-9.0, 9.0) * (0.5 + 0.5 * age);
                let at = home + self.way * 8.0 * (age - 1.0) + aside;
                speck(shot.scene.art, at, 1.0, DUST.with_alpha((age * PI).sin()));
            }
        }
        for spark in 0..SPARKS {
            let (mut dice, age) = life(ivec2(spark, -7), 0.45);
            let away = Vec2::from_angle(dice.between(0.27, 0.73) * TAU).rotate(self.way);
            let at = self.end() + away * (3.0 + 13.0 * age);
            speck(shot.scene.art, at, 1.0, DUST.with_alpha(1.0 - age * age));
        }
    }
}
