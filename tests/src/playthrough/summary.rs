//! What a playthrough came to.

use super::Outcome;
use serde::Serialize;
use std::fmt;
use wishfall_sim::World;

#[derive(Debug, Serialize)]
#[serde(tag = "event", rename = "done")]
pub struct Summary {
    pub finished: bool,
    pub rooms_visited: usize,
    /// The inks are part of the sword, and are not counted.
    pub relics: usize,
    pub bosses: usize,
    /// The first act has none.
    pub missions: usize,
    pub ticks: u32,
    pub desyncs: u64,
    /// How often both heroes had to go back to the lantern.
    pub recalls: usize,
}

impl Summary {
    /// A playthrough of the whole game has finished only if every boss is beaten.
    pub fn of(world: &World, outcome: &Outcome, is_whole: bool) -> Self {
        let state = &outcome.state;
        let placed = world.rooms.iter().flat_map(|room| &room.placements);
        let all_bosses = placed.filter(|placed| world[placed.kind].behaviour.is_boss()).count();
        let bosses = state.bosses_beaten(world);
        Self {
            finished: outcome.reached_the_end && (!is_whole || bosses >= all_bosses.max(1)),
            rooms_visited: world.room_ids().filter(|room| state.visited.has(room.flag())).count(),
            relics: state.bag.relics().filter(|&relic| !relic.is_ink()).count(),
            bosses,
            missions: 0,
            ticks: outcome.ticks,
            desyncs: outcome.desyncs,
            recalls: outcome.setbacks.len(),
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { rooms_visited, relics, bosses, ticks, desyncs, recalls, .. } = self;
        let verdict = if self.finished { "Finished" } else { "Not finished" };
        let (minutes, seconds) = (ticks / 3600, ticks / 60 % 60);
        write!(
            formatter,
            "{verdict} after {ticks} ticks ({minutes}:{seconds:02}). Rooms: {rooms_visited}, \
             relics: {relics}, bosses: {bosses}, recalls: {recalls}, desyncs: {desyncs}."
        )
    }
}
