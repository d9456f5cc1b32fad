//! What light, rain and wind cannot pass. They all go in straight lines, and all ask here.

use crate::{Behaviour, Direction, Disc, Ground, MAX_DOORS, MAX_FOOTHOLDS, Rect, RoomId, State};
use crate::{Condition, MAX_AIRS, TILE, World};
use arrayvec::ArrayVec;

/// A room's own, its clouds, and as many again that were brought in.
const MAX_BOXES: usize = MAX_DOORS + 2 * MAX_FOOTHOLDS + MAX_AIRS;

#[derive(Clone)]
pub(crate) struct Cover<'w> {
    pub ground: Ground<'w>,
    pub boxes: ArrayVec<Rect, MAX_BOXES>,
    /// The Shade Lantern's.
    pub shade: Option<Disc>,
}

impl<'w> Cover<'w> {
    /// Terrain, doors, platforms and crates of every make.
    pub fn against_weather(world: &'w World, state: &State, room: RoomId) -> Self {
        Self::of(world, state, room, Behaviour::is_opaque)
    }

    /// Also clouds and the Shade Lantern.
    pub fn against_light(world: &'w World, state: &State, room: RoomId) -> Self {
        let stops_light = |it: &Behaviour| it.is_opaque() || matches!(it, Behaviour::Cloud { .. });
        let shade = state.shade(&world.tuning);
        Self { shade, ..Self::of(world, state, room, stops_light) }
    }

    pub fn with_the_statue(mut self, world: &World, state: &State, room: RoomId) -> Self {
        if state.gable.room == room && state.gable.is(Condition::STONE) {
            _ = self.boxes.try_push(state.gable.hitbox(&world.tuning));
        }
        self
    }

    fn of(world: &'w World, state: &State, room: RoomId, stops: fn(&Behaviour) -> bool) -> Self {
        let things = state.things_in(room).filter(|thing| stops(&world[thing.kind].behaviour));
        let boxes = things.filter(|thing| !thing.is_spent()).map(|thing| thing.area(world));
        Self {
            ground: state.ground(world, room),
            boxes: boxes.take(MAX_BOXES).collect(),
            shade: None,
        }
    }

    /// How many pixels ahead of `from` are clear, up to `most`.
    pub fn clearance(&self, from: Rect, way: Direction, most: i32) -> i32 {
        let in_line = self.boxes.iter().filter(|other| other.overlaps(from.ahead(way, 0..most)));
        let most = in_line.map(|&other| from.gap_to(other, way).max(0)).fold(most, i32::min);
        let is_stopped = |pixels| {
            let stretch = from.ahead(way, pixels);
            self.ground.is_solid_in(stretch) || self.shade.is_some_and(|it| it.overlaps(stretch))
        };
        let mut strides = (0..most).step_by(TILE as usize).map(|at| at..most.min(at + TILE));
        let stride = strides.find(|stride| is_stopped(stride.clone()));
        stride.and_then(|mut stride| stride.find(|&at| is_stopped(at..at + 1))).unwrap_or(most)
    }
}
