//! The chests that the way through the first act passes by, and that its own relics reach.

use crate::routes::words::*;

#[rustfmt::skip]
pub const EXTRAS: &[Leg] = &[
    ("first-light", &[Travel(7, 16), Break(13, 18), Switch(Pip, 6, 21)]),
    ("where-the-star-fell", &[
        Travel(43, 11),
        Carry(Gable, 46, 16), Hover(41, 15), Drill(34, 16), Switch(Pip, 29, 17),
    ]),
    ("night-shift", &[
        Travel(34, 14), RestUntil(Night),
        Carry(Gable, 31, 14), Hover(30, 9), Go(Pip, 32, 8), Switch(Pip, 41, 2),
        Travel(34, 14),
        Carry(Gable, 59, 16), Go(Pip, 70, 17), Break(71, 18), Switch(Pip, 68, 24),
    ]),
    ("the-rookery", &[Travel(5, 24), Carry(Gable, 27, 24), Break(29, 23), Switch(Pip, 35, 24)]),
    ("a-boring-descent", &[
        Travel(4, 15),
        Go(Pip, 7, 21), Swim(7, 30), Swim(3, 29), Switch(Pip, 1, 25),
        Travel(4, 15),
        Meet(11, 22), Meet(31, 22), Meet(34, 25), Meet(33, 30), Meet(30, 39), Meet(13, 39),
        Switch(Gable, 17, 39), Carry(Gable, 12, 34), Carry(Gable, 14, 31), Switch(Pip, 17, 31),
    ]),
    ("the-plunge", &[
        Travel(7, 22),
        Carry(Gable, 20, 17), Carry(Gable, 17, 12), Carry(Gable, 8, 12), Switch(Gable, 7, 12), Switch(Pip, 2, 12),
    ]),
    ("rock-bottom", &[Travel(37, 16), Go(Pip, 29, 17), Swim(26, 24), Swim(16, 26), Switch(Pip, 15, 29)]),
];
