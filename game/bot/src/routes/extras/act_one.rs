//! What the way through Dawnfield and the Drowned Grotto leaves behind.

use crate::routes::words::*;

#[rustfmt::skip]
pub const EXTRAS: &[Leg] = &[
];
