//! The way through the upper Old Mine.

use super::words::*;

#[rustfmt::skip]
pub(super) const ROUTE: &[Leg] = &[
];
