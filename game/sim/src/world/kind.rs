//! Kinds of thing: the rows of `things.toml` and `foes.toml` in `assets/tables`.

use crate::{Behaviour, Force, Fx, Guild, Relic, Size, Ticks, Vector, World};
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
    /// The share of a wind's speed that it takes on.
    #[serde(default)]
    pub sail: Fx,
    /// Whose side a person or a foe is on.
    pub guild: Option<Guild>,
    pub behaviour: Behaviour,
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
    /// If any are named, only these hurt it. Sunlight hurts only a foe that names it.
    #[serde(default)]
    pub yields_to: Vec<Force>,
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
    Borer(Borer),
    Eclipse(Eclipse),
}

impl Mind {
    pub fn is_boss(&self) -> bool {
        !self.relics_needed().is_empty()
    }

    /// What it takes to beat a boss.
    pub fn relics_needed(&self) -> &'static [Relic] {
        use Relic::*;
        match self {
            Self::Angler(_) => &[InkSword, DrillBracers, TideSash, FrostInk],
            Self::Borer(_) => &[MasonsPick, EchoEars, EmberInk, Lodestone],
            Self::Eclipse(_) => &[InkSword, DrillBracers, ShadeLantern, DoorQuill],
            _ => &[],
        }
    }

    /// The kind of thing that it shoots.
    pub fn shot(&self) -> Option<&String> {
        match self {
            Self::Eye(Eye { shot, .. })
            | Self::Angler(Angler { shot, .. })
            | Self::Borer(Borer { shot, .. })
            | Self::Eclipse(Eclipse { shot, .. }) => Some(shot),
            _ => None,
        }
    }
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Borer {
    pub warning: Ticks,
    pub patience: Ticks,
    pub charge_speed: Fx,
    pub tunnel_speed: Fx,
    pub friction: Fx,
    pub leap_speed: Fx,
    pub gravity: Fx,
    pub shot: String,
    pub daze: Ticks,
    pub opening: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Eclipse {
    pub speed: Fx,
    pub warning: Ticks,
    pub patience: Ticks,
    pub attack: Ticks,
    pub swoop_speed: Fx,
    pub reload: Ticks,
    pub shot: String,
    pub blaze: i32,
    pub flare_speed: i32,
    pub scorch: u16,
    pub snuffing: Ticks,
    pub daze: Ticks,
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
