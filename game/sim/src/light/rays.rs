//! Light from the sky is a sheaf of parallel rays, one pixel wide. A ray is named by the column in
//! which it crosses the room's top edge, and shines down to the first thing that it meets.

use crate::number::{nearest, scale, wave};
use crate::{Disc, Fx, Point, Rect, RoomId, State, TILE, Terrain, Ticks, World, cover::Cover};
use core::ops::Range;
use serde::Serialize;

/// The slope of a room's sunlight, in pixels to the right for each pixel down.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Sun {
    pub at_noon: Fx,
    /// How much more it is at sunrise, and less at sunset.
    pub swing: Fx,
    /// An orrery's sun swings there and back in this long, and never sets.
    pub orbit: Option<Ticks>,
}

impl Sun {
    pub fn is_up(&self, state: &State) -> bool {
        self.orbit.is_some() || state.sun_is_up()
    }

    fn slope(&self, state: &State) -> Fx {
        const STEPS: i32 = 1024;
        let orbiting = |lap: Ticks| Fx::from_num(wave(state.tick, lap.0.into(), STEPS)) / STEPS;
        let (course, steepest) = (self.orbit.map_or(state.sun_course(), orbiting), Fx::from_num(1));
        let swung = scale(self.swing, course.abs()) * course.signum().to_num::<i32>();
        (self.at_noon + swung).clamp(-steepest, steepest)
    }
}

/// The rays in one room at one tick.
pub struct Light<'w> {
    slope: Fx,
    bounds: Rect,
    cover: Cover<'w>,
}

impl<'w> Light<'w> {
    /// The rays as they are seen, with every shadow. `None` at night, and in a room without a sun.
    pub fn of(world: &'w World, state: &State, room: RoomId) -> Option<Self> {
        world[room].sun?.is_up(state).then(|| Self::by_sun_or_moon(world, state, room))?
    }

    /// The same by night too, when they are only there to be looked at.
    pub fn by_sun_or_moon(world: &'w World, state: &State, room: RoomId) -> Option<Self> {
        let cover = || Cover::against_light(world, state, room).with_the_statue(world, state, room);
        world[room].sun.map(|sun| Self::new(sun, state, cover()))
    }

    pub(super) fn new(sun: Sun, state: &State, cover: Cover<'w>) -> Self {
        Self { slope: sun.slope(state), bounds: cover.ground.painted.bounds(), cover }
    }

    pub fn slope(&self) -> Fx {
        self.slope
    }

    /// Every ray that crosses the room.
    pub fn rays(&self) -> Range<i32> {
        self.rays_through(self.bounds)
    }

    /// How far to the right every ray has gone by row `y`.
    pub fn drift(&self, y: i32) -> i32 {
        nearest(self.slope * (y - self.bounds.top))
    }

    /// The first row that `ray` does not light.
    pub fn reach(&self, ray: i32) -> i32 {
        if self.comes_from_a_cave(ray) {
            return self.bounds.top;
        }
        let is_stopped = |&y: &i32| self.is_solid(ray + self.drift(y), y);
        // In one row of tiles a ray crosses at most two columns.
        let mut tops = (self.bounds.top..self.bounds.bottom).step_by(TILE as usize);
        let top = tops.find(|top| is_stopped(top) || is_stopped(&(top + TILE - 1)));
        let terrain = top.and_then(|top| (top..top + TILE).find(is_stopped));
        let boxes = self.cover.boxes.iter().filter_map(|&area| self.first_row_inside(ray, area));
        let shade = self.cover.shade.and_then(|shade| self.first_row_in_shade(ray, shade));
        boxes.chain(shade).fold(terrain.unwrap_or(self.bounds.bottom), i32::min)
    }

    pub fn shines_on(&self, pixel: Point) -> bool {
        pixel.y < self.reach(pixel.x - self.drift(pixel.y))
    }

    /// Whether any pixel of `area` is lit.
    pub fn shines_into(&self, area: Rect) -> bool {
        // What leans over the top edge is in the next room's light.
        let area = Rect { top: area.top.max(self.bounds.top), ..area };
        let mut rays = self.rays_through(area);
        !self.is_roofed(&rays, area.top)
            && rays.any(|ray| self.first_row_inside(ray, area).is_some_and(|y| y < self.reach(ray)))
    }

    /// Whether one row of rock above `y` stops all of these rays. It spares following each.
    fn is_roofed(&self, rays: &Range<i32>, y: i32) -> bool {
        (self.bounds.top..y).step_by(TILE as usize).any(|y| {
            let mut across = rays.clone().step_by(TILE as usize).chain([rays.end - 1]);
            across.all(|ray| self.is_solid(ray + self.drift(y), y))
        })
    }

    /// An opening in the top edge is a skylight, unless it leads into another room's cave.
    fn comes_from_a_cave(&self, ray: i32) -> bool {
        let x = ray.clamp(self.bounds.left, self.bounds.right - 1);
        let above = self.cover.ground.painted.tile(Point::new(x, self.bounds.top - 1));
        let is_wall = matches!(above.terrain, Terrain::Rock | Terrain::Masonry);
        !is_wall && above.behind != Terrain::Sky
    }

    /// Beside the room, a ray meets whatever the nearest column holds.
    fn is_solid(&self, x: i32, y: i32) -> bool {
        self.cover
            .ground
            .at(Point::new(x.clamp(self.bounds.left, self.bounds.right - 1), y))
            .is_solid()
    }

    fn rays_through(&self, area: Rect) -> Range<i32> {
        let (above, below) = (self.drift(area.top), self.drift(area.bottom));
        area.left - above.max(below)..area.right - above.min(below)
    }

    fn first_row_inside(&self, ray: i32, area: Rect) -> Option<i32> {
        if !self.rays_through(area).contains(&ray) {
            return None;
        }
        (area.top..area.bottom).find(|&y| (area.left..area.right).contains(&(ray + self.drift(y))))
    }

    fn first_row_in_shade(&self, ray: i32, shade: Disc) -> Option<i32> {
        let pixel = |y| {
            let left = ray + self.drift(y);
            Rect { left, top: y, right: left + 1, bottom: y + 1 }
        };
        let first = self.first_row_inside(ray, shade.bounds())?;
        (first..shade.bounds().bottom).find(|&y| shade.overlaps(pixel(y)))
    }
}
