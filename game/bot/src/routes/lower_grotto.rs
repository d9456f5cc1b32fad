//! The way through the lower Drowned Grotto.

use super::words::*;

#[rustfmt::skip]
pub(super) const ROUTE: &[Leg] = &[];
