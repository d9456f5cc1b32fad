//! What the way through the dome of the Observatory leaves behind.

use crate::routes::words::*;

#[rustfmt::skip]
pub const EXTRAS: &[Leg] = &[
];
