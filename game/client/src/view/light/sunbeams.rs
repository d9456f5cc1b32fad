//! The simulation's sunlight, pixel for pixel: what looks lit is lit.
//!
//! At night the moon shines along the same rays.

use super::Glow;
use crate::view::picture::{Quads, corners};
use crate::view::{Shot, area_of, pixel_at, place_of};
use macroquad::prelude::*;
use std::ops::Range;
use wishfall_sim::{self as sim, Light, Point, RoomId, Terrain, World};

/// How deep sunlight seems to soak into what it lands on.
const RIM_DEPTH: i32 = 15;
/// The alpha that `sun.glsl` takes for the brightest rim.
const RIM: Color = Color::new(1.0, 1.0, 1.0, 0.49);
/// Every so many rays, light that lands in a cave bounces off as a glow.
const BOUNCE_EVERY: usize = 24;
const BOUNCE_RADIUS: f32 = 104.0;
const BOUNCE_HALO: f32 = 30.0;
/// How far a room's light goes on past an edge with no room behind it.
const BEYOND_THE_WORLD: i32 = 640;

/// The sunlight of each room in a sight.
pub struct Sunbeams<'a>(Vec<RoomLight<'a>>);

struct RoomLight<'a> {
    room: RoomId,
    light: Light<'a>,
    /// The part of the sight that this room lights. It may be empty.
    area: sim::Rect,
}

impl<'a> Sunbeams<'a> {
    pub fn trace(shot: &Shot<'a>) -> Self {
        let world = &shot.scene.content.world;
        let (first, end) = (shot.sight.point(), shot.sight.point() + shot.sight.size());
        let (first, end) = (pixel_at(first), pixel_at(end));
        let lights = shot.rooms.iter().filter_map(|room| {
            let claim = claim_of(world, room.id);
            let area = sim::Rect {
                left: claim.left.max(first.x),
                top: claim.top.max(first.y),
                right: claim.right.min(end.x),
                bottom: claim.bottom.min(end.y),
            };
            Some(RoomLight {
                room: room.id,
                light: Light::by_sun_or_moon(world, room.state, room.id)?,
                area,
            })
        });
        Self(lights.collect())
    }

    pub fn shine_on(&self, pixel: Point) -> bool {
        self.0.iter().any(|lit| lit.area.touches(pixel) && lit.light.shines_on(pixel))
    }

    pub fn glows(&self, shot: &Shot) -> Vec<Glow> {
        let mut glows = Vec::new();
        let strength = 0.24 * (1.0 - shot.dusk.between(0.3, 0.5));
        for lit in self.0.iter().filter(|_| strength > 0.0) {
            let terrain = &shot.scene.content.world[lit.room].terrain;
            for ray in lit.light.rays().step_by(BOUNCE_EVERY) {
                let last_lit = lit.point(ray, lit.light.reach(ray) - 1);
                let at = place_of(last_lit);
                if terrain.behind(last_lit) != Terrain::Sky && shot.shows(at, BOUNCE_RADIUS) {
                    glows.push(
                        Glow::new(at, BOUNCE_RADIUS, 0xFFB460, strength).with_halo(BOUNCE_HALO),
                    );
                }
            }
        }
        glows
    }

    /// Needs `sun.glsl`.
    pub(super) fn draw(&self) {
        let mut quads = Quads::untextured();
        for lit in self.0.iter().filter(|lit| lit.area.width() > 0 && lit.area.height() > 0) {
            let rays = lit.rays();
            let reaches: Vec<_> = rays.clone().map(|ray| lit.reach(ray)).collect();
            lit.add_rims(&mut quads, rays.start, &reaches);
            lit.add_beams(&mut quads, rays.start, &reaches);
        }
    }
}

impl RoomLight<'_> {
    fn point(&self, ray: i32, y: i32) -> Point {
        Point::new(ray + self.light.drift(y), y)
    }

    /// The rays that cross the area.
    fn rays(&self) -> Range<i32> {
        let [above, below] = [self.area.top, self.area.bottom].map(|y| self.light.drift(y));
        self.area.left - above.max(below)..self.area.right - above.min(below)
    }

    /// Beyond the room, its outermost ray repeats.
    fn reach(&self, ray: i32) -> i32 {
        let rays = self.light.rays();
        self.light.reach(ray.clamp(rays.start, rays.end - 1))
    }

    /// One fading strip under each run of rays that end on the same row.
    fn add_rims(&self, quads: &mut Quads, mut ray: i32, reaches: &[i32]) {
        for run in reaches.chunk_by(|one, next| one == next) {
            let (top, end) = (run[0], ray + run.len() as i32);
            let bottom = top + RIM_DEPTH;
            let places = [(ray, top), (end, top), (end, bottom), (ray, bottom)].map(|(ray, y)| {
                let x = self.point(ray, y).x.clamp(self.area.left, self.area.right);
                place_of(Point::new(x, y))
            });
            quads.add(Rect::default(), places, [RIM, RIM, BLANK, BLANK]);
            ray = end;
        }
    }

    /// Row by row, because a slanted quad would round its edges differently from the rules.
    fn add_beams(&self, quads: &mut Quads, first_ray: i32, reaches: &[i32]) {
        for (y, run) in lit_runs(reaches, self.area.top..self.area.bottom) {
            let offset = self.point(first_ray, y).x;
            let left = (offset + run.start as i32).max(self.area.left);
            let right = (offset + run.end as i32).min(self.area.right);
            if left < right {
                let row = area_of(sim::Rect { left, top: y, right, bottom: y + 1 });
                let rays = Rect::new((first_ray + left - offset) as f32, 0.0, row.w, 0.0);
                quads.add(rays, corners(row), [WHITE; 4]);
            }
        }
    }
}

/// For each row, the runs of neighbouring rays that still shine on it.
fn lit_runs(reaches: &[i32], rows: Range<i32>) -> Vec<(i32, Range<usize>)> {
    let mut runs = Vec::new();
    // A run goes down unchanged until its shortest ray ends. There it splits into narrower ones.
    let mut falling = vec![(rows.start, 0..reaches.len())];
    while let Some((top, rays)) = falling.pop() {
        let mut start = rays.start;
        for piece in reaches[rays].split(|&reach| reach <= top) {
            let run = start..start + piece.len();
            start = run.end + 1;
            let Some(&shortest) = piece.iter().min() else { continue };
            runs.extend((top..shortest.min(rows.end)).map(|y| (y, run.clone())));
            if shortest < rows.end {
                falling.push((shortest, run));
            }
        }
    }
    runs
}

/// A room, and what lies beyond those of its sides and top that no other room adjoins.
fn claim_of(world: &World, room: RoomId) -> sim::Rect {
    let bounds = world[room].bounds();
    let far = bounds.grown(BEYOND_THE_WORLD);
    let beyond = [
        sim::Rect { left: far.left, right: bounds.left, ..bounds },
        sim::Rect { left: bounds.right, right: far.right, ..bounds },
        sim::Rect { top: far.top, bottom: bounds.top, ..bounds },
    ];
    let is_free = |area: &sim::Rect| world.rooms.iter().all(|room| !room.bounds().overlaps(*area));
    beyond.into_iter().filter(is_free).fold(bounds, sim::Rect::joined)
}

#[cfg(test)]
mod tests {
    use super::lit_runs;

    #[test]
    fn runs_cover_each_lit_pixel_once_and_no_other() {
        let reaches = [4, 4, 9, 0, 7, 20, 7, 3, 2, 12];
        let mut covered = [[0; 10]; 10];
        for (y, run) in lit_runs(&reaches, 2..10) {
            run.for_each(|ray| covered[y as usize][ray] += 1);
        }
        for (y, row) in (0..).zip(covered) {
            assert_eq!(row, reaches.map(|reach| i32::from(2 <= y && y < reach)), "row {y}");
        }
    }
}
