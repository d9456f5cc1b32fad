//! The way through the lower Drowned Grotto.

use super::words::*;

#[rustfmt::skip]
pub(super) const ROUTE: &[Leg] = &[
    ("the-doldrums", &[
        Lantern(50, 15),
        Fight(Gable, 33, 11), Fight(Gable, 31, 8),
        Meet(45, 15), Hover(37, 9), Go(Pip, 37, 8), Break(39, 7), Switch(Pip, 44, 7),
        Go(Gable, 45, 15),
        Swim(39, 19), Fight(Pip, 36, 25), Fight(Pip, 29, 22),
        Go(Gable, 32, 17), Tow(29, 28), Break(27, 27), Shoot(19, 27),
        Tow(41, 25), Tow(47, 23),
        Meet(52, 24), Meet(52, 30),
    ]),
    ("second-wind", &[
        Meet(60, 10), Lantern(48, 18),
        Break(57, 19), Switch(Pip, 60, 23), Switch(Gable, 49, 9),
        Switch(Gable, 45, 18), Go(Pip, 48, 18), Meet(40, 18),
        Drive((33, 16), (29, 29)), Go(Pip, 37, 24), Go(Pip, 27, 29), Push(Pip, (33, 16), (33, 29)),
        Go(Pip, 37, 29), Go(Gable, 41, 29), Await(24, 28),
        Lantern(18, 29),
        Fight(Gable, 10, 14), Meet(11, 28), Blow(11, 23), Blow(6, 20), Blow(7, 8),
        Meet(19, 8), Break(24, 7), Switch(Pip, 28, 8),
        Meet(22, 2),
    ]),
    ("the-doldrums", &[
        Meet(14, 27), Switch(Pip, 10, 25), Meet(14, 18),
        Meet(16, 15), Hover(22, 9), Blow(22, 3), Switch(Pip, 17, 3), Go(Pip, 24, 17),
        Meet(11, 15), Switch(Gable, 9, 15), Meet(1, 15),
    ]),
    ("plain-sailing", &[
        Lantern(86, 13),
        Switch(Gable, 70, 9), Go(Gable, 78, 14),
        Swim(77, 23), Break(76, 25), Switch(Pip, 79, 28),
        Swim(71, 22), Swim(66, 22), Fight(Pip, 61, 22), Fight(Pip, 61, 26), Switch(Pip, 58, 26),
        Drive((78, 14), (69, 14)), Drive((78, 14), (61, 14)), Drive((78, 14), (52, 14)),
        Fight(Gable, 49, 9), Fight(Gable, 47, 7), Switch(Gable, 42, 8),
        Swim(53, 22), Fight(Pip, 47, 22), Break(44, 22), Switch(Pip, 40, 24), Break(37, 21),
        Go(Gable, 52, 14), Drive((78, 14), (44, 14)), Drive((78, 14), (35, 14)),
        Swim(34, 18), Go(Pip, 35, 14),
        Drive((78, 14), (26, 14)), Drive((78, 14), (18, 14)), Drive((78, 14), (10, 14)),
        Lantern(4, 13),
    ]),
    ("return-to-sender", &[
        Lantern(34, 11),
        Go(Gable, 19, 12), Repel(12, 4), Meet(6, 14), Meet(5, 24),
        Swim(15, 28), Fight(Pip, 24, 30), Break(13, 28), Switch(Pip, 6, 30),
        Swim(15, 27), Go(Gable, 13, 26), Go(Pip, 20, 24), Repel(18, 14), Repel(22, 14),
        Meet(31, 24), Meet(36, 30),
        Lantern(33, 39),
        Fight(Gable, 26, 41), Fight(Gable, 16, 41), Meet(11, 39), Meet(7, 42),
    ]),
    ("the-drowned-belfry", &[
        Meet(33, 11), Lantern(26, 21), RestUntil(Day),
        Fight(Gable, 18, 15), SkipIfDone(14, 6, 7), Fight(Gable, 9, 16),
        Meet(23, 21), Blow(18, 11), Break(7, 11), Switch(Pip, 2, 11),
        Go(Gable, 17, 23), Break(14, 6), Go(Gable, 13, 39),
        Swim(13, 36), Swim(7, 36), Swim(6, 33), Fight(Pip, 4, 32), Swim(2, 33), Break(2, 35),
        Switch(Pip, 3, 38),
        Swim(3, 32), Swim(7, 36), Swim(13, 36),
        Tow(20, 38), Tow(27, 38), Break(29, 38), Tow(40, 37), Tow(41, 31), Go(Gable, 40, 27),
        Fight(Pip, 47, 36), Fight(Pip, 50, 34), Swim(48, 31), FightAll(Pip),
        Swim(44, 37), Go(Gable, 41, 31), Tow(44, 37), Tow(52, 31),
        Lantern(67, 29),
    ]),
    ("old-lamplight", &[Meet(5, 13), Boss, Meet(42, 13)]),
    ("room-for-two", &[
        Meet(2, 13), Go(Pip, 16, 17), Switch(Pip, 22, 17), Switch(Pip, 14, 11),
        Go(Gable, 20, 17), Carry(Pip, 34, 18),
        Lantern(38, 20),
        // Up the shaft to open the short way back, and down again to the rubble.
        Blow(38, 14), Blow(38, 8), Go(Pip, 37, -1), Switch(Pip, 33, -2), Go(Pip, 38, 8), Go(Pip, 39, 14),
        Meet(41, 20),
    ]),
];
