//! The way through the last boss, to the last star.

use super::words::*;

#[rustfmt::skip]
pub(super) const ROUTE: &[Leg] = &[
    ("scope-for-improvement", &[Enter(Pip, 49, 6), Enter(Gable, 49, 6)]),
    ("total-eclipse", &[
        Lantern(6, 20), Boss, Shade(true), Carry(Pip, 41, 20), Shade(false), Switch(Pip, 50, 20), Meet(54, 20),
    ]),
    ("wishfall", &[Lantern(6, 24), Shade(true), Carry(Pip, 18, 18), Carry(Pip, 30, 15), Wish(31, 15)]),
];
