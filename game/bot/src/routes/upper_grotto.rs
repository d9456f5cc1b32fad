//! The way through the upper Drowned Grotto.

use super::words::*;

#[rustfmt::skip]
pub(super) const ROUTE: &[Leg] = &[
    ("the-plunge", &[
        Meet(12, 23),
        Lantern(7, 22),
        Go(Gable, 20, 17), Break(25, 5), Fight(Gable, 31, 4), Switch(Gable, 33, 6),
        Fight(Gable, 31, 16),
        Go(Pip, 27, 23), Break(28, 24), Drill(32, 23), Fight(Pip, 36, 22), Switch(Pip, 38, 22),
        Drill(26, 23),
        Carry(Gable, 31, 16),
        Meet(38, 16),
    ]),
    ("rock-bottom", &[
        Lantern(4, 16), RestUntil(Day),
        // The statue sinks onto the plate, and the shutter frees him.
        Go(Gable, 12, 22), Switch(Pip, 22, 16), Go(Gable, 23, 16),
        Carry(Pip, 28, 27), Carry(Pip, 40, 17),
        Lantern(37, 16), RestUntil(Day),
        Switch(Pip, 35, 16),
        Go(Pip, 41, 14), Break(44, 9),
        Carry(Pip, 46, 27), Carry(Pip, 52, 27), Meet(56, 17),
        Switch(Pip, 59, 15),
        Meet(64, 11),
    ]),
    ("eye-contact", &[
        Lantern(4, 11),
        Fight(Gable, 20, 5), Meet(33, 11), Meet(38, 26),
        // Each hero's lane holds what opens the other's.
        Go(Gable, 34, 19), Fight(Gable, 25, 17),
        Go(Pip, 27, 26), Break(26, 26), Fight(Pip, 21, 23),
        Break(18, 19), Fight(Gable, 12, 16),
        Fight(Pip, 13, 26), Switch(Pip, 10, 26),
        Meet(3, 26),
        Lantern(5, 37),
        Fight(Gable, 20, 31), Fight(Gable, 29, 31),
        Switch(Pip, 17, 35), Switch(Pip, 26, 35),
        Meet(36, 37), Meet(36, 46),
    ]),
    ("out-of-her-depth", &[
        Lantern(69, 11),
        Fight(Gable, 62, 6), Fight(Pip, 62, 11), Switch(Pip, 56, 9),
        Fight(Gable, 29, 8), Break(33, 5), Fight(Gable, 30, 4),
        Go(Gable, 39, 11), Swim(46, 20), Swim(37, 19), Fight(Pip, 30, 19), Swim(28, 21),
        Switch(Gable, 28, 5), Swim(20, 16),
        Swim(22, 7), Switch(Pip, 23, 7),
        Swim(15, 20), Fight(Pip, 15, 24),
        Go(Gable, 18, 12),
        Swim(17, 13), Hover(15, 6), Break(13, 4), Swim(17, 13), Hover(15, 6), Drill(12, 4), Switch(Pip, 10, 4),
        Meet(16, 12),
        Tow(14, 23), Tow(7, 22), Tow(6, 12),
        Meet(1, 11),
    ]),
    ("the-sunken-stacks", &[
        Lantern(72, 17),
        // She swims him up to each hedge, and he cuts it from her arms.
        Tow(62, 22), Tow(59, 28), Break(58, 28), Tow(56, 28), Break(55, 28),
        Tow(47, 18),
        Lantern(52, 17),
        Go(Gable, 46, 12), Fight(Gable, 51, 8), Go(Gable, 49, 8), Fight(Gable, 44, 6),
        Break(48, 4), Switch(Gable, 52, 4), Go(Gable, 49, 8), Go(Gable, 46, 12), Go(Gable, 47, 18),
        Swim(50, 22), Fight(Pip, 46, 27), Swim(44, 31), Swim(52, 34),
        Break(55, 35), Switch(Pip, 62, 37),
        Swim(52, 35), Break(49, 35), Switch(Pip, 44, 36),
        Swim(52, 34), Swim(44, 31), Swim(46, 22),
        Tow(41, 28), Tow(32, 18),
        Lantern(37, 17),
        Switch(Pip, 26, 17), Go(Gable, 31, 18),
        Swim(32, 35), Switch(Pip, 25, 37), Swim(32, 35), Swim(32, 20),
        Tow(21, 28), Tow(15, 28), Break(14, 28), Tow(12, 28), Tow(8, 18), Go(Gable, 2, 14),
        // She goes back to prop the door, and up the flue to open the way to the first pool.
        Fight(Pip, 10, 24), Swim(16, 28), Switch(Pip, 20, 29), Swim(19, 12), Swim(19, 1),
    ]),
    ("the-plunge", &[
        Switch(Pip, 23, 38),
    ]),
    ("the-sunken-stacks", &[
        Swim(19, 12), Swim(16, 28), Swim(9, 19),
        Meet(2, 14),
    ]),
    ("cold-feet", &[
        Lantern(35, 42),
        Fight(Pip, 16, 46), Swim(10, 46), Switch(Pip, 3, 47), Swim(12, 45),
        Go(Gable, 15, 43), Switch(Gable, 3, 42),
        Hover(25, 37), Break(25, 33),
        Go(Pip, 25, 41), Go(Gable, 29, 26), Shoot(36, 26), Go(Pip, 22, 26),
        Lantern(6, 26),
        // A frozen jelly is a floor, from which he can lift her again.
        Carry(Gable, 9, 26), Freeze(14, 21), Hover(13, 15), Drill(10, 12),
        Carry(Gable, 33, 10),
    ]),
    ("the-plunge", &[
        Switch(Gable, 1, 22),
    ]),
    ("cold-feet", &[
        Carry(Gable, 31, 10), Carry(Gable, 9, 12), Break(5, 12), Meet(1, 12),
    ]),
    ("bait-and-switch", &[
        Lantern(45, 12),
        Hover(43, 7), Break(45, 5), Carry(Gable, 46, 5), Switch(Pip, 47, 5),
        Go(Gable, 38, 12), Go(Pip, 26, 9), Freeze(26, 12), Await(22, 6),
        Go(Pip, 39, 12), Carry(Gable, 35, 6), Meet(23, 6), Meet(14, 29),
        Lantern(8, 28),
        Fight(Gable, 36, 24), Break(31, 20),
        Fight(Pip, 20, 34), Swim(23, 41), Break(21, 41), Swim(16, 42),
        Switch(Gable, 28, 20), Go(Gable, 38, 19), Shoot(46, 19), Switch(Pip, 14, 42),
        Swim(23, 41), Swim(14, 30),
        Meet(1, 28), Meet(-2, 28),
    ]),
];
