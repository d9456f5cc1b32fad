//! What the way through the deep Old Mine leaves behind.

use crate::routes::words::*;

#[rustfmt::skip]
pub const EXTRAS: &[Leg] = &[
    ("cart-blanche", &[Travel(5, 25), Light(12, 19), Carry(Gable, 14, 19), Switch(Pip, 6, 19)]),
    ("chain-letter", &[
        Travel(26, 29),
        Carry(Gable, 28, 24), Hover(26, 19), Blow(30, 15), Meet(35, 16), Fight(Pip, 44, 16),
        Bring((37, 16), (43, 8)), Go(Gable, 38, 16), Light(37, 16), AwaitBroken(44, 7),
        Meet(42, 16), Blow(42, 8), Switch(Pip, 50, 8),
    ]),
    ("tunnel-vision", &[
        Travel(8, 8),
        Meet(26, 8), Carry(Gable, 46, 8), Fight(Gable, 76, 10), Light(84, 8),
        Meet(66, 19), Meet(82, 20), Meet(92, 22), Switch(Pip, 100, 22),
    ]),
];
