//! Keeps each world's whole history, to check that no confirmed progress is ever lost.

use super::station::Station;
use wishfall_netcode::{Status, Tick, WINDOW};

/// From a planted desync to its repair, one peer's ticks are meant to be thrown away. A blackout
/// can put the repair off by a window.
const REPAIR_TAKES_AT_MOST: Tick = 5 * WINDOW;

/// The checksum of every confirmed tick since the world began.
type History = Vec<u64>;

#[derive(Default)]
pub(super) struct Ledger {
    /// What each player's present world has been through.
    current: [History; 2],
    /// Worlds that were given up or died with their program, but whose snapshots may be in flight.
    abandoned: Vec<History>,
    /// Every tick that was confirmed to a player while they had company.
    promised: Vec<(Tick, u64)>,
    was_together: [bool; 2],
}

impl Ledger {
    pub fn note(&mut self, player: usize, station: &Station) {
        let Some(timeline) = station
            .peer()
            .filter(|_| player < 2 && station.has_world())
            .map(|peer| peer.timeline())
        else {
            return;
        };
        let confirmed = timeline.confirmed_tick();
        let history = &self.current[player];
        let last = (history.len() as Tick).checked_sub(1);
        let continues = last.is_some_and(|last| {
            last <= confirmed && timeline.checksum_at(last) == history.last().copied()
        });
        if !continues {
            let first = (0..=confirmed)
                .rev()
                .take_while(|&tick| timeline.checksum_at(tick).is_some())
                .last()
                .unwrap_or(confirmed);
            let leads_here = |history: &&History| {
                history.get(first as usize).copied() == timeline.checksum_at(first)
            };
            let source = self.current.iter().chain(&self.abandoned).find(leads_here);
            let inherited = source
                .map_or(vec![0; first as usize], |history| history[..first as usize].to_vec());
            self.abandoned.push(std::mem::replace(&mut self.current[player], inherited));
        }

        // An epoch that ends confirms its guesses, which promises the partner nothing.
        let together = matches!(station.status(), Status::Together | Status::Interrupted);
        let is_shared = std::mem::replace(&mut self.was_together[player], together)
            && together
            && continues
            && confirmed < timeline.tick();
        for tick in self.current[player].len() as Tick..=confirmed {
            let checksum = timeline.checksum_at(tick).unwrap_or_default();
            self.current[player].push(checksum);
            self.promised.extend(is_shared.then_some((tick, checksum)));
        }
    }

    pub fn check_nothing_was_lost(&self, planted_desyncs: &[Tick]) -> Result<(), String> {
        let surviving =
            self.current.iter().max_by_key(|history| history.len()).expect("there are two");
        let is_excused = |tick: Tick| {
            planted_desyncs.iter().any(|&at| (at..at + REPAIR_TAKES_AT_MOST).contains(&tick))
        };
        match self.promised.iter().find(|(tick, checksum)| {
            surviving.get(*tick as usize) != Some(checksum) && !is_excused(*tick)
        }) {
            Some((tick, _)) => {
                Err(format!("tick {tick} was confirmed, but is not in the world that survived"))
            }
            None if self.promised.is_empty() => Err("nothing was ever confirmed".to_owned()),
            None => Ok(()),
        }
    }
}
