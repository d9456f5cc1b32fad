//! Everything that one peer says to another.
//!
//! The first reliable packet is a [`Hello`], and the rest are [`Message`]s. Each unreliable packet
//! is a [`Datagram`]. All are in postcard's encoding.

use crate::recording::Entry;
use crate::snapshot::Snapshot;
use crate::{Seat, Tick};
use ggrs::Frame;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Raise it with any change to this file.
pub(crate) const PROTOCOL: u32 = 2;

/// matchbox silently loses anything larger.
pub(crate) const MAX_PACKET_BYTES: usize = 65_536;

/// Its layout never changes, so that any two versions can tell that they differ.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Hello {
    pub protocol: u32,
    pub version: u64,
    pub identity: u64,
}

/// Counts the GGRS sessions on one connection. GGRS would take an old session's packet for a new
/// one's and panic, so each packet names its own.
pub(crate) type EpochNumber = u32;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Message {
    /// To a host, with the levels that the sender has.
    Ask(Wish, Edition),
    Refuse(Refusal),
    /// From a host: play from this state. It joins, rejoins and repairs alike.
    Start {
        epoch: EpochNumber,
        seat: Seat,
        term: u32,
        snapshot: Snapshot,
    },
    /// The sender has given up on this epoch and plays alone.
    Parted(EpochNumber),
    /// The sender is leaving for good.
    Goodbye,
    /// From a guest, who noticed before the host did.
    Desynced {
        epoch: EpochNumber,
        tick: Tick,
    },
    /// From a host: the checksums that lead up to a desync.
    Evidence {
        first_tick: Tick,
        checksums: Vec<u64>,
    },
    /// The sender's state at the first tick that differs.
    Witness {
        tick: Tick,
        snapshot: Snapshot,
    },
    /// To a spectator: more of the confirmed game.
    Feed(Vec<Entry>),
    /// From a host: part of its levels. Whatever was played with others is over.
    Levels(Chunk),
    /// To a host: that chunk has arrived.
    MoreLevels,
}

/// Names a game's levels: how they play, and their packed bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Edition {
    pub fingerprint: u64,
    pub hash: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Chunk {
    pub edition: Edition,
    /// Of the whole.
    pub length: u64,
    pub offset: u64,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Wish {
    Play,
    Watch,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Refusal {
    SeatsTaken,
    TooManyWatchers,
    Removed,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Datagram {
    Inputs(Inputs),
    Heartbeat(Heartbeat),
}

/// Sent every tick: each input that the receiver has not acknowledged, so no loss needs a resend.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Inputs {
    pub epoch: EpochNumber,
    pub start_frame: Frame,
    /// The last of the receiver's frames that the sender has.
    pub ack_frame: Frame,
    /// The inputs, as GGRS encoded them.
    pub bytes: Vec<u8>,
    /// The frame that the sender is playing, and how far ahead it seems to itself.
    pub frame: Frame,
    pub lead: i8,
}

/// Sent ten times a second on every connection.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Heartbeat {
    pub pulse: Pulse,
    /// Present while the sender hosts a world. See [`Rank`](crate::Rank).
    pub term: Option<u32>,
    pub watchers: u8,
    /// Present while the sender plays with the receiver.
    pub epoch: Option<EpochStatus>,
}

/// Measures the round trip and the loss.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Pulse {
    pub sequence: u32,
    pub sent_at_ms: u32,
    /// The receiver's last `sent_at_ms`, plus the time for which the sender has held it.
    pub echo_ms: Option<u32>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct EpochStatus {
    pub number: EpochNumber,
    /// The newest checksum. GGRS sends each only once; here it is repeated until the next.
    pub checksum: Option<(Frame, u64)>,
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("packets are plain data")
}

pub(crate) fn decode<T: DeserializeOwned>(packet: &[u8]) -> Option<T> {
    (packet.len() <= MAX_PACKET_BYTES).then(|| postcard::from_bytes(packet).ok())?
}
