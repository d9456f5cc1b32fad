//! Makes any link as bad as the [`Conditions`] say, in both directions. The simulator and a real
//! game use this same code.

use super::{Channel, Conditions, Link, LinkCommand, LinkEvent};
use crate::Time;
use std::{collections::BTreeMap, time::Duration};

const MEAN_TIME_BETWEEN_BURSTS: Duration = Duration::from_secs(5);
const MAX_REORDERING: Duration = Duration::from_millis(50);
/// How long past a round trip it takes to notice that a reliable packet was lost.
const RETRANSMISSION: Duration = Duration::from_millis(100);
const FRAGMENT_BYTES: usize = 1200;

pub struct Impaired<L> {
    pub inner: L,
    pub conditions: Conditions,
    outgoing: Pipe<LinkCommand>,
    incoming: Pipe<LinkEvent>,
}

impl<L> Impaired<L> {
    pub fn new(inner: L, conditions: Conditions, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        Self { inner, conditions, outgoing: Pipe::new(random.fork()), incoming: Pipe::new(random) }
    }
}

impl<L: Link> Impaired<L> {
    fn send_due(&mut self, now: Time) {
        while let Some(command) = self.outgoing.take_due(now) {
            self.inner.execute(now, command);
        }
    }
}

impl<L: Link> Link for Impaired<L> {
    fn poll(&mut self, now: Time) -> Option<LinkEvent> {
        self.send_due(now);
        while let Some(event) = self.inner.poll(now) {
            let (channel, bytes) = match &event {
                LinkEvent::Packet(_, channel, packet) => (*channel, packet.len()),
                _ => (Channel::Reliable, 0),
            };
            self.incoming.put(now, &self.conditions, channel, bytes, event);
        }
        self.incoming.take_due(now)
    }

    fn execute(&mut self, now: Time, command: LinkCommand) {
        let (channel, bytes) = match &command {
            LinkCommand::Send(_, channel, packet) => (*channel, packet.len()),
            // It is repeated for as long as it is wanted.
            LinkCommand::Dial { .. } => (Channel::Unreliable, 0),
            _ => (Channel::Reliable, 0),
        };
        self.outgoing.put(now, &self.conditions, channel, bytes, command);
        self.send_due(now);
    }
}

/// One direction.
struct Pipe<T> {
    random: fastrand::Rng,
    /// By time of arrival, then order of sending.
    in_flight: BTreeMap<(Time, u64), T>,
    sent: u64,
    last_reliable_arrival: Time,
    next_burst: Time,
}

impl<T: Clone> Pipe<T> {
    fn new(mut random: fastrand::Rng) -> Self {
        let next_burst = MEAN_TIME_BETWEEN_BURSTS.mul_f64(2.0 * random.f64());
        Self {
            random,
            in_flight: BTreeMap::new(),
            sent: 0,
            last_reliable_arrival: Time::ZERO,
            next_burst,
        }
    }

    fn put(&mut self, now: Time, conditions: &Conditions, channel: Channel, bytes: usize, item: T) {
        while self.next_burst + conditions.burst <= now {
            self.next_burst +=
                conditions.burst + MEAN_TIME_BETWEEN_BURSTS.mul_f64(2.0 * self.random.f64());
        }
        if channel == Channel::Reliable {
            for _fragment in 0..=bytes / FRAGMENT_BYTES {
                let sent = self.first_try_that_arrives(now, conditions);
                self.last_reliable_arrival =
                    self.last_reliable_arrival.max(sent + self.delay(conditions));
            }
            return self.schedule(self.last_reliable_arrival, item);
        }
        if self.is_lost(now, conditions) {
            return;
        }
        if self.random.f64() < conditions.duplication {
            let arrival = now + self.delay(conditions);
            self.schedule(arrival, item.clone());
        }
        let held_back =
            if self.random.f64() < conditions.reordering { self.random.f64() } else { 0.0 };
        let arrival = now + self.delay(conditions) + MAX_REORDERING.mul_f64(held_back);
        self.schedule(arrival, item);
    }

    fn first_try_that_arrives(&mut self, mut time: Time, conditions: &Conditions) -> Time {
        // Bounded, so that total loss cannot loop for ever.
        for _ in 0..1000 {
            if !self.is_lost(time, conditions) {
                break;
            }
            time = conditions.blackout_at(time).map_or(time, |blackout| blackout.end);
            time += conditions.round_trip + RETRANSMISSION;
        }
        time
    }

    fn is_lost(&mut self, time: Time, conditions: &Conditions) -> bool {
        let in_burst = (self.next_burst..self.next_burst + conditions.burst).contains(&time);
        self.random.f64() < conditions.loss || in_burst || conditions.blackout_at(time).is_some()
    }

    fn delay(&mut self, conditions: &Conditions) -> Duration {
        let late = conditions.round_trip / 2 + conditions.jitter.mul_f64(2.0 * self.random.f64());
        late.saturating_sub(conditions.jitter)
    }

    fn schedule(&mut self, arrival: Time, item: T) {
        self.sent += 1;
        self.in_flight.insert((arrival, self.sent), item);
    }

    fn take_due(&mut self, now: Time) -> Option<T> {
        self.in_flight
            .first_entry()
            .filter(|first| first.key().0 <= now)
            .map(|first| first.remove())
    }
}
