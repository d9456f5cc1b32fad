//! Letting others into our world.

use super::{Peer, Role};
use crate::protocol::{Message, Refusal, Wish};
use crate::recording::Entry;
use crate::snapshot::Snapshot;
use crate::{ConnectionId, Game, Tick, Time};
use std::time::Duration;

pub const MAX_WATCHERS: usize = 8;

/// A player who crashed may ask for their own seat back before their last packets have arrived.
/// Inputs that come this long after a request show that the seat really is taken.
const PROOF_OF_LIFE: Duration = Duration::from_millis(600);
const SNAPSHOT_AT_MOST_EVERY: Duration = Duration::from_millis(500);
const TICKS_PER_FEED: Tick = 4;
/// Nothing is queued without bound for a spectator who has gone quiet.
const WATCHER_SILENCE: Duration = Duration::from_secs(5);

impl<G: Game> Peer<G> {
    /// Sends the guest and all spectators away. Move the link to a new code too, or they can return.
    pub fn remove_everyone(&mut self) {
        if self.is_host() {
            self.close_epoch();
            self.dismiss_all(&Message::Refuse(Refusal::Removed));
        }
    }

    pub(super) fn answer_requests(&mut self) {
        let ready = self
            .contacts
            .iter()
            .filter(|(_, contact)| contact.meter.is_settled() && self.now >= contact.next_snapshot);
        let requests: Vec<_> =
            ready.filter_map(|(&from, contact)| Some((from, contact.request?))).collect();
        for (from, (wish, asked_at)) in requests {
            let answered = match wish {
                // We may be about to become a guest ourselves.
                _ if self.search.awaits_answer() => false,
                _ if !self.is_host() => {
                    self.close_contact(from);
                    true
                }
                Wish::Play => self.answer_player(from, asked_at),
                Wish::Watch => self.answer_watcher(from),
            };
            if answered && let Some(contact) = self.contacts.get_mut(&from) {
                (contact.request, contact.next_snapshot) =
                    (None, self.now + SNAPSHOT_AT_MOST_EVERY);
            }
        }
    }

    fn answer_player(&mut self, from: ConnectionId, asked_at: Time) -> bool {
        match &self.role {
            Role::Together(together) if together.last_input_at < asked_at + PROOF_OF_LIFE => {
                return false;
            }
            // Their request crossed a snapshot that has answered it.
            Role::Together(together) if together.connection == from => {}
            Role::Together(_) => self.dismiss(from, &Message::Refuse(Refusal::SeatsTaken)),
            _ => {
                if self.shares_levels_with(from) {
                    self.send_start(from);
                }
            }
        }
        true
    }

    /// Begins an epoch from the present, which must be confirmed.
    pub(super) fn send_start(&mut self, guest: ConnectionId) {
        let Some(contact) = self.contacts.get(&guest) else { return };
        let (epoch, seat, term) =
            (contact.last_epoch.wrapping_add(1), self.seat.other(), self.rank.term);
        self.send(
            guest,
            &Message::Start { epoch, seat, term, snapshot: Snapshot::of(self.timeline.state()) },
        );
        self.begin_epoch(guest, epoch, true);
    }

    fn answer_watcher(&mut self, from: ConnectionId) -> bool {
        self.contacts.entry(from).and_modify(|contact| contact.fed_until = None);
        if self.own_watchers() == MAX_WATCHERS {
            self.dismiss(from, &Message::Refuse(Refusal::TooManyWatchers));
        } else if self.shares_levels_with(from) {
            self.send(from, &Message::Feed(vec![Entry::snapshot(self.timeline.confirmed_state())]));
            self.contacts
                .entry(from)
                .and_modify(|contact| contact.fed_until = Some(self.timeline.confirmed_tick()));
        }
        true
    }

    /// Spectators get confirmed inputs and send nothing that play waits for.
    pub(super) fn feed_watchers(&mut self) {
        let confirmed = self.timeline.confirmed_tick();
        let due = self.contacts.iter().filter_map(|(&watcher, contact)| {
            let silent = self.now - contact.heard_at > WATCHER_SILENCE;
            contact
                .fed_until
                .filter(|fed| silent || fed + TICKS_PER_FEED <= confirmed)
                .map(|fed| (watcher, fed, silent))
        });
        for (watcher, fed, silent) in due.collect::<Vec<_>>() {
            if silent {
                self.close_contact(watcher);
            } else {
                self.send(watcher, &Message::Feed(self.timeline.entries(fed..confirmed).collect()));
                self.contacts
                    .entry(watcher)
                    .and_modify(|contact| contact.fed_until = Some(confirmed));
            }
        }
    }

    pub(super) fn own_watchers(&self) -> usize {
        self.contacts.values().filter(|contact| contact.fed_until.is_some()).count()
    }

    /// Our world is ending. Its spectators will look for the one that continues.
    pub(super) fn release_watchers(&mut self) {
        for connection in self.connections() {
            if self.contacts[&connection].fed_until.is_some() {
                self.close_contact(connection);
            }
        }
    }
}
