//! A spectator plays the host's confirmed inputs a moment late, so it never guesses or rolls back.

use super::{Peer, Role, Status, together::GIVE_UP_AFTER};
use crate::recording::Entry;
use crate::{ConnectionId, Failure, Game, Time};
use std::{collections::VecDeque, time::Duration};

/// How many ticks are kept in hand to ride out a lost packet.
const CUSHION: usize = 18;
/// Further behind than this, it is better to jump to the present than to hurry.
const MAX_BACKLOG: usize = 180;
const INTERRUPTED_AFTER: Duration = Duration::from_secs(1);
/// Long enough for the guest to take over from a host who has gone, or for a blackout to end.
const GAME_OVER_AFTER: Duration = Duration::from_secs(15);

#[derive(Default)]
pub(super) struct Watching {
    pub source: Option<ConnectionId>,
    backlog: VecDeque<Entry>,
    /// When there was last a tick to play. `None` until the first snapshot.
    played_at: Option<Time>,
    lost_at: Time,
}

impl Watching {
    pub fn status(&self, now: Time) -> Status {
        match self.played_at {
            None => Status::Connecting,
            Some(at) if now - at > INTERRUPTED_AFTER => Status::Interrupted,
            Some(_) => Status::Watching,
        }
    }

    pub fn lose_source(&mut self, now: Time) {
        (self.source, self.lost_at) = (None, now);
    }
}

impl<G: Game> Peer<G> {
    pub(super) fn receive_feed(&mut self, from: ConnectionId, entries: Vec<Entry>) {
        let Role::Watching(watching) = &mut self.role else { return };
        if watching.source == Some(from) {
            watching
                .backlog
                .extend(entries.into_iter().filter(|entry| matches!(entry, Entry::Tick { .. })));
            for _ in 0..watching
                .backlog
                .len()
                .checked_sub(MAX_BACKLOG)
                .map_or(0, |over| over + MAX_BACKLOG - CUSHION)
            {
                self.play_feed();
            }
        } else if let [Entry::Snapshot(snapshot)] = &entries[..]
            && self.search.forget(from)
        {
            match self.restart_from(snapshot) {
                Ok(()) => {
                    self.role = Role::Watching(Watching {
                        source: Some(from),
                        played_at: Some(self.now),
                        ..Watching::default()
                    });
                    self.report_connected();
                }
                Err(failure) => self.give_up_on_host(from, failure),
            }
        }
    }

    pub(super) fn play_feed(&mut self) {
        let Role::Watching(watching) = &mut self.role else { return };
        let surplus = watching.backlog.len() as f32 - CUSHION as f32;
        self.metronome.stretch(1.0 - (surplus * 0.01).clamp(-0.2, 0.3));
        let Some(entry) = watching.backlog.pop_front() else { return };

        let tick = self.timeline.tick();
        if entry.play(&mut self.timeline).is_ok() {
            watching.played_at = Some(self.now);
            return self.report_shared(tick, tick + 1);
        }
        // Our copy has strayed. Asking again brings a fresh snapshot.
        watching.backlog.clear();
        let source = watching.source;
        self.count_desync(tick);
        source.into_iter().for_each(|source| self.close_contact(source));
    }

    pub(super) fn watch_source(&mut self) {
        let Role::Watching(watching) = &self.role else { return };
        match watching.source {
            Some(source)
                if self
                    .contacts
                    .get(&source)
                    .is_none_or(|host| self.now - host.heard_at > GIVE_UP_AFTER) =>
            {
                self.close_contact(source);
            }
            None if watching.played_at.is_some()
                && !self.search.awaits_answer()
                && self.now - watching.lost_at > GAME_OVER_AFTER =>
            {
                self.fail(Failure::GameOver);
            }
            _ => {}
        }
    }
}
