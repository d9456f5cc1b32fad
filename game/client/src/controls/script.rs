//! `--input`: a program at the controls.

use std::str::FromStr;
use wishfall_bot::{RandomPlayer, RouteFollower};
use wishfall_sim::{Hero, Input, State, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    Random(u64),
    /// Follows the route to the star.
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
            Self::Bot => Player::Route(RouteFollower::new(world)),
        }
    }
}

pub enum Player {
    Random([RandomPlayer; 2]),
    Route(RouteFollower),
}

impl Player {
    pub fn input(&mut self, world: &World, state: &State, hero: Hero) -> Input {
        match self {
            Self::Random(players) => players[hero.index()].next_input(),
            Self::Route(follower) => follower.input(world, state, hero),
        }
    }
}
