//! What the way through the upper Old Mine leaves behind.

use crate::routes::words::*;

#[rustfmt::skip]
pub const EXTRAS: &[Leg] = &[
];
