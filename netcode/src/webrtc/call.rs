//! One WebRTC connection: a matchbox socket that believes it has a server and a single peer.

use super::platform;
use crate::{Channel, ConnectionId, LinkEvent, Route, Time};
use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use matchbox_socket::{PeerEvent, PeerId, PeerRequest, PeerSignal, PeerState, RtcIceServerConfig};
use matchbox_socket::{SignalingError, Signaller, SignallerBuilder, WebRtcSocket};
use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// In the order in which both ends add them.
const CHANNELS: [Channel; 2] = [Channel::Reliable, Channel::Unreliable];
/// matchbox has no timeout of its own.
const OPEN_WITHIN: Duration = Duration::from_secs(15);
/// How long a last message is given to get out.
const LINGER: Duration = Duration::from_secs(2);
const MAX_CANDIDATES: usize = 64;

pub(super) struct Call {
    pub far_end: PeerId,
    pub number: u32,
    /// `None` only while being dropped.
    line: Option<Line>,
    stage: Stage,
    route: Route,
    awaits_answer: bool,
    candidates: usize,
}

/// Dropping it ends matchbox's task.
struct Line {
    socket: WebRtcSocket,
    to_matchbox: UnboundedSender<PeerEvent>,
    from_matchbox: UnboundedReceiver<PeerRequest>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Ringing { until: Time },
    Open,
    HangingUp { until: Time },
}

impl Call {
    pub fn dial(now: Time, far_end: PeerId, number: u32, ice_urls: &[String]) -> Self {
        let mut call = Self::new(now, far_end, number, ice_urls, PeerEvent::NewPeer(far_end));
        call.awaits_answer = true;
        call
    }

    pub fn answer(
        now: Time,
        far_end: PeerId,
        number: u32,
        ice_urls: &[String],
        offer: PeerSignal,
    ) -> Self {
        Self::new(
            now,
            far_end,
            number,
            ice_urls,
            PeerEvent::Signal { sender: far_end, data: offer },
        )
    }

    fn new(now: Time, far_end: PeerId, number: u32, ice_urls: &[String], first: PeerEvent) -> Self {
        let (to_matchbox, events) = unbounded();
        let (requests, from_matchbox) = unbounded();
        _ = to_matchbox.unbounded_send(first);
        let (socket, task) = WebRtcSocket::builder("")
            .signaller_builder(Arc::new(Handover(Mutex::new(Some(InMemory { events, requests })))))
            // Always set, because matchbox's default is a third party's server.
            .ice_server(RtcIceServerConfig {
                urls: ice_urls.to_vec(),
                username: None,
                credential: None,
            })
            .signaling_keep_alive_interval(None)
            .add_reliable_channel()
            .add_unreliable_channel()
            .build();
        platform::spawn(task);
        Self {
            far_end,
            number,
            line: Some(Line { socket, to_matchbox, from_matchbox }),
            stage: Stage::Ringing { until: now + OPEN_WITHIN },
            route: Route::Direct,
            awaits_answer: false,
            candidates: 0,
        }
    }

    pub fn give_signal(&mut self, data: PeerSignal) {
        let is_expected = match data {
            PeerSignal::Offer(_) => false,
            PeerSignal::Answer(_) => std::mem::take(&mut self.awaits_answer),
            PeerSignal::IceCandidate(_) => {
                self.candidates += 1;
                self.candidates <= MAX_CANDIDATES && matches!(self.stage, Stage::Ringing { .. })
            }
        };
        if let Some(line) = self.line.as_ref().filter(|_| is_expected) {
            _ = line.to_matchbox.unbounded_send(PeerEvent::Signal { sender: self.far_end, data });
        }
    }

    pub fn take_signal(&mut self) -> Option<PeerSignal> {
        match self.line.as_mut()?.from_matchbox.try_recv().ok()? {
            PeerRequest::Signal { data, .. } => Some(data),
            PeerRequest::KeepAlive => None,
        }
    }

    pub fn send(&mut self, channel: Channel, packet: Vec<u8>) {
        let index = usize::from(channel == CHANNELS[1]);
        if let Some(Ok(channel)) = self.line.as_mut().map(|line| line.socket.get_channel_mut(index))
        {
            // If the connection has ended, the next poll says so.
            _ = channel.try_send(packet.into(), self.far_end);
        }
    }

    pub fn hang_up(&mut self, now: Time) {
        if self.stage == Stage::Open {
            self.stage = Stage::HangingUp { until: now + LINGER };
        }
    }

    /// Adds what has happened to `events`. Returns whether the call goes on.
    pub fn poll(&mut self, now: Time, id: ConnectionId, events: &mut VecDeque<LinkEvent>) -> bool {
        let Some(Line { socket, .. }) = &mut self.line else { return false };
        let changes = socket.try_update_peers();
        let changed_to = |state| {
            changes.as_ref().is_ok_and(|changes| changes.iter().any(|(_, new)| *new == state))
        };
        let ended = changes.is_err() || changed_to(PeerState::Disconnected);
        match self.stage {
            Stage::Ringing { .. } if changed_to(PeerState::Connected) => {
                self.stage = Stage::Open;
                events.push_back(LinkEvent::Opened(id));
            }
            Stage::Ringing { until } | Stage::HangingUp { until } => return !ended && now < until,
            Stage::Open => {}
        }

        let route =
            if socket.is_relayed(self.far_end) == Some(true) { Route::Turn } else { Route::Direct };
        if std::mem::replace(&mut self.route, route) != route {
            events.push_back(LinkEvent::Routed(id, route));
        }
        for (index, channel) in CHANNELS.into_iter().enumerate() {
            let packets =
                socket.get_channel_mut(index).map(|channel| channel.receive()).unwrap_or_default();
            events.extend(
                packets
                    .into_iter()
                    .map(|(_, packet)| LinkEvent::Packet(id, channel, packet.into())),
            );
        }
        events.extend(ended.then_some(LinkEvent::Closed(id)));
        !ended
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        if matches!(self.stage, Stage::Ringing { .. }) {
            platform::abandon_handshake(self.line.take());
        }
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
