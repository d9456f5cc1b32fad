//! Which rooms a sight shows, and what they hold.
//!
//! A room's things leave the state with its last hero, while the camera is still sliding away from
//! it. So the view keeps the last state in which each of the latest rooms ran.

use super::{Scene, area_of, grown};
use macroquad::prelude::*;
use wishfall_sim::{Condition, Entity, RoomId, State};

/// Two rooms that run, and the two that their heroes came from.
const REMEMBERED: usize = 4;
/// Glows and trees reach this far out of their room.
const OVERHANG: f32 = 144.0;

#[derive(Default)]
pub struct Rooms {
    /// The oldest first.
    last_seen: Vec<(RoomId, State)>,
}

pub struct Shown<'a> {
    pub id: RoomId,
    pub state: &'a State,
}

impl Shown<'_> {
    pub fn entities(&self) -> impl Iterator<Item = &Entity> {
        self.state.live_entities().filter(|entity| entity.room == self.id)
    }
}

impl Rooms {
    pub fn remember(&mut self, state: &State) {
        let mut kept = *state;
        // The statue must not leave its shadow behind.
        kept.gable.condition.remove(Condition::STONE);
        self.last_seen.retain(|&(room, _)| !state.is_running(room));
        for (_, asleep) in &mut self.last_seen {
            (asleep.clock, asleep.flags) = (state.clock, state.flags);
        }
        self.last_seen.extend(state.running_rooms().map(|room| (room, kept)));
        self.last_seen.drain(..self.last_seen.len().saturating_sub(REMEMBERED));
    }

    pub fn near<'a>(&'a self, scene: &Scene<'a>, sight: Rect) -> Vec<Shown<'a>> {
        let world = &scene.content.world;
        let is_near = |&id: &RoomId| grown(sight, OVERHANG).overlaps(&area_of(world[id].bounds()));
        let show = |id| {
            let mut asleep = self.last_seen.iter().filter(|_| !scene.state.is_running(id));
            let seen = asleep.find(|(room, _)| *room == id);
            Shown { id, state: seen.map_or(scene.state, |(_, state)| state) }
        };
        world.room_ids().filter(is_near).map(show).collect()
    }
}
