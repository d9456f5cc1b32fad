//! The bag, the selector and the use button. Each relic has a file beside this one.

pub(crate) mod drill;
mod frost;
mod gust;
pub(crate) mod sash;
mod sword;

use crate::{Aim, Condition, EventKind, Hero, HeroState, Input, Tick, Ticks};
use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

/// Saves and tables know these by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Relic {
    InkSword,
    DrillBracers,
    TideSash,
    FrostInk,
    Gust,
}

impl Relic {
    /// In the order in which they are found.
    pub const ALL: [Self; 5] =
        [Self::InkSword, Self::DrillBracers, Self::TideSash, Self::FrostInk, Self::Gust];

    /// Pip must dive and drill, and Gable must cut and freeze.
    pub const AGAINST_THE_BOSS: [Self; 4] =
        [Self::InkSword, Self::DrillBracers, Self::TideSash, Self::FrostInk];

    pub fn hero(self) -> Hero {
        match self {
            Self::DrillBracers | Self::TideSash => Hero::Pip,
            Self::InkSword | Self::FrostInk | Self::Gust => Hero::Gable,
        }
    }

    /// The class of its pickup.
    pub fn name(self) -> &'static str {
        match self {
            Self::InkSword => "ink_sword",
            Self::DrillBracers => "drill_bracers",
            Self::TideSash => "tide_sash",
            Self::FrostInk => "frost_ink",
            Self::Gust => "gust",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|relic| relic.name() == name)
    }
}

/// The relics that have been found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(transparent)]
pub struct Bag(u16);

impl Bag {
    pub const EMPTY: Self = Self(0);
    pub const FULL: Self = Self((1 << Relic::ALL.len()) - 1);

    pub fn has(self, relic: Relic) -> bool {
        self.0 >> relic as u16 & 1 == 1
    }

    pub fn add(&mut self, relic: Relic) {
        self.0 |= 1 << relic as u16;
    }

    pub fn relics(self) -> impl Iterator<Item = Relic> + Clone {
        Relic::ALL.into_iter().filter(move |&relic| self.has(relic))
    }

    /// What one hero's selector goes through.
    pub fn relics_of(self, hero: Hero) -> impl Iterator<Item = Relic> + Clone {
        self.relics().filter(move |relic| relic.hero() == hero)
    }
}

impl FromIterator<Relic> for Bag {
    fn from_iter<I: IntoIterator<Item = Relic>>(relics: I) -> Self {
        let mut bag = Self::EMPTY;
        relics.into_iter().for_each(|relic| bag.add(relic));
        bag
    }
}

/// An `Option<Relic>` that any byte is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(transparent)]
struct Slot(u8);

impl Slot {
    fn of(relic: Option<Relic>) -> Self {
        Self(relic.map_or(0, |relic| relic as u8 + 1))
    }

    fn get(self) -> Option<Relic> {
        Relic::ALL.get(usize::from(self.0.checked_sub(1)?)).copied()
    }
}

/// A hero's chosen relic, and the last use of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Hand {
    pub aim: Aim,
    selected: Slot,
    used: Slot,
    age: u8,
    lasts: u8,
    combo: u8,
    /// Whether the button was pressed again before the use was over.
    queued: u8,
}

/// A use of a relic that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Act {
    pub relic: Relic,
    /// Ticks since it began, and how many it takes.
    pub age: u8,
    pub lasts: u8,
    pub aim: Aim,
    /// Which stroke of the sword it is, from 0.
    pub combo: u8,
}

impl Hand {
    pub fn select(&mut self, relic: Option<Relic>) {
        self.selected = Slot::of(relic);
    }

    pub(crate) fn stop(&mut self) {
        *self = Self { selected: self.selected, ..Self::zeroed() };
    }

    fn begin(&mut self, relic: Relic, aim: Aim, lasts: Ticks) {
        let (used, lasts) = (Slot::of(Some(relic)), lasts.0 as u8);
        *self = Self { selected: self.selected, used, aim, lasts, ..Self::zeroed() };
    }
}

impl HeroState {
    pub fn selected(&self) -> Option<Relic> {
        self.hand.selected.get()
    }

    pub fn act(&self) -> Option<Act> {
        let Hand { aim, used, age, lasts, combo, .. } = self.hand;
        used.get().filter(|_| age < lasts).map(|relic| Act { relic, age, lasts, aim, combo })
    }
}

pub(crate) fn choose_and_use(tick: &mut Tick) {
    for hero in Hero::BOTH {
        let buttons = tick.buttons(hero);
        if buttons.pressed(Input::NEXT) {
            choose_next(tick, hero);
        }
        let me = &mut tick.state[hero];
        me.hand.age = me.hand.age.saturating_add(1);
        me.hand.queued |= u8::from(buttons.pressed(Input::USE));
        if me.condition.intersects(Condition::STONE | Condition::DOWNED) {
            me.hand.stop();
        }
        if me.act().is_some() || core::mem::take(&mut me.hand.queued) == 0 {
            continue;
        }
        let aim = buttons.aim().unwrap_or(Aim::sideways(me.facing()));
        match me.selected() {
            Some(Relic::InkSword) => sword::swing(tick, aim),
            Some(Relic::DrillBracers) => drill::start(tick, aim),
            Some(Relic::TideSash) => sash::grow_or_shed_tail(tick),
            Some(Relic::FrostInk) => frost::cast(tick, aim),
            Some(Relic::Gust) => gust::beat(tick, aim),
            None => {}
        }
    }
}

/// Lets each use that is under way strike what it reaches.
pub(crate) fn strike(tick: &mut Tick) {
    for hero in Hero::BOTH {
        let Some(act) = tick.state[hero].act() else { continue };
        match act.relic {
            Relic::InkSword => sword::cut(tick, act),
            Relic::DrillBracers => drill::bore(tick, act),
            Relic::Gust => gust::blow(tick, act),
            Relic::TideSash | Relic::FrostInk => {}
        }
    }
}

fn choose_next(tick: &mut Tick, hero: Hero) {
    let (mut relics, now) = (tick.state.bag.relics_of(hero), tick.state[hero].selected());
    let after = relics.clone().skip_while(|&relic| Some(relic) != now).nth(1);
    let next = after.or_else(|| relics.next());
    if next != now {
        tick.state[hero].hand.select(next);
        tick.announce(hero, EventKind::RelicChosen);
    }
}
