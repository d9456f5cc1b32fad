//! How the heroes move. `assets/tables/heroes.toml` has the values and explains each.

use crate::{Fx, Size, Ticks, Vector};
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

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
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
