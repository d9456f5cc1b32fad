//! Staying in a lobby on the signaling server, and knowing who else is in it.

use super::platform::{self, Closed, Message, WebSocket};
use super::signal::{CallId, FromServer, Signal};
use super::{Code, Invite, random, relay::Frame};
use crate::{Failure, LinkEvent, Rank, Time, protocol};
use matchbox_protocol::{PeerEvent, PeerRequest};
use matchbox_socket::{PeerId, PeerSignal};
use std::{collections::BTreeMap, time::Duration};
use wishfall_signaling_protocol::{Notice, Relayed, Routes};

const CONNECT_WITHIN: Duration = Duration::from_secs(5);
/// Long enough for a host to have come back to a server that has just restarted.
const EMPTY_AFTER: Duration = Duration::from_secs(3);
/// Long enough for a guest whose host has just gone to take over.
const HOSTLESS_AFTER: Duration = Duration::from_secs(6);
const FIRST_RETRY: Duration = Duration::from_millis(250);
const SLOWEST_RETRY: Duration = Duration::from_secs(2);
const ECHO_EVERY: Duration = Duration::from_secs(5);
const ECHO_WITHIN: Duration = Duration::from_secs(5);
const MAX_MEMBERS: usize = 64;

pub(super) enum News {
    Link(LinkEvent),
    Signal(CallId, PeerSignal),
    Frame(CallId, Frame),
}

pub(super) struct Lobby {
    pub invite: Invite,
    rank: Option<Rank>,
    visit: Option<Visit>,
    /// What the server last offered. A stock one offers nothing.
    routes: Routes,
    /// When to leave for the lobby that `invite` now names.
    moving_at: Option<Time>,
    /// For good.
    has_left: bool,
    next_try: Time,
    retry: Duration,
}

/// All that lasts only as long as one websocket.
struct Visit {
    socket: WebSocket,
    own_id: Option<PeerId>,
    members: BTreeMap<PeerId, Member>,
    /// When the server must next have said something, and when to prompt it.
    deadline: Time,
    next_echo: Time,
    /// When we came in, until a host has been heard of or given up on.
    looking_since: Option<Time>,
}

struct Member {
    rank: Option<Rank>,
    dials: u32,
}

impl Lobby {
    pub fn new(now: Time, invite: Invite) -> Self {
        let (routes, retry) = (Routes::default(), FIRST_RETRY);
        Self {
            invite,
            rank: None,
            visit: None,
            routes,
            moving_at: None,
            has_left: false,
            next_try: now,
            retry,
        }
    }

    pub fn move_to(&mut self, at: Time, code: Code) {
        (self.invite.code, self.moving_at) = (code, Some(at));
    }

    pub fn leave(&mut self, at: Time) {
        (self.moving_at, self.has_left) = (Some(at), true);
    }

    pub fn takes_calls(&self) -> bool {
        self.rank.is_some() && self.moving_at.is_none()
    }

    pub fn routes(&self) -> &Routes {
        &self.routes
    }

    /// Whether both of the call's websockets are still there.
    pub fn can_reach(&self, call: &CallId) -> bool {
        self.visit.as_ref().is_some_and(|visit| {
            visit.own_id == Some(call.near_end) && visit.members.contains_key(&call.far_end)
        })
    }

    pub fn announce(&mut self, rank: Option<Rank>) {
        self.rank = rank;
        if let Some(visit) = &self.visit {
            visit.members.keys().for_each(|&member| visit.send(member, Signal::Here(rank)));
        }
    }

    /// The most senior of the hosts who have been dialled least. They take turns because a server
    /// goes on listing someone who has lost power.
    pub fn next_to_dial(&mut self, senior_to: Option<Rank>) -> Option<CallId> {
        let Visit { members, own_id, .. } = self.visit.as_mut()?;
        let is_us = |rank: Rank| self.rank.is_some_and(|own| own.identity == rank.identity);
        let is_senior = |rank: Rank| rank.is_senior_to(senior_to) && !is_us(rank);
        let hosts = members.iter_mut().filter(|(_, member)| member.rank.is_some_and(is_senior));
        let (&id, host) = hosts.min_by_key(|(_, host)| (host.dials, host.rank))?;
        host.dials += 1;
        Some(CallId { near_end: (*own_id)?, far_end: id, number: random() as u32 })
    }

    pub fn send_signal(&self, call: CallId, signal: PeerSignal) {
        if let Some(visit) = self.visit.as_ref().filter(|_| self.can_reach(&call)) {
            visit.send(call.far_end, Signal::Call(call.number, signal));
        }
    }

    pub fn send_frame(&self, call: CallId, frame: &Frame) {
        let Some(visit) = self.visit.as_ref().filter(|_| self.can_reach(&call)) else { return };
        // Stale inputs would only hold up fresh ones, which repeat them.
        if !(matches!(frame, Frame::Unreliable(_)) && visit.socket.is_backed_up()) {
            let payload = &protocol::encode(&(call.number, frame));
            visit.socket.send(Message::Binary(Relayed { member: call.far_end, payload }.encode()));
        }
    }

    pub fn poll(&mut self, now: Time) -> Option<News> {
        if self.moving_at.take_if(|at| now >= *at).is_some() {
            (self.visit, self.next_try) = (None, now);
        }
        if self.visit.is_none() && !self.has_left && now >= self.next_try {
            self.routes = Routes::default();
            self.visit = Some(Visit {
                socket: platform::open_websocket(self.invite.lobby_url()),
                own_id: None,
                members: BTreeMap::new(),
                deadline: now + CONNECT_WITHIN,
                next_echo: now + ECHO_EVERY,
                looking_since: None,
            });
        }
        loop {
            let visit = self.visit.as_mut()?;
            let message = match visit.socket.receive(now) {
                Ok(Some(message)) => message,
                Ok(None) if now < visit.deadline => return visit.keep_watch(now),
                Err(Closed::Insecure) => {
                    return self.lose(now, Failure::ServerInsecure(self.name()));
                }
                _ => return self.lose(now, Failure::ServerUnreachable(self.name())),
            };
            (visit.next_echo, visit.deadline) = (now + ECHO_EVERY, now + ECHO_EVERY + ECHO_WITHIN);
            let news = match message {
                Message::Text(text) => {
                    serde_json::from_str(&text).ok().and_then(|said| self.hear(now, said))
                }
                Message::Binary(bytes) => visit.read_frame(&bytes),
            };
            if news.is_some() {
                return news;
            }
        }
    }

    fn name(&self) -> String {
        self.invite.server.to_string()
    }

    fn hear(&mut self, now: Time, said: FromServer) -> Option<News> {
        let visit = self.visit.as_mut()?;
        match said {
            FromServer::Notice(Notice::Routes(routes)) => self.routes = routes,
            FromServer::Notice(Notice::LobbyIsEmpty) => {
                return Some(News::Link(LinkEvent::NobodyHosts));
            }
            FromServer::Notice(Notice::Refused(refusal)) => {
                return self.lose(now, Failure::Refused(refusal));
            }
            FromServer::Matchbox(PeerEvent::IdAssigned(id)) => {
                (visit.own_id, visit.looking_since, self.retry) =
                    (Some(id), Some(now), FIRST_RETRY);
                return Some(News::Link(LinkEvent::EnteredLobby));
            }
            // The server tells only those who were here first. They greet the newcomer.
            FromServer::Matchbox(PeerEvent::NewPeer(id)) => visit.meet(id, None, self.rank),
            FromServer::Matchbox(PeerEvent::PeerLeft(id)) => _ = visit.members.remove(&id),
            FromServer::Matchbox(PeerEvent::Signal { sender, data }) => match data {
                Signal::Here(rank) => visit.meet(sender, rank, self.rank),
                Signal::Call(number, signal) => {
                    return Some(News::Signal(visit.call_from(sender, number)?, signal));
                }
                Signal::Echo => {}
            },
        }
        None
    }

    fn lose(&mut self, now: Time, failure: Failure) -> Option<News> {
        (self.visit, self.next_try) = (None, now + self.retry);
        self.retry = (self.retry * 2).min(SLOWEST_RETRY);
        Some(News::Link(LinkEvent::LostLobby(failure)))
    }
}

impl Visit {
    fn meet(&mut self, member: PeerId, their_rank: Option<Rank>, our_rank: Option<Rank>) {
        self.looking_since.take_if(|_| their_rank.is_some());
        let has_room = self.members.len() < MAX_MEMBERS || self.members.contains_key(&member);
        if has_room && self.members.insert(member, Member { rank: their_rank, dials: 0 }).is_none()
        {
            self.send(member, Signal::Here(our_rank));
        }
    }

    fn call_from(&self, far_end: PeerId, number: u32) -> Option<CallId> {
        Some(CallId { near_end: self.own_id?, far_end, number })
    }

    fn read_frame(&self, message: &[u8]) -> Option<News> {
        let Relayed { member, payload } = Relayed::decode(message)?;
        let (number, frame) = protocol::decode(payload)?;
        Some(News::Frame(self.call_from(member, number)?, frame))
    }

    fn keep_watch(&mut self, now: Time) -> Option<News> {
        if let Some(own_id) = self.own_id.filter(|_| now >= self.next_echo) {
            self.next_echo = Time::MAX;
            self.send(own_id, Signal::Echo);
        }
        let patience = if self.members.is_empty() { EMPTY_AFTER } else { HOSTLESS_AFTER };
        self.looking_since
            .take_if(|since| now - *since >= patience)
            .map(|_| News::Link(LinkEvent::NobodyHosts))
    }

    fn send(&self, receiver: PeerId, data: Signal) {
        let request = PeerRequest::Signal { receiver, data };
        let text = serde_json::to_string(&request).expect("signals are plain data");
        self.socket.send(Message::Text(text));
    }
}
