//! A route, fitted to a world, and the follower that plays it.

mod director;
mod follower;
mod setback;
mod tasks;

pub use follower::RouteFollower;
pub use setback::{Setback, Trouble};

use crate::{Step, Tile, whole_route};
use wishfall_sim::{Behaviour, PlacementId, Point, Rect, RoomId, State, TILE, World};

/// How far outside its room a step's place may be, in tiles.
const FURTHEST: u32 = 1024;

#[derive(Clone)]
pub struct Route {
    stops: Vec<Stop>,
}

/// A step, with its room and its thing looked up.
#[derive(Clone, Copy)]
struct Stop {
    step: Step,
    room: RoomId,
    /// Its place in its leg, from 1.
    number: usize,
    thing: Option<PlacementId>,
}

impl Route {
    /// Fails, with a sentence, on a room or a thing that the world does not have.
    pub fn new<'a>(
        world: &World,
        legs: impl IntoIterator<Item = (&'a str, &'a [Step])>,
    ) -> Result<Self, String> {
        let legs: Result<Vec<_>, _> = legs.into_iter().map(|leg| stops_of(world, leg)).collect();
        Ok(Self { stops: legs?.concat() })
    }

    /// As much of the [whole route](whole_route) as fits this world.
    pub fn built_in(world: &World) -> Self {
        let legs = whole_route().into_iter().map_while(|leg| stops_of(world, leg).ok());
        Self { stops: legs.flatten().collect() }
    }

    pub fn first_room(&self) -> Option<RoomId> {
        self.stops.first().map(|stop| stop.room)
    }

    /// Where to go on from when both heroes are at the lit lantern.
    ///
    /// The route may pass it several times. This is the first after which something is still to be
    /// done for good before the next.
    fn take_up(&self, world: &World, state: &State) -> usize {
        let is_here = |&place: &usize| {
            let stop = &self.stops[place];
            matches!(stop.step, Step::Lantern(..)) && stop.thing == Some(state.lantern)
        };
        let visits: Vec<_> = (0..self.stops.len()).filter(is_here).collect();
        let is_unfinished = |two: &&[usize]| {
            self.stops[two[0]..two[1]]
                .iter()
                .any(|stop| stop.is_undone(world, state) || !state.visited.has(stop.room.flag()))
        };
        let visit =
            visits.windows(2).find(is_unfinished).map(|two| two[0]).or(visits.last().copied());
        let in_the_room = || self.stops.iter().position(|stop| stop.room == state.pip.room);
        visit.filter(|_| state.pip.room == state.lantern.room).or_else(in_the_room).unwrap_or(0)
    }
}

fn stops_of(world: &World, (name, steps): (&str, &[Step])) -> Result<Vec<Stop>, String> {
    let room = world.room_ids().find(|&room| world[room].name == name);
    let room =
        room.ok_or(format!("The route goes through {name:?}, but there is no such room."))?;
    let resolve = |(number, &step): (usize, &Step)| {
        let mut stop = Stop { step, room, number, thing: None };
        stop.thing = stop
            .find_thing(world)
            .map_err(|problem| format!("The route cannot use {}: {problem}.", stop.name(world)))?;
        Ok(stop)
    };
    (1..).zip(steps).map(resolve).collect()
}

impl Stop {
    fn name(&self, world: &World) -> String {
        format!("{} step {}, {:?}", world[self.room].name, self.number, self.step)
    }

    fn feet_in(&self, world: &World, (column, row): Tile) -> Point {
        let bounds = world[self.room].bounds();
        Point::new(bounds.left + column * TILE + TILE / 2, bounds.top + (row + 1) * TILE)
    }

    fn tile_of(&self, world: &World, feet: Point) -> Tile {
        let bounds = world[self.room].bounds();
        ((feet.x - bounds.left).div_euclid(TILE), (feet.y - 1 - bounds.top).div_euclid(TILE))
    }

    /// The room that a tile is really in.
    fn room_of(&self, world: &World, tile: Tile) -> Option<RoomId> {
        world.room_at(self.feet_in(world, tile).moved(0, -TILE / 2))
    }

    fn find_thing(&self, world: &World) -> Result<Option<PlacementId>, String> {
        use Behaviour::{Chest, Crate, Entrance, Foe, Lantern, Lever, Lock, Pinwheel, Relic};
        let is_in_a_room = |&(column, row): &Tile| {
            column.unsigned_abs().max(row.unsigned_abs()) <= FURTHEST
                && self.room_of(world, (column, row)).is_some()
        };
        if let Some(tile) = self.step.tiles().find(|tile| !is_in_a_room(tile)) {
            return Err(format!("{tile:?} is in no room"));
        }
        let tile = self.step.tiles().next().unwrap_or((0, 0));
        let (feet, room) =
            (self.feet_in(world, tile), self.room_of(world, tile).unwrap_or(self.room));
        let is_breakable = world[room].terrain.at(feet.moved(0, -1)).is_breakable();
        let (wanted, within, fits): (_, _, fn(&Behaviour) -> bool) = match self.step {
            Step::Lantern(..) => ("lantern", 1, |it| *it == Lantern),
            Step::Break(..) | Step::SkipIfDone(..) if is_breakable => return Ok(None),
            Step::Break(..) => return Err("that tile is neither cracked rock nor vines".to_owned()),
            Step::Switch(..) | Step::SkipIfDone(..) => {
                ("lock, chest, lever, relic or pinwheel", 1, |it| {
                    matches!(it, Lock { .. } | Chest { .. } | Lever | Relic(_) | Pinwheel { .. })
                })
            }
            Step::Shoot(..) => ("lever", 1, |it| *it == Lever),
            Step::Enter(..) => ("entrance", 1, |it| *it == Entrance),
            Step::Push(..) | Step::Drive(..) => {
                ("crate or raft", 1, |it| matches!(it, Crate { .. }))
            }
            Step::Fight(..) | Step::Repel(..) => ("foe", 8, |it| matches!(it, Foe(_))),
            Step::Await(..) => ("thing", 1, |it| !matches!(it, Foe(_) | Crate { .. } | Entrance)),
            Step::Boss => ("boss", FURTHEST as i32, Behaviour::is_boss),
            _ => return Ok(None),
        };
        let middle = feet.moved(0, -TILE / 2);
        let gap = |area: Rect| area.nearest_to(middle).distance_to(middle);
        let placed =
            (0..).zip(&world[room].placements).filter(|(_, it)| fits(&world[it.kind].behaviour));
        let nearest =
            placed.min_by_key(|(_, it)| (gap(it.area), it.area.centre().distance_to(middle)));
        match nearest {
            Some((index, it)) if gap(it.area) <= within * TILE => {
                Ok(Some(PlacementId { room, index }))
            }
            Some((_, it)) => {
                let tile = self.tile_of(world, it.area.feet());
                Err(format!("no {wanted} is placed there, and the nearest is at {tile:?}"))
            }
            None => Err(format!("the room has no {wanted}")),
        }
    }

    /// Whether what it names is opened or broken for good in the end, and has not been yet.
    fn is_undone(&self, world: &World, state: &State) -> bool {
        match (self.step, self.thing.map(|thing| &world[thing])) {
            (
                Step::Switch(..) | Step::Shoot(..) | Step::Boss | Step::SkipIfDone(..),
                Some(placed),
            ) => {
                let runs_down = placed.lasts.is_some()
                    || matches!(world[placed.kind].behaviour, Behaviour::Pinwheel { .. });
                !runs_down && !state.flags.has(placed.flag)
            }
            (Step::Break(column, row) | Step::SkipIfDone(column, row, _), _) => {
                let room = self.room_of(world, (column, row)).unwrap_or(self.room);
                let pixel = self.feet_in(world, (column, row)).moved(0, -1);
                state.ground(world, room).at(pixel).is_breakable()
            }
            _ => false,
        }
    }
}
