//! The real [`Link`]: a lobby on a matchbox signaling server, and WebRTC connections made by
//! matchbox.
//!
//! We keep the websocket to ourselves and give each connection a matchbox socket of its own. That
//! way the lobby can be re-entered without touching a connection, a connection that hangs can be
//! dropped and dialled again, and every signal is vetted before matchbox sees it.

mod call;
mod invite;
mod lobby;
mod platform;
mod signal;
mod vet;

pub use invite::{BadInvite, Code, Invite, Server, random};

use crate::{ConnectionId, Link, LinkCommand, LinkEvent, Rank, Time};
use call::Call;
use lobby::{Lobby, News};
use matchbox_socket::{PeerId, PeerSignal};
use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

/// A dial is repeated this soon, then ever more slowly while none gets through.
const FIRST_REDIAL: Duration = Duration::from_secs(2);
const SLOWEST_REDIAL: Duration = Duration::from_secs(20);
const MAX_CALLS: usize = 48;

pub struct WebRtcLink {
    lobby: Lobby,
    ice_urls: Vec<String>,
    calls: BTreeMap<ConnectionId, Call>,
    last_id: u32,
    next_dial: Time,
    redial: Duration,
    events: VecDeque<LinkEvent>,
}

impl WebRtcLink {
    /// `ice_urls` are STUN servers. With none, only peers that can reach each other's own
    /// addresses connect, and no third party is contacted.
    pub fn new(now: Time, invite: Invite, ice_urls: Vec<String>) -> Self {
        Self {
            lobby: Lobby::new(now, invite),
            ice_urls,
            calls: BTreeMap::new(),
            last_id: 0,
            next_dial: now,
            redial: FIRST_REDIAL,
            events: VecDeque::new(),
        }
    }

    pub fn invite(&self) -> &Invite {
        &self.lobby.invite
    }

    /// Leaves this lobby for another on the same server. Open connections are not touched.
    pub fn move_to(&mut self, now: Time, code: Code) {
        self.lobby.move_to(now, code);
    }

    fn gather_events(&mut self, now: Time) {
        while let Some(news) = self.lobby.poll(now) {
            match news {
                News::Link(event) => self.events.push_back(event),
                News::Signal { from, call, signal } => self.receive_signal(now, from, call, signal),
            }
        }
        self.calls.retain(|&id, call| {
            while let Some(signal) = call.take_signal() {
                self.lobby.send_signal(call.far_end, call.number, signal);
            }
            call.poll(now, id, &mut self.events)
        });
        if self.events.iter().any(|event| matches!(event, LinkEvent::Opened(_))) {
            self.redial = FIRST_REDIAL;
        }
    }

    fn receive_signal(&mut self, now: Time, from: PeerId, number: u32, signal: PeerSignal) {
        let Some(signal) = vet::rebuild(&signal) else { return };
        let known =
            self.calls.values_mut().find(|call| (call.far_end, call.number) == (from, number));
        if let Some(call) = known {
            call.give_signal(signal);
        } else if matches!(signal, PeerSignal::Offer(_)) && self.lobby.is_hosting() {
            self.add_call(|link| Call::answer(now, from, number, &link.ice_urls, signal));
        }
    }

    fn dial(&mut self, now: Time, senior_to: Option<Rank>) {
        if now < self.next_dial {
            return;
        }
        let Some(host) = self.lobby.next_to_dial(senior_to) else { return };
        self.next_dial = now + self.redial;
        self.redial = self.redial.mul_f32(1.25).min(SLOWEST_REDIAL);
        self.add_call(|link| Call::dial(now, host, invite::random() as u32, &link.ice_urls));
    }

    fn add_call(&mut self, make: impl FnOnce(&Self) -> Call) {
        if self.calls.len() < MAX_CALLS {
            self.last_id += 1;
            self.calls.insert(ConnectionId(self.last_id), make(self));
        }
    }
}

impl Link for WebRtcLink {
    fn poll(&mut self, now: Time) -> Option<LinkEvent> {
        if self.events.is_empty() {
            self.gather_events(now);
        }
        self.events.pop_front()
    }

    fn execute(&mut self, now: Time, command: LinkCommand) {
        match command {
            LinkCommand::Announce(rank) => self.lobby.announce(rank),
            LinkCommand::Dial { senior_to } => self.dial(now, senior_to),
            LinkCommand::Send(id, channel, packet) => {
                self.calls.entry(id).and_modify(|call| call.send(channel, packet));
            }
            LinkCommand::Close(id) => {
                self.calls.entry(id).and_modify(|call| call.hang_up(now));
            }
        }
    }
}
