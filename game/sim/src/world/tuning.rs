//! How the heroes move. `assets/tables/heroes.toml` explains each value.

use crate::{Fx, LifeTuning, Relics, Size, Ticks, Vector};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub size: Size,
    pub air_control: Fx,
    pub snow_grip: Fx,
    pub corner_correction: i32,
    pub reach: i32,
    pub pip: PipTuning,
    pub gable: GableTuning,
    pub carrying: Carrying,
    pub water: Water,
    pub harm: Harm,
    pub sails: Sails,
    pub fire: Fire,
    pub cart: Cart,
    pub relics: Relics,
    pub life: LifeTuning,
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
    pub sunburn: u16,
    pub freeze: Ticks,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sails {
    pub on_foot: Fx,
    pub in_the_air: Fx,
    pub wings: Fx,
    pub wings_folded: Fx,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fire {
    pub fuse_speed: u16,
    pub keg: Ticks,
    pub chain: Ticks,
    pub regrowth: Ticks,
    pub blast_radius: i32,
    pub blast: u16,
    pub blast_in_cart: u16,
    pub blast_on_foes: u16,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cart {
    pub speed: Fx,
    pub creep: Fx,
    pub acceleration: Fx,
    pub brake: Fx,
    pub friction: Fx,
    pub hop: Fx,
    pub fall: Fall,
    pub tank: Ticks,
    pub rams_above: Fx,
    pub damage: u16,
}
