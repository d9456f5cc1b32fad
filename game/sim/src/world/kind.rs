//! Kinds of thing: the rows of `things.toml` and `foes.toml` in `assets/tables`.

use crate::{Fall, Fx, Relic, Size, Ticks, Vector, World};
use alloc::{string::String, vec::Vec};
use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kind {
    /// Its class in Tiled, and the name of its sprite sheet.
    pub name: String,
    /// Unless [it is drawn](Behaviour::is_drawn).
    pub size: Size,
    pub behaviour: Behaviour,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Behaviour {
    /// Sends its signal while something stands on it.
    Plate {
        needs_stone: bool,
    },
    /// Slides, by so many pixels a tick, to where its signal wants it.
    Door {
        opening_speed: u16,
        closing_speed: u16,
    },
    /// Sends its signal for good once Pip has picked it.
    Lock {
        picking: Ticks,
    },
    /// Sends its signal once it is pulled or struck, for good or for as long as it is placed to.
    Lever,
    /// Sends its signal for a while after a gust.
    Pinwheel {
        spins: Ticks,
    },
    /// Sends its signal while the sun is on it.
    Sunflower,
    /// Sends its signal once it burns. No relic of the first act lights it.
    Brazier,
    /// Sprays loot, and once it is open `keeps` so many coins around it.
    Chest {
        holds: Spray,
        keeps: u8,
    },
    /// Falls by its weight, bounces, and can be taken once it has been out for `settling`.
    Loot {
        worth: u32,
        fall: Fall,
        bounce: Fx,
        settling: Ticks,
    },
    /// Floats, bears heroes and slides before a gust. A crate can be pushed; a raft has a sail.
    Crate {
        is_raft: bool,
        friction: Fx,
    },
    /// Goes out and back, waiting at each end, or goes out while it is signalled.
    Platform {
        crossing: Ticks,
        pause: Ticks,
    },
    /// Leads to its twin.
    Entrance,
    /// Waits for its hero.
    Relic(Relic),
    /// Where heroes start, heal, rest and return.
    Lantern,
    /// It takes both heroes to wish on it.
    Star,
    Foe(Foe),
    /// Flies straight until it meets something. One that `freezes` does that instead of harm.
    Shot {
        speed: Fx,
        lasts: Ticks,
        damage: u16,
        freezes: bool,
    },
}

impl Behaviour {
    /// Whether it comes out of something else, and so has no placement.
    pub fn is_loose(&self) -> bool {
        matches!(self, Self::Loot { .. } | Self::Shot { .. })
    }

    /// Whether its placement is the rectangle that the designer drew.
    pub fn is_drawn(&self) -> bool {
        matches!(self, Self::Door { .. } | Self::Platform { .. }) || self.is_boss()
    }

    pub fn is_boss(&self) -> bool {
        matches!(self, Self::Foe(Foe { mind: Mind::Angler(_), .. }))
    }

    /// Whether it can be moved or beaten, and so is put back when the heroes return to the lantern.
    pub fn is_restocked(&self) -> bool {
        matches!(self, Self::Crate { .. } | Self::Foe(_)) && !self.is_boss()
    }

    /// Whether its signal is one that it sends. Doors and lifts listen for theirs.
    pub fn sends(&self) -> bool {
        matches!(
            self,
            Self::Plate { .. }
                | Self::Lock { .. }
                | Self::Lever
                | Self::Pinwheel { .. }
                | Self::Sunflower
                | Self::Brazier
                | Self::Foe(_)
        )
    }

    /// How many entities one placement makes.
    pub fn copies(&self) -> usize {
        match self {
            Self::Foe(Foe { mind: Mind::Wheel(wheel), .. }) => wheel.members.into(),
            _ => 1,
        }
    }
}

/// Loot, named by kind, thrown up at `launch` give or take `scatter`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spray {
    pub loot: Vec<(String, u8)>,
    pub launch: Fx,
    pub scatter: Vector,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Foe {
    pub health: u16,
    /// What touching it costs.
    pub damage: u16,
    pub drops: Spray,
    pub mind: Mind,
}

/// Each has a file in `foe/`. `foes.toml` explains the numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Mind {
    Chaser(Chaser),
    Wheel(Wheel),
    Eye(Eye),
    Charger(Charger),
    Angler(Angler),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chaser {
    pub moves: Locomotion,
    pub territory: i32,
    pub warning: Ticks,
    pub speed: Fx,
    pub acceleration: Fx,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Locomotion {
    Walks,
    Flies,
    Swims,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wheel {
    pub members: u8,
    pub radius: i32,
    pub lap: Ticks,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Eye {
    pub sight: i32,
    pub warning: Ticks,
    pub reload: Ticks,
    pub shot: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Charger {
    pub sight: i32,
    pub warning: Ticks,
    pub speed: Fx,
    pub stun: Ticks,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Angler {
    pub speed: Fx,
    pub warning: Ticks,
    pub reload: Ticks,
    pub shot: String,
    pub lure_height: i32,
    pub lure_hits: u16,
    pub patience: Ticks,
    pub charge_speed: Fx,
    pub leap_speed: Fx,
    pub leap_gravity: Fx,
    pub daze: Ticks,
    pub freeze: Ticks,
    pub opening: u16,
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
