//! Staying in a lobby on the signaling server, and knowing who else is in it.

use super::platform::{self, WebSocket};
use super::signal::{FromServer, Notice, Signal};
use super::{Code, Invite};
use crate::{Failure, LinkEvent, Rank, Time};
use matchbox_protocol::{PeerEvent, PeerRequest};
use matchbox_socket::{PeerId, PeerSignal};
use std::{collections::BTreeMap, time::Duration};

const CONNECT_WITHIN: Duration = Duration::from_secs(5);
/// Long enough for a host to have come back to a server that has just restarted.
const EMPTY_AFTER: Duration = Duration::from_secs(3);
const FIRST_RETRY: Duration = Duration::from_millis(250);
const SLOWEST_RETRY: Duration = Duration::from_secs(2);
const ECHO_EVERY: Duration = Duration::from_secs(5);
const ECHO_WITHIN: Duration = Duration::from_secs(5);
const MAX_MEMBERS: usize = 64;

pub(super) enum News {
    Link(LinkEvent),
    Signal { from: PeerId, call: u32, signal: PeerSignal },
}

pub(super) struct Lobby {
    pub invite: Invite,
    rank: Option<Rank>,
    visit: Option<Visit>,
    next_try: Time,
    retry: Duration,
}

/// All that lasts only as long as one websocket.
struct Visit {
    socket: WebSocket,
    own_id: Option<PeerId>,
    members: BTreeMap<PeerId, Option<Rank>>,
    /// When the server must next have said something, and when to prompt it.
    deadline: Time,
    next_echo: Time,
    /// When to conclude that nobody else is here.
    empty_at: Option<Time>,
}

impl Lobby {
    pub fn new(now: Time, invite: Invite) -> Self {
        Self { invite, rank: None, visit: None, next_try: now, retry: FIRST_RETRY }
    }

    pub fn move_to(&mut self, now: Time, code: Code) {
        (self.invite.code, self.visit, self.next_try) = (code, None, now);
    }

    pub fn is_hosting(&self) -> bool {
        self.rank.is_some()
    }

    pub fn announce(&mut self, rank: Option<Rank>) {
        self.rank = rank;
        if let Some(visit) = &self.visit {
            visit.members.keys().for_each(|&member| visit.send(member, Signal::Here(rank)));
        }
    }

    pub fn senior_host(&self, senior_to: Option<Rank>) -> Option<PeerId> {
        let hosts =
            self.visit.as_ref()?.members.iter().filter_map(|(&id, &rank)| Some((rank?, id)));
        // After a reconnection, the server may still list our own earlier self.
        let is_us = |rank: &Rank| self.rank.is_some_and(|own| own.identity == rank.identity);
        hosts
            .filter(|(rank, _)| rank.is_senior_to(senior_to) && !is_us(rank))
            .min()
            .map(|(_, id)| id)
    }

    pub fn send_signal(&self, to: PeerId, call: u32, signal: PeerSignal) {
        if let Some(visit) = &self.visit {
            visit.send(to, Signal::Call(call, signal));
        }
    }

    pub fn poll(&mut self, now: Time) -> Option<News> {
        if self.visit.is_none() && now >= self.next_try {
            self.visit = Some(Visit {
                socket: platform::open_websocket(self.invite.lobby_url()),
                own_id: None,
                members: BTreeMap::new(),
                deadline: now + CONNECT_WITHIN,
                next_echo: now + ECHO_EVERY,
                empty_at: None,
            });
        }
        loop {
            let visit = self.visit.as_mut()?;
            match visit.socket.receive() {
                Ok(Some(text)) => {
                    (visit.next_echo, visit.deadline) = (now + ECHO_EVERY, Time::MAX);
                    let news =
                        serde_json::from_str(&text).ok().and_then(|said| self.hear(now, said));
                    if news.is_some() {
                        return news;
                    }
                }
                Ok(None) if now < visit.deadline => return visit.keep_watch(now),
                _ => {
                    return Some(
                        self.lose(now, Failure::ServerUnreachable(self.invite.server.to_string())),
                    );
                }
            }
        }
    }

    fn hear(&mut self, now: Time, said: FromServer) -> Option<News> {
        let visit = self.visit.as_mut()?;
        match said {
            FromServer::Notice(Notice::LobbyIsEmpty) => {
                return Some(News::Link(LinkEvent::LobbyIsEmpty));
            }
            FromServer::Notice(Notice::LobbyIsFull) => {
                return Some(self.lose(now, Failure::LobbyFull));
            }
            FromServer::Matchbox(PeerEvent::IdAssigned(id)) => {
                (visit.own_id, visit.empty_at, self.retry) =
                    (Some(id), Some(now + EMPTY_AFTER), FIRST_RETRY);
                return Some(News::Link(LinkEvent::EnteredLobby));
            }
            // The server tells only those who were here first. They greet the newcomer.
            FromServer::Matchbox(PeerEvent::NewPeer(id)) => visit.meet(id, None, self.rank),
            FromServer::Matchbox(PeerEvent::PeerLeft(id)) => _ = visit.members.remove(&id),
            FromServer::Matchbox(PeerEvent::Signal { sender, data }) => match data {
                Signal::Here(rank) => visit.meet(sender, rank, self.rank),
                Signal::Call(call, signal) => {
                    return Some(News::Signal { from: sender, call, signal });
                }
                Signal::Echo => {}
            },
        }
        None
    }

    fn lose(&mut self, now: Time, failure: Failure) -> News {
        (self.visit, self.next_try) = (None, now + self.retry);
        self.retry = (self.retry * 2).min(SLOWEST_RETRY);
        News::Link(LinkEvent::LostLobby(failure))
    }
}

impl Visit {
    fn meet(&mut self, member: PeerId, their_rank: Option<Rank>, our_rank: Option<Rank>) {
        self.empty_at = None;
        let has_room = self.members.len() < MAX_MEMBERS || self.members.contains_key(&member);
        if has_room && self.members.insert(member, their_rank).is_none() {
            self.send(member, Signal::Here(our_rank));
        }
    }

    fn keep_watch(&mut self, now: Time) -> Option<News> {
        if let Some(own_id) = self.own_id.filter(|_| now >= self.next_echo) {
            (self.next_echo, self.deadline) = (Time::MAX, now + ECHO_WITHIN);
            self.send(own_id, Signal::Echo);
        }
        self.empty_at.take_if(|at| now >= *at).map(|_| News::Link(LinkEvent::LobbyIsEmpty))
    }

    fn send(&self, receiver: PeerId, data: Signal) {
        let request = PeerRequest::Signal { receiver, data };
        self.socket.send(serde_json::to_string(&request).expect("signals are plain data"));
    }
}
