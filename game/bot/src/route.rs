//! Follows a list of steps, in each of which both heroes have something to do.

use crate::dawnfield;
use crate::intent::{Intent, Situation};
use wishfall_sim::{Hero, Input, Point, State, World};

/// A room's name, and its steps: what Pip does, and what Gable does meanwhile.
pub(crate) type Leg = (&'static str, &'static [[Intent; 2]]);

/// Plays either or both heroes from a new game to the star.
pub struct RouteFollower {
    steps: Vec<(Point, [Intent; 2])>,
    done: usize,
}

impl RouteFollower {
    /// In a world without the route's rooms there is nothing to do.
    pub fn new(world: &World) -> Self {
        let legs = dawnfield::ROUTE.iter().map_while(|(name, steps)| {
            let bounds = world.rooms.iter().find(|room| room.name == *name)?.bounds();
            Some(steps.iter().map(move |&step| (Point::new(bounds.left, bounds.top), step)))
        });
        Self { steps: legs.flatten().collect(), done: 0 }
    }

    pub fn input(&mut self, world: &World, state: &State, hero: Hero) -> Input {
        while let Some(&(corner, intents)) = self.steps.get(self.done) {
            let situation = |hero| Situation { world, state, hero, corner };
            if !Hero::BOTH.iter().all(|&hero| intents[hero.index()].is_done(&situation(hero))) {
                return intents[hero.index()].input(&situation(hero));
            }
            self.done += 1;
        }
        Input::empty()
    }

    /// How many steps have been done, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.done, self.steps.len())
    }
}
