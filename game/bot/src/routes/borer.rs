//! The way through the Mine's boss.

use super::words::*;

#[rustfmt::skip]
pub(super) const ROUTE: &[Leg] = &[
    ("a-crashing-bore", &[
        Lantern(3, 19), Boss, Meet(44, 19), Switch(Pip, 52, 19), Meet(54, 19),
        Enter(Pip, 56, 19), Enter(Gable, 56, 19),
    ]),
];
