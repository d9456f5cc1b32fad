//! What a peer tells the game around it.

use super::{DesyncReport, Peer, Role};
use crate::{Failure, Game, Route, Tick, WINDOW};
use std::time::Duration;

/// How many ticks lie between [`PeerEvent::Checksum`]s.
const CHECKSUM_EVERY: Tick = 60;

#[derive(Clone, Debug, PartialEq)]
pub enum PeerEvent {
    /// A friend can now find us by the code.
    EnteredLobby,
    /// Play with a partner has started, resumed or changed route.
    Connected(Route),
    /// The partner's inputs have stopped coming.
    Interrupted,
    /// We are alone, and host the world. Unless they said goodbye, they may be back at any moment.
    PartnerLeft {
        said_goodbye: bool,
    },
    /// The checksum of a tick for which both players' inputs are known.
    Checksum {
        tick: Tick,
        value: u64,
    },
    /// The two worlds differed, and are being made equal again.
    Desync {
        tick: Tick,
    },
    DesyncExplained(DesyncReport),
    /// The host has other levels than ours, and has begun to send them.
    LevelsArriving,
    /// [`Timeline::game`](crate::Timeline::game) is another, and the state belongs to that one.
    /// No tick is played until this has been polled.
    LevelsChanged,
    /// Someone with another version of the game tried to join.
    TurnedAway,
    /// We play on in our own world, because the senior host's would not have us.
    KeptOut(Failure),
    /// The end: nothing more will happen.
    Failed(Failure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// There is no world to show yet.
    Connecting,
    Alone,
    Together,
    Watching,
    /// Play has stopped for lack of inputs.
    Interrupted,
    Finished,
}

/// The connection to the partner, or to the host that we watch.
#[derive(Clone, Copy, Debug)]
pub struct Quality {
    pub route: Route,
    pub round_trip: Duration,
    /// The share of packets lost lately, from 0 to 1.
    pub loss: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Stats {
    /// Ticks played with a partner and confirmed, or watched.
    pub frames: u64,
    /// Ticks that were due but could not be played, because the window was used up.
    pub stalled_ticks: u64,
    pub desyncs: u64,
    /// Of the latest epoch.
    pub input_delay: Tick,
    /// The longest that we have stood still while a guest took in a snapshot.
    pub longest_hold: Duration,
    /// How many rollbacks there have been of each depth.
    pub depths: [u64; WINDOW as usize + 1],
}

impl Stats {
    pub fn rollbacks(&self) -> u64 {
        self.depths.iter().sum()
    }

    /// The depth that this share of rollbacks, from 0 to 1, did not exceed.
    pub fn depth_percentile(&self, share: f64) -> usize {
        let (wanted, mut seen) = (self.rollbacks() as f64 * share, 0);
        let is_enough = |count: &u64| {
            seen += count;
            seen as f64 >= wanted
        };
        self.depths.iter().position(is_enough).unwrap_or_default()
    }
}

impl<G: Game> Peer<G> {
    pub fn status(&self) -> Status {
        match &self.role {
            Role::Joining => Status::Connecting,
            Role::Alone => Status::Alone,
            Role::Together(together) if together.interrupted => Status::Interrupted,
            Role::Together(_) => Status::Together,
            Role::Watching(watching) => watching.status(self.now),
            Role::Finished => Status::Finished,
        }
    }

    pub fn is_host(&self) -> bool {
        self.hosting_rank().is_some()
    }

    /// Whether the signaling server can be reached. Only joining needs it.
    pub fn is_in_lobby(&self) -> bool {
        self.in_lobby
    }

    pub fn quality(&self) -> Option<Quality> {
        let contact = self.contacts.get(&self.main_connection()?)?;
        Some(Quality {
            route: contact.route,
            round_trip: contact.meter.round_trip(),
            loss: contact.meter.loss(),
        })
    }

    /// How many spectators there are.
    pub fn watchers(&self) -> usize {
        let host = self
            .main_connection()
            .filter(|_| !self.is_host())
            .and_then(|host| self.contacts.get(&host));
        host.map_or_else(|| self.own_watchers(), |host| host.watchers.into())
    }

    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// Counts the ticks after `from` and up to `to` as played in company.
    pub(super) fn report_shared(&mut self, from: Tick, to: Tick) {
        self.stats.frames += u64::from(to.saturating_sub(from));
        for tick in (from + 1..=to).filter(|tick| tick.is_multiple_of(CHECKSUM_EVERY)) {
            self.events.extend(
                self.timeline.checksum_at(tick).map(|value| PeerEvent::Checksum { tick, value }),
            );
        }
    }

    pub(super) fn report_connected(&mut self) {
        self.events.extend(self.quality().map(|quality| PeerEvent::Connected(quality.route)));
    }

    pub(super) fn fail(&mut self, failure: Failure) {
        self.leave();
        self.events.push_back(PeerEvent::Failed(failure));
    }
}
