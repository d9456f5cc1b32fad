//! What the relics do. `assets/tables/relics.toml` explains each value.

use crate::{Fx, Gait, Ticks, Vector};
use alloc::{string::String, vec::Vec};
use core::ops::Range;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Relics {
    pub sword: Sword,
    pub drill: Drill,
    pub sash: Sash,
    pub frost: Ink,
    pub gust: Gust,
    pub echo: Ears,
    pub pick: Pick,
    pub ember: Ink,
    pub lodestone: Lodestone,
    pub shade: Shade,
    pub quill: Quill,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sword {
    pub strokes: Vec<Stroke>,
    pub sharp: Range<u8>,
    pub combo_window: Ticks,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stroke {
    pub lasts: Ticks,
    pub reach: i32,
    pub damage: u16,
    pub push: Fx,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drill {
    pub lasts: Ticks,
    pub dashing: Ticks,
    pub speed: Fx,
    pub exit_speed: Fx,
    pub reach: i32,
    pub damage: u16,
    pub rebound: Vector,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sash {
    pub swim: Gait,
    pub tow: Gait,
    pub flop: Gait,
    pub leap: Fx,
    pub towing_leap: Fx,
    pub hop_hold: Ticks,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ink {
    pub lasts: Ticks,
    pub shot: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gust {
    pub lasts: Ticks,
    pub blowing: Range<u8>,
    pub reach: i32,
    pub push: Fx,
    pub across: Vector,
    pub slanting: Vector,
    pub up: Vector,
    pub tumble: Ticks,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ears {
    pub lasts: Ticks,
    pub speed: i32,
    pub reach: i32,
    pub lingers: Ticks,
    pub shared_within: i32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pick {
    pub lasts: Ticks,
    pub damage: u16,
    pub push: Fx,
    pub block: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lodestone {
    pub lasts: Ticks,
    pub reach: i32,
    pub pull: Fx,
    pub pulls_for: Ticks,
    pub holds_at: i32,
    pub fling: Fx,
    pub lift: Fx,
    pub tumble: Ticks,
    pub hurts_above: Fx,
    pub damage: u16,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shade {
    pub radius: i32,
    pub wick: Ticks,
    pub recovery: u16,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quill {
    pub lasts: Ticks,
    pub reach: i32,
    pub fastest: Fx,
    pub slowest_thing: Fx,
    pub tumble: Ticks,
}
