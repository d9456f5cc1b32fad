//! Kinds of thing: the rows of `assets/tables/things.toml`.

use crate::{Fx, Size, Ticks, Vector, World};
use alloc::{string::String, vec::Vec};
use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kind {
    /// Its class in Tiled, and the name of its sprite sheet.
    pub name: String,
    /// A door is as large as the designer draws it instead.
    pub size: Size,
    pub behaviour: Behaviour,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Behaviour {
    /// Sends its signal while a hero stands on it.
    Plate { needs_stone: bool },
    /// Slides, by so many pixels a tick, to where its signal wants it.
    Door { opening_speed: u16, closing_speed: u16 },
    /// Sends its signal for good once Pip has picked it.
    Lock { picking: Ticks },
    /// Sprays loot, named by kind, at `launch` give or take `scatter`.
    Chest { holds: Vec<(String, u8)>, launch: Fx, scatter: Vector },
    /// Falls by its weight, bounces, and can be taken once it has been out for `settling`.
    Loot { worth: u32, gravity: Fx, bounce: Fx, settling: Ticks },
    /// Where heroes start, and where they can return.
    Lantern,
    /// The goal. It takes both heroes to wish on it.
    Star,
}

/// A row of [`World::kinds`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(transparent)]
pub struct KindId(pub u8);

impl core::ops::Index<KindId> for World {
    type Output = Kind;

    fn index(&self, id: KindId) -> &Kind {
        &self.kinds[usize::from(id.0)]
    }
}

impl KindId {
    pub fn named(kinds: &[Kind], name: &str) -> Option<Self> {
        kinds.iter().position(|kind| kind.name == name).map(|row| Self(row as u8))
    }
}
