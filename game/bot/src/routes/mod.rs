//! The way from a new game to the ending, a file for each part of the map.

mod borer;
mod dawnfield;
mod deep_mine;
mod dome;
mod extras;
mod finale;
mod lower_grotto;
mod slopes;
mod upper_grotto;
mod upper_mine;
mod village;

pub use extras::extras;

use crate::Leg;

/// All that a route file needs.
#[allow(unused_imports, reason = "a route need not use every word")]
mod words {
    pub(super) use crate::{Button::*, Hour::*, Leg, Person::*, Step::*, Way::*};
    pub(super) use wishfall_sim::{Guild::*, Hero::*, Relic::*, Ware::*};
}

pub fn whole_route() -> Vec<Leg> {
    [
        dawnfield::TO_THE_VILLAGE,
        village::AFTER_THE_WISH,
        dawnfield::TO_THE_GROTTO,
        upper_grotto::ROUTE,
        lower_grotto::ROUTE,
        upper_mine::ROUTE,
        deep_mine::ROUTE,
        borer::ROUTE,
        village::AFTER_THE_BORER,
        slopes::ROUTE,
        dome::ROUTE,
        finale::ROUTE,
    ]
    .concat()
}
