//! How fast a member may send. Nothing is dropped: we stop reading, and TCP slows the sender.

use crate::{Limits, mailbox::content_bytes};
use axum::extract::ws::Message;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter, clock::Clock};
use std::num::NonZeroU32;
use wishfall_signaling_protocol::MAX_MESSAGE_BYTES;

/// How many seconds' worth may come at once. At the default rate, that is the largest world.
const BURST_SECONDS: u32 = 4;

pub(crate) struct Pace {
    bytes: DefaultDirectRateLimiter,
    messages: DefaultDirectRateLimiter,
    signals: DefaultDirectRateLimiter,
}

impl Pace {
    pub fn new(limits: &Limits) -> Self {
        let paced = |rate: u32, largest: u32| {
            limiter(rate, rate.saturating_mul(BURST_SECONDS).max(largest))
        };
        Self {
            bytes: paced(limits.byte_rate, MAX_MESSAGE_BYTES as u32),
            messages: paced(limits.message_rate, 1),
            signals: paced(limits.signal_rate, 1),
        }
    }

    pub async fn wait_for(&self, message: &Message) {
        spend(&self.messages, 1).await;
        spend(&self.bytes, content_bytes(message) as u32).await;
        spend(&self.signals, matches!(message, Message::Text(_)).into()).await;
    }
}

pub(crate) fn limiter(per_second: u32, burst: u32) -> DefaultDirectRateLimiter {
    // The limiter counts in nanoseconds, so it knows no faster rate than this.
    let bounded = |count: u32| NonZeroU32::new(count.min(1_000_000_000)).unwrap_or(NonZeroU32::MIN);
    RateLimiter::direct(Quota::per_second(bounded(per_second)).allow_burst(bounded(burst)))
}

async fn spend(limiter: &DefaultDirectRateLimiter, amount: u32) {
    let Some(amount) = NonZeroU32::new(amount) else { return };
    while let Ok(Err(not_yet)) = limiter.check_n(amount) {
        tokio::time::sleep(not_yet.wait_time_from(limiter.clock().now())).await;
    }
}
