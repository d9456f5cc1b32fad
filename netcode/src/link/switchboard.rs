//! A lobby and its connections in memory, with no delay or loss. Wrap a link in
//! [`Impaired`](super::Impaired) to add those.

use super::{ConnectionId, Link, LinkCommand, LinkEvent, Rank};
use crate::{Failure, Time};
use std::collections::{BTreeMap, VecDeque};
use std::{cell::RefCell, rc::Rc, time::Duration};

/// As on a real link, a dial is not repeated sooner than this.
const REDIAL: Duration = Duration::from_secs(1);

#[derive(Clone, Default)]
pub struct Switchboard(Rc<RefCell<Board>>);

#[derive(Default)]
struct Board {
    members: BTreeMap<u32, Member>,
    connections: BTreeMap<ConnectionId, [u32; 2]>,
    last_id: u32,
    server_is_down: bool,
}

#[derive(Default)]
struct Member {
    rank: Option<Rank>,
    inbox: VecDeque<LinkEvent>,
}

impl Switchboard {
    /// Lets someone into the lobby. Dropping the link is a crash: nobody is told.
    pub fn link(&self) -> SimulatedLink {
        let mut board = self.0.borrow_mut();
        let id = board.new_id();
        let inbox = VecDeque::from([board.lobby_news()]);
        board.members.insert(id, Member { rank: None, inbox });
        SimulatedLink { board: self.clone(), id, next_dial: Time::ZERO }
    }

    /// While the server is down, connections go on but no new one can be made.
    pub fn set_server_down(&self, down: bool) {
        let mut board = self.0.borrow_mut();
        board.server_is_down = down;
        let news = board.lobby_news();
        board.members.values_mut().for_each(|member| member.inbox.push_back(news.clone()));
    }

    /// Silently ends every connection, as when a router forgets its mappings.
    pub fn sever_connections(&self) {
        self.0.borrow_mut().connections.clear();
    }
}

impl Board {
    fn new_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    fn lobby_news(&self) -> LinkEvent {
        let lost = LinkEvent::LostLobby(Failure::ServerUnreachable("the switchboard".to_owned()));
        if self.server_is_down { lost } else { LinkEvent::EnteredLobby }
    }

    fn tell(&mut self, member: u32, event: LinkEvent) {
        if let Some(member) = self.members.get_mut(&member) {
            member.inbox.push_back(event);
        }
    }

    fn tell_far_end(&mut self, from: u32, connection: ConnectionId, event: LinkEvent) {
        if let Some(&[first, second]) = self.connections.get(&connection) {
            self.tell(if from == first { second } else { first }, event);
        }
    }

    fn dial(&mut self, caller: u32, senior_to: Option<Rank>) -> bool {
        let others = self.members.iter().filter(|(id, _)| **id != caller && !self.server_is_down);
        let hosts = others.filter_map(|(&id, member)| Some((member.rank?, id)));
        let Some((_, host)) = hosts.filter(|(rank, _)| rank.is_senior_to(senior_to)).min() else {
            return false;
        };
        let connection = ConnectionId(self.new_id());
        self.connections.insert(connection, [caller, host]);
        self.tell(caller, LinkEvent::Opened(connection));
        self.tell(host, LinkEvent::Opened(connection));
        true
    }
}

pub struct SimulatedLink {
    board: Switchboard,
    id: u32,
    next_dial: Time,
}

impl Link for SimulatedLink {
    fn poll(&mut self, _now: Time) -> Option<LinkEvent> {
        self.board.0.borrow_mut().members.get_mut(&self.id)?.inbox.pop_front()
    }

    fn execute(&mut self, now: Time, command: LinkCommand) {
        let mut board = self.board.0.borrow_mut();
        match command {
            LinkCommand::Announce(rank) => board.members.entry(self.id).or_default().rank = rank,
            LinkCommand::Dial { senior_to } => {
                if now >= self.next_dial && board.dial(self.id, senior_to) {
                    self.next_dial = now + REDIAL;
                }
            }
            LinkCommand::Send(connection, channel, packet) => {
                board.tell_far_end(
                    self.id,
                    connection,
                    LinkEvent::Packet(connection, channel, packet),
                );
            }
            LinkCommand::Close(connection) => {
                board.tell_far_end(self.id, connection, LinkEvent::Closed(connection));
                board.connections.remove(&connection);
            }
        }
    }
}

impl Drop for SimulatedLink {
    fn drop(&mut self) {
        self.board.0.borrow_mut().members.remove(&self.id);
    }
}
