//! Two visits to Lantern Rest: one to take its missions, and one to hand them in.

use super::words::*;

/// From the second lantern of Night Shift, and back to it.
#[rustfmt::skip]
pub(super) const AFTER_THE_WISH: &[Leg] = &[
    ("night-shift", &[Enter(Pip, 40, 14), Enter(Gable, 40, 14)]),
    ("lantern-rest", &[
        Lantern(30, 25),
        RestUntil(Day),
        Talk(Pip, Child), Talk(Pip, Baker), Talk(Pip, Elder),
        // He is told that it is only night, and asks about the burrs.
        Talk(Gable, Watchman),
        Talk(Pip, Grocer), Talk(Pip, Beggar),
        Go(Gable, 36, 25), Go(Gable, 55, 18), Switch(Gable, 65, 8), Go(Gable, 48, 19), Talk(Gable, Elder),
        Go(Pip, 36, 25), Talk(Pip, Child), Talk(Pip, Baker),
    ]),
    ("night-shift", &[Travel(34, 14)]),
];

/// From the foot of the mountain, and back to it.
#[rustfmt::skip]
pub(super) const AFTER_THE_BORER: &[Leg] = &[
    ("paperweight", &[Lantern(11, 27)]),
    ("lantern-rest", &[
        Travel(30, 25),
        RestUntil(Day),
        Talk(Gable, Watchman), Go(Gable, 33, 25),
        Talk(Pip, Grocer), Buy(Pip, Grocer, Heart),
        Meet(58, 25), Meet(76, 25),
    ]),
    ("guild-by-association", &[
        // Corvin's note goes up to the hall.
        Talk(Pip, Magpie), Talk(Pip, Magpie), Talk(Pip, Magpie), Talk(Pip, Magpie),
        Go(Gable, 18, 41), Go(Gable, 18, 31),
        Talk(Gable, Lamplighter), Talk(Gable, Lamplighter), Join(Gable, Lamplighters),
        Talk(Pip, Magpie),
    ]),
    ("lantern-rest", &[Travel(30, 25), Meet(36, 25)]),
    ("well-wishers", &[
        Meet(27, 14), Lantern(31, 14), RestUntil(Day),
        Go(Pip, 48, 14), Go(Pip, 47, 26), Go(Pip, 33, 26),
        Talk(Pip, Miner), Talk(Pip, Miner), Talk(Pip, Miner), Talk(Pip, Miner),
    ]),
    ("paperweight", &[Travel(11, 27)]),
];
