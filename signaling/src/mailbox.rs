//! The messages that wait for one member.
//!
//! With a single queue, whoever floods it would delay everyone else's messages, and a full queue
//! could not tell a slow reader from a fast writer. So each sender has a lane. Lanes take turns,
//! and a full one makes only its own sender wait.

use crate::{Limits, lock};
use axum::extract::ws::Message;
use matchbox_protocol::{JsonPeerEvent, PeerId};
use prometheus::IntGauge;
use std::{collections::VecDeque, sync::Mutex};
use tokio::sync::Notify;
use wishfall_signaling_protocol::MAX_MESSAGE_BYTES;

/// A lane sends about this much in a turn, and may hold this much however full the server is.
const SHARE_BYTES: usize = MAX_MESSAGE_BYTES;
/// What keeping a message costs besides its content, so that tiny ones are bounded too.
const OVERHEAD_BYTES: usize = 64;

pub(crate) struct Mailbox {
    /// In the order of their turns, and none is empty. `None` once the member has gone.
    lanes: Mutex<Option<VecDeque<Lane>>>,
    filled: Notify,
    drained: Notify,
    max_lane_bytes: usize,
    max_total_bytes: i64,
    /// Of every mailbox on the server.
    total_bytes: IntGauge,
}

struct Lane {
    sender: PeerId,
    messages: VecDeque<Message>,
    bytes: usize,
    /// The first message is the news of the sender's arrival.
    is_unannounced: bool,
    has_departed: bool,
    total_bytes: IntGauge,
}

impl Mailbox {
    pub fn new(limits: &Limits, total_bytes: IntGauge) -> Self {
        Self {
            lanes: Mutex::new(Some(VecDeque::new())),
            filled: Notify::new(),
            drained: Notify::new(),
            max_lane_bytes: limits.queue_bytes as usize,
            max_total_bytes: limits.total_queue_bytes.into(),
            total_bytes,
        }
    }

    /// Waits until the sender's lane has room.
    pub async fn post(&self, sender: PeerId, message: Message) {
        loop {
            let drained = self.drained.notified();
            {
                let Some(lanes) = &mut *lock(&self.lanes) else { return };
                let lane = self.lane(lanes, sender);
                let has_room = lane.bytes + cost(&message) <= self.max_lane_bytes
                    && self.total_bytes.get() < self.max_total_bytes;
                if has_room || lane.bytes < SHARE_BYTES {
                    lane.push(message);
                    return self.filled.notify_one();
                }
            }
            drained.await;
        }
    }

    pub fn announce_arrival(&self, member: PeerId) {
        let Some(lanes) = &mut *lock(&self.lanes) else { return };
        let lane = self.lane(lanes, member);
        lane.is_unannounced = true;
        lane.push(Message::text(JsonPeerEvent::NewPeer(member).to_string()));
        self.filled.notify_one();
    }

    /// A member's last messages are still delivered. But nobody waits for a departed lane, so all
    /// of those share one limit: otherwise coming and going would fill the memory.
    pub fn announce_departure(&self, member: PeerId) {
        let Some(lanes) = &mut *lock(&self.lanes) else { return };
        let left_behind: usize =
            lanes.iter().filter(|lane| lane.has_departed).map(|lane| lane.bytes).sum();
        let lane = self.lane(lanes, member);
        if left_behind > 0 && left_behind + lane.bytes > self.max_lane_bytes {
            let was_never_heard_of = lane.is_unannounced;
            lanes.retain(|lane| lane.sender != member);
            if was_never_heard_of {
                return;
            }
        }
        let lane = self.lane(lanes, member);
        lane.has_departed = true;
        lane.push(Message::text(JsonPeerEvent::PeerLeft(member).to_string()));
        self.filled.notify_one();
    }

    /// Waits for messages, and takes the next lane's share. Nothing is lost if it is cancelled.
    pub async fn collect(&self) -> Vec<Message> {
        loop {
            if let Some(lanes) = &mut *lock(&self.lanes)
                && let Some(mut lane) = lanes.pop_front()
            {
                let share = lane.take_share();
                lanes.extend(Some(lane).filter(|lane| !lane.messages.is_empty()));
                self.drained.notify_waiters();
                return share;
            }
            self.filled.notified().await;
        }
    }

    pub fn is_empty(&self) -> bool {
        lock(&self.lanes).as_ref().is_none_or(VecDeque::is_empty)
    }

    /// Discards everything, and lets waiting senders go on.
    pub fn close(&self) {
        *lock(&self.lanes) = None;
        self.drained.notify_waiters();
    }

    fn lane<'a>(&self, lanes: &'a mut VecDeque<Lane>, sender: PeerId) -> &'a mut Lane {
        let index = lanes.iter().position(|lane| lane.sender == sender).unwrap_or(lanes.len());
        if index == lanes.len() {
            lanes.push_back(Lane {
                sender,
                messages: VecDeque::new(),
                bytes: 0,
                is_unannounced: false,
                has_departed: false,
                total_bytes: self.total_bytes.clone(),
            });
        }
        &mut lanes[index]
    }
}

impl Lane {
    fn push(&mut self, message: Message) {
        self.bytes += cost(&message);
        self.total_bytes.add(cost(&message) as i64);
        self.messages.push_back(message);
    }

    fn take_share(&mut self) -> Vec<Message> {
        let (mut share, mut taken) = (Vec::new(), 0);
        while taken < SHARE_BYTES
            && let Some(message) = self.messages.pop_front()
        {
            taken += cost(&message);
            share.push(message);
        }
        self.bytes -= taken;
        self.total_bytes.sub(taken as i64);
        self.is_unannounced = false;
        share
    }
}

impl Drop for Lane {
    fn drop(&mut self) {
        self.total_bytes.sub(self.bytes as i64);
    }
}

pub(crate) fn content_bytes(message: &Message) -> usize {
    match message {
        Message::Text(text) => text.len(),
        Message::Binary(bytes) | Message::Ping(bytes) | Message::Pong(bytes) => bytes.len(),
        Message::Close(_) => 0,
    }
}

fn cost(message: &Message) -> usize {
    content_bytes(message) + OVERHEAD_BYTES
}

#[cfg(test)]
mod tests {
    use super::*;
    use futures::FutureExt;

    const FLOODER: PeerId = PeerId(uuid::Uuid::from_u128(1));
    const PARTNER: PeerId = PeerId(uuid::Uuid::from_u128(2));

    fn mailbox(queue_bytes: u32, total_queue_bytes: u32) -> Mailbox {
        let limits = Limits { queue_bytes, total_queue_bytes, ..Limits::DEFAULT };
        Mailbox::new(&limits, IntGauge::new("queued", "bytes").unwrap())
    }

    /// Returns how many large messages fit before the sender has to wait.
    fn flood(mailbox: &Mailbox, sender: PeerId) -> usize {
        let post = || mailbox.post(sender, Message::binary(vec![0; SHARE_BYTES])).now_or_never();
        std::iter::from_fn(post).take(100).count()
    }

    #[test]
    fn a_flood_holds_up_only_its_sender_whichever_limit_it_meets() {
        for (mailbox, fitting) in [(mailbox(100_000, u32::MAX), 6), (mailbox(u32::MAX, 40_000), 3)]
        {
            assert_eq!(flood(&mailbox, FLOODER), fitting);
            for _ in 0..50 {
                mailbox.post(PARTNER, Message::text("input")).now_or_never().unwrap();
            }
            let turns = [(); 2].map(|()| mailbox.collect().now_or_never().unwrap().len());
            assert_eq!(turns, [1, 50]);
            assert_eq!(flood(&mailbox, FLOODER), 1);
            mailbox.close();
            assert_eq!(mailbox.total_bytes.get(), 0);
        }
    }

    #[test]
    fn coming_and_going_cannot_fill_the_memory() {
        let mailbox = mailbox(100_000, u32::MAX);
        for member in (0..1000).map(|id| PeerId(uuid::Uuid::from_u128(id))) {
            mailbox.announce_arrival(member);
            flood(&mailbox, member);
            mailbox.announce_departure(member);
        }
        let delivered = std::iter::from_fn(|| mailbox.collect().now_or_never()).flatten();
        assert_eq!(delivered.count(), 1 + 6 + 1, "all from the first, and nothing from the rest");
    }
}
