//! Shallow pools. They are drawn twice, behind the heroes and before them, so that a hero under
//! the surface is tinted but stands out from the wall.

mod pool;

use super::chance::Dice;
use super::light::Glow;
use super::terrain::Terrain;
use super::{Scene, Shot, pixel_at, place_of};
use macroquad::prelude::*;
use pool::{FREEBOARD, Pool};
use std::f32::consts::PI;
use wishfall_sim::{self as sim, Event, EventKind, TILE, World};

pub const SPRAY_COLOUR: u32 = 0xB8F0FF;

/// As in `water.glsl`.
const SHEEN_HEIGHT: f32 = 30.0;
const GLOW_RADIUS: f32 = 84.0;
const GLOW_SPACING: i32 = 40;
const GLINT_SPACING: i32 = 12;

const RIPPLE_SECONDS: f32 = 1.3;
/// Pixels a second.
const RIPPLE_SPEED: f32 = 42.0;
/// How far a ripple reaches to each side of its front.
const RIPPLE_BREADTH: f32 = 13.0;

const DRIP_SECONDS: f32 = 3.4;
const DRIP_GRAVITY: f32 = 420.0;
const HIGHEST_DRIP_TILES: i32 = 12;

#[derive(Clone, Copy)]
struct Ripple {
    at: Vec2,
    height: f32,
    seconds: f32,
}

#[derive(Default)]
pub struct Ripples(Vec<Ripple>);

impl Ripples {
    pub fn present(&mut self, scene: &Scene, event: Event) {
        let height = match event.kind {
            _ if scene.reduced_motion => return,
            EventKind::Waded => 1.8,
            EventKind::Splashed => 3.6,
            _ => return,
        };
        let at = surface_near(&scene.content.world, place_of(event.at));
        self.0.push(Ripple { at, height, seconds: 0.0 });
    }

    pub fn update(&mut self, seconds: f32) {
        self.0.iter_mut().for_each(|ripple| ripple.seconds += seconds);
        self.0.retain(|ripple| ripple.seconds < RIPPLE_SECONDS);
    }
}

impl Ripple {
    fn lift_at(self, x: f32) -> f32 {
        let past_front = (x - self.at.x).abs() - RIPPLE_SPEED * self.seconds;
        let nearness = (1.0 - past_front.abs() / RIPPLE_BREADTH).max(0.0);
        let left = (1.0 - self.seconds / RIPPLE_SECONDS).max(0.0);
        self.height * left * nearness * (past_front * 0.45).cos()
    }
}

/// The water in one sight.
pub struct Pools {
    pools: Vec<Pool>,
    ripples: Vec<Ripple>,
    falling_drips: Vec<Vec2>,
}

/// What `water.glsl` is told of a column, as its tint.
struct Column {
    surface: f32,
    /// From 0 at the banks to 1 in the middle.
    middle: f32,
    /// From 0 in a trough to 1 on a wave.
    crest: f32,
}

impl Column {
    fn tint(self) -> Color {
        let [middle, crest] = [self.middle, self.crest].map(|share| (share * 255.0) as u8);
        // Half a step up, so that rounding down to a byte gives the height back exactly.
        let surface = (self.surface.rem_euclid(256.0) + 0.5) / 255.0;
        Color { r: surface, ..Color::from_rgba(0, middle, crest, 255) }
    }
}

impl Pools {
    pub fn find(shot: &Shot, ripples: &Ripples) -> Self {
        let mut found = Self { pools: vec![], ripples: ripples.0.clone(), falling_drips: vec![] };
        for room in &shot.rooms {
            let terrain = &shot.scene.content.world[room.id].terrain;
            for pool in Pool::all_in(terrain) {
                if shot.shows(pool.corner.as_vec2(), pool.width() as f32 + GLOW_RADIUS) {
                    found.add_drip(shot, &pool, terrain);
                    found.pools.push(pool);
                }
            }
        }
        found
    }

    pub fn glows(&self) -> impl Iterator<Item = Glow> {
        let spots = self.pools.iter().flat_map(|pool| along(pool, GLOW_SPACING));
        spots.map(|at| Glow::new(at, GLOW_RADIUS, 0x28B0FF, 0.75))
    }

    /// Needs `water.glsl`.
    pub fn draw(&self, shot: &Shot, terrain: &Terrain) {
        let columns = self.pools.iter().flat_map(|pool| {
            pool.columns().map(move |(x, bottom)| {
                let lift = self.lift(shot, pool, x as f32);
                let surface = pool.corner.y as f32 - lift.round();
                let middle = (PI * (x - pool.corner.x) as f32 / pool.width() as f32).sin().max(0.0);
                let column = Column { surface, middle, crest: (0.5 + lift).clamp(0.0, 1.0) };
                let top = surface - SHEEN_HEIGHT;
                (Rect::new(x as f32, top, 1.0, bottom as f32 - top), column.tint())
            })
        });
        terrain.draw_parts(columns);
    }

    pub fn draw_glints_and_drips(&self, shot: &Shot) {
        let (art, spray) = (shot.scene.art, Color::from_hex(SPRAY_COLOUR));
        for drip in &self.falling_drips {
            art.fill(Rect::new(drip.x, drip.y.round() - 2.0, 1.0, 3.0), spray.with_alpha(0.8));
        }
        for pool in &self.pools {
            for home in along(pool, GLINT_SPACING) {
                let lives = shot.shimmer * 0.6 + Dice::at(home.as_ivec2()).roll();
                let mut dice = Dice::at(home.as_ivec2() + IVec2::Y * (1 + lives as i32));
                let bright = (lives.fract() * PI).sin();
                let x = (home.x + dice.between(-3.0, 3.0)).round();
                let y = home.y - self.lift(shot, pool, x).round();
                let (reach, colour) = ((bright * 2.4).floor(), WHITE.with_alpha(bright));
                if dice.chance(0.25) {
                    art.fill(Rect::new(x - reach, y, 2.0 * reach + 1.0, 1.0), colour);
                    art.fill(Rect::new(x, y - reach, 1.0, 2.0 * reach + 1.0), colour);
                } else {
                    let dash =
                        Rect::new(x - reach, y + 3.0 + dice.below(6) as f32, 2.0 * reach, 1.0);
                    art.fill(dash, spray.with_alpha(0.5 * bright));
                }
            }
        }
    }

    /// How far the surface stands above its rest.
    fn lift(&self, shot: &Shot, pool: &Pool, x: f32) -> f32 {
        let swell = 0.5 * (x * 0.16 + shot.clock * 1.9).sin() + 0.4 * (x * 0.07 - shot.clock).sin();
        let on_pool = self.ripples.iter().filter(|ripple| ripple.at.y == pool.corner.y as f32);
        let ripples: f32 = on_pool.map(|ripple| ripple.lift_at(x)).sum();
        (swell + ripples).clamp(-FREEBOARD as f32, FREEBOARD as f32)
    }

    /// Now and then a drop falls from the ceiling, and leaves a ripple.
    fn add_drip(&mut self, shot: &Shot, pool: &Pool, terrain: &sim::TerrainGrid) {
        if shot.scene.reduced_motion {
            return;
        }
        let drips = shot.clock / DRIP_SECONDS + Dice::at(pool.corner).roll();
        let along = Dice::at(pool.corner + drips as i32).between(0.15, 0.85) * pool.width() as f32;
        let at = pool.corner.as_vec2() + Vec2::X * along.round();
        let mut heights = (0..HIGHEST_DRIP_TILES).map(|tiles| (FREEBOARD + tiles * TILE) as f32);
        let is_ceiling = |up: &f32| terrain.at(pixel_at(at - Vec2::Y * (up + 1.0))).is_solid();
        let Some(height) = heights.find(is_ceiling) else { return };
        let seconds = drips.fract() * DRIP_SECONDS;
        let since_landing = seconds - (2.0 * height / DRIP_GRAVITY).sqrt();
        if since_landing < 0.0 {
            self.falling_drips
                .push(at - Vec2::Y * (height - DRIP_GRAVITY * seconds * seconds / 2.0));
        } else {
            self.ripples.push(Ripple { at, height: 2.2, seconds: since_landing });
        }
    }
}

/// Evenly spread places on the surface, about `spacing` apart.
fn along(pool: &Pool, spacing: i32) -> impl Iterator<Item = Vec2> {
    let count = (pool.width() / spacing).max(1);
    let offsets = (0..count).map(move |spot| pool.width() * (2 * spot + 1) / (2 * count));
    offsets.map(|offset| (pool.corner + IVec2::X * offset).as_vec2())
}

/// The surface over feet that are in a pool, or under feet that have just left one.
pub fn surface_near(world: &World, feet: Vec2) -> Vec2 {
    let Some(room) = world.room_at(pixel_at(feet)) else { return feet };
    let is_water = |y: i32| {
        let at = |x: f32| world[room].terrain.at(sim::Point::new(x as i32, y));
        [feet.x - 1.0, feet.x].map(at).contains(&sim::Terrain::Water)
    };
    let row = (feet.y as i32 - 1).div_euclid(TILE) * TILE;
    let upwards = (0..).map(|tiles| row - tiles * TILE);
    let top = upwards.take_while(|&y| is_water(y)).last().unwrap_or(row + TILE);
    feet.with_y((top + FREEBOARD) as f32)
}
