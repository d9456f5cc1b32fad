//! The way through the deep Old Mine.

use super::words::*;

#[rustfmt::skip]
pub(super) const ROUTE: &[Leg] = &[
];
