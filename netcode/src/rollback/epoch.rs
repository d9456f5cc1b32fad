//! One GGRS session, from the snapshot that starts it until it is dropped.
//!
//! GGRS cannot add a player, take one back or mend a desync, and disconnecting one can panic it.
//! So it is never asked to: whatever happens, the epoch ends and the next starts from a snapshot.

use super::adapter::{Adapter, Batch};
use super::{CHECK_INTERVAL, MAX_INPUT_DELAY, Setup, WINDOW, fulfil, guard::Guard, pace::Pace};
use crate::protocol::{EpochNumber, EpochStatus, Inputs};
use crate::{Game, Seat, Tick, Time, Timeline};
use ggrs::{
    DesyncDetection, Frame, GgrsEvent, P2PSession, PlayerType, SessionBuilder, SessionState,
};
use std::collections::VecDeque;
use std::time::Duration;

pub(crate) struct Epoch {
    pub number: EpochNumber,
    session: P2PSession<Setup>,
    adapter: Adapter,
    guard: Guard,
    pace: Pace,
    first_tick: Tick,
    seat: Seat,
    input_delay: Tick,
    /// Our inputs that have been sent but not yet played.
    delayed: VecDeque<u32>,
    /// The input for the present frame has been given, but the frame could not run.
    stalled: bool,
    /// What was last played, guessed or not.
    last_inputs: [u32; 2],
}

/// What came of trying to play a tick.
#[derive(Default)]
pub(crate) struct Outcome {
    /// How many ticks were played again first, because a guess had been wrong.
    pub rolled_back: Tick,
    /// The window was used up, so no new tick was played.
    pub stalled: bool,
    /// A tick for which the partner has another checksum.
    pub desync: Option<Tick>,
}

impl Epoch {
    pub fn start(
        now: Time,
        number: EpochNumber,
        first_tick: Tick,
        seat: Seat,
        input_delay: Tick,
    ) -> Self {
        instant::set_now(now);
        let adapter = Adapter::default();
        let mut session = start_session(seat, adapter.clone()).expect("the settings are valid");
        while session.current_state() != SessionState::Running {
            session.poll_remote_clients();
        }
        Self {
            number,
            session,
            adapter,
            guard: Guard::new(),
            pace: Pace::default(),
            first_tick,
            seat,
            input_delay: input_delay.min(MAX_INPUT_DELAY),
            delayed: VecDeque::new(),
            stalled: false,
            last_inputs: [0; 2],
        }
    }

    /// Plays a tick, after playing again any that were guessed wrong. `read_input` is called unless
    /// the last try stalled, in which case its input still stands.
    pub fn advance<G: Game>(
        &mut self,
        now: Time,
        timeline: &mut Timeline<G>,
        read_input: impl FnOnce(&G::State) -> u32,
    ) -> Outcome {
        let frame = self.session.current_frame();
        if !self.stalled {
            self.delayed.push_back(read_input(timeline.state()));
        }
        let input = self.delayed.back().copied().unwrap_or_default();

        instant::set_now(now);
        self.session.add_local_input(self.seat.index(), input).expect("the seat is ours");
        let mut outcome = Outcome::default();
        for request in self.session.advance_frame().expect("the session runs and has its input") {
            if let ggrs::GgrsRequest::AdvanceFrame { inputs } = &request {
                self.last_inputs = [inputs[0].0, inputs[1].0];
            }
            outcome.rolled_back += fulfil(request, timeline, self.first_tick);
        }

        self.stalled = self.session.current_frame() == frame;
        if !self.stalled {
            self.delayed.pop_front();
        }
        if frame == 0 {
            self.begin_delay(input);
        }
        self.guard.sent = self.session.current_frame() + self.delayed.len() as Frame - 1;

        // A tick is safe only once each side has the other's input: then either can go on from it.
        timeline.confirm(self.tick_after(self.guard.received.min(self.guard.acknowledged)));
        let desync = self.session.events().find_map(|event| match event {
            GgrsEvent::DesyncDetected { frame, .. } => {
                Some(self.first_tick + frame.cast_unsigned())
            }
            _ => None,
        });
        Outcome { stalled: self.stalled, desync, ..outcome }
    }

    /// A session that starts with a delay fills it with "nothing pressed", which would let go of
    /// held buttons, and its first packets cannot be decoded. Raising the delay after one frame
    /// repeats that frame's input instead. It is never changed again, as GGRS can then desync.
    fn begin_delay(&mut self, input: u32) {
        let delay = self.input_delay as usize;
        self.session.set_input_delay(self.seat.index(), delay).expect("the seat is ours");
        self.delayed.extend(std::iter::repeat_n(input, delay));
    }

    /// Plays every input that we have given, and lets the guesses that remain stand as fact.
    /// Returns the last tick that the partner would have computed alike.
    pub fn close<G: Game>(mut self, now: Time, timeline: &mut Timeline<G>) -> Tick {
        let end = timeline.tick() + self.delayed.len() as Tick;
        while timeline.tick() < end && !self.advance(now, timeline, |_| 0).stalled {}
        let unplayed = (end - timeline.tick()) as usize;
        for &input in self.delayed.iter().take(unplayed) {
            self.last_inputs[self.seat.index()] = input;
            timeline.advance(self.last_inputs);
        }
        let settled = self.tick_after(self.session.confirmed_frame()).min(end);
        timeline.confirm(end);
        settled
    }

    /// Returns whether the packet brought a new input.
    pub fn receive_inputs(&mut self, packet: Inputs) -> bool {
        let before = self.guard.received;
        if packet.epoch == self.number && self.guard.admit_inputs(&packet) {
            self.pace.observe(self.session.current_frame(), packet.frame, packet.lead);
            let Inputs { start_frame, ack_frame, bytes, .. } = packet;
            self.adapter.mail().deliver_inputs(Batch { start_frame, ack_frame, bytes });
        }
        self.guard.received > before
    }

    pub fn receive_checksum(&mut self, frame: Frame, checksum: u64) {
        if self.guard.admit_checksum(frame) {
            self.adapter.mail().deliver_checksum(frame, checksum);
        }
    }

    pub fn take_inputs_to_send(&mut self) -> Option<Inputs> {
        let Batch { start_frame, ack_frame, bytes } = self.adapter.mail().inputs_to_send.take()?;
        let (frame, lead) = (self.session.current_frame(), self.pace.apparent_lead());
        Some(Inputs { epoch: self.number, start_frame, ack_frame, bytes, frame, lead })
    }

    pub fn status(&self) -> EpochStatus {
        EpochStatus { number: self.number, checksum: self.adapter.mail().checksum_to_send }
    }

    pub fn first_tick(&self) -> Tick {
        self.first_tick
    }

    pub fn stretch(&self) -> f32 {
        self.pace.stretch()
    }

    fn tick_after(&self, frame: Frame) -> Tick {
        self.first_tick + (frame + 1).cast_unsigned()
    }
}

fn start_session(seat: Seat, adapter: Adapter) -> Result<P2PSession<Setup>, ggrs::GgrsError> {
    SessionBuilder::new()
        .add_player(PlayerType::Local, seat.index())?
        .add_player(PlayerType::Remote(()), seat.other().index())?
        .with_max_prediction_window(WINDOW as usize)
        .with_desync_detection_mode(DesyncDetection::On { interval: CHECK_INTERVAL })
        // The peer decides when a partner is gone.
        .with_disconnect_timeout(Duration::MAX)
        .with_disconnect_notify_delay(Duration::MAX)
        .start_p2p_session(adapter)
}
