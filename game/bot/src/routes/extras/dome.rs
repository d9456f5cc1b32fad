//! What the way through the dome of the Observatory leaves behind.

use crate::routes::words::*;

#[rustfmt::skip]
pub const EXTRAS: &[Leg] = &[
    ("scope-for-improvement", &[
        Travel(53, 44), Enter(Pip, 49, 44),
    ]),
    ("pause-for-reflection", &[
        Switch(Pip, 5, 13),
        Travel(5, 23), Draw(12, 25, Left),
        Travel(70, 25), Draw(67, 14, Left), Await(63, 13),
        Draw(73, 25, Right), Through(Pip, 73, 25), Switch(Pip, 59, 14),
    ]),
    ("drawn-together", &[
        Travel(43, 20), Carry(Gable, 22, 26),
        Draw(19, 26, Left), Go(Gable, 19, 10), Draw(21, 10, Right), Through(Pip, 19, 26), Switch(Pip, 20, 10),
    ]),
    ("beam-me-up", &[
        Travel(4, 41), Draw(19, 41, Right),
        Travel(33, 26), Go(Gable, 25, 26), Go(Gable, 25, 19), Draw(18, 10, Left), Await(12, 20),
        Go(Gable, 25, 26), Carry(Gable, 25, 19), Go(Pip, 14, 26), Switch(Pip, 17, 26),
    ]),
    ("a-comedy-of-orreries", &[
        Travel(78, 29), Go(Pip, 68, 26),
        Shade(true), Go(Gable, 68, 26), Carry(Gable, 65, 22), Carry(Gable, 65, 17), Carry(Gable, 58, 17), Shade(false),
        Shade(true), Carry(Gable, 47, 12), Go(Pip, 44, 10), Break(42, 11), Switch(Pip, 42, 13), Shade(false),
    ]),
    ("scope-for-improvement", &[
        Travel(53, 44), Meet(30, 41), Shade(true), Carry(Gable, 13, 44), Shade(false),
        Break(10, 44), Switch(Pip, 6, 44),
    ]),
];
