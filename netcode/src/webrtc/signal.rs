//! The JSON that passes over the websocket. A matchbox server forwards a signal's data unread, so
//! all that peers say here works through a stock one.

use crate::Rank;
use matchbox_protocol::PeerEvent;
use matchbox_socket::{PeerId, PeerSignal};
use serde::{Deserialize, Serialize};
use wishfall_signaling_protocol::Notice;

/// Tells one call from all others. Ids last as long as a websocket, so it belongs to two of those.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct CallId {
    pub near_end: PeerId,
    pub far_end: PeerId,
    pub number: u32,
}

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
    /// Only our own server says these.
    Notice(Notice),
}
