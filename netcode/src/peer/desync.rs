//! Mending a desync, and working out where it began.
//!
//! The host sends its recent checksums and starts a new epoch. Play goes on from there, while the
//! guest finds the first checksum that differs and the two swap their states at that tick.

use super::{Peer, PeerEvent, Role};
use crate::protocol::Message;
use crate::recording::{self, Entry};
use crate::rollback::CHECK_INTERVAL;
use crate::snapshot::Snapshot;
use crate::{ConnectionId, Game, MAX_INPUT_DELAY, Mismatch, Tick, Timeline};

/// How far before the failed check the first bad tick is looked for, and the recording begins.
const LOOK_BACK: Tick = 90;

#[derive(Clone, Debug, PartialEq)]
pub struct DesyncReport {
    /// Our values come first.
    pub mismatch: Mismatch,
    /// The ticks that led up to it, then both peers' states. Replaying it fails at the same tick.
    pub recording: Vec<u8>,
}

/// A desync that is waiting for the other side's state.
pub(super) enum Inquiry<G: Game> {
    /// The host does not know the tick yet, but still has it in its history.
    Host(ConnectionId),
    /// The guest's history is about to be replaced, so it has put its side by.
    Guest(ConnectionId, Box<Testimony<G>>),
}

pub(super) struct Testimony<G: Game> {
    tick: Tick,
    state: G::State,
    recording: Vec<u8>,
}

impl<G: Game> Testimony<G> {
    fn take(timeline: &Timeline<G>, tick: Tick) -> Option<Box<Self>> {
        let state = *timeline.state_at(tick)?;
        let from = tick.saturating_sub(LOOK_BACK).max(timeline.oldest_tick());
        let mut recording = recording::begin(timeline.game(), timeline.state_at(from)?);
        timeline.entries(from..tick).for_each(|entry| entry.append_to(&mut recording));
        Some(Box::new(Self { tick, state, recording }))
    }

    fn witness(&self) -> Message {
        Message::Witness { tick: self.tick, snapshot: Snapshot::of(&self.state) }
    }

    fn against(mut self, theirs: &G::State) -> DesyncReport {
        for state in [&self.state, theirs] {
            Entry::Witness(Snapshot::of(state)).append_to(&mut self.recording);
        }
        DesyncReport {
            mismatch: Mismatch::between(self.tick, &self.state, theirs),
            recording: self.recording,
        }
    }
}

impl<G: Game> Peer<G> {
    /// The checksums of `tick` differ.
    pub(super) fn repair(&mut self, tick: Tick) {
        let Role::Together(together) = &mut self.role else { return };
        let (partner, epoch) = (together.connection, together.epoch.number);
        if !together.hosting {
            if !std::mem::replace(&mut together.desync_reported, true) {
                self.send(partner, &Message::Desynced { epoch, tick });
            }
            return;
        }
        let first_tick = tick
            .saturating_sub(LOOK_BACK)
            .max(together.epoch.first_tick())
            .max(self.timeline.oldest_tick());
        let checksums =
            (first_tick..=tick).map_while(|tick| self.timeline.checksum_at(tick)).collect();
        self.send(partner, &Message::Evidence { first_tick, checksums });
        self.inquiry = Some(Inquiry::Host(partner));
        self.count_desync(tick);
        self.restart_epoch(partner);
    }

    /// Takes the guest's word for it, if the tick is one that can have been compared.
    pub(super) fn believe_desync(&mut self, tick: Tick) {
        let Role::Together(together) = &self.role else { return };
        let compared = together.epoch.first_tick() + CHECK_INTERVAL
            ..=self.timeline.tick() + MAX_INPUT_DELAY + 1;
        if together.hosting && compared.contains(&tick) {
            self.repair(tick);
        }
    }

    pub(super) fn receive_evidence(
        &mut self,
        from: ConnectionId,
        first_tick: Tick,
        checksums: &[u64],
    ) {
        let together = self.role.together_with(from).filter(|together| !together.hosting);
        if together.is_none_or(|together| std::mem::replace(&mut together.has_evidence, true)) {
            return;
        }
        let differs = |(tick, theirs): &(Tick, &u64)| {
            self.timeline.checksum_at(*tick).is_some_and(|ours| ours != **theirs)
        };
        let Some((tick, _)) = (first_tick..=self.timeline.tick()).zip(checksums).find(differs)
        else {
            return;
        };
        self.count_desync(tick);
        if let Some(testimony) = Testimony::take(&self.timeline, tick) {
            self.send(from, &testimony.witness());
            self.inquiry = Some(Inquiry::Guest(from, testimony));
        }
    }

    pub(super) fn receive_witness(&mut self, from: ConnectionId, tick: Tick, snapshot: &Snapshot) {
        let is_theirs = |(Inquiry::Host(partner) | Inquiry::Guest(partner, _)): &mut Inquiry<G>| {
            *partner == from
        };
        let testimony = match self.inquiry.take_if(is_theirs) {
            Some(Inquiry::Host(_)) => Testimony::take(&self.timeline, tick)
                .inspect(|ours| self.send(from, &ours.witness())),
            Some(Inquiry::Guest(_, testimony)) => Some(testimony),
            None => None,
        };
        if let Some((ours, theirs)) =
            testimony.filter(|ours| ours.tick == tick).zip(snapshot.open_unchecked())
        {
            self.events.push_back(PeerEvent::DesyncExplained(ours.against(&theirs)));
        }
    }

    pub(super) fn count_desync(&mut self, tick: Tick) {
        self.stats.desyncs += 1;
        self.events.push_back(PeerEvent::Desync { tick });
    }
}
