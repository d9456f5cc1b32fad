//! What a playthrough came to.

use super::Outcome;
use serde::Serialize;
use std::fmt;
use wishfall_sim::{Behaviour, RoomId, State, TILE, World};

/// How much a playthrough must do to have finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// Reach the end of its route.
    Part,
    /// End the story too, or in a world with no last star beat every boss.
    Story,
    /// And find all that there is.
    Everything,
}

#[derive(Debug, Serialize)]
#[serde(tag = "event", rename = "done")]
pub struct Summary {
    pub finished: bool,
    pub rooms_visited: usize,
    /// The inks are part of the sword, and are not counted.
    pub relics: usize,
    pub bosses: usize,
    /// In percent, as the map shows it.
    pub completion: usize,
    /// The game has none.
    pub missions: usize,
    pub ticks: u32,
    pub desyncs: u64,
    /// How often both heroes had to go back to the lantern.
    pub recalls: usize,
}

impl Summary {
    pub fn of(world: &World, outcome: &Outcome, extent: Extent) -> Self {
        let (state, completion) = (&outcome.state, outcome.state.completion(world));
        let has_ended = match completion.endings.of {
            0 => completion.bosses.found >= completion.bosses.of.max(1),
            _ => state.story_has_ended(world),
        };
        let is_enough = match extent {
            Extent::Part => true,
            Extent::Story => has_ended,
            Extent::Everything => has_ended && completion.percent() == 100,
        };
        Self {
            finished: outcome.reached_the_end && is_enough,
            rooms_visited: completion.rooms.found,
            relics: state.bag.relics().filter(|relic| !relic.is_ink()).count(),
            bosses: completion.bosses.found,
            completion: completion.percent(),
            missions: 0,
            ticks: outcome.ticks,
            desyncs: outcome.desyncs,
            recalls: outcome.setbacks.len(),
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { rooms_visited, relics, bosses, completion, ticks, desyncs, recalls, .. } = self;
        let verdict = if self.finished { "Finished" } else { "Not finished" };
        let (minutes, seconds) = (ticks / 3600, ticks / 60 % 60);
        write!(
            formatter,
            "{verdict} after {ticks} ticks ({minutes}:{seconds:02}). Rooms: {rooms_visited}, \
             relics: {relics}, bosses: {bosses}, completion: {completion}%, recalls: {recalls}, \
             desyncs: {desyncs}."
        )
    }
}

/// The rooms that have not been visited, and the chests and relics that have not been taken.
pub fn left_behind(world: &World, state: &State) -> Vec<String> {
    let in_room = |id: RoomId| {
        let (room, bounds) = (&world[id], world[id].bounds());
        let prizes = room.placements.iter().filter(|placed| {
            let behaviour = &world[placed.kind].behaviour;
            matches!(behaviour, Behaviour::Chest { .. } | Behaviour::Relic(_))
                && !state.flags.has(placed.flag)
        });
        let prizes = prizes.map(move |placed| {
            let feet = placed.area.feet();
            let tile = ((feet.x - bounds.left) / TILE, (feet.y - 1 - bounds.top) / TILE);
            format!("the {} at {tile:?} in {}", world[placed.kind].name, room.name)
        });
        (!state.visited.has(id.flag())).then(|| room.name.clone()).into_iter().chain(prizes)
    };
    world.room_ids().flat_map(in_room).collect()
}
