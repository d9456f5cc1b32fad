//! What the way through the deep Old Mine leaves behind.

use crate::routes::words::*;

#[rustfmt::skip]
pub const EXTRAS: &[Leg] = &[
];
