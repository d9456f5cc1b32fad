//! The way up the mountain, from the Mine's lift to the Observatory's door.

use super::words::*;

#[rustfmt::skip]
pub(super) const ROUTE: &[Leg] = &[
    ("paperweight", &[
        Lantern(11, 27),
        Mine(15, 27), Mine(16, 27), Meet(24, 26),
        Carry(Pip, 31, 21), Carry(Pip, 41, 19), Put(Pip, 50, 19),
        Go(Pip, 64, 19), Build(62, 19), Go(Gable, 60, 19),
        Fetch(62, 19), Go(Gable, 65, 19), Go(Pip, 71, 13), Go(Gable, 71, 13),
        Carry(Gable, 86, 13), Carry(Pip, 91, 13),
    ]),
    ("silver-lining", &[
        Carry(Pip, 3, 21), Lantern(3, 21),
        Put(Pip, 7, 21), Carry(Gable, 26, 19),
        Carry(Pip, 29, 19), Lantern(29, 19),
        Put(Pip, 33, 20), Fight(Pip, 38, 21), SkipIfDone(49, 10, 5),
        Drive((33, 7), (44, 7)), Put(Pip, 44, 19), Switch(Gable, 49, 10), Drive((33, 7), (36, 7)), Go(Gable, 45, 19),
        Put(Pip, 54, 19), Go(Pip, 56, 19), Go(Gable, 74, 19), Switch(Gable, 81, 15),
        Go(Pip, 73, 19), Meet(75, 19), Hover(77, 10), Hover(77, 1),
    ]),
    ("rain-check", &[
        Carry(Gable, 66, 29), Lantern(64, 29),
        Fight(Gable, 59, 19),
        SkipIfDone(46, 28, 3), Build(54, 29), Light(60, 28), AwaitBroken(46, 28),
        CallBlocks, Meet(43, 29), Go(Gable, 38, 26), Fight(Gable, 39, 15),
        Carry(Gable, 37, 20),
        SkipIfDone(6, 29, 9), Build(35, 20), Build(29, 26), Build(21, 25),
        Go(Gable, 44, 29), Light(42, 28), Await(18, 30), Mine(21, 25), Build(13, 23),
        Await(6, 29), Go(Gable, 26, 26),
        Meet(10, 23), Meet(1, 23),
    ]),
    ("a-flight-of-stairs", &[
        Lantern(38, 57),
        Meet(29, 57), Freeze(22, 55), Freeze(17, 52), Carry(Gable, 17, 51), Carry(Gable, 10, 46),
        Lantern(8, 46),
        Freeze(16, 43), Carry(Gable, 16, 42), Ring(21, 37), Put(Gable, 22, 36),
        Ring(21, 37), Freeze(28, 32), Ring(21, 37), Carry(Gable, 28, 31), Carry(Gable, 34, 25),
        Lantern(35, 25),
        Mine(39, 26), Mine(40, 26), Mine(41, 26), Carry(Gable, 43, 10), Meet(46, 10),
    ]),
    ("throwing-shade", &[
        Carry(Pip, 5, 13), Lantern(5, 13),
        Carry(Pip, 17, 21), Put(Pip, 13, 28),
        Light(13, 24), Switch(Pip, 10, 28), Switch(Pip, 4, 28),
        Meet(14, 28), Shade(true), Carry(Gable, 23, 22), Carry(Gable, 35, 16), Shade(false),
        Lantern(36, 16), Shade(false),
        Put(Pip, 47, 16), Go(Pip, 43, 10), Go(Pip, 45, 5),
        Shade(true), Go(Gable, 47, 29), Shade(false), Fight(Gable, 51, 26), Light(41, 27), Go(Gable, 44, 28),
        Shade(true), Go(Gable, 45, 16), Shade(false),
        Go(Pip, 43, 10), Carry(Pip, 60, 16), Lantern(60, 16),
        Shade(true), Carry(Gable, 80, 15), Shade(false), Carry(Pip, 86, 15),
    ]),
    ("lighten-up", &[
        Lantern(4, 41),
        Carry(Pip, 12, 41), Shade(true), Carry(Gable, 20, 27), Shade(false),
        Carry(Pip, 31, 27), Carry(Pip, 42, 27),
        Lantern(42, 27), Shade(false),
        Carry(Pip, 53, 27), Shade(true), Carry(Pip, 59, 11), Light(57, 11), Shade(false),
        Switch(Pip, 59, 11), Carry(Pip, 64, 11), Meet(66, 11),
    ]),
];
