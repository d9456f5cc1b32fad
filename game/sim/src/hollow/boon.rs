//! For each flight of stairs, each hero takes one boon. They add up, and last for the run.

use crate::hero::health;
use crate::thing::Turn;
use crate::{EventKind, Hero, HeroState, State};
use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

/// Saves and tables know these by name. `life.toml` says what each does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Boon {
    Heart,
    Edge,
    Hide,
    Leech,
    Greed,
    Spring,
    Frost,
}

impl Boon {
    pub const ALL: [Self; 7] =
        [Self::Heart, Self::Edge, Self::Hide, Self::Leech, Self::Greed, Self::Spring, Self::Frost];
}

/// How many of each a hero has, in the order of [`Boon::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(transparent)]
pub struct Boons(pub [u8; 8]);

impl State {
    pub fn boons(&self, hero: Hero, boon: Boon) -> u8 {
        self.hollow.boons[hero.index()].0[boon as usize]
    }

    /// One that was passed over can be made up on a later floor.
    pub fn is_owed_a_boon(&self, hero: Hero) -> bool {
        let taken: u16 = Boon::ALL.iter().map(|&boon| u16::from(self.boons(hero, boon))).sum();
        taken + 1 < self.hollow.depth
    }
}

pub(crate) fn take(turn: &mut Turn, hero: Hero, boon: Boon) {
    let held = &mut turn.tick.state.hollow.boons[hero.index()].0[boon as usize];
    *held = held.saturating_add(1);
    turn.announce_amount(EventKind::BoonTaken, hero.index() as u16);
    if boon == Boon::Heart {
        health::heal(turn.tick, hero, 2 * HeroState::HEART);
    }
}
