//! Which relics there are, and which have been found.

use crate::Hero;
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
    MasonsPick,
    EchoEars,
    EmberInk,
    Lodestone,
    ShadeLantern,
    DoorQuill,
}

impl Relic {
    /// In the order in which they are found.
    pub const ALL: [Self; 11] = [
        Self::InkSword,
        Self::DrillBracers,
        Self::TideSash,
        Self::FrostInk,
        Self::Gust,
        Self::MasonsPick,
        Self::EchoEars,
        Self::EmberInk,
        Self::Lodestone,
        Self::ShadeLantern,
        Self::DoorQuill,
    ];

    pub fn hero(self) -> Hero {
        match self {
            Self::DrillBracers
            | Self::TideSash
            | Self::MasonsPick
            | Self::EchoEars
            | Self::ShadeLantern => Hero::Pip,
            Self::InkSword
            | Self::FrostInk
            | Self::Gust
            | Self::EmberInk
            | Self::Lodestone
            | Self::DoorQuill => Hero::Gable,
        }
    }

    /// The inks are for the sword, and do not count as relics of their own.
    pub fn is_ink(self) -> bool {
        matches!(self, Self::FrostInk | Self::EmberInk)
    }

    /// The class of its pickup.
    pub fn name(self) -> &'static str {
        match self {
            Self::InkSword => "ink_sword",
            Self::DrillBracers => "drill_bracers",
            Self::TideSash => "tide_sash",
            Self::FrostInk => "frost_ink",
            Self::Gust => "gust",
            Self::MasonsPick => "masons_pick",
            Self::EchoEars => "echo_ears",
            Self::EmberInk => "ember_ink",
            Self::Lodestone => "lodestone",
            Self::ShadeLantern => "shade_lantern",
            Self::DoorQuill => "door_quill",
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
