//! The village's nooks, and the keepsakes that its people have asked for.

use crate::routes::words::*;

#[rustfmt::skip]
pub const EXTRAS: &[Leg] = &[
    ("where-the-star-fell", &[Travel(43, 11), RestUntil(Night), Go(Gable, 30, 7), Switch(Gable, 17, 11)]),
    ("night-shift", &[
        Travel(34, 14),
        Go(Pip, 37, 20), Dream(Pip, 47, 22), Go(Pip, 57, 22), Switch(Pip, 64, 21), Switch(Pip, 66, 21),
    ]),
    ("the-poets-tomb", &[Travel(35, 17), Switch(Gable, 19, 12)]),
    ("the-sunken-stacks", &[
        Travel(72, 17),
        Dream(Pip, 70, 17), Go(Pip, 66, 11), Go(Pip, 66, 5), Switch(Pip, 72, 3), Switch(Pip, 74, 3),
        Travel(52, 17), Switch(Gable, 42, 8),
    ]),
    ("writers-block", &[Travel(36, 23), Switch(Gable, 32, 12)]),
    ("cart-blanche", &[
        Travel(5, 25),
        Carry(Gable, 13, 19), Dream(Pip, 14, 19), Go(Pip, 14, 13), Go(Pip, 14, 7), Switch(Pip, 4, 5), Switch(Pip, 2, 5),
    ]),
    ("silver-lining", &[
        Travel(29, 19),
        Go(Pip, 22, 30), Dream(Pip, 42, 30), Go(Pip, 52, 29), Go(Pip, 48, 26), Switch(Pip, 55, 25), Switch(Pip, 57, 25),
    ]),
    ("pause-for-reflection", &[Travel(70, 25), Go(Gable, 60, 20), Switch(Gable, 50, 5)]),
    ("lantern-rest", &[
        Travel(30, 25), RestUntil(Day),
        Talk(Pip, Child), Talk(Pip, Child),
        Talk(Pip, Elder), Talk(Pip, Elder), Talk(Pip, Elder), Talk(Pip, Elder),
        Go(Pip, 58, 25), Switch(Pip, 55, 29),
        Travel(30, 25), Go(Pip, 2, 25),
    ]),
    ("run-of-the-mill", &[
        Go(Pip, 41, 38), Dream(Pip, 36, 29),
        Go(Pip, 44, 23), Go(Pip, 30, 20), Go(Pip, 18, 16), Go(Pip, 13, 9), Switch(Pip, 4, 9), Switch(Pip, 2, 9),
        Go(Pip, 13, 9), Go(Pip, 26, 38), Talk(Pip, Fisher), Talk(Pip, Fisher),
        Swim(14, 44), Swim(7, 43), Switch(Pip, 4, 41),
    ]),
    ("well-wishers", &[Travel(31, 14), Go(Pip, 48, 14), Go(Pip, 51, 26), Switch(Pip, 61, 26)]),
    ("lantern-rest", &[Travel(30, 25), Meet(52, 18), Meet(76, 18)]),
    ("guild-by-association", &[
        Lantern(3, 34),
        Go(Pip, 28, 31), Go(Pip, 48, 28), Go(Pip, 58, 26), Switch(Pip, 57, 31), Go(Pip, 58, 26), Go(Pip, 53, 15),
        Talk(Pip, Stargazer), Talk(Pip, Stargazer), Talk(Pip, Stargazer),
        Talk(Pip, Stargazer), Talk(Pip, Stargazer), Talk(Pip, Stargazer),
    ]),
];
