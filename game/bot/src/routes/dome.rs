//! The way through the dome of the Observatory.

use super::words::*;

#[rustfmt::skip]
pub(super) const ROUTE: &[Leg] = &[
];
