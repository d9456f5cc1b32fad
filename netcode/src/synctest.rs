//! Proves that a game can be rolled back, by playing it three ways at once.
//!
//! GGRS's own sync test resimulates with the *same* inputs, and never looks at the first run of a
//! tick. It would miss a fault that happens only once, or one that a wrong guess leaves behind.
//! So every tick that GGRS runs is also compared with a straight run, and a third run plays a
//! wrong future before each right tick.

use crate::rollback::{self, Setup, WINDOW};
use crate::{Controls, Game, Mismatch, Seat, Tick, Timeline};
use ggrs::{SessionBuilder, SyncTestSession};

pub struct SyncTest<G: Game> {
    session: SyncTestSession<Setup>,
    depth: Tick,
    first_tick: Tick,
    straight: Timeline<G>,
    resimulated: Timeline<G>,
    misled: Timeline<G>,
    random: fastrand::Rng,
    rollbacks: u64,
}

impl<G: Game> SyncTest<G> {
    /// Each tick is rolled back by `depth` ticks, at most [`WINDOW`].
    pub fn new(game: &G, state: &G::State, depth: Tick, seed: u64) -> Self {
        let depth = depth.clamp(1, WINDOW);
        let builder = SessionBuilder::new()
            .with_max_prediction_window(depth as usize + 1)
            .with_check_distance(depth as usize);
        Self {
            session: builder.start_synctest_session().expect("the depth is inside the window"),
            depth,
            first_tick: G::tick(state),
            straight: Timeline::new(game.clone(), state),
            resimulated: Timeline::new(game.clone(), state),
            misled: Timeline::new(game.clone(), state),
            random: fastrand::Rng::with_seed(seed),
            rollbacks: 0,
        }
    }

    /// The run that GGRS rolls back, which is the one to show.
    pub fn timeline(&self) -> &Timeline<G> {
        &self.resimulated
    }

    pub fn timeline_mut(&mut self) -> &mut Timeline<G> {
        &mut self.resimulated
    }

    pub fn frames(&self) -> u64 {
        (self.straight.tick() - self.first_tick).into()
    }

    pub fn depth(&self) -> Tick {
        self.depth
    }

    pub fn rollbacks(&self) -> u64 {
        self.rollbacks
    }

    /// Plays one tick. A mismatch gives the straight run's values first.
    pub fn step(&mut self, controls: &mut impl Controls<G>) -> Result<(), Mismatch> {
        let inputs = Seat::BOTH.map(|seat| controls(seat, self.straight.state()).into());
        self.straight.advance_confirmed(inputs);
        self.resimulate(inputs)?;
        self.mislead(inputs)
    }

    fn resimulate(&mut self, inputs: [u32; 2]) -> Result<(), Mismatch> {
        for (player, input) in inputs.into_iter().enumerate() {
            self.session.add_local_input(player, input).expect("both players are local");
        }
        // The comparison below sees every state before GGRS does, so this should never be first.
        let unexplained = |_| Mismatch { tick: self.resimulated.tick(), fields: Vec::new() };
        for request in self.session.advance_frame().map_err(unexplained)? {
            let rewound = rollback::fulfil(request, &mut self.resimulated, self.first_tick);
            self.rollbacks += u64::from(rewound > 0);
            compare(&self.straight, &self.resimulated)?;
        }
        self.resimulated.confirm(self.resimulated.tick().saturating_sub(self.depth));
        Ok(())
    }

    fn mislead(&mut self, inputs: [u32; 2]) -> Result<(), Mismatch> {
        let tick = self.misled.tick();
        let guess = [self.random.u32(..), self.random.u32(..)];
        (0..self.random.u32(1..=self.depth)).for_each(|_| self.misled.advance(guess));
        self.misled.rewind(tick);
        self.misled.advance_confirmed(inputs);
        compare(&self.straight, &self.misled)
    }
}

fn compare<G: Game>(straight: &Timeline<G>, other: &Timeline<G>) -> Result<(), Mismatch> {
    let tick = other.tick();
    if straight.checksum_at(tick) == Some(other.checksum()) {
        return Ok(());
    }
    let expected = straight.state_at(tick).expect("the history is longer than any rollback");
    Err(Mismatch::between(tick, expected, other.state()))
}
