//! How much of the world has been found.

use crate::{Behaviour, State, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub found: usize,
    pub of: usize,
}

impl Tally {
    pub fn is_full(self) -> bool {
        self.found >= self.of
    }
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

/// Each of these takes the surface's world, even while the heroes are in the Hollow.
impl State {
    pub fn completion(&self, world: &World) -> Completion {
        let visited = self.surface().visited;
        let mapped = || world.room_ids().filter(|&room| world[room].afterlife.is_none());
        let found = mapped().filter(|room| visited.has(room.flag())).count();
        Completion {
            rooms: Tally { found, of: mapped().count() },
            relics: self.tally(world, |it| matches!(it, Behaviour::Relic(_))),
            // Nobody should have to steal to finish.
            chests: self.tally(world, |it| matches!(it, Behaviour::Chest { owned: false, .. })),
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

    /// How far the story has got: 0 before the wish, then one more for that, for each of three
    /// bosses and for the ending.
    pub fn chapter(&self, world: &World) -> u8 {
        match self.bosses_beaten(world).min(3) as u8 {
            _ if self.story_has_ended(world) => 5,
            0 => u8::from(self.wished_after > 0),
            bosses => 1 + bosses,
        }
    }

    fn tally(&self, world: &World, counts: impl Fn(&Behaviour) -> bool) -> Tally {
        let all = world.rooms.iter().flat_map(|room| &room.placements);
        let all = all.filter(|placed| counts(&world[placed.kind].behaviour));
        Tally {
            found: all.clone().filter(|placed| self.surface_flags().has(placed.flag)).count(),
            of: all.count(),
        }
    }
}
