//! What our server adds to the matchbox protocol, for both of its ends. A stock client ignores all
//! of it, and a stock server says none of it.

mod ice_url;

pub use ice_url::plain_ice_url;

use matchbox_protocol::PeerId;
use serde::{Deserialize, Serialize};

/// The most that one websocket message may hold, of text or relayed.
pub const MAX_MESSAGE_BYTES: usize = 16 * 1024;

/// JSON from the server, among matchbox's events.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    /// Comes before `IdAssigned`, and again while its credentials are still good.
    Routes(Routes),
    /// Comes after `IdAssigned`, so that a wrong code is told at once.
    LobbyIsEmpty,
    /// The server's last word. Browsers hide why a websocket was refused or closed.
    #[serde(untagged)]
    Refused(Refusal),
}

/// How the server helps two members to reach each other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Routes {
    /// STUN is answered on this UDP port of the host that the client dialled. The server itself
    /// cannot know by what name it is reached.
    pub stun_port: Option<u16>,
    /// Further servers, as `stun:HOST:PORT` or `turn:HOST:PORT?transport=udp` or `tcp`.
    pub ice_urls: Vec<String>,
    /// For every `turn:` address.
    pub login: Option<Login>,
    /// Whether binary messages are passed on: see [`Relayed`].
    pub relay: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Login {
    pub username: String,
    pub credential: String,
}

/// Each reads as one sentence for the player: the cause, and what to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Refusal {
    #[error("That lobby is full and has no room for more spectators; try again later.")]
    LobbyIsFull,
    #[error("The server has as many games as it can hold; try again later.")]
    ServerIsFull,
    #[error("The server has too many connections from your address; close some, and try again.")]
    TooManyConnections,
    #[error("Too many codes were tried from your address; wait a minute, and try again.")]
    TooManyGuesses,
    #[error("The server refused a message as too large; check that the game is up to date.")]
    MessageTooLarge,
    #[error("Your connection could not keep up with the server; check it, and try again.")]
    TooSlow,
    #[error("The server heard nothing from you for too long; check your connection.")]
    Idle,
    #[error("The server is shutting down; try again in a moment.")]
    ShuttingDown,
}

/// A binary message: a member's id, then bytes that the server does not read. On the way in the id
/// is the receiver's, and on the way out the sender's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relayed<'a> {
    pub member: PeerId,
    pub payload: &'a [u8],
}

impl<'a> Relayed<'a> {
    pub const MAX_PAYLOAD_BYTES: usize = MAX_MESSAGE_BYTES - size_of::<uuid::Bytes>();

    pub fn decode(message: &'a [u8]) -> Option<Self> {
        let (id, payload) = message.split_first_chunk()?;
        Some(Self { member: PeerId(uuid::Uuid::from_bytes(*id)), payload })
    }

    pub fn encode(self) -> Vec<u8> {
        [self.member.0.as_bytes(), self.payload].concat()
    }
}
