//! The real [`Link`]: a lobby on a matchbox signaling server, and WebRTC connections made by
//! matchbox, with the server's relay as the last resort.
//!
//! We keep the websocket to ourselves and give each connection a matchbox socket of its own. That
//! way the lobby can be re-entered without touching a connection, a connection that hangs can be
//! dropped and dialled again, and every signal is vetted before matchbox sees it.

mod call;
mod code;
mod ice;
mod invite;
mod line;
mod lobby;
mod platform;
mod probe;
mod relay;
mod signal;
mod vet;

pub use code::{Code, random};
pub use invite::{BadInvite, Invite, Server};
pub use probe::{Finding, Probe};

use crate::{ConnectionId, Link, LinkCommand, LinkEvent, Rank, Time};
use call::{Call, Side};
use ice::Ice;
use line::Line;
use lobby::{Lobby, News};
use matchbox_socket::PeerSignal;
use relay::Frame;
use signal::CallId;
use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

/// A dial is repeated this soon, then ever more slowly while none gets through.
const FIRST_REDIAL: Duration = Duration::from_secs(2);
const SLOWEST_REDIAL: Duration = Duration::from_secs(20);
/// How long a lobby is kept for the last words of those whom it relays.
const FAREWELL: Duration = Duration::from_millis(300);
const MAX_CALLS: usize = 48;

pub struct WebRtcLink {
    lobby: Lobby,
    ice_urls: Vec<String>,
    takes_referrals: bool,
    calls: BTreeMap<ConnectionId, (CallId, Call<Line>)>,
    last_id: u32,
    next_dial: Time,
    redial: Duration,
    events: VecDeque<LinkEvent>,
}

impl WebRtcLink {
    /// `ice_urls` are STUN servers to use beside those that the signaling server names. Nobody else
    /// is contacted.
    pub fn new(now: Time, invite: Invite, ice_urls: Vec<String>) -> Self {
        Self {
            lobby: Lobby::new(now, invite),
            ice_urls,
            takes_referrals: true,
            calls: BTreeMap::new(),
            last_id: 0,
            next_dial: now,
            redial: FIRST_REDIAL,
            events: VecDeque::new(),
        }
    }

    /// For a server that nobody chose, as anyone on a LAN can announce one: it may not send us on to
    /// other hosts.
    pub fn without_referrals(self) -> Self {
        Self { takes_referrals: false, ..self }
    }

    pub fn invite(&self) -> &Invite {
        &self.lobby.invite
    }

    /// Leaves this lobby for another on the same server. Only relayed connections end with it.
    pub fn move_to(&mut self, now: Time, code: Code) {
        self.lobby.move_to(self.farewell_ends(now), code);
    }

    /// The same, for no other lobby.
    pub fn leave_lobby(&mut self, now: Time) {
        self.lobby.leave(self.farewell_ends(now));
    }

    fn farewell_ends(&self, now: Time) -> Time {
        let relays = self.calls.values().any(|(_, call)| call.relay.is_needed());
        if relays { now + FAREWELL } else { now }
    }

    fn gather_events(&mut self, now: Time) {
        while let Some(news) = self.lobby.poll(now) {
            match news {
                News::Link(event) => self.events.push_back(event),
                News::Signal(id, signal) => self.receive_signal(now, id, signal),
                News::Frame(id, frame) => self.receive_frame(now, id, frame),
            }
        }
        let mut reached = Vec::new();
        self.calls.retain(|&connection, (id, call)| {
            call.relay.is_lost |= call.relay.is_involved && !self.lobby.can_reach(id);
            let was_dialling = call.is_dialling();
            let goes_on = call.poll(now, connection, &mut self.events);
            reached.extend((was_dialling && !call.is_dialling()).then_some(id.far_end));
            pass_on(&self.lobby, *id, call);
            goes_on
        });
        self.calls.retain(|_, (id, call)| !(call.is_dialling() && reached.contains(&id.far_end)));
        self.retry_webrtc(now);
        if self.events.iter().any(|event| matches!(event, LinkEvent::Opened(_))) {
            self.redial = FIRST_REDIAL;
        }
    }

    fn retry_webrtc(&mut self, now: Time) {
        let due = self.calls.values_mut().find_map(|(id, call)| {
            (!call.wire.as_ref().is_some_and(Line::has_connected) && call.take_retry(now))
                .then_some(*id)
        });
        if let Some(id) = due {
            self.rewire(id, None);
        }
    }

    fn receive_signal(&mut self, now: Time, id: CallId, signal: PeerSignal) {
        let Some(signal) = vet::rebuild(&signal) else { return };
        let is_offer = matches!(signal, PeerSignal::Offer(_));
        let takes_calls = self.lobby.takes_calls();
        if is_offer && self.find(id).is_some_and(|call| call.takes_offer(now)) {
            return self.rewire(id, Some(signal));
        }
        match self.find(id) {
            Some(Call { wire: Some(line), .. }) => line.give_signal(signal),
            None if is_offer && takes_calls => {
                self.add_call(now, id, Side::Callee, |ice| {
                    Line::open(id.far_end, ice, Some(signal))
                });
            }
            _ => {}
        }
    }

    fn rewire(&mut self, id: CallId, offer: Option<PeerSignal>) {
        let ice = self.ice();
        if let Some(call) = self.find(id) {
            call.wire = Line::open(id.far_end, &ice, offer);
        }
    }

    fn ice(&self) -> Ice {
        let mut routes = self.lobby.routes().clone();
        routes.ice_urls.retain(|_| self.takes_referrals);
        Ice::new(&self.ice_urls, &self.invite().server, &routes)
    }

    fn receive_frame(&mut self, now: Time, id: CallId, frame: Frame) {
        // A caller whose browser has no WebRTC makes no offer first.
        if frame == Frame::Ring && self.find(id).is_none() && self.lobby.takes_calls() {
            self.add_call(now, id, Side::Callee, |_| None);
        }
        if let Some(call) = self.find(id) {
            call.relay.hear(frame);
        }
    }

    fn dial(&mut self, now: Time, senior_to: Option<Rank>) {
        if now < self.next_dial {
            return;
        }
        let Some(id) = self.lobby.next_to_dial(senior_to) else { return };
        self.next_dial = now + self.redial;
        self.redial = self.redial.mul_f32(1.25).min(SLOWEST_REDIAL);
        let side = Side::Caller { may_relay: self.lobby.routes().relay };
        self.add_call(now, id, side, |ice| Line::open(id.far_end, ice, None));
    }

    fn find(&mut self, id: CallId) -> Option<&mut Call<Line>> {
        self.calls.values_mut().find(|(known, _)| *known == id).map(|(_, call)| call)
    }

    fn add_call(
        &mut self,
        now: Time,
        id: CallId,
        side: Side,
        open: impl FnOnce(&Ice) -> Option<Line>,
    ) {
        if self.calls.len() < MAX_CALLS {
            let line = open(&self.ice());
            self.last_id += 1;
            self.calls.insert(ConnectionId(self.last_id), (id, Call::new(now, side, line)));
        }
    }

    fn on_call(&mut self, connection: ConnectionId, act: impl FnOnce(&mut Call<Line>)) {
        if let Some((id, call)) = self.calls.get_mut(&connection) {
            act(call);
            pass_on(&self.lobby, *id, call);
        }
    }
}

/// Hands the lobby all that a call has for the far end.
fn pass_on(lobby: &Lobby, id: CallId, call: &mut Call<Line>) {
    while let Some(signal) = call.wire.as_mut().and_then(Line::take_signal) {
        lobby.send_signal(id, signal);
    }
    call.relay.outbox.drain(..).for_each(|frame| lobby.send_frame(id, &frame));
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
                self.on_call(id, |call| call.send(channel, packet))
            }
            LinkCommand::Close(id) => self.on_call(id, |call| call.hang_up(now)),
        }
    }
}
