//! Trips from lantern to lantern after the ending, for all that the whole route passes by.

mod act_one;
mod deep_mine;
mod dome;
mod nooks;
mod slopes;
mod upper_mine;
mod village;

use crate::Leg;

pub fn extras() -> Vec<Leg> {
    [
        nooks::EXTRAS,
        act_one::EXTRAS,
        upper_mine::EXTRAS,
        deep_mine::EXTRAS,
        slopes::EXTRAS,
        dome::EXTRAS,
        village::EXTRAS,
    ]
    .concat()
}
