//! What a playthrough came to.

use super::Outcome;
use serde::Serialize;
use std::fmt;
use wishfall_sim::{Behaviour, Deed, RoomId, State, TILE, World};

/// How much a playthrough must do to have finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// Reach the end of its route.
    Part,
    /// End the story too, or in a world with no last star beat every boss.
    Story,
    /// And find all that there is.
    Everything,
    /// Clear so many floors of the Hollow.
    Floors(u16),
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
    /// Those handed in.
    pub missions: usize,
    /// Of the Hollow, whose stairs were taken in the last run.
    pub floors: u16,
    pub ticks: u32,
    pub desyncs: u64,
    /// How often both heroes had to go back to the lantern, or to the camp.
    pub recalls: usize,
    /// How often a hero went down.
    pub downs: u32,
}

impl Summary {
    /// `world` is the surface.
    pub fn of(world: &World, outcome: &Outcome, extent: Extent) -> Self {
        let (state, completion) = (&outcome.state, outcome.state.completion(world));
        let has_ended = match completion.endings.of {
            0 => completion.bosses.found >= completion.bosses.of.max(1),
            _ => state.story_has_ended(world),
        };
        let floors = state.hollow.depth.saturating_sub(1);
        let is_enough = match extent {
            Extent::Part => true,
            Extent::Story => has_ended,
            Extent::Everything => has_ended && completion.percent() == 100,
            Extent::Floors(wanted) => floors >= wanted,
        };
        Self {
            finished: outcome.reached_the_end && is_enough,
            rooms_visited: if state.floor().is_some() {
                outcome.rooms_below
            } else {
                completion.rooms.found
            },
            relics: state.bag.relics().filter(|relic| !relic.is_ink()).count(),
            bosses: completion.bosses.found,
            completion: completion.percent(),
            missions: state.life.journal.done(),
            floors,
            ticks: outcome.ticks,
            desyncs: outcome.desyncs,
            recalls: outcome.setbacks.len(),
            downs: state.life.count(Deed::WentDown),
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { rooms_visited, relics, bosses, completion, ticks, desyncs, recalls, .. } = self;
        let Self { missions, floors, .. } = self;
        let verdict = if self.finished { "Finished" } else { "Not finished" };
        let (minutes, seconds) = (ticks / 3600, ticks / 60 % 60);
        write!(
            formatter,
            "{verdict} after {ticks} ticks ({minutes}:{seconds:02}). Rooms: {rooms_visited}, \
             relics: {relics}, bosses: {bosses}, missions: {missions}, floors: {floors}, \
             completion: {completion}%, recalls: {recalls}, desyncs: {desyncs}."
        )
    }
}

/// The rooms that have not been visited, and the chests and relics that have not been taken.
/// `world` is the surface, and the heroes are on it.
pub fn left_behind(world: &World, state: &State) -> Vec<String> {
    let in_room = |id: RoomId| {
        let (room, bounds) = (&world[id], world[id].bounds());
        let prizes = room.placements.iter().filter(|placed| {
            let behaviour = &world[placed.kind].behaviour;
            matches!(behaviour, Behaviour::Chest { owned: false, .. } | Behaviour::Relic(_))
                && !state.flags.has(placed.flag)
        });
        let prizes = prizes.map(move |placed| {
            let feet = placed.area.feet();
            let tile = ((feet.x - bounds.left) / TILE, (feet.y - 1 - bounds.top) / TILE);
            format!("the {} at {tile:?} in {}", world[placed.kind].name, room.name)
        });
        (!state.visited.has(id.flag())).then(|| room.name.clone()).into_iter().chain(prizes)
    };
    world.room_ids().filter(|&room| world[room].afterlife.is_none()).flat_map(in_room).collect()
}
