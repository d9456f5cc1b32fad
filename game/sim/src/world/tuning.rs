//! How the heroes move. `heroes.toml` and `relics.toml` in `assets/tables` explain each value.

use crate::{Fx, Size, Ticks, Vector};
use alloc::{string::String, vec::Vec};
use core::ops::Range;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub size: Size,
    pub air_control: Fx,
    pub corner_correction: i32,
    pub reach: i32,
    pub pip: PipTuning,
    pub gable: GableTuning,
    pub carrying: Carrying,
    pub water: Water,
    pub harm: Harm,
    pub relics: Relics,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PipTuning {
    pub run: Gait,
    pub crawl: Gait,
    pub haul: Gait,
    pub crawl_height: i32,
    pub fall: Fall,
    pub apex_speed: Fx,
    pub jump_speed: Fx,
    pub jump_hold: Ticks,
    pub haul_jump_hold: Ticks,
    pub coyote_time: Ticks,
    pub jump_buffer: Ticks,
    pub safe_fall: i32,
    pub fall_damage: u16,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GableTuning {
    pub free: Flight,
    pub laden: Flight,
    pub laden_lift: i32,
    pub wingbeat: Ticks,
    pub dive: Fall,
    pub rock: Gait,
    pub stone_fall: Fall,
    pub sun_tolerance: i32,
    pub thaw: Ticks,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Carrying {
    pub hang: i32,
    pub throw: Vector,
    pub lob: Vector,
    pub tumble: Ticks,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gait {
    pub speed: Fx,
    pub acceleration: Fx,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fall {
    pub gravity: Fx,
    pub cap: Fx,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flight {
    pub gait: Gait,
    pub fall: Fall,
    pub flap_speed: Fx,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Water {
    pub wade: Fx,
    pub paddle: Fx,
    pub rise: Fx,
    pub sink: Fx,
    pub drag: Fx,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Harm {
    pub safety: Ticks,
    pub knock_back: Vector,
    pub reeling: Ticks,
    pub revived_health: u16,
    pub thorns: u16,
    pub thorn_bounce: Fx,
    pub stomp: u16,
    pub stomp_bounce: Fx,
    pub crush: u16,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Relics {
    pub sword: Sword,
    pub drill: Drill,
    pub sash: Sash,
    pub frost: Frost,
    pub gust: Gust,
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
pub struct Frost {
    pub lasts: Ticks,
    pub shot: String,
    pub freezes_for: Ticks,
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
