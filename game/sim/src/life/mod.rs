//! Who the heroes have become: what they have done, own, joined and promised. All of it is saved.

pub(crate) mod deed;
pub(crate) mod errand;
pub(crate) mod guild;
pub(crate) mod journal;
pub(crate) mod records;
pub(crate) mod shop;

pub use deed::{Deed, MOST_KARMA};
pub use errand::Errand;
pub use guild::{Guild, Regard};
pub use journal::{Feat, Journal, MAX_MISSIONS, Stage};
pub use records::{Descent, Records};
pub use shop::{Refusal, Ware};

use crate::{Hero, KindId};
use bytemuck::{Pod, Zeroable};
use core::ops::{Index, IndexMut};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Life {
    characters: [Character; 2],
    pub journal: Journal,
    pub errand: Errand,
    pub records: Records,
    /// Since dawn.
    pub robbed: People,
    pub given_alms: People,
}

impl Life {
    /// By both heroes together.
    pub fn count(&self, deed: Deed) -> u32 {
        self[Hero::Pip].count(deed).saturating_add(self[Hero::Gable].count(deed))
    }
}

impl Default for Life {
    fn default() -> Self {
        Self::zeroed()
    }
}

impl Index<Hero> for Life {
    type Output = Character;

    fn index(&self, hero: Hero) -> &Character {
        &self.characters[hero.index()]
    }
}

impl IndexMut<Hero> for Life {
    fn index_mut(&mut self, hero: Hero) -> &mut Character {
        &mut self.characters[hero.index()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Character {
    /// In the order of [`Deed::ALL`].
    pub deeds: [u32; Deed::ALL.len()],
    pub karma: i32,
    /// In the order of [`Ware::ALL`].
    pub goods: [u8; Ware::ALL.len()],
    guild: u8,
    outfit: u8,
}

/// A set of kinds of person. They are neighbours in their table, so 32 bits tell them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(transparent)]
pub struct People(u32);

impl People {
    pub const NOBODY: Self = Self(0);

    pub fn has(self, person: KindId) -> bool {
        self.0 >> (person.0 % 32) & 1 == 1
    }

    pub fn add(&mut self, person: KindId) {
        self.0 |= 1 << (person.0 % 32);
    }
}

impl FromIterator<KindId> for People {
    fn from_iter<I: IntoIterator<Item = KindId>>(all: I) -> Self {
        let mut people = Self::NOBODY;
        all.into_iter().for_each(|person| people.add(person));
        people
    }
}
