//! How much of the world has been found.

use crate::{Behaviour, State, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub found: usize,
    pub of: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Completion {
    pub rooms: Tally,
    pub relics: Tally,
    pub chests: Tally,
    pub bosses: Tally,
    pub endings: Tally,
}

impl Completion {
    /// Rounded down, so that 100 means all.
    pub fn percent(&self) -> usize {
        let all = [self.rooms, self.relics, self.chests, self.bosses, self.endings];
        let (found, of) = all.iter().fold((0, 0), |(found, of), it| (found + it.found, of + it.of));
        100 * found / of.max(1)
    }
}

impl State {
    pub fn completion(&self, world: &World) -> Completion {
        let found = world.room_ids().filter(|room| self.visited.has(room.flag())).count();
        Completion {
            rooms: Tally { found, of: world.rooms.len() },
            relics: self.tally(world, |it| matches!(it, Behaviour::Relic(_))),
            chests: self.tally(world, |it| matches!(it, Behaviour::Chest { .. })),
            bosses: self.tally(world, Behaviour::is_boss),
            endings: self.tally(world, |it| *it == Behaviour::LastStar),
        }
    }

    pub fn bosses_beaten(&self, world: &World) -> usize {
        self.tally(world, Behaviour::is_boss).found
    }

    /// Play goes on afterwards.
    pub fn story_has_ended(&self, world: &World) -> bool {
        self.tally(world, |it| *it == Behaviour::LastStar).found > 0
    }

    fn tally(&self, world: &World, counts: impl Fn(&Behaviour) -> bool) -> Tally {
        let all = world.rooms.iter().flat_map(|room| &room.placements);
        let all = all.filter(|placed| counts(&world[placed.kind].behaviour));
        Tally {
            found: all.clone().filter(|placed| self.flags.has(placed.flag)).count(),
            of: all.count(),
        }
    }
}
