//! The way through the upper Drowned Grotto.

use super::words::*;

#[rustfmt::skip]
pub(super) const ROUTE: &[Leg] = &[];
