//! Where the sun shines. The rules and the view both ask here, so what looks lit is lit.
//!
//! Sunlight is a sheaf of parallel rays, one pixel wide. A ray is named by the column in which it
//! crosses the room's top edge, and shines down to the first thing that it meets. Rays are followed
//! when they are asked about, so a moving sun and broken rock leave nothing to roll back.

use crate::number::{nearest, scale};
use crate::solids::{Foothold, Solids};
use crate::{Condition, Fx, Ground, Hero, MAX_DOORS, MAX_FOOTHOLDS, Point, Rect, RoomId, State};
use crate::{TILE, Terrain, World};
use arrayvec::ArrayVec;
use core::ops::Range;
use serde::Serialize;

/// The slope of a room's sunlight, in pixels to the right for each pixel down.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Sun {
    pub at_noon: Fx,
    /// How much more it is at sunrise, and less at sunset.
    pub swing: Fx,
}

/// The sunlight in one room at one tick.
pub struct Light<'w> {
    slope: Fx,
    bounds: Rect,
    ground: Ground<'w>,
    shades: ArrayVec<Rect, { MAX_DOORS + MAX_FOOTHOLDS + 1 }>,
}

impl<'w> Light<'w> {
    /// The light as it is seen, with every shadow. `None` at night, and in a room without a sun.
    pub fn of(world: &'w World, state: &State, room: RoomId) -> Option<Self> {
        state.sun_is_up().then(|| Self::by_sun_or_moon(world, state, room))?
    }

    /// The same by night too, when it is only there to be looked at.
    pub fn by_sun_or_moon(world: &'w World, state: &State, room: RoomId) -> Option<Self> {
        let mut light = Self::without_the_statue(world, state, room)?;
        if state.gable.room == room && state.gable.is(Condition::STONE) {
            _ = light.shades.try_push(state.gable.hitbox(&world.tuning));
        }
        Some(light)
    }

    /// Whether the sun would turn Gable to stone if his box were `hitbox`.
    pub fn petrifies(world: &World, state: &State, hitbox: Rect) -> bool {
        let core = hitbox.grown(-world.tuning.gable.sun_tolerance);
        // He cannot hide in his own shadow.
        state.sun_is_up()
            && Light::without_the_statue(world, state, state[Hero::Gable].room)
                .is_some_and(|light| light.shines_into(core))
    }

    fn without_the_statue(world: &'w World, state: &State, room: RoomId) -> Option<Self> {
        let Sun { at_noon, swing } = world[room].sun?;
        let steepest = Fx::from_num(1);
        let slope = (at_noon + scale(swing, state.sun_course())).clamp(-steepest, steepest);
        let Solids { ground, doors, footholds, .. } = Solids::of(world, state, room);
        let opaque = footholds.iter().filter(|(_, kind)| *kind != Foothold::Ice);
        let shades = doors.iter().chain(opaque.map(|(area, _)| area).take(MAX_FOOTHOLDS));
        Some(Self {
            slope,
            bounds: world[room].bounds(),
            ground,
            shades: shades.copied().collect(),
        })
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
        let shades = self.shades.iter().filter_map(|&shade| self.first_row_inside(ray, shade));
        shades.fold(terrain.unwrap_or(self.bounds.bottom), i32::min)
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
        let above = self.ground.painted.tile(Point::new(x, self.bounds.top - 1));
        let is_wall = matches!(above.terrain, Terrain::Rock | Terrain::Masonry);
        !is_wall && above.behind != Terrain::Sky
    }

    /// Beside the room, a ray meets whatever the nearest column holds.
    fn is_solid(&self, x: i32, y: i32) -> bool {
        self.ground.at(Point::new(x.clamp(self.bounds.left, self.bounds.right - 1), y)).is_solid()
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
}
