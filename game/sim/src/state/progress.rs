//! The part of the state that is worth keeping when a game is put down.

use crate::number::Random;
use crate::{Behaviour, Flags, Hero, HeroState, PlacementId, State, World, thing};
use bytemuck::Zeroable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub id: u64,
    pub tick: u32,
    pub coins: u32,
    pub lantern: PlacementId,
    pub wished_after: u32,
    pub flags: Flags,
    pub visited: Flags,
}

impl Progress {
    /// None yet, in a game that begins at `lantern`.
    pub fn new(lantern: PlacementId) -> Self {
        Self {
            id: 0,
            tick: 0,
            coins: 0,
            lantern,
            wished_after: 0,
            flags: Flags::zeroed(),
            visited: Flags::zeroed(),
        }
    }
}

impl State {
    /// Both heroes wake at the last lantern, which must be one.
    pub fn resume(world: &World, progress: Progress) -> Self {
        let Progress { id, tick, coins, lantern, wished_after, flags, visited } = progress;
        let (id, random) = (id.to_le_bytes(), Random::START);
        let mut state = Self {
            id,
            tick,
            coins,
            lantern,
            wished_after,
            flags,
            visited,
            random,
            ..Self::zeroed()
        };
        for hero in Hero::BOTH {
            state[hero] = HeroState::beside_lantern(world, lantern, hero);
        }
        state.visited.set(lantern.room.flag());
        thing::set_out(world, &mut state, lantern.room);
        state
    }

    /// Loot that is still lying about counts as gathered, since its chest will not open again.
    pub fn progress(&self, world: &World) -> Progress {
        let lying = self.live_entities().map(|entity| match world[entity.kind].behaviour {
            Behaviour::Loot { worth, .. } => worth,
            _ => 0,
        });
        let Self { id, tick, coins, lantern, wished_after, flags, visited, .. } = *self;
        let (id, coins) = (u64::from_le_bytes(id), lying.fold(coins, u32::saturating_add));
        Progress { id, tick, coins, lantern, wished_after, flags, visited }
    }
}
