//! The way through the slopes of the Observatory.

use super::words::*;

#[rustfmt::skip]
pub(super) const ROUTE: &[Leg] = &[
];
