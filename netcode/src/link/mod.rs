//! What a [`Peer`](crate::Peer) needs from a network: a lobby, and connections to those in it.

mod conditions;
mod impaired;
mod switchboard;
mod twin;

pub use conditions::Conditions;
pub use impaired::Impaired;
pub use switchboard::{SimulatedLink, Switchboard};
pub use twin::Twin;

use crate::{Failure, Time};
use serde::{Deserialize, Serialize};

pub trait Link {
    /// The next thing that has happened. Call it until there is none.
    fn poll(&mut self, now: Time) -> Option<LinkEvent>;

    fn execute(&mut self, now: Time, command: LinkCommand);
}

/// No link is a link on which nothing happens.
impl<L: Link> Link for Option<L> {
    fn poll(&mut self, now: Time) -> Option<LinkEvent> {
        self.as_mut()?.poll(now)
    }

    fn execute(&mut self, now: Time, command: LinkCommand) {
        if let Some(link) = self {
            link.execute(now, command);
        }
    }
}

#[derive(Clone, Debug)]
pub enum LinkEvent {
    /// Others can now find us by the code.
    EnteredLobby,
    /// The server has gone. WebRTC connections go on, and the link keeps trying to get back in.
    LostLobby(Failure),
    /// The lobby that we entered has no host.
    NobodyHosts,
    /// A connection is open, whether we dialled or they did.
    Opened(ConnectionId),
    Routed(ConnectionId, Route),
    Packet(ConnectionId, Channel, Vec<u8>),
    Closed(ConnectionId),
}

#[derive(Clone, Debug)]
pub enum LinkCommand {
    /// Tells the lobby whether we host a world.
    Announce(Option<Rank>),
    /// Connects to the most senior host in the lobby, if there is one senior to this rank.
    Dial {
        senior_to: Option<Rank>,
    },
    Send(ConnectionId, Channel, Vec<u8>),
    /// Closes a connection after what has been sent on it.
    Close(ConnectionId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ConnectionId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// Arrives once and in order, but one loss delays all that follows.
    Reliable,
    Unreliable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Route {
    Direct,
    /// Through a TURN server.
    Turn,
    /// Through the signaling server, where one lost packet delays all that follow.
    Relay,
}

/// Decides whose world continues when two hosts meet after a split: the smaller rank's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rank {
    /// How many times this world has passed from a host to a guest who was left alone with it.
    pub term: u32,
    /// A random number that breaks ties.
    pub identity: u64,
}

impl Rank {
    /// Anyone who hosts is senior to someone who does not.
    pub(crate) fn is_senior_to(self, other: Option<Self>) -> bool {
        other.is_none_or(|other| self < other)
    }
}
