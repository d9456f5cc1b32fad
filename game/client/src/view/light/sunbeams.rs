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
const BOUNCE_EVERY: usize = 32;
const BOUNCE_RADIUS: f32 = 104.0;
const BOUNCE_HALO: f32 = 30.0;
const ROWS_A_BOX: i32 = 16;
/// How far a room's light goes on past an edge with no room behind it.
const BEYOND_THE_WORLD: i32 = 640;

/// The sunlight of each room in a sight.
pub struct Sunbeams<'a>(Vec<RoomLight<'a>>);

struct RoomLight<'a> {
    room: RoomId,
    light: Light<'a>,
    /// The part of the sight that this room lights. It may be empty.
    area: sim::Rect,
    /// The room's top edge. Rock there is under more rock, so it takes no rim.
    roof: i32,
    /// How far each of the rays that cross the area gets.
    reaches: Vec<i32>,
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
            let light = Light::by_sun_or_moon(world, room.state, room.id)?;
            let mut lit = RoomLight {
                room: room.id,
                light,
                area,
                roof: world[room.id].bounds().top,
                reaches: Vec::new(),
            };
            if area.width() > 0 && area.height() > 0 {
                lit.reaches = lit.rays(area).map(|ray| lit.follow(ray)).collect();
            }
            Some(lit)
        });
        Self(lights.collect())
    }

    pub fn shine_on(&self, pixel: Point) -> bool {
        self.0.iter().any(|lit| {
            lit.fills(sim::Rect {
                left: pixel.x,
                top: pixel.y,
                right: pixel.x + 1,
                bottom: pixel.y + 1,
            })
        })
    }

    /// Whether one room's light is on every pixel of `area`.
    pub fn flood(&self, area: Rect) -> bool {
        let (first, end) = (pixel_at(area.point()), pixel_at(area.point() + area.size()));
        let area = sim::Rect { left: first.x, top: first.y, right: end.x, bottom: end.y };
        self.0.iter().any(|lit| lit.fills(area))
    }

    pub fn glows(&self, shot: &Shot) -> Vec<Glow> {
        let mut glows = Vec::new();
        for lit in &self.0 {
            let sunk = if shot.has_orbit(lit.room) { 0.0 } else { shot.dusk.between(0.3, 0.5) };
            let strength = 0.32 * (1.0 - sunk);
            let terrain = &shot.scene.content.world[lit.room].terrain;
            for ray in lit.light.rays().step_by(BOUNCE_EVERY).filter(|_| strength > 0.0) {
                let last_lit = lit.point(ray, lit.light.reach(ray) - 1);
                let at = place_of(last_lit);
                if terrain.behind(last_lit) != Terrain::Sky
                    && last_lit.y > lit.roof
                    && shot.shows(at, BOUNCE_RADIUS)
                {
                    glows.push(
                        Glow::new(at, BOUNCE_RADIUS, 0xFFB460, strength)
                            .with_halo(BOUNCE_HALO)
                            .revealing(1.5 * strength),
                    );
                }
            }
        }
        glows
    }

    /// Needs `sun.glsl`.
    pub(super) fn draw(&self) {
        let mut quads = Quads::untextured();
        for lit in self.0.iter().filter(|lit| !lit.reaches.is_empty()) {
            lit.add_rims(&mut quads);
            lit.add_beams(&mut quads);
        }
    }
}

impl RoomLight<'_> {
    fn point(&self, ray: i32, y: i32) -> Point {
        Point::new(ray + self.light.drift(y), y)
    }

    fn rays(&self, area: sim::Rect) -> Range<i32> {
        let [above, below] = [area.top, area.bottom - 1].map(|y| self.light.drift(y));
        area.left - above.max(below)..area.right - above.min(below)
    }

    fn fills(&self, area: sim::Rect) -> bool {
        let first = self.rays(self.area).start;
        let is_inside = !self.reaches.is_empty() && self.area.joined(area) == self.area;
        is_inside && self.rays(area).all(|ray| self.reaches[(ray - first) as usize] >= area.bottom)
    }

    /// Beyond the room, its outermost ray repeats.
    fn follow(&self, ray: i32) -> i32 {
        let rays = self.light.rays();
        self.light.reach(ray.clamp(rays.start, rays.end - 1))
    }

    /// One fading strip under each run of rays that end on the same row.
    fn add_rims(&self, quads: &mut Quads) {
        let mut ray = self.rays(self.area).start;
        for run in self.reaches.chunk_by(|one, next| one == next) {
            let (top, end) = (run[0], ray + run.len() as i32);
            let bottom = top + RIM_DEPTH;
            let places = [(ray, top), (end, top), (end, bottom), (ray, bottom)].map(|(ray, y)| {
                let x = self.point(ray, y).x.clamp(self.area.left, self.area.right);
                place_of(Point::new(x, y))
            });
            if top > self.roof {
                quads.add(Rect::default(), places, [RIM, RIM, BLANK, BLANK]);
            }
            ray = end;
        }
    }

    /// Edges go row by row, because a slanted quad would round them differently from the rules.
    /// Software GL is slow at thin quads, so what a few rows share is one box.
    fn add_beams(&self, quads: &mut Quads) {
        let (first_ray, slope) = (self.rays(self.area).start, self.light.slope().to_num::<f32>());
        let mut add = |left, top, right, bottom| {
            if left < right {
                let places = corners(area_of(sim::Rect { left, top, right, bottom }));
                let rays = places.map(|at| Vec2::X * (at.x - slope * (at.y - self.roof as f32)));
                quads.add_warped(rays, places, [WHITE; 4]);
            }
        };
        for (rows, run) in lit_runs(&self.reaches, self.area.top..self.area.bottom) {
            let span = |y| {
                [run.start, run.end].map(|ray| {
                    self.point(first_ray + ray as i32, y).x.clamp(self.area.left, self.area.right)
                })
            };
            for top in rows.clone().step_by(ROWS_A_BOX as usize) {
                let bottom = rows.end.min(top + ROWS_A_BOX);
                let ([upper, lower], rows) = ([span(top), span(bottom - 1)], top..bottom);
                let left = upper[0].max(lower[0]);
                let right = upper[1].min(lower[1]).max(left);
                add(left, top, right, bottom);
                for (y, [from, to]) in rows.map(|y| (y, span(y))) {
                    add(from, y, to.min(left), y + 1);
                    add(from.max(right), y, to, y + 1);
                }
            }
        }
    }
}

/// Runs of neighbouring rays, and the rows on which all of a run still shine.
fn lit_runs(reaches: &[i32], rows: Range<i32>) -> Vec<(Range<i32>, Range<usize>)> {
    let mut runs = Vec::new();
    // A run goes down unchanged until its shortest ray ends. There it splits into narrower ones.
    let mut falling = vec![(rows.start, 0..reaches.len())];
    while let Some((top, rays)) = falling.pop() {
        let mut start = rays.start;
        for piece in reaches[rays].split(|&reach| reach <= top) {
            let run = start..start + piece.len();
            start = run.end + 1;
            let Some(&shortest) = piece.iter().min() else { continue };
            runs.push((top..shortest.min(rows.end), run.clone()));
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
        for (rows, run) in lit_runs(&reaches, 2..10) {
            for y in rows {
                run.clone().for_each(|ray| covered[y as usize][ray] += 1);
            }
        }
        for (y, row) in (0..).zip(covered) {
            assert_eq!(row, reaches.map(|reach| i32::from(2 <= y && y < reach)), "row {y}");
        }
    }
}
