//! The last few seconds of a game: the one place where it is stepped, saved and rewound.

use crate::announcer::Announcer;
use crate::recording::{self, Entry};
use crate::snapshot::Snapshot;
use crate::{Game, Tick};
use std::ops::Range;

/// Far more than a rollback needs: a desync is explained from states a few seconds old.
const HISTORY: Tick = 256;

#[derive(Clone, Copy)]
struct Moment<S> {
    state: S,
    checksum: u64,
    /// What was last played from this state.
    inputs: [u32; 2],
}

pub struct Timeline<G: Game> {
    game: G,
    /// A ring, indexed by tick. The present is in it too, so saving costs nothing more.
    moments: Vec<Moment<G::State>>,
    oldest: Tick,
    confirmed: Tick,
    present: Tick,
    announcer: Announcer<G>,
    recorded: Option<Vec<u8>>,
}

impl<G: Game> Timeline<G> {
    pub fn new(game: G, state: &G::State) -> Self {
        let tick = G::tick(state);
        let moment = Moment { state: *state, checksum: checksum(state), inputs: [0; 2] };
        Self {
            game,
            moments: vec![moment; HISTORY as usize],
            oldest: tick,
            confirmed: tick,
            present: tick,
            announcer: Announcer::default(),
            recorded: None,
        }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn tick(&self) -> Tick {
        self.present
    }

    /// The present, which may rest on guesses.
    pub fn state(&self) -> &G::State {
        &self.moment(self.present).state
    }

    pub fn checksum(&self) -> u64 {
        self.moment(self.present).checksum
    }

    /// The newest tick that no rollback can change.
    pub fn confirmed_tick(&self) -> Tick {
        self.confirmed
    }

    /// The state to use for whatever cannot be taken back, such as an ending.
    pub fn confirmed_state(&self) -> &G::State {
        &self.moment(self.confirmed).state
    }

    pub fn state_at(&self, tick: Tick) -> Option<&G::State> {
        self.remembered(tick).map(|moment| &moment.state)
    }

    pub fn checksum_at(&self, tick: Tick) -> Option<u64> {
        self.remembered(tick).map(|moment| moment.checksum)
    }

    /// The events that have not been handed out yet. Each comes once, however often its tick ran.
    pub fn take_events(&mut self) -> impl Iterator<Item = G::Event> {
        self.announcer.take()
    }

    /// Starts to keep a [`Recording`](crate::Recording) of the confirmed ticks.
    pub fn record(&mut self) {
        self.recorded = Some(recording::begin(&self.game, self.confirmed_state()));
    }

    /// The recording's bytes since the last call, to be appended to a file.
    pub fn take_recorded(&mut self) -> Vec<u8> {
        self.recorded.as_mut().map(std::mem::take).unwrap_or_default()
    }

    pub(crate) fn advance(&mut self, inputs: [u32; 2]) {
        let (tick, from, to) = (self.present, slot(self.present), slot(self.present + 1));
        self.moments[from].inputs = inputs;
        self.moments.copy_within(from..=from, to);
        let next = &mut self.moments[to];
        self.game.step(&mut next.state, inputs.map(G::Input::from), |event| {
            self.announcer.offer(tick, event)
        });
        next.checksum = checksum(&next.state);
        self.present += 1;
        self.oldest = self.oldest.max(self.present.saturating_sub(HISTORY - 1));
    }

    pub(crate) fn rewind(&mut self, tick: Tick) {
        assert!((self.confirmed..=self.present).contains(&tick), "only guesses are taken back");
        self.announcer.retract_from(tick);
        self.present = tick;
    }

    pub(crate) fn confirm(&mut self, tick: Tick) {
        let newly = self.confirmed..tick.clamp(self.confirmed, self.present);
        self.confirmed = newly.end;
        if let Some(mut recorded) = self.recorded.take() {
            self.entries(newly).for_each(|entry| entry.append_to(&mut recorded));
            self.recorded = Some(recorded);
        }
        self.announcer.forget_before(self.confirmed);
    }

    /// Plays a tick whose inputs are certain.
    pub(crate) fn advance_confirmed(&mut self, inputs: [u32; 2]) {
        self.advance(inputs);
        self.confirm(self.present);
    }

    /// Continues from a state that has passed [`Game::check`].
    pub(crate) fn restart(&mut self, state: &G::State) {
        let tick = G::tick(state);
        self.moments[slot(tick)] =
            Moment { state: *state, checksum: checksum(state), inputs: [0; 2] };
        (self.oldest, self.confirmed, self.present) = (tick, tick, tick);
        self.announcer.retract_from(tick);
        if let Some(recorded) = &mut self.recorded {
            Entry::snapshot(state).append_to(recorded);
        }
    }

    /// Continues with other levels, from a state that has passed their check.
    pub(crate) fn change_game(&mut self, game: G, state: &G::State) {
        (self.game, self.announcer) = (game, Announcer::default());
        let recorded = self.recorded.take();
        self.restart(state);
        self.recorded = recorded;
        if let Some(recorded) = &mut self.recorded {
            Entry::Levels(self.game.levels(), Snapshot::of(state)).append_to(recorded);
        }
    }

    pub(crate) fn oldest_tick(&self) -> Tick {
        self.oldest
    }

    /// What it takes to play these remembered ticks again.
    pub(crate) fn entries(&self, ticks: Range<Tick>) -> impl Iterator<Item = Entry> {
        let moments = ticks.map_while(|tick| self.remembered(tick));
        moments.map(|moment| Entry::Tick { checksum: moment.checksum, inputs: moment.inputs })
    }

    fn remembered(&self, tick: Tick) -> Option<&Moment<G::State>> {
        (self.oldest..=self.present).contains(&tick).then(|| self.moment(tick))
    }

    fn moment(&self, tick: Tick) -> &Moment<G::State> {
        &self.moments[slot(tick)]
    }
}

fn slot(tick: Tick) -> usize {
    (tick % HISTORY) as usize
}

fn checksum(state: &impl bytemuck::Pod) -> u64 {
    xxhash_rust::xxh3::xxh3_64(bytemuck::bytes_of(state))
}
