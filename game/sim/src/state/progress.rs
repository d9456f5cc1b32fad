//! The part of the state that is worth keeping when a game is put down.

use crate::hollow::Surface;
use crate::number::Random;
use crate::relic::pick;
use crate::{
    Bag, Behaviour, Clock, Flags, Hero, HeroState, Life, PlacementId, RoomId, Run, State, World,
    thing,
};
use bytemuck::Zeroable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub id: u64,
    pub tick: u32,
    pub coins: u32,
    pub lantern: PlacementId,
    pub wished_after: u32,
    /// Ticks since sunrise.
    pub hour: u16,
    pub bag: Bag,
    pub flags: Flags,
    pub visited: Flags,
    pub life: Life,
    /// The rest is of the surface, even during one.
    pub run: Option<Run>,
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
            hour: Clock::NOON,
            bag: Bag::EMPTY,
            flags: Flags::zeroed(),
            visited: Flags::zeroed(),
            life: Life::default(),
            run: None,
        }
    }
}

impl State {
    /// Both heroes wake at the last lantern, which must be one. Any run is left to
    /// [`State::rejoin_run`].
    pub fn resume(world: &World, progress: Progress) -> Self {
        let heroes =
            Hero::BOTH.map(|hero| HeroState::beside_lantern(world, progress.lantern, hero));
        Self::with_heroes(world, progress, heroes)
    }

    /// A new game in any room, at its lantern if it has one. With a relic, the wish has been made.
    pub fn visiting(world: &World, room: RoomId, bag: Bag) -> Self {
        let lantern = world.lantern_in(room);
        let wished_after = u32::from(bag != Bag::EMPTY);
        // Long enough ago for the wish to be over.
        let tick = wished_after * u32::from(Clock::NOON);
        let fresh = Progress::new(lantern.unwrap_or(world.start));
        let progress = Progress { tick, wished_after, bag, ..fresh };
        let gate = world.gate_in(room).map(|gate| world[gate].area.feet());
        match gate.or_else(|| world.standing_place_in(room)).filter(|_| lantern.is_none()) {
            Some(at) => Self::with_heroes(world, progress, [HeroState::standing_at(room, at); 2]),
            None => Self::resume(world, progress),
        }
    }

    fn with_heroes(world: &World, progress: Progress, [pip, gable]: [HeroState; 2]) -> Self {
        let Progress {
            id,
            tick,
            coins,
            lantern,
            wished_after,
            hour,
            bag,
            flags,
            visited,
            life,
            ..
        } = progress;
        let (id, random, clock) = (id.to_le_bytes(), Random::START, Clock::at(hour));
        let mut state = Self {
            id,
            tick,
            pip,
            gable,
            coins,
            lantern,
            wished_after,
            clock,
            bag,
            flags,
            visited,
            life,
            random,
            blocks: pick::blocks_owned(world, &flags, bag),
            ..Self::zeroed()
        };
        for hero in Hero::BOTH {
            state[hero].health = state.full_health(hero);
        }
        state.begin_in_room(world);
        state
    }

    /// Wakes the room in which both heroes have been put, with the pool empty.
    pub(crate) fn begin_in_room(&mut self, world: &World) {
        for hero in Hero::BOTH {
            let first = self.bag.relics_of(hero).next();
            self[hero].hand.select(first);
        }
        self.visited.set(self.pip.room.flag());
        thing::set_out(world, self, self.pip.room);
    }

    /// Loot that is still lying about counts as gathered, since its chest will not open again.
    pub fn progress(&self, world: &World) -> Progress {
        let lying = self.live_entities().map(|entity| match world[entity.kind].behaviour {
            Behaviour::Loot { worth, .. } => worth,
            _ => 0,
        });
        let Self { tick, wished_after, life, .. } = *self;
        let Surface { lantern, bag, flags, visited, .. } = self.surface();
        let (id, hour, run) = (self.id(), self.clock.destination(), self.run());
        let coins = lying.fold(self.coins, u32::saturating_add);
        Progress { id, tick, coins, lantern, wished_after, hour, bag, flags, visited, life, run }
    }
}
