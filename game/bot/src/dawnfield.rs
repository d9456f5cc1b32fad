//! The way through Dawnfield.

use crate::intent::Intent::{Crawl, Fly, Lift, Open, SetDown, Wait, Walk};
use crate::route::Leg;

#[rustfmt::skip]
pub(crate) const ROUTE: &[Leg] = &[
    ("first-light", &[
        // She goes under the old pier, and he goes over it.
        [Walk(15.5), Fly(15.0, 12.5)],
        [Crawl(22.0), Fly(21.5, 13.0)],
        [Wait, Fly(23.0, 16.0)],
        [Walk(26.0), Walk(24.0)],
        // She hauls him through the sunbeam.
        [Lift, Wait],
        [Walk(44.0), Wait],
        [SetDown, Wait],
        // He flies her up the cliff.
        [Wait, Lift],
        [Wait, Fly(51.0, 13.0)],
        [Wait, Fly(56.0, 13.0)],
        [Wait, SetDown],
    ]),
    ("a-weighty-matter", &[
        [Walk(14.5), Walk(13.0)],
        // The statue holds the gate open while she picks its lock.
        [Lift, Wait],
        [Walk(19.2), Wait],
        [SetDown, Wait],
        [Walk(33.0), Wait],
        [Crawl(39.0), Wait],
        [Walk(39.5), Wait],
        [Open, Wait],
        [Crawl(33.0), Walk(31.0)],
        [Walk(45.0), Walk(43.5)],
        // Two chasms, with sunlight on the island between them.
        [Wait, Lift],
        [Wait, Fly(57.8, 13.5)],
        [Wait, Walk(58.0)],
        [Wait, SetDown],
        [Lift, Wait],
        [Walk(66.5), Wait],
        [SetDown, Wait],
        [Wait, Lift],
        [Wait, Fly(84.0, 12.5)],
        [Wait, SetDown],
    ]),
    ("where-the-star-fell", &[
        // She shuts out the sun, and he opens her gate from above.
        [Walk(10.0), Walk(12.5)],
        [Wait, Fly(12.5, 26.5)],
        [Wait, Fly(18.0, 26.8)],
        [Wait, Walk(27.0)],
        [Walk(45.0), Walk(36.0)],
        [Crawl(48.6), Wait],
        [Walk(49.0), Wait],
        [Open, Wait],
        [Crawl(50.6), Wait],
        [Crawl(48.2), Wait],
        [Crawl(50.6), Wait],
        [Crawl(44.5), Walk(43.6)],
        // Up from ledge to ledge.
        [Wait, Lift],
        [Wait, Fly(44.0, 23.0)],
        [Wait, Walk(47.5)],
        [Wait, Fly(43.0, 19.5)],
        [Wait, Walk(39.0)],
        [Wait, Fly(43.0, 16.0)],
        [Wait, Walk(46.5)],
        [Wait, Fly(46.0, 11.5)],
        [Wait, Walk(43.5)],
        [Wait, SetDown],
        // And into the sun.
        [Lift, Wait],
        [Walk(29.5), Wait],
    ]),
];
