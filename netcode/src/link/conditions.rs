//! How bad a simulated connection is.

use crate::Time;
use std::{ops::Range, time::Duration};

/// The default is a perfect connection.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Conditions {
    pub round_trip: Duration,
    /// Each packet is early or late by up to this much, each way.
    pub jitter: Duration,
    /// Shares of all packets, from 0 to 1.
    pub loss: f64,
    pub duplication: f64,
    /// A reordered packet is held back by a few more ticks.
    pub reordering: f64,
    /// About every five seconds, everything is lost for this long.
    pub burst: Duration,
    /// Times at which nothing gets through.
    pub blackouts: Vec<Range<Time>>,
}

impl Conditions {
    pub(super) fn blackout_at(&self, time: Time) -> Option<&Range<Time>> {
        self.blackouts.iter().find(|blackout| blackout.contains(&time))
    }
}
