//! One WebRTC connection: a matchbox socket that believes it has a server and a single peer.

use super::call::{Wire, WireState};
use super::{ice::Ice, platform};
use crate::{Channel, Route, Time};
use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use matchbox_socket::{PeerEvent, PeerId, PeerRequest, PeerSignal, PeerState};
use matchbox_socket::{SignalingError, Signaller, SignallerBuilder, WebRtcChannel, WebRtcSocket};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// matchbox looks at the route when a connection opens, and then once a second.
const ROUTE_KNOWN_WITHIN: Duration = Duration::from_millis(1200);
const MAX_CANDIDATES: usize = 64;

/// Dropping it ends matchbox's task.
pub(super) struct Line {
    socket: WebRtcSocket,
    far_end: PeerId,
    to_matchbox: UnboundedSender<PeerEvent>,
    from_matchbox: UnboundedReceiver<PeerRequest>,
    may_use_turn: bool,
    connected_at: Option<Time>,
    awaits_answer: bool,
    candidates: usize,
}

impl Line {
    /// Answers their offer, or without one makes ours. `None` in a browser that has no WebRTC.
    pub fn open(far_end: PeerId, ice: &Ice, offer: Option<PeerSignal>) -> Option<Self> {
        let (to_matchbox, events) = unbounded();
        let (requests, from_matchbox) = unbounded();
        let awaits_answer = offer.is_none();
        _ = to_matchbox.unbounded_send(match offer {
            Some(data) => PeerEvent::Signal { sender: far_end, data },
            None => PeerEvent::NewPeer(far_end),
        });
        let (socket, task) = WebRtcSocket::builder("")
            .signaller_builder(Arc::new(Handover(Mutex::new(Some(InMemory { events, requests })))))
            // Always set, because matchbox's default is a third party's server.
            .ice_server(ice.for_matchbox())
            .signaling_keep_alive_interval(None)
            .add_reliable_channel()
            .add_unreliable_channel()
            .build();
        platform::spawn_connection(task).then(|| Self {
            socket,
            far_end,
            to_matchbox,
            from_matchbox,
            may_use_turn: ice.has_turn(),
            connected_at: None,
            awaits_answer,
            candidates: 0,
        })
    }

    pub fn has_connected(&self) -> bool {
        self.connected_at.is_some()
    }

    pub fn give_signal(&mut self, data: PeerSignal) {
        let is_expected = match data {
            PeerSignal::Offer(_) => false,
            PeerSignal::Answer(_) => std::mem::take(&mut self.awaits_answer),
            PeerSignal::IceCandidate(_) => {
                self.candidates += 1;
                self.candidates <= MAX_CANDIDATES && self.connected_at.is_none()
            }
        };
        if is_expected {
            _ = self.to_matchbox.unbounded_send(PeerEvent::Signal { sender: self.far_end, data });
        }
    }

    pub fn take_signal(&mut self) -> Option<PeerSignal> {
        match self.from_matchbox.try_recv().ok()? {
            PeerRequest::Signal { data, .. } => Some(data),
            PeerRequest::KeepAlive => None,
        }
    }

    /// They are numbered in the order in which both ends add them.
    fn channel(&mut self, channel: Channel) -> Option<&mut WebRtcChannel> {
        self.socket.get_channel_mut(usize::from(channel == Channel::Unreliable)).ok()
    }
}

impl Wire for Line {
    fn poll(&mut self, now: Time) -> WireState {
        let Ok(changes) = self.socket.try_update_peers() else { return WireState::Ended };
        for (_, state) in changes {
            match state {
                PeerState::Connected => self.connected_at = Some(now),
                PeerState::Disconnected => return WireState::Ended,
            }
        }
        let Some(connected_at) = self.connected_at else { return WireState::Ringing };
        match self.socket.is_relayed(self.far_end) {
            Some(true) => WireState::Open(Route::Turn),
            // A short wait is better than telling the player a wrong route.
            None if self.may_use_turn && now - connected_at < ROUTE_KNOWN_WITHIN => {
                WireState::Ringing
            }
            _ => WireState::Open(Route::Direct),
        }
    }

    fn send(&mut self, channel: Channel, packet: Vec<u8>) {
        let far_end = self.far_end;
        // If the connection has ended, the next poll says so.
        _ = self.channel(channel).map(|channel| channel.try_send(packet.into(), far_end));
    }

    fn receive(&mut self, channel: Channel) -> Vec<Vec<u8>> {
        let packets = self.channel(channel).map(WebRtcChannel::receive).unwrap_or_default();
        packets.into_iter().map(|(_, packet)| packet.into()).collect()
    }
}

/// Stands in for matchbox's websocket.
#[derive(Debug)]
struct InMemory {
    events: UnboundedReceiver<PeerEvent>,
    requests: UnboundedSender<PeerRequest>,
}

#[cfg_attr(not(target_arch = "wasm32"), async_trait::async_trait)]
#[cfg_attr(target_arch = "wasm32", async_trait::async_trait(?Send))]
impl Signaller for InMemory {
    async fn send(&mut self, request: PeerRequest) -> Result<(), SignalingError> {
        _ = self.requests.unbounded_send(request);
        Ok(())
    }

    async fn next_message(&mut self) -> Result<PeerEvent, SignalingError> {
        self.events.next().await.ok_or(SignalingError::StreamExhausted)
    }
}

/// matchbox asks a builder for its signaller, once.
#[derive(Debug)]
struct Handover(Mutex<Option<InMemory>>);

#[cfg_attr(not(target_arch = "wasm32"), async_trait::async_trait)]
#[cfg_attr(target_arch = "wasm32", async_trait::async_trait(?Send))]
impl SignallerBuilder for Handover {
    async fn new_signaller(
        &self,
        _: Option<u16>,
        _: String,
    ) -> Result<Box<dyn Signaller>, SignalingError> {
        let signaller = self.0.lock().ok().and_then(|mut signaller| signaller.take());
        Ok(Box::new(
            signaller
                .ok_or_else(|| SignalingError::UserImplementationError("asked twice".to_owned()))?,
        ))
    }
}
