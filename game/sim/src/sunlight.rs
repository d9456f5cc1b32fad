//! Where the sun shines. The rules and the view both ask here, so what looks lit is lit.
//!
//! Sunlight is a sheaf of parallel rays, one pixel wide. A ray is named by the column in which it
//! crosses the room's top edge, and shines down to the first thing that it meets.

use crate::number::nearest;
use crate::solids::Solids;
use crate::{Condition, Fx, Hero, MAX_DOORS, Point, Rect, RoomId, State, TerrainGrid, World};
use alloc::vec::Vec;
use arrayvec::ArrayVec;
use core::ops::Range;
use serde::Serialize;

/// A room's sun, and how far each ray gets before terrain stops it.
#[derive(Clone, Debug, Serialize)]
pub struct Sun {
    /// Pixels to the right for each pixel down.
    slope: Fx,
    #[serde(skip)]
    bounds: Rect,
    #[serde(skip)]
    terrain_reach: Vec<i32>,
}

impl Sun {
    /// Follows every ray through the terrain. `slope` is from -1 to 1.
    pub fn cast(slope: Fx, terrain: &TerrainGrid) -> Self {
        let bounds = terrain.bounds();
        let mut sun = Self { slope, bounds, terrain_reach: Vec::new() };
        let reach = |ray: i32| {
            // Beside the room, a ray meets whatever the nearest column holds.
            let column = |y| (ray + sun.drift(y)).clamp(bounds.left, bounds.right - 1);
            let mut rows = bounds.top..bounds.bottom;
            rows.find(|&y| terrain.at(Point::new(column(y), y)).is_solid()).unwrap_or(bounds.bottom)
        };
        sun.terrain_reach = sun.rays().map(reach).collect();
        sun
    }

    /// Every ray that crosses the room.
    pub fn rays(&self) -> Range<i32> {
        let drift = self.drift(self.bounds.bottom);
        self.bounds.left - drift.max(0)..self.bounds.right - drift.min(0)
    }

    /// How far to the right every ray has gone by row `y`.
    pub fn drift(&self, y: i32) -> i32 {
        nearest(self.slope * (y - self.bounds.top))
    }

    pub fn slope(&self) -> Fx {
        self.slope
    }

    fn first_row_inside(&self, ray: i32, shade: Rect) -> Option<i32> {
        let (above, below) = (ray + self.drift(shade.top), ray + self.drift(shade.bottom));
        if above.max(below) < shade.left || above.min(below) >= shade.right {
            return None;
        }
        (shade.top..shade.bottom)
            .find(|&y| (shade.left..shade.right).contains(&(ray + self.drift(y))))
    }
}

/// The sunlight in one room at one tick.
pub struct Light<'w> {
    pub sun: &'w Sun,
    shades: ArrayVec<Rect, { MAX_DOORS + 1 }>,
}

impl<'w> Light<'w> {
    /// The light as it is seen, with the shadows of doors and of the statue. `None` without a sun.
    pub fn of(world: &'w World, state: &State, room: RoomId) -> Option<Self> {
        let mut light = Self::falling_on_gable(world, state, room)?;
        let gable = &state[Hero::Gable];
        if gable.room == room && gable.is(Condition::STONE) {
            light.shades.push(gable.hitbox(&world.tuning));
        }
        Some(light)
    }

    /// The same without the statue's shadow, in which he cannot hide.
    pub(crate) fn falling_on_gable(world: &'w World, state: &State, room: RoomId) -> Option<Self> {
        let sun = world[room].sun.as_ref().filter(|_| state.sun_is_up())?;
        Some(Self { sun, shades: Solids::of(world, state, room).doors.into_iter().collect() })
    }

    /// The first row that `ray` does not light.
    pub fn reach(&self, ray: i32) -> i32 {
        let index = usize::try_from(ray - self.sun.rays().start).ok();
        let terrain = index.and_then(|index| self.sun.terrain_reach.get(index).copied());
        let shades = self.shades.iter().filter_map(|&shade| self.sun.first_row_inside(ray, shade));
        shades.fold(terrain.unwrap_or(self.sun.bounds.top), i32::min)
    }

    pub fn shines_on(&self, pixel: Point) -> bool {
        pixel.y < self.reach(pixel.x - self.sun.drift(pixel.y))
    }

    /// Whether any pixel of `area` is lit.
    pub fn shines_into(&self, area: Rect) -> bool {
        // Light can only come in through the top or a side.
        let top = (area.left..area.right).map(|x| Point::new(x, area.top));
        let sides = (area.top..area.bottom)
            .flat_map(|y| [area.left, area.right - 1].map(|x| Point::new(x, y)));
        top.chain(sides).any(|pixel| self.shines_on(pixel))
    }
}
