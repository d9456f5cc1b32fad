//! All that changes during play, as one flat value. Saving is a copy, and a checksum is a hash of
//! its bytes.

mod check;
mod completion;
mod pool;
mod progress;

pub use check::Impossible;
pub use completion::{Completion, Tally};
pub use progress::Progress;

use crate::number::Random;
use crate::{
    Bag, Clock, Doorway, Echo, Entity, FlagId, Hero, HeroState, Hollow, Input, Life, PlacementId,
    RoomId, Ticks, World,
};
use bytemuck::{Pod, Zeroable};
use core::ops::{Index, IndexMut};
use serde::{Serialize, Serializer};

pub const MAX_ENTITIES: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct State {
    /// How many ticks have been played.
    pub tick: u32,
    /// Tells this game from others, so that each player's saves of it go to one place.
    id: [u8; 8],
    pub pip: HeroState,
    pub gable: HeroState,
    pub coins: u32,
    /// The lantern that was lit last.
    pub lantern: PlacementId,
    /// How many ticks it took to wish on the star, or 0 until then.
    pub wished_after: u32,
    pub(crate) random: Random,
    /// The older, and the newer.
    pub doorways: [Doorway; 2],
    pub echo: Echo,
    /// How much of the Shade Lantern's wick is used up.
    pub wick_burnt: Ticks,
    /// How many blocks Pip owns, in her satchel or set down.
    pub blocks: u16,
    /// How much is left of the shared 3-2-1.
    pub countdown: Ticks,
    pub clock: Clock,
    pub bag: Bag,
    /// Every slot from this one on is free, so a tick costs what its things do.
    slots_used: u16,
    pub life: Life,
    pub hollow: Hollow,
    pub flags: Flags,
    /// The rooms that a hero has been in.
    pub visited: Flags,
    #[serde(serialize_with = "as_list")]
    pub entities: [Entity; MAX_ENTITIES],
}

const _: () = assert!(size_of::<State>() <= 32 * 1024);

impl State {
    /// A new game that begins at `lantern`.
    pub fn new(world: &World, lantern: PlacementId) -> Self {
        Self::resume(world, Progress::new(lantern))
    }

    pub(crate) fn id(&self) -> u64 {
        u64::from_le_bytes(self.id)
    }

    pub(crate) fn earn(&mut self, coins: u32) {
        self.coins = self.coins.saturating_add(coins);
    }

    /// Whether both players have asked for a slower game. Only the length of a tick changes.
    pub fn is_slowed(&self) -> bool {
        self.pip.held.intersection(self.gable.held).contains(Input::SLOWER)
    }

    pub fn is_running(&self, room: RoomId) -> bool {
        self.pip.room == room || self.gable.room == room
    }

    /// The one or two rooms with a hero in them.
    pub fn running_rooms(&self) -> impl Iterator<Item = RoomId> + use<> {
        let second = (self.gable.room != self.pip.room).then_some(self.gable.room);
        core::iter::once(self.pip.room).chain(second)
    }
}

impl Index<Hero> for State {
    type Output = HeroState;

    fn index(&self, hero: Hero) -> &HeroState {
        match hero {
            Hero::Pip => &self.pip,
            Hero::Gable => &self.gable,
        }
    }
}

impl IndexMut<Hero> for State {
    fn index_mut(&mut self, hero: Hero) -> &mut HeroState {
        match hero {
            Hero::Pip => &mut self.pip,
            Hero::Gable => &mut self.gable,
        }
    }
}

/// What has been opened or broken for good, a bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(transparent)]
pub struct Flags([[u32; 32]; 2]);

impl Flags {
    pub const CAPACITY: usize = 8 * size_of::<Self>();

    pub fn has(&self, flag: FlagId) -> bool {
        self.0.as_flattened()[usize::from(flag.0 / 32)] >> (flag.0 % 32) & 1 == 1
    }

    pub fn set(&mut self, flag: FlagId) {
        self.0.as_flattened_mut()[usize::from(flag.0 / 32)] |= 1 << (flag.0 % 32);
    }
}

impl FromIterator<FlagId> for Flags {
    fn from_iter<I: IntoIterator<Item = FlagId>>(all: I) -> Self {
        let mut flags = Self::zeroed();
        all.into_iter().for_each(|flag| flags.set(flag));
        flags
    }
}

/// serde knows arrays of up to 32 items only.
fn as_list<S: Serializer>(entities: &[Entity], serializer: S) -> Result<S::Ok, S::Error> {
    entities.serialize(serializer)
}
