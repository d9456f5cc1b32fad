//! What a hero does is counted, and some of it moves their karma.

use super::{Character, Feat, journal};
use crate::{EventKind, Hero, Tick, Tuning};
use serde::{Deserialize, Serialize};

/// Karma goes this far each way.
pub const MOST_KARMA: i32 = 100;

/// Saves and tables know these by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    BeatFoe,
    GatheredCoin,
    Revived,
    /// A mission, an errand or alms.
    Helped,
    Robbed,
    HurtHarmless,
    WentDown,
    /// From an afterlife, by its gate.
    CameBack,
    Dreamt,
    Bought,
    JoinedGuild,
    RanErrand,
}

impl Deed {
    pub const ALL: [Self; 12] = [
        Self::BeatFoe,
        Self::GatheredCoin,
        Self::Revived,
        Self::Helped,
        Self::Robbed,
        Self::HurtHarmless,
        Self::WentDown,
        Self::CameBack,
        Self::Dreamt,
        Self::Bought,
        Self::JoinedGuild,
        Self::RanErrand,
    ];
}

impl Character {
    pub fn count(&self, deed: Deed) -> u32 {
        self.deeds[deed as usize]
    }

    /// What the records board ranks by.
    pub fn renown(&self, tuning: &Tuning) -> i64 {
        let deeds = tuning.life.deeds.iter();
        deeds.map(|it| i64::from(self.count(it.deed)) * i64::from(it.renown)).sum()
    }
}

pub(crate) fn credit(tick: &mut Tick, hero: Hero, deed: Deed) {
    let karma = count(tick, hero, deed, 1);
    move_karma(tick, hero, karma);
}

/// Returns what it is worth in karma.
pub(crate) fn count(tick: &mut Tick, hero: Hero, deed: Deed, times: u32) -> i16 {
    let count = &mut tick.state.life[hero].deeds[deed as usize];
    *count = count.saturating_add(times);
    journal::note(tick, Feat::Do(deed), u16::try_from(times).unwrap_or(u16::MAX));
    let worth = tick.world.tuning.life.deeds.iter().find(|it| it.deed == deed);
    worth.map_or(0, |it| it.karma)
}

pub(crate) fn move_karma(tick: &mut Tick, hero: Hero, by: i16) {
    if by != 0 {
        let karma = &mut tick.state.life[hero].karma;
        *karma = karma.saturating_add(by.into()).clamp(-MOST_KARMA, MOST_KARMA);
        let kind = if by > 0 { EventKind::KarmaRose } else { EventKind::KarmaFell };
        tick.announce_amount(hero, kind, by.unsigned_abs());
    }
}
