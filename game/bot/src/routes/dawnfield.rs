//! The way through Dawnfield.

use super::words::*;

#[rustfmt::skip]
pub(super) const ROUTE: &[Leg] = &[
    ("first-light", &[
        Lantern(7, 16),
        // She goes under the old pier, and he goes over it.
        Meet(24, 17),
        // She hauls him through the sunbeam, and he flies her up the cliff.
        Put(Pip, 44, 17),
        Carry(Gable, 57, 13),
    ]),
    ("a-weighty-matter", &[
        Lantern(4, 13),
        Meet(11, 17),
        // The statue holds the gate open while she picks its lock.
        Put(Pip, 20, 15),
        Switch(Pip, 40, 17),
        Lantern(44, 15),
        // Two chasms, with sunlight on the island between them.
        Carry(Gable, 57, 15),
        Put(Pip, 68, 14),
        Carry(Gable, 84, 14),
    ]),
    ("where-the-star-fell", &[
        Lantern(3, 30),
        // She shuts out the sun, and he opens her gate from above.
        Go(Pip, 10, 34),
        Go(Gable, 27, 26),
        Go(Pip, 40, 32),
        Switch(Pip, 49, 29),
        Meet(44, 29),
        // Up from ledge to ledge.
        Carry(Gable, 47, 23),
        Carry(Gable, 39, 20),
        Carry(Gable, 46, 16),
        Carry(Gable, 43, 11),
        Lantern(43, 11),
        // And into the sun.
        Carry(Pip, 29, 7),
        Await(29, 7),
    ]),
];
