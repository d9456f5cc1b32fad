//! What the way through Dawnfield and the Drowned Grotto leaves behind.

use crate::routes::words::*;

#[rustfmt::skip]
pub const EXTRAS: &[Leg] = &[
    ("a-weighty-matter", &[
        Travel(44, 15), RestUntil(Night),
        Go(Pip, 55, 20), Mine(57, 19), Mine(57, 18), Mine(58, 19), Switch(Pip, 63, 19),
        Go(Gable, 68, 14), Light(73, 18), Go(Pip, 55, 20), Carry(Gable, 64, 14), Meet(77, 20), Switch(Pip, 86, 19),
    ]),
    ("eye-contact", &[
        Travel(4, 11),
        Meet(23, 11), Meet(33, 11), Carry(Gable, 32, 5), Light(34, 5), Switch(Pip, 41, 5),
    ]),
    ("out-of-her-depth", &[
        Travel(69, 11),
        Go(Pip, 53, 9), Swim(52, 24), Mine(54, 24), Mine(55, 24), Switch(Pip, 61, 26),
        Swim(60, 21), Go(Pip, 58, 18), Build(57, 18), Switch(Pip, 68, 18),
    ]),
    ("the-doldrums", &[
        Travel(50, 15),
        Light(49, 7), Meet(47, 15), Blow(48, 7), Switch(Pip, 52, 7),
    ]),
];
