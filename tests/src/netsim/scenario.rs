//! What a simulated run has in store.

use std::time::Duration;
use wishfall::{Faults, Script};
use wishfall_netcode::{Conditions, Tick, Time};
use wishfall_sim::State;

/// `player` is 0 for the first host, and 1 for the first guest.
#[derive(Clone, Copy, Debug)]
pub enum Mishap {
    /// The program dies without a word, and is started again with the code.
    Crash {
        player: usize,
        away: Duration,
    },
    Quit {
        player: usize,
        away: Duration,
    },
    /// The program is frozen, as when a laptop's lid is shut.
    Sleep {
        player: usize,
        length: Duration,
    },
    /// Every connection dies silently, and only a new one will do.
    Sever,
    ServerDown {
        length: Duration,
    },
}

#[derive(Clone, Debug)]
pub struct Scenario {
    pub seed: u64,
    pub length: Duration,
    /// The first guest's link, clock and planted desync. Spectators get the same link.
    pub faults: Faults,
    pub host_desync_at: Option<Tick>,
    /// In order of time.
    pub mishaps: Vec<(Time, Mishap)>,
    pub watchers: usize,
    pub input_delay: Option<Tick>,
    /// Without one, both press random buttons.
    pub script: Option<Script>,
    /// What the first host is playing, unless it is a new game.
    pub start: Option<State>,
}

impl Scenario {
    pub fn new(seed: u64, length: Duration, faults: Faults) -> Self {
        let crash = faults
            .crash_at
            .map(|at| (at, Mishap::Crash { player: 1, away: Duration::from_secs(2) }));
        let mishaps = crash.into_iter().collect();
        Self {
            seed,
            length,
            faults,
            host_desync_at: None,
            mishaps,
            watchers: 0,
            input_delay: None,
            script: None,
            start: None,
        }
    }

    /// A minute in which anything may happen, all drawn from the seed.
    pub fn mixed(seed: u64) -> Self {
        const LENGTH: Duration = Duration::from_secs(60);
        let random = &mut fastrand::Rng::with_seed(seed);
        let millis =
            |random: &mut fastrand::Rng, most: u64| Duration::from_millis(random.u64(..most));
        let blackout = |random: &mut fastrand::Rng| {
            let start = millis(random, 45_000);
            start..start + millis(random, 12_000)
        };
        let mishap = |random: &mut fastrand::Rng| {
            let (player, length) = (random.usize(..2), millis(random, 8_000));
            let kinds = [
                Mishap::Crash { player, away: length },
                Mishap::Quit { player, away: length },
                Mishap::Sleep { player, length },
                Mishap::Sever,
                Mishap::ServerDown { length },
            ];
            (Duration::from_secs(2) + millis(random, 48_000), kinds[random.usize(..kinds.len())])
        };
        let desync = |random: &mut fastrand::Rng| random.bool().then(|| random.u32(60..2000));

        let conditions = Conditions {
            round_trip: millis(random, 400),
            jitter: millis(random, 40),
            loss: random.f64() * 0.15,
            duplication: random.f64() * 0.1,
            reordering: random.f64() * 0.2,
            burst: millis(random, 300),
            blackouts: (0..random.u32(..3)).map(|_| blackout(random)).collect(),
        };
        let faults = Faults {
            conditions,
            drift: (random.f64() - 0.5) * 0.02,
            crash_at: None,
            desync_at: desync(random),
        };
        let mut mishaps: Vec<_> = (0..random.u32(1..6)).map(|_| mishap(random)).collect();
        mishaps.sort_by_key(|(at, _)| *at);
        Self {
            mishaps,
            host_desync_at: desync(random),
            watchers: random.usize(..2),
            ..Self::new(seed, LENGTH, faults)
        }
    }

    pub(super) fn planted_desyncs(&self) -> Vec<Tick> {
        [self.host_desync_at, self.faults.desync_at].into_iter().flatten().collect()
    }
}
