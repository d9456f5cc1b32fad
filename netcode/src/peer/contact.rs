//! An open connection, and who is at its far end. A contact outlives an epoch, so that two peers
//! who lost each other can resume without the server.

use super::{Peer, Role, meter::Meter};
use crate::protocol::{self, Datagram, Edition, EpochNumber, Heartbeat, Hello, Message};
use crate::protocol::{PROTOCOL, Wish};
use crate::{Channel, ConnectionId, Game, LinkCommand, Rank, Route, Tick, Time};
use std::time::Duration;

const HEARTBEAT: Duration = Duration::from_millis(100);
/// While the other side is waiting to hear from us before it can go on.
const EAGER_HEARTBEAT: Duration = Duration::from_millis(25);
const ALIVE_FOR: Duration = Duration::from_secs(1);
/// A connection that serves no purpose for this long is closed.
const IDLE_LIMIT: Duration = Duration::from_secs(30);
/// A partner, a full gallery, and as many again on their way in or out.
const MAX_CONTACTS: usize = 24;

pub(super) struct Contact {
    /// Known once they have said hello.
    pub identity: Option<u64>,
    pub route: Route,
    pub meter: Meter,
    pub heard_at: Time,
    /// From their heartbeats.
    pub term: Option<u32>,
    pub watchers: u8,

    /// What they have asked of us, and when.
    pub request: Option<(Wish, Time)>,
    /// The levels that they had when they last asked.
    pub edition: Option<Edition>,
    /// While ours are on their way, how many bytes have been sent.
    pub levels_sent: Option<usize>,
    /// How often they have asked for the levels that we have now.
    pub levels_asked: u8,
    /// No snapshot is sent to them before this, so that asking cannot flood the connection.
    pub next_snapshot: Time,
    pub last_epoch: EpochNumber,
    /// For a spectator, the tick up to which they have been sent the game.
    pub fed_until: Option<Tick>,

    pub next_heartbeat: Time,
    pub needed_at: Time,
}

impl Contact {
    pub fn is_alive(&self, now: Time) -> bool {
        now - self.heard_at < ALIVE_FOR
    }

    pub fn rank(&self) -> Option<Rank> {
        Some(Rank { term: self.term?, identity: self.identity? })
    }
}

impl<G: Game> Peer<G> {
    pub(super) fn open_contact(&mut self, connection: ConnectionId) {
        if self.contacts.len() == MAX_CONTACTS || matches!(self.role, Role::Finished) {
            return self.commands.push_back(LinkCommand::Close(connection));
        }
        let contact = Contact {
            identity: None,
            route: Route::Direct,
            meter: Meter::default(),
            heard_at: self.now,
            term: None,
            watchers: 0,
            request: None,
            edition: None,
            levels_sent: None,
            levels_asked: 0,
            next_snapshot: self.now,
            last_epoch: 0,
            fed_until: None,
            next_heartbeat: self.now,
            needed_at: self.now,
        };
        self.contacts.insert(connection, contact);
        let hello =
            Hello { protocol: PROTOCOL, version: self.version, identity: self.rank.identity };
        self.commands.push_back(LinkCommand::Send(
            connection,
            Channel::Reliable,
            protocol::encode(&hello),
        ));
    }

    pub(super) fn close_contact(&mut self, connection: ConnectionId) {
        if self.main_connection() == Some(connection) {
            self.lose_company(false);
        }
        self.search.forget(connection);
        if self.contacts.remove(&connection).is_some() {
            self.commands.push_back(LinkCommand::Close(connection));
        }
    }

    pub(super) fn dismiss(&mut self, connection: ConnectionId, last_word: &Message) {
        self.send(connection, last_word);
        self.close_contact(connection);
    }

    pub(super) fn dismiss_all(&mut self, last_word: &Message) {
        for connection in self.connections() {
            self.dismiss(connection, last_word);
        }
    }

    pub(super) fn connections(&self) -> Vec<ConnectionId> {
        self.contacts.keys().copied().collect()
    }

    /// The connection to our partner, or to the host that we watch.
    pub(super) fn main_connection(&self) -> Option<ConnectionId> {
        match &self.role {
            Role::Together(together) => Some(together.connection),
            Role::Watching(watching) => watching.source,
            _ => None,
        }
    }

    /// Sends the heartbeats that are due, and closes what is no longer needed.
    pub(super) fn tend_contacts(&mut self) {
        let (now, main) = (self.now, self.main_connection());
        let term = self.hosting_rank().map(|rank| rank.term);
        let watchers = self.own_watchers() as u8;
        let mut idle = Vec::new();
        for (&connection, contact) in &mut self.contacts {
            let together = self.role.together_with(connection);
            if now >= contact.next_heartbeat {
                let starting =
                    together.as_ref().is_some_and(|together| !together.has_heard_partner());
                let eager = starting || !contact.meter.is_settled();
                contact.next_heartbeat = now + if eager { EAGER_HEARTBEAT } else { HEARTBEAT };
                let epoch = together.map(|together| together.epoch.status());
                let heartbeat =
                    Heartbeat { pulse: contact.meter.next_pulse(now), term, watchers, epoch };
                let packet = protocol::encode(&Datagram::Heartbeat(heartbeat));
                self.commands.push_back(LinkCommand::Send(connection, Channel::Unreliable, packet));
            }
            if main == Some(connection) || contact.fed_until.is_some() {
                contact.needed_at = now;
            } else if now - contact.needed_at > IDLE_LIMIT {
                idle.push(connection);
            }
        }
        idle.into_iter().for_each(|connection| self.close_contact(connection));
    }
}
