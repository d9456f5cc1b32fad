//! The way through the last boss, to the last star.

use super::words::*;

#[rustfmt::skip]
pub(super) const ROUTE: &[Leg] = &[
];
