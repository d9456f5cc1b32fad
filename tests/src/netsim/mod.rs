//! Real peers, playing the real game, on a seeded link in virtual time.
//!
//! Nothing is mocked above the [`Link`](wishfall_netcode::Link): GGRS runs, snapshots are sent,
//! and the same seed always gives the same run.

mod ledger;
mod scenario;
mod station;

pub use scenario::{Mishap, Scenario};

use ledger::Ledger;
use station::Station;
use std::{sync::Arc, time::Duration};
use wishfall_content::Content;
use wishfall_netcode::{Intent, PeerEvent, Stats, Status, Switchboard, Time};
use wishfall_sim::State;

/// As often as the game's own timer fires.
const STEP: Duration = Duration::from_millis(2);
/// After the last mishap, the peers must have found each other within this time...
const RECOVER_WITHIN: Duration = Duration::from_secs(40);
/// ...and then stay together for this long, which is enough for a desync to show.
const CALM: Duration = Duration::from_secs(3);

/// What came of a run in which nothing went wrong for good.
pub struct Outcome {
    /// The first host's, the first guest's, then each spectator's; one for each time they started.
    pub stats: Vec<Vec<Stats>>,
    pub events: Vec<Vec<(Time, PeerEvent)>>,
    /// The state that both agree on at the end.
    pub state: State,
    /// The state that the first guest was given, each time they joined.
    pub joined_in: Vec<State>,
    /// When each planted desync was first played.
    pub planted_at: Vec<Time>,
}

impl Outcome {
    /// Adds a figure up for each player, and gives the larger.
    pub fn worst(&self, figure: impl Fn(&Stats) -> u64) -> u64 {
        self.stats[..2]
            .iter()
            .map(|lives| lives.iter().map(&figure).sum())
            .max()
            .unwrap_or_default()
    }
}

/// Fails, naming the seed, unless the peers end in one state that holds all they had confirmed.
pub fn run(content: &Arc<Content>, scenario: &Scenario) -> Result<Outcome, String> {
    Simulation::new(content, scenario)
        .run()
        .map_err(|problem| format!("Seed {} failed: {problem}.", scenario.seed))
}

struct Simulation<'a> {
    scenario: &'a Scenario,
    board: Switchboard,
    stations: Vec<Station>,
    ledger: Ledger,
    server_back_at: Option<Time>,
}

impl<'a> Simulation<'a> {
    fn new(content: &Arc<Content>, scenario: &'a Scenario) -> Self {
        let intents = [Intent::Host, Intent::Join]
            .into_iter()
            .chain(std::iter::repeat_n(Intent::Watch, scenario.watchers));
        let stations = intents
            .enumerate()
            .map(|(index, intent)| Station::new(content, scenario, index, intent))
            .collect();
        Self {
            scenario,
            board: Switchboard::default(),
            stations,
            ledger: Ledger::default(),
            server_back_at: None,
        }
    }

    fn run(mut self) -> Result<Outcome, String> {
        let mut mishaps = self.scenario.mishaps.iter().peekable();
        let (mut now, mut calm_since) = (Time::ZERO, Time::ZERO);
        while now < self.scenario.length || now - calm_since < CALM {
            while let Some((_, mishap)) = mishaps.next_if(|(at, _)| *at <= now) {
                self.inflict(now, *mishap);
            }
            if self.server_back_at.take_if(|at| *at <= now).is_some() {
                self.board.set_server_down(false);
            }
            for (index, station) in self.stations.iter_mut().enumerate() {
                station.update(now, &self.board);
                self.ledger.note(index, station);
            }
            if !self.is_calm(now) {
                calm_since = now;
            }
            if now > self.scenario.length + RECOVER_WITHIN {
                let statuses: Vec<_> = self.stations.iter().map(Station::status).collect();
                return Err(format!(
                    "the peers never came back together, and ended as {statuses:?}"
                ));
            }
            now += STEP;
        }
        self.conclude()
    }

    fn inflict(&mut self, now: Time, mishap: Mishap) {
        match mishap {
            // With both gone there is no world left to come back to.
            Mishap::Crash { player, .. } | Mishap::Quit { player, .. }
                if !self.stations[1 - player].has_world() => {}
            Mishap::Crash { player, away } => self.stations[player].crash(now + away),
            Mishap::Quit { player, away } => self.stations[player].quit(now, now + away),
            Mishap::Sleep { player, length } => self.stations[player].asleep_until = now + length,
            Mishap::Sever => self.board.sever_connections(),
            Mishap::ServerDown { length } => {
                self.board.set_server_down(true);
                self.server_back_at = Some(now + length);
            }
        }
    }

    fn is_calm(&self, now: Time) -> bool {
        let (players, watchers) = self.stations.split_at(2);
        players.iter().all(|player| player.status() == Status::Together && !player.is_troubled(now))
            && watchers.iter().all(|watcher| watcher.status() == Status::Watching)
    }

    fn conclude(mut self) -> Result<Outcome, String> {
        let timelines: Vec<_> =
            self.stations.iter().filter_map(|station| Some(station.peer()?.timeline())).collect();
        let tick =
            timelines.iter().map(|timeline| timeline.confirmed_tick()).min().unwrap_or_default();
        let states: Vec<_> = timelines.iter().map(|timeline| timeline.state_at(tick)).collect();
        let Some(&state) = states[0].filter(|_| states.iter().all(|state| *state == states[0]))
        else {
            return Err(format!("the peers' states differ at tick {tick}"));
        };
        self.ledger.check_nothing_was_lost(&self.scenario.planted_desyncs())?;

        self.stations.iter_mut().for_each(|station| station.crash(Time::MAX));
        Ok(Outcome {
            stats: self.stations.iter().map(|station| station.past_stats.clone()).collect(),
            events: self.stations.iter().map(|station| station.events.clone()).collect(),
            planted_at: self.stations.iter().filter_map(|station| station.planted_at).collect(),
            joined_in: std::mem::take(&mut self.stations[1].joined_in),
            state,
        })
    }
}
