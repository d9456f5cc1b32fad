//! What the way through the slopes of the Observatory leaves behind.

use crate::routes::words::*;

#[rustfmt::skip]
pub const EXTRAS: &[Leg] = &[
    ("paperweight", &[
        Travel(11, 27), Meet(24, 26),
        Carry(Pip, 31, 21), Put(Pip, 29, 23), Go(Pip, 17, 16), Break(16, 16), Switch(Pip, 11, 16),
        Go(Pip, 25, 19), Go(Pip, 30, 23), Carry(Pip, 41, 19), Carry(Pip, 47, 19),
        Shade(true), Carry(Gable, 49, 13), Carry(Gable, 52, 7), Light(54, 7), Shade(false),
        Switch(Pip, 62, 7),
    ]),
    ("silver-lining", &[
        Travel(3, 21), Go(Pip, 16, 29), Mine(28, 30), Mine(29, 30), Switch(Pip, 34, 30),
    ]),
    ("rain-check", &[
        Travel(64, 29), Meet(50, 29),
        Fetch(46, 31), Go(Gable, 38, 26), Go(Gable, 41, 15), Bring((46, 31), (42, 15)), Light(46, 31),
        Go(Gable, 36, 20), AwaitBroken(43, 14),
        Go(Pip, 38, 26), Carry(Gable, 37, 20), Carry(Gable, 41, 15), Switch(Pip, 46, 15),
    ]),
    ("a-flight-of-stairs", &[
        Travel(35, 25), Hover(22, 27), Hover(11, 25),
        Use(Pip, EchoEars, Still), Carry(Gable, 6, 32), Break(4, 32), Switch(Pip, 2, 32),
    ]),
    ("lighten-up", &[
        Travel(42, 27), Carry(Pip, 53, 27), Shade(true), Carry(Pip, 57, 11), Shade(false),
        Shade(true), Hover(44, 6), Hover(24, 6), Carry(Gable, 5, 9), Shade(false), Switch(Pip, 3, 9),
        // The summit stairs lead down to the head of the lift.
        Travel(42, 27), Carry(Pip, 53, 27), Shade(true), Carry(Pip, 59, 11), Shade(false),
        Carry(Pip, 64, 11), Enter(Pip, 65, 11),
    ]),
    ("paperweight", &[Switch(Pip, 4, 21), Meet(9, 27)]),
];
