//! A whole state, small enough for one packet.

use crate::{Game, Tick};
use bytemuck::Pod;
use serde::{Deserialize, Serialize};

/// Leaves more than a year of play before a tick count could overflow.
const MAX_TICK: Tick = 1 << 31;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Snapshot(Vec<u8>);

impl Snapshot {
    pub fn of(state: &impl Pod) -> Self {
        Self(miniz_oxide::deflate::compress_to_vec(bytemuck::bytes_of(state), 6))
    }

    /// The state, if it is safe to play from.
    pub fn open<G: Game>(&self, game: &G) -> Result<G::State, String> {
        let state = self.open_unchecked().ok_or("it is not a state")?;
        if G::tick(&state) > MAX_TICK {
            return Err("its clock has run out".to_owned());
        }
        game.check(&state).map(|()| state)
    }

    /// The state, only to be compared with another.
    pub fn open_unchecked<S: Pod>(&self) -> Option<S> {
        let bytes =
            miniz_oxide::inflate::decompress_to_vec_with_limit(&self.0, size_of::<S>()).ok()?;
        bytemuck::try_pod_read_unaligned(&bytes).ok()
    }
}
