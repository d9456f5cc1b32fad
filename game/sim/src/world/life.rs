//! The numbers of karma, the shop, the guilds, afterlives, dreams and boons.
//! `assets/tables/life.toml` explains each.

use crate::{Deed, Ticks, Ware};
use alloc::vec::Vec;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LifeTuning {
    pub deeds: Vec<DeedWorth>,
    pub pocket: u32,
    pub alms: u32,
    pub dream: Ticks,
    pub shop: Shop,
    pub guilds: Guilds,
    pub afterlife: AfterlifeTuning,
    pub hollow: HollowTuning,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeedWorth {
    pub deed: Deed,
    pub karma: i16,
    pub renown: i16,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shop {
    pub wares: Vec<(Ware, Vec<u32>)>,
    pub friends_pay: u32,
    pub enemies_pay: u32,
    pub gall_ink: u32,
    pub rime_ink: u32,
    pub blaze_ink: u32,
}

impl Shop {
    /// Of the first that a hero owns, the second, and so on, for as many as they may.
    pub fn prices(&self, ware: Ware) -> &[u32] {
        self.wares.iter().find(|(listed, _)| *listed == ware).map_or(&[], |(_, prices)| prices)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guilds {
    pub enemies_hit: u32,
    pub magpie_reach: i32,
    pub magpie_bonus: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AfterlifeTuning {
    pub may_let_go: Ticks,
    pub passes: Ticks,
    pub lasts: Ticks,
    pub souls: u32,
    pub earned_health: u16,
    pub unearned_health: u16,
    pub mends: u16,
    pub shields: Ticks,
    pub smites: u16,
    pub smite_radius: i32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HollowTuning {
    pub stairs_mend: u16,
    pub foe_health: u32,
    pub foe_damage: u32,
    pub edge: u32,
    pub hide: u32,
    pub leech: u16,
    pub greed: u32,
    pub spring: u16,
    pub frost: Ticks,
}
