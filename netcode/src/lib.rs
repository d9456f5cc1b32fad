//! Drop-in rollback play for two, on GGRS and matchbox, for any deterministic [`Game`].
//!
//! Read it from the inside out:
//!
//! 1. [`Timeline`] holds the last few seconds of states. It can step forwards and rewind.
//! 2. `rollback::Epoch` is one GGRS session, which decides when to do which.
//! 3. [`Peer`] starts a new epoch from a snapshot whenever someone joins, returns or desyncs.
//! 4. A [`Link`] moves its packets: [`WebRtcLink`] for real, [`Switchboard`] in a simulation.
//!
//! Only `webrtc` touches a socket, and nothing here reads a clock: the time is always an argument.
//! This crate knows nothing of the game that it runs.

mod announcer;
mod difference;
mod failure;
mod game;
mod link;
mod metronome;
mod peer;
mod protocol;
mod recording;
mod rollback;
mod snapshot;
mod synctest;
#[cfg(test)]
mod tests;
mod timeline;
mod webrtc;

pub use difference::Mismatch;
pub use failure::Failure;
pub use game::{Controls, Game, Seat, TICK, Tick};
pub use link::{Channel, Conditions, ConnectionId, Impaired, Link, LinkCommand, LinkEvent};
pub use link::{Rank, Route, SimulatedLink, Switchboard, Twin};
pub use metronome::Metronome;
pub use peer::{DesyncReport, Intent, Peer, PeerEvent, Quality, Stats, Status};
pub use peer::{MAX_LEVELS_BYTES, MAX_WATCHERS};
pub use recording::{BadRecording, Recording, Replay};
pub use rollback::{MAX_INPUT_DELAY, WINDOW};
pub use synctest::SyncTest;
pub use timeline::Timeline;
pub use webrtc::{BadInvite, Code, Finding, Invite, Probe, Server, WebRtcLink, random};
pub use wishfall_signaling_protocol::plain_ice_url;

/// Time since any fixed moment, such as the start of the program. It never goes backwards.
pub type Time = std::time::Duration;
