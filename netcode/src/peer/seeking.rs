//! Finding a host. A newcomer, a returning guest and the junior half of a split all do this alike:
//! dial until some connection leads to a senior host, ask it, and take the snapshot that it sends.

use super::{Peer, PeerEvent, Role, Status};
use crate::protocol::{EpochNumber, Message, Refusal};
use crate::snapshot::Snapshot;
use crate::{ConnectionId, Failure, Game, LinkCommand, Seat, Time};
use std::time::Duration;
use wishfall_signaling_protocol::Refusal::LobbyIsFull;

const DIAL_EVERY: Duration = Duration::from_millis(50);
/// Longer than a host takes to give up on a guest who crashed, and so to free their seat.
const ANSWER_WITHIN: Duration = Duration::from_secs(6);
/// From entering the lobby. matchbox never reports a connection that fails, so this is the only end.
const JOIN_WITHIN: Duration = Duration::from_secs(10);
/// After each refusal the wait doubles, since a browser can make only so many connections.
const FIRST_BACK_OFF: Duration = Duration::from_secs(10);

pub(super) struct Search {
    entered_lobby_at: Option<Time>,
    next_try: Time,
    back_off: Duration,
    asked: Option<(ConnectionId, Time)>,
}

impl Search {
    pub fn beginning_at(now: Time) -> Self {
        Self { entered_lobby_at: None, next_try: now, back_off: FIRST_BACK_OFF, asked: None }
    }

    /// Returns whether it is the first time.
    pub fn enter_lobby(&mut self, now: Time) -> bool {
        let is_first = self.entered_lobby_at.is_none();
        self.entered_lobby_at.get_or_insert(now);
        is_first
    }

    pub fn has_entered_lobby(&self) -> bool {
        self.entered_lobby_at.is_some()
    }

    pub fn awaits_answer(&self) -> bool {
        self.asked.is_some()
    }

    pub fn is_asking(&self, connection: ConnectionId) -> bool {
        self.asked.is_some_and(|(asked, _)| asked == connection)
    }

    pub fn await_answer(&mut self, from: ConnectionId, now: Time) {
        self.asked = Some((from, now));
    }

    /// Stops waiting for this connection's answer. Returns whether we were.
    pub fn forget(&mut self, connection: ConnectionId) -> bool {
        self.asked.take_if(|(asked, _)| *asked == connection).is_some()
    }

    pub fn back_off(&mut self, now: Time) {
        self.next_try = now.saturating_add(self.back_off);
        self.back_off = self.back_off.saturating_mul(2);
    }
}

impl<G: Game> Peer<G> {
    /// Whether we have yet to be given a world, so that a setback is the end.
    pub(super) fn is_new_here(&self) -> bool {
        self.status() == Status::Connecting
    }

    pub(super) fn seek_host(&mut self) {
        let (now, own_rank) = (self.now, self.hosting_rank());
        let Some(wish) = self.wish() else { return };
        if let Some((connection, asked_at)) = self.search.asked {
            if now - asked_at > ANSWER_WITHIN {
                self.close_contact(connection);
            }
            return;
        }
        if self.is_new_here()
            && self.search.entered_lobby_at.is_some_and(|at| now - at > JOIN_WITHIN)
        {
            return self.fail(Failure::NeverConnected);
        }
        if now < self.search.next_try {
            return;
        }

        let alive = self.contacts.iter().filter(|(_, contact)| contact.is_alive(now));
        let hosts = alive.filter_map(|(&connection, contact)| Some((contact.rank()?, connection)));
        if let Some((_, connection)) = hosts.filter(|(rank, _)| rank.is_senior_to(own_rank)).min() {
            self.search.await_answer(connection, now);
            self.delivery = None;
            self.send(connection, &Message::Ask(wish, self.levels.edition));
        } else if self.in_lobby {
            self.search.next_try = now + DIAL_EVERY;
            self.commands.push_back(LinkCommand::Dial { senior_to: own_rank });
        }
    }

    pub(super) fn receive_start(
        &mut self,
        from: ConnectionId,
        epoch: EpochNumber,
        seat: Seat,
        term: u32,
        snapshot: &Snapshot,
    ) {
        let is_repair = self.role.together_with(from).is_some_and(|together| !together.hosting);
        let is_answer =
            matches!(self.role, Role::Joining | Role::Alone) && self.search.forget(from);
        if !is_repair && !is_answer {
            return;
        }
        match self.restart_from(snapshot) {
            Ok(()) => {
                // Our own guesses are void, so this epoch is dropped where a host's is closed.
                (self.seat, self.rank.term) = (seat, term);
                self.search.back_off = FIRST_BACK_OFF;
                self.release_watchers();
                self.begin_epoch(from, epoch, false);
            }
            Err(failure) => self.give_up_on_host(from, failure),
        }
    }

    pub(super) fn receive_refusal(&mut self, from: ConnectionId, refusal: Refusal) {
        let is_our_host = self.main_connection() == Some(from) && !self.is_host();
        if !self.search.forget(from) && !is_our_host {
            return;
        }
        match refusal {
            Refusal::Removed if is_our_host => self.fail(Failure::Removed),
            Refusal::Removed => self.give_up_on_host(from, Failure::Removed),
            Refusal::SeatsTaken => self.give_up_on_host(from, Failure::SeatsTaken),
            Refusal::TooManyWatchers => self.give_up_on_host(from, LobbyIsFull.into()),
        }
    }

    /// Whoever has a world keeps it, and tries again later.
    pub(super) fn give_up_on_host(&mut self, host: ConnectionId, failure: Failure) {
        if self.is_new_here() {
            return self.fail(failure);
        }
        self.close_contact(host);
        self.search.back_off(self.now);
        self.events.push_back(PeerEvent::KeptOut(failure));
    }
}
