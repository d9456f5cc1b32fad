//! Playing with a partner: beginning an epoch, feeding it, and noticing when it has died.

use super::{Peer, PeerEvent, Role};
use crate::protocol::{self, Datagram, EpochNumber, EpochStatus, Inputs, Message};
use crate::rollback::{Epoch, Outcome};
use crate::{
    Channel, ConnectionId, Controls, Game, LinkCommand, MAX_INPUT_DELAY, Metronome, TICK, Tick,
    Time,
};
use std::time::Duration;

/// Without new inputs for this long, the window is used up and the player is told.
const INTERRUPTED_AFTER: Duration = Duration::from_millis(600);
/// After this long each side plays on alone, and they look for each other.
pub(super) const GIVE_UP_AFTER: Duration = Duration::from_secs(3);
/// More delay would hide more of the partner's lag, but make one's own hero feel heavy.
const MAX_AUTOMATIC_DELAY: Tick = 2;

pub(super) struct Together {
    pub connection: ConnectionId,
    pub hosting: bool,
    pub epoch: Epoch,
    pub interrupted: bool,
    /// When the partner's last new input came, or the epoch began.
    pub last_input_at: Time,
    /// A host stands still from sending the snapshot until the guest has it.
    holding_since: Option<Time>,
    has_heard: bool,
    /// Whether the player has been told that they have company.
    announced: bool,
    /// A guest has told the host of a desync, and waits for the repair.
    pub desync_reported: bool,
    /// A guest looks into at most one desync an epoch.
    pub has_evidence: bool,
}

impl Together {
    pub fn has_heard_partner(&self) -> bool {
        self.has_heard
    }
}

impl Role {
    pub(super) fn together_with(&mut self, connection: ConnectionId) -> Option<&mut Together> {
        match self {
            Self::Together(together) if together.connection == connection => Some(together),
            _ => None,
        }
    }
}

impl<G: Game> Peer<G> {
    /// Stops waiting for a partner whose inputs have stopped. They can still come back.
    pub fn go_on_alone(&mut self) {
        if let Role::Together(together) = &self.role {
            self.send(together.connection, &Message::Parted(together.epoch.number));
            self.lose_company(false);
        }
    }

    pub(super) fn is_playing(&mut self, connection: ConnectionId, epoch: EpochNumber) -> bool {
        self.role.together_with(connection).is_some_and(|together| together.epoch.number == epoch)
    }

    pub(super) fn begin_epoch(
        &mut self,
        connection: ConnectionId,
        number: EpochNumber,
        hosting: bool,
    ) {
        let Some(contact) = self.contacts.get_mut(&connection) else { return };
        (contact.last_epoch, contact.next_heartbeat, contact.fed_until) = (number, self.now, None);
        let one_way = contact.meter.round_trip() / 2;
        let automatic_delay =
            (one_way.div_duration_f32(TICK).round() as Tick).min(MAX_AUTOMATIC_DELAY);
        self.stats.input_delay =
            self.chosen_input_delay.unwrap_or(automatic_delay).min(MAX_INPUT_DELAY);

        // The host starts when our heartbeat reaches it. Waiting as long starts both level.
        self.metronome = Metronome::starting_at(self.now + one_way.min(INTERRUPTED_AFTER));
        let announced = self
            .role
            .together_with(connection)
            .is_some_and(|old| old.announced && !old.interrupted);
        self.role = Role::Together(Box::new(Together {
            connection,
            hosting,
            epoch: Epoch::start(
                self.now,
                number,
                self.timeline.tick(),
                self.seat,
                self.stats.input_delay,
            ),
            interrupted: false,
            last_input_at: self.now,
            holding_since: hosting.then_some(self.now),
            has_heard: false,
            announced,
            desync_reported: false,
            has_evidence: false,
        }));
    }

    pub(super) fn play_together(&mut self, controls: &mut impl Controls<G>) {
        let Role::Together(together) = &mut self.role else { return };
        if together.holding_since.is_some() {
            return;
        }
        let confirmed = self.timeline.confirmed_tick();
        let checksum = together.epoch.status().checksum;
        let Outcome { rolled_back, stalled, desync } =
            together
                .epoch
                .advance(self.now, &mut self.timeline, |state| controls(self.seat, state).into());
        self.metronome.stretch(together.epoch.stretch());

        if let Some(inputs) = together.epoch.take_inputs_to_send() {
            let packet = protocol::encode(&Datagram::Inputs(inputs));
            self.commands.push_back(LinkCommand::Send(
                together.connection,
                Channel::Unreliable,
                packet,
            ));
        }
        if together.epoch.status().checksum != checksum {
            self.contacts
                .entry(together.connection)
                .and_modify(|contact| contact.next_heartbeat = self.now);
        }
        self.stats.stalled_ticks += u64::from(stalled);
        self.stats.depths[rolled_back as usize] += u64::from(rolled_back > 0);
        self.report_shared(confirmed, self.timeline.confirmed_tick());
        if let Some(tick) = desync {
            self.repair(tick);
        }
    }

    pub(super) fn receive_inputs(&mut self, from: ConnectionId, inputs: Inputs) {
        let Some(together) = self.role.together_with(from) else { return };
        if !together.epoch.receive_inputs(inputs) {
            return;
        }
        let is_news = together.interrupted || !together.announced;
        (together.last_input_at, together.has_heard) = (self.now, true);
        (together.interrupted, together.announced) = (false, true);
        self.end_hold();
        if is_news {
            self.report_connected();
        }
    }

    pub(super) fn receive_epoch_status(&mut self, from: ConnectionId, status: EpochStatus) {
        let together =
            self.role.together_with(from).filter(|together| together.epoch.number == status.number);
        let Some(together) = together else { return };
        if let Some((frame, checksum)) = status.checksum {
            together.epoch.receive_checksum(frame, checksum);
        }
        self.end_hold();
    }

    fn end_hold(&mut self) {
        if let Role::Together(together) = &mut self.role
            && let Some(since) = together.holding_since.take()
        {
            together.last_input_at = self.now;
            self.stats.longest_hold = self.stats.longest_hold.max(self.now - since);
            self.metronome = Metronome::starting_at(self.now);
        }
    }

    /// Judges the partner by new inputs alone. One who answers pings but does not play is gone too.
    pub(super) fn watch_partner(&mut self) {
        let Role::Together(together) = &mut self.role else { return self.watch_source() };
        let silence = self.now - together.last_input_at;
        // An epoch's first input takes a round trip and a half, so it is not late as soon.
        let patience = if together.has_heard { INTERRUPTED_AFTER } else { GIVE_UP_AFTER / 2 };
        if silence > GIVE_UP_AFTER {
            self.go_on_alone();
        } else if silence > patience && !together.interrupted {
            together.interrupted = true;
            self.events.push_back(PeerEvent::Interrupted);
        }
    }

    /// Moves our clock on. After a sleep, the partner has long gone on without us, and it is their
    /// world that should continue.
    pub(super) fn set_time(&mut self, now: Time) {
        let slept = now.saturating_sub(self.now) > GIVE_UP_AFTER;
        self.now = self.now.max(now);
        if slept && matches!(self.role, Role::Together(_)) {
            self.go_on_alone();
            self.rank.term = self.rank.term.saturating_add(2);
        }
    }

    /// The partner, or the host that we watch, is no longer there.
    pub(super) fn lose_company(&mut self, said_goodbye: bool) {
        if let Role::Watching(watching) = &mut self.role {
            watching.lose_source(self.now);
        } else {
            self.close_epoch();
        }
        self.events.push_back(PeerEvent::PartnerLeft { said_goodbye });
    }

    /// Ends the epoch, if there is one, and leaves us alone with a confirmed present.
    pub(super) fn close_epoch(&mut self) {
        if !matches!(self.role, Role::Together(_)) {
            return;
        }
        let Role::Together(together) = std::mem::replace(&mut self.role, Role::Alone) else {
            return;
        };
        let confirmed = self.timeline.confirmed_tick();
        let settled = together.epoch.close(self.now, &mut self.timeline);
        self.report_shared(confirmed, settled);
        self.rank.term = self.rank.term.saturating_add(u32::from(!together.hosting));
        self.metronome.stretch(1.0);
    }

    /// Starts the next epoch with the same guest, who never stops being our partner meanwhile.
    pub(super) fn restart_epoch(&mut self, guest: ConnectionId) {
        self.close_epoch();
        self.send_start(guest);
        if let Some(together) = self.role.together_with(guest) {
            together.announced = true;
        }
    }
}
