//! One connection to one peer, by the best route that works.
//!
//! WebRTC is tried first. If it is slow to open, the call begins over the server's relay, and moves
//! to WebRTC whenever that does open. The [`Peer`](crate::Peer) sees one connection throughout.

use super::relay::{Frame, Relay};
use crate::{Channel, ConnectionId, LinkEvent, Route, Time};
use std::collections::VecDeque;
use std::time::Duration;

/// Longer than WebRTC takes through a TURN server, which it tries only after 2 s.
const RELAY_AFTER: Duration = Duration::from_secs(3);
/// matchbox has no timeout of its own.
const OPEN_WITHIN: Duration = Duration::from_secs(15);
/// Both ends of a WebRTC connection open within moments of each other, unless it is broken.
const MOVE_WITHIN: Duration = Duration::from_secs(5);
/// WebRTC gives up on a path after a few lost packets, so a relayed call starts it afresh: this
/// soon, and then ever more seldom.
const FIRST_RETRY: Duration = Duration::from_secs(5);
const SLOWEST_RETRY: Duration = Duration::from_secs(120);
/// How long a last message is given to get out.
const LINGER: Duration = Duration::from_secs(2);

/// The WebRTC half of a call. Tests have one that needs no sockets.
pub(super) trait Wire {
    fn poll(&mut self, now: Time) -> WireState;
    fn send(&mut self, channel: Channel, packet: Vec<u8>);
    fn receive(&mut self, channel: Channel) -> Vec<Vec<u8>>;
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum WireState {
    Ringing,
    Open(Route),
    Ended,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    /// Only the caller turns to the relay, if the server has one.
    Caller {
        may_relay: bool,
    },
    Callee,
}

pub(super) struct Call<W> {
    pub wire: Option<W>,
    pub relay: Relay,
    side: Side,
    stage: Stage,
    route: Route,
    began_at: Time,
    /// When we last heard that both ends use the same route.
    in_step_at: Time,
    next_retry: Time,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Ringing,
    Open,
    HangingUp { until: Time },
}

impl<W: Wire> Call<W> {
    pub fn new(now: Time, side: Side, wire: Option<W>) -> Self {
        let (relay, stage, route) = (Relay::default(), Stage::Ringing, Route::Direct);
        let next_retry = now + RELAY_AFTER + FIRST_RETRY;
        Self { wire, relay, side, stage, route, began_at: now, in_step_at: now, next_retry }
    }

    /// Whether its wire has been of no use so far, and so may be replaced.
    fn is_only_relayed(&self) -> bool {
        self.stage == Stage::Open && !self.relay.we_moved && !self.relay.they_moved
    }

    /// Whether it is time for the caller to offer a new wire.
    pub fn take_retry(&mut self, now: Time) -> bool {
        let is_due = self.side != Side::Callee && self.is_only_relayed() && now >= self.next_retry;
        if is_due {
            self.next_retry = now + (now - self.began_at).min(SLOWEST_RETRY);
        }
        is_due
    }

    /// Whether the callee is to answer a new offer. Each costs a connection, so not at any rate.
    pub fn takes_offer(&mut self, now: Time) -> bool {
        let takes = self.side == Side::Callee
            && self.is_only_relayed()
            && now + FIRST_RETRY / 2 >= self.next_retry;
        if takes {
            self.next_retry = now + FIRST_RETRY;
        }
        takes
    }

    /// Whether we dialled, and are still waiting.
    pub fn is_dialling(&self) -> bool {
        self.stage == Stage::Ringing && self.side != Side::Callee
    }

    pub fn send(&mut self, channel: Channel, packet: Vec<u8>) {
        match &mut self.wire {
            _ if self.stage != Stage::Open => {}
            Some(wire) if self.relay.we_moved => wire.send(channel, packet),
            _ => self.relay.send(channel, packet),
        }
    }

    pub fn hang_up(&mut self, now: Time) {
        if self.stage == Stage::Open {
            self.stage = Stage::HangingUp { until: now + LINGER };
            self.relay.outbox.extend((!self.relay.we_moved).then_some(Frame::HangUp));
        }
    }

    /// Adds what has happened to `events`. Returns whether the call goes on.
    pub fn poll(&mut self, now: Time, id: ConnectionId, events: &mut VecDeque<LinkEvent>) -> bool {
        let wire = self.wire.as_mut().map_or(WireState::Ended, |wire| wire.poll(now));
        if let Stage::HangingUp { until } = self.stage {
            self.relay.inbox.clear();
            return now < until;
        }
        let route = self.choose_route(now, wire);
        if self.stage == Stage::Ringing && route.is_some() {
            self.stage = Stage::Open;
            events.push_back(LinkEvent::Opened(id));
        }
        if let Some(route) = route.filter(|&route| route != self.route) {
            self.route = route;
            events.push_back(LinkEvent::Routed(id, route));
        }
        let has_ended = self.has_ended(now, wire);
        if self.stage == Stage::Open {
            self.deliver(id, events);
            events.extend(has_ended.then_some(LinkEvent::Closed(id)));
        }
        if wire == WireState::Ended {
            self.wire = None;
        }
        !has_ended
    }

    fn choose_route(&mut self, now: Time, wire: WireState) -> Option<Route> {
        if let WireState::Open(route) = wire {
            self.relay.move_to_webrtc();
            return Some(route);
        }
        let is_time = wire == WireState::Ended || now - self.began_at >= RELAY_AFTER;
        if is_time && self.may_ring_relay() {
            self.relay.ring();
        }
        (self.relay.is_agreed && !self.relay.we_moved).then_some(Route::Relay)
    }

    fn may_ring_relay(&self) -> bool {
        self.side == Side::Caller { may_relay: true }
            && self.stage == Stage::Ringing
            && !self.relay.is_involved
    }

    fn has_ended(&mut self, now: Time, wire: WireState) -> bool {
        let relay = &self.relay;
        if !relay.is_involved || relay.we_moved == relay.they_moved {
            self.in_step_at = now;
        }
        (wire == WireState::Ended && (relay.we_moved || relay.they_moved))
            || (relay.is_lost && relay.is_needed())
            || now - self.in_step_at > MOVE_WITHIN
            || (self.stage == Stage::Ringing && now - self.began_at > OPEN_WITHIN)
    }

    fn deliver(&mut self, id: ConnectionId, events: &mut VecDeque<LinkEvent>) {
        let mut add = |channel, packet| events.push_back(LinkEvent::Packet(id, channel, packet));
        self.relay.inbox.drain(..).for_each(|(channel, packet)| add(channel, packet));
        let Some(wire) = &mut self.wire else { return };
        let reliable = (!self.relay.may_deliver_more()).then_some(Channel::Reliable);
        for channel in reliable.into_iter().chain([Channel::Unreliable]) {
            wire.receive(channel).into_iter().for_each(|packet| add(channel, packet));
        }
    }
}

#[cfg(test)]
mod tests;
