//! What moves in and on water. The terrain has painted its colour onto the wall, so that only a
//! thin veil is drawn over heroes and foes, and they stand out however deep they go.

mod drips;
mod ripples;

pub use ripples::Ripples;

use super::chance::Dice;
use super::light::Glow;
use super::terrain::{Band, FREEBOARD, Terrain};
use super::{Shot, pixel_at};
use drips::Drip;
use macroquad::prelude::*;
use ripples::Ripple;
use std::f32::consts::PI;
use wishfall_sim::{self as sim, TILE, World};

pub const SPRAY_COLOUR: u32 = 0xB8F0FF;

const GLOW_RADIUS: f32 = 64.0;
const GLINT_SPACING: f32 = 16.0;
/// A bubble rises this far, in this long, from one place in so many pixels of a band.
const BUBBLE_RISE: f32 = 44.0;
const BUBBLE_SECONDS: f32 = 3.2;
const BUBBLE_ODDS_A_PIXEL: f32 = 0.004;

/// The water in one sight.
pub struct Waters {
    bands: Vec<Band>,
    ripples: Vec<Ripple>,
    drips: Vec<Drip>,
}

impl Waters {
    pub fn find(shot: &Shot, terrain: &Terrain, ripples: &Ripples) -> Self {
        let drips = drips::in_sight(shot);
        let ripples = drips.iter().filter_map(Drip::ripple).chain(ripples.0.iter().copied());
        Self { bands: terrain.water_near(shot.sight).collect(), ripples: ripples.collect(), drips }
    }

    pub fn glows(&self) -> impl Iterator<Item = Glow> {
        self.bands.iter().filter_map(|band| {
            let at = band.area.center().with_y(band.surface?);
            Some(Glow::new(at, GLOW_RADIUS, 0x28B0FF, 0.013 * band.area.w))
        })
    }

    /// Needs `water.glsl`.
    pub fn draw(&self, shot: &Shot, terrain: &Terrain) {
        let mut parts = Vec::new();
        for band in &self.bands {
            let Some(area) = band.area.intersect(shot.sight) else { continue };
            if band.surface.is_none() {
                parts.push((area, wave_tint(0.0)));
                continue;
            }
            let (lift, mut left) = (self.lift_of(shot, band), area.x);
            let tints: Vec<_> =
                (0..area.w as u32).map(|x| wave_tint(lift(area.x + x as f32))).collect();
            for run in tints.chunk_by(|one, next| one == next) {
                parts.push((Rect { x: left, w: run.len() as f32, ..area }, run[0]));
                left += run.len() as f32;
            }
        }
        terrain.draw_water(parts);
    }

    pub fn draw_specks(&self, shot: &Shot) {
        self.drips.iter().for_each(|drip| drip.draw(shot));
        for band in &self.bands {
            match band.surface {
                Some(surface) => self.draw_glints(shot, band, surface),
                None if shot.scene.reduced_motion => {}
                None => draw_bubble(shot, band.area),
            }
        }
    }

    fn draw_glints(&self, shot: &Shot, band: &Band, surface: f32) {
        let (art, spray) = (shot.scene.art, Color::from_hex(SPRAY_COLOUR));
        let lift = self.lift_of(shot, band);
        for spot in 0..(band.area.w / GLINT_SPACING) as u32 {
            let home = vec2(band.area.x + (spot as f32 + 0.5) * GLINT_SPACING, surface);
            if !shot.is_water(home) || shot.is_water(home - Vec2::Y * TILE as f32) {
                continue;
            }
            let lives = shot.shimmer * 0.6 + Dice::at(home.as_ivec2()).roll();
            let mut dice = Dice::at(home.as_ivec2() + IVec2::Y * (1 + lives as i32));
            let bright = (lives.fract() * PI).sin();
            let x = (home.x + dice.between(-5.0, 5.0)).round();
            let y = home.y - lift(x).round();
            let (reach, colour) = ((bright * 2.4).floor(), WHITE.with_alpha(bright));
            if dice.chance(0.2) {
                art.fill(Rect::new(x - reach, y, 2.0 * reach + 1.0, 1.0), colour);
                art.fill(Rect::new(x, y - reach, 1.0, 2.0 * reach + 1.0), colour);
            } else {
                let dash = Rect::new(x - reach, y + 3.0 + dice.below(6) as f32, 2.0 * reach, 1.0);
                art.fill(dash, spray.with_alpha(0.5 * bright));
            }
        }
    }

    /// How far a band's surface stands above its rest, at each `x`.
    fn lift_of(&self, shot: &Shot, band: &Band) -> impl Fn(f32) -> f32 {
        let reaches = |ripple: &&Ripple| band.surface.is_some_and(|y| ripple.reaches(y, band.area));
        let (ripples, clock) =
            (self.ripples.iter().filter(reaches).collect::<Vec<_>>(), shot.clock);
        move |x| {
            let swell = 0.5 * (x * 0.16 + clock * 1.9).sin() + 0.4 * (x * 0.07 - clock).sin();
            let rings: f32 = ripples.iter().map(|ripple| ripple.lift_at(x)).sum();
            (swell + rings).clamp(-FREEBOARD as f32, FREEBOARD as f32)
        }
    }
}

fn wave_tint(lift: f32) -> Color {
    // Half a step up, so that rounding down to a byte gives the height back exactly.
    Color::new((128.5 + lift.round()) / 255.0, f32::from(lift > 0.0), 0.0, 1.0)
}

fn draw_bubble(shot: &Shot, band: Rect) {
    let lives = shot.clock / BUBBLE_SECONDS + Dice::at(band.point().as_ivec2()).roll();
    let (mut dice, age) = (Dice::at(band.point().as_ivec2() + (1 + lives as i32)), lives.fract());
    let home = band.point() + vec2(dice.roll(), dice.roll()) * band.size();
    let at = (home + vec2(1.5 * (age * 11.0).sin(), -BUBBLE_RISE * age)).round();
    if !dice.chance(BUBBLE_ODDS_A_PIXEL * band.w)
        || !shot.is_water(at - Vec2::Y * 6.0)
        || !shot.is_water(at)
    {
        return;
    }
    let colour = Color::from_hex(SPRAY_COLOUR).with_alpha(0.6 * (age * PI).sin());
    let ring: &[Vec2] = if dice.chance(0.3) { &Vec2::AXES } else { &[Vec2::ZERO] };
    for dot in ring.iter().flat_map(|&side| [at + side, at - side]) {
        shot.scene.art.fill(Rect::new(dot.x, dot.y, 1.0, 1.0), colour);
    }
}

/// The surface over feet that are in a pool, or under feet that have just left one.
pub fn surface_near(world: &World, feet: Vec2) -> Vec2 {
    let Some(room) = world.room_at(pixel_at(feet)) else { return feet };
    let is_water = |y: i32| {
        let at = |x: f32| world[room].terrain.behind(sim::Point::new(x as i32, y));
        [feet.x - 1.0, feet.x].map(at).contains(&sim::Terrain::Water)
    };
    let row = (feet.y as i32 - 1).div_euclid(TILE) * TILE;
    let upwards = (0..).map(|tiles| row - tiles * TILE);
    let top = upwards.take_while(|&y| is_water(y)).last().unwrap_or(row + TILE);
    feet.with_y((top + FREEBOARD) as f32)
}
