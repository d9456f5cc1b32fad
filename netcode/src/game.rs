//! What the netcode needs from a game.

use bytemuck::Pod;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// A number of ticks since the world began. It counts on across sessions.
pub type Tick = u32;

/// The length of a tick.
pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// A deterministic game for two. The value itself holds only what never changes, such as levels.
pub trait Game: Clone + 'static {
    /// All that changes. Saving is a copy, and the checksum is a hash of its bytes. `Serialize`
    /// is only there to name the fields that differ after a desync.
    type State: Pod + Serialize;
    /// One player's buttons. Any 32 bits must make one, and the default presses nothing.
    type Input: Copy + Default + From<u32> + Into<u32>;
    /// Something to show or play.
    type Event: Copy;

    /// Equal on two machines only if they would play every tick alike.
    fn fingerprint(&self) -> u64;

    /// Equal on two machines if they would play alike once they had the same levels.
    fn version(&self) -> u64 {
        self.fingerprint()
    }

    /// The levels, packed for a guest who lacks them. A game with only one set needs none.
    fn levels(&self) -> Vec<u8> {
        Vec::new()
    }

    /// This game with the levels that another has packed, or why they cannot be played.
    /// The bytes come from outside, and may be anything.
    fn with_levels(&self, _packed: &[u8]) -> Result<Self, String> {
        Err("this game has only its own levels".to_owned())
    }

    /// Plays one tick, which adds one to [`Game::tick`].
    fn step(
        &self,
        state: &mut Self::State,
        inputs: [Self::Input; 2],
        announce: impl FnMut(Self::Event),
    );

    fn tick(state: &Self::State) -> Tick;

    /// How long the next tick lasts, where 1 is a sixtieth of a second. From 1 to 1.5.
    fn tick_length(_state: &Self::State) -> f32 {
        1.0
    }

    /// Says why a state from outside is not safe to step.
    fn check(&self, state: &Self::State) -> Result<(), String>;

    /// Whether two events have the same source and kind, so that one may be the other resimulated.
    fn is_same_event(first: &Self::Event, second: &Self::Event) -> bool;
}

/// Which of a tick's two inputs a player gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }
}

/// Gives a local seat's input. It is called exactly once for each input that is played, so a tap
/// that waits to be asked for is never lost or doubled, however long a stall lasts.
pub trait Controls<G: Game>: FnMut(Seat, &G::State) -> G::Input {}

impl<G: Game, F: FnMut(Seat, &G::State) -> G::Input> Controls<G> for F {}
