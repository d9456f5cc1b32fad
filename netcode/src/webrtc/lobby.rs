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
/// Long enough for a guest whose host has just gone to take over.
const HOSTLESS_AFTER: Duration = Duration::from_secs(6);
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

    /// The most senior of the hosts who have been dialled least. They take turns because a server
    /// goes on listing someone who has lost power.
    pub fn next_to_dial(&mut self, senior_to: Option<Rank>) -> Option<PeerId> {
        let members = &mut self.visit.as_mut()?.members;
        let is_us = |rank: Rank| self.rank.is_some_and(|own| own.identity == rank.identity);
        let is_senior = |rank: Rank| rank.is_senior_to(senior_to) && !is_us(rank);
        let hosts = members.iter_mut().filter(|(_, member)| member.rank.is_some_and(is_senior));
        let (&id, host) = hosts.min_by_key(|(_, host)| (host.dials, host.rank))?;
        host.dials += 1;
        Some(id)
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
                looking_since: None,
            });
        }
        loop {
            let visit = self.visit.as_mut()?;
            match visit.socket.receive() {
                Ok(Some(text)) => {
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
        (visit.next_echo, visit.deadline) = (now + ECHO_EVERY, now + ECHO_EVERY + ECHO_WITHIN);
        match said {
            FromServer::Notice(Notice::LobbyIsEmpty) => {
                return Some(News::Link(LinkEvent::NobodyHosts));
            }
            FromServer::Notice(Notice::LobbyIsFull) => {
                return Some(self.lose(now, Failure::LobbyFull));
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
        self.looking_since.take_if(|_| their_rank.is_some());
        let has_room = self.members.len() < MAX_MEMBERS || self.members.contains_key(&member);
        if has_room && self.members.insert(member, Member { rank: their_rank, dials: 0 }).is_none()
        {
            self.send(member, Signal::Here(our_rank));
        }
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
        self.socket.send(serde_json::to_string(&request).expect("signals are plain data"));
    }
}
