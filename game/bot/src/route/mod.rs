//! A route, fitted to a world, and the follower that plays it.

mod director;
mod errands;
mod follower;
mod setback;
mod stop;
mod tasks;

pub use follower::RouteFollower;
pub use setback::{Setback, Trouble};

use crate::{Step, whole_route};
use std::sync::Arc;
use stop::Stop;
use wishfall_sim::{RoomId, State, World};

/// Makes the way on from a state whose heroes are both at the lantern.
type Guide = Arc<dyn Fn(&State) -> Route + Send + Sync>;

#[derive(Clone, Default)]
pub struct Route {
    stops: Vec<Stop>,
    guide: Option<Guide>,
}

impl Route {
    /// Fails, with a sentence, on a room or a thing that the world does not have.
    pub fn new<'a>(
        world: &World,
        legs: impl IntoIterator<Item = (&'a str, &'a [Step])>,
    ) -> Result<Self, String> {
        let legs: Result<Vec<_>, _> = legs.into_iter().map(|leg| stops_of(world, leg)).collect();
        Ok(Self { stops: legs?.concat(), guide: None })
    }

    /// As much of the [whole route](whole_route) as fits this world.
    pub fn built_in(world: &World) -> Self {
        let legs = whole_route().into_iter().map_while(|leg| stops_of(world, leg).ok());
        Self { stops: legs.flatten().collect(), guide: None }
    }

    /// A route through the Hollow. It is asked for anew on each floor and after each recall, and
    /// since no steps can foresee a floor's foes, whoever follows it fights them unasked.
    pub fn guided(guide: impl Fn(&State) -> Self + Send + Sync + 'static) -> Self {
        Self { stops: Vec::new(), guide: Some(Arc::new(guide)) }
    }

    pub fn first_room(&self) -> Option<RoomId> {
        self.stops.first().map(|stop| stop.room)
    }

    /// Where to go on from when both heroes are at the lit lantern, if it leads on from there.
    fn take_up(&mut self, world: &World, state: &State) -> Option<usize> {
        let Some(guide) = &self.guide else {
            return state.floor().is_none().then(|| self.visit_to_the_lantern(world, state));
        };
        self.stops = guide(state).stops;
        Some(0)
    }

    /// The route may pass it several times. This is the first after which something is still to be
    /// done for good before the next.
    fn visit_to_the_lantern(&self, world: &World, state: &State) -> usize {
        let is_here = |&place: &usize| {
            let stop = &self.stops[place];
            matches!(stop.step, Step::Lantern(..) | Step::Travel(..))
                && stop.thing == Some(state.lantern)
        };
        let mut visits: Vec<_> = (0..self.stops.len()).filter(is_here).collect();
        let in_the_room = self.stops.iter().position(|stop| stop.room == state.pip.room);
        // Nobody travels to a lantern without having been there.
        if visits.first().is_some_and(|&first| matches!(self.stops[first].step, Step::Travel(..))) {
            visits.splice(0..0, in_the_room);
        }
        let is_unfinished = |two: &&[usize]| {
            self.stops[two[0]..two[1]]
                .iter()
                .any(|stop| stop.is_undone(world, state) || !state.visited.has(stop.room.flag()))
        };
        let visit =
            visits.windows(2).find(is_unfinished).map(|two| two[0]).or(visits.last().copied());
        visit.filter(|_| state.pip.room == state.lantern.room).or(in_the_room).unwrap_or(0)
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
