//! Counts connections, in all and by address.

use crate::{Limits, lock, metrics::Metrics, source::Source};
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use wishfall_signaling_protocol::Refusal;

/// Telling someone of a limit takes a connection too. Beyond these many, we just hang up.
const SPARE: u32 = 128;
const SPARE_PER_ADDRESS: u32 = 16;

pub(crate) struct Admission {
    limits: Limits,
    /// Only addresses with a connection are here, so the limit on connections bounds it.
    by_source: Mutex<HashMap<Source, u32>>,
    metrics: Arc<Metrics>,
}

/// A place in the counts, given back when it is dropped.
pub(crate) struct Ticket {
    /// Set if the place is one of the spares.
    pub refusal: Option<Refusal>,
    source: Option<Source>,
    is_connection: bool,
    admission: Arc<Admission>,
}

impl Admission {
    pub fn new(limits: Limits, metrics: Arc<Metrics>) -> Self {
        Self { limits, by_source: Mutex::default(), metrics }
    }

    /// Counts a new connection. A proxy's has no source.
    pub fn connect(self: &Arc<Self>, source: Option<Source>) -> Option<Ticket> {
        self.metrics.connections.inc();
        let open = self.metrics.connections.get();
        let mut ticket =
            Ticket { refusal: None, source, is_connection: true, admission: self.clone() };
        let excess = source.map_or(0, |source| self.add(source));
        let total_excess = open - i64::from(self.limits.connections);
        if excess > 0 {
            ticket.refusal = Some(Refusal::TooManyConnections);
        } else if total_excess > 0 {
            ticket.refusal = Some(Refusal::ServerIsFull);
        }
        if excess > SPARE_PER_ADDRESS || total_excess > SPARE.into() {
            self.metrics.hang_ups.inc();
            return None;
        }
        Some(ticket)
    }

    /// Counts the client for whom a proxy makes a request.
    pub fn forward(self: &Arc<Self>, source: Source) -> Ticket {
        let refusal = (self.add(source) > 0).then_some(Refusal::TooManyConnections);
        Ticket { refusal, source: Some(source), is_connection: false, admission: self.clone() }
    }

    /// Returns by how many the source is now over its limit.
    fn add(&self, source: Source) -> u32 {
        let mut by_source = lock(&self.by_source);
        let count = by_source.entry(source).or_default();
        *count += 1;
        count.saturating_sub(self.limits.connections_per_address)
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        if self.is_connection {
            self.admission.metrics.connections.dec();
        }
        let mut by_source = lock(&self.admission.by_source);
        if let Some(source) = self.source
            && let Some(count) = by_source.get_mut(&source)
        {
            *count -= 1;
            if *count == 0 {
                by_source.remove(&source);
            }
        }
    }
}
