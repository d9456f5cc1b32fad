//! `--input`: a program at the controls.

use crate::Rules;
use std::str::FromStr;
use wishfall_bot::{Budget, RandomPlayer, Route, RouteFollower};
use wishfall_netcode::{Peer, Status};
use wishfall_sim::{Hero, Input, State, World};

/// Nobody is at the controls, so the bot may have a good part of each tick.
const THINKING: Budget = Budget(4 * Budget::FRAME.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    Random(u64),
    /// Follows the route to the last boss.
    Bot,
}

impl FromStr for Script {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().to_lowercase();
        let seed = text.strip_prefix("random:").and_then(|seed| seed.trim().parse().ok());
        let script = seed.map(Self::Random).or((text == "bot").then_some(Self::Bot));
        script.ok_or(
            "the input is `bot` or `random:SEED`, with a whole number as the seed".to_owned(),
        )
    }
}

impl Script {
    pub fn player(self, world: &World) -> Player {
        match self {
            Self::Random(seed) => Player::Random([seed, !seed].map(RandomPlayer::new)),
            Self::Bot => {
                Player::Route(Box::new(RouteFollower::new(Route::built_in(world), THINKING)))
            }
        }
    }
}

pub enum Player {
    Random([RandomPlayer; 2]),
    Route(Box<RouteFollower>),
}

impl Player {
    /// Call it before each update of the peer. Returns whether there is a partner.
    pub fn watch(&mut self, peer: &Peer<Rules>) -> bool {
        let has_company = matches!(peer.status(), Status::Together | Status::Interrupted);
        let Self::Route(follower) = self else { return has_company };
        follower.set_company(has_company.then_some(peer.stats().input_delay as usize));
        if has_company {
            let (timeline, newest) = (peer.timeline(), peer.timeline().confirmed_tick());
            let oldest = follower.confirmed_tick().map_or(newest, |tick| newest.min(tick + 1));
            for state in (oldest..=newest).filter_map(|tick| timeline.state_at(tick)) {
                follower.confirm(&timeline.game().content.around(state).world, state);
            }
        }
        has_company
    }

    pub fn input(&mut self, world: &World, state: &State, hero: Hero) -> Input {
        match self {
            Self::Random(players) => players[hero.index()].next_input(),
            Self::Route(follower) => follower.input(world, state, hero),
        }
    }
}
