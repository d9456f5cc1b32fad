//! The JSON that passes over the websocket. A matchbox server forwards a signal's data unread, so
//! all that peers say here works through a stock one.

use crate::Rank;
use matchbox_protocol::PeerEvent;
use matchbox_socket::PeerSignal;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Signal {
    /// "I am in this lobby, and host a world of this rank." It keeps its layout in every version.
    Here(Option<Rank>),
    /// Part of a WebRTC handshake. The number tells a new try from an old one.
    Call(u32, PeerSignal),
    /// Sent to ourselves. The server forwards it, which shows that it is still there.
    Echo,
}

#[derive(Debug, Deserialize)]
#[serde(untagged)]
pub(super) enum FromServer {
    Matchbox(PeerEvent<Signal>),
    Notice(Notice),
}

/// Quick answers from our own server. A stock one gives none, and we wait instead.
#[derive(Debug, Deserialize)]
pub(super) enum Notice {
    LobbyIsEmpty,
    LobbyIsFull,
}
