//! The way from a new game to the last boss, a file for each part of the map.

mod dawnfield;
mod lower_grotto;
mod upper_grotto;

use crate::Leg;

/// All that a route file needs.
#[allow(unused_imports, reason = "a route need not use every word")]
mod words {
    pub(super) use crate::{Hour::*, Leg, Step::*};
    pub(super) use wishfall_sim::Hero::*;
}

pub fn whole_route() -> Vec<Leg> {
    [dawnfield::ROUTE, upper_grotto::ROUTE, lower_grotto::ROUTE].concat()
}
