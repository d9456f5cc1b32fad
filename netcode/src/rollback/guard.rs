//! GGRS trusts its packets: a bad length or frame number makes it panic or allocate without bound.
//! The guard lets through only what an honest partner could have sent.

use super::{CHECK_INTERVAL, MAX_INPUT_DELAY, WINDOW};
use crate::protocol::Inputs;
use ggrs::{Frame, NULL_FRAME};

/// How far an honest partner's inputs can be ahead of the last one that they have of ours.
const MAX_LEAD: Frame = (WINDOW + MAX_INPUT_DELAY + 1) as Frame;
/// Both sides' leads, which is the most that can be unacknowledged. GGRS's queues hold 128.
const MAX_FRAMES_PER_PACKET: usize = 2 * MAX_LEAD as usize;
/// GGRS writes each input as a two-byte length and the four bytes themselves.
const ENCODED_INPUT_BYTES: usize = 6;

pub(super) struct Guard {
    /// The last frames that we have given an input for, and that have passed from the partner.
    pub sent: Frame,
    pub received: Frame,
    /// The last of our frames that the partner has.
    pub acknowledged: Frame,
    checked: Frame,
}

impl Guard {
    pub fn new() -> Self {
        Self { sent: NULL_FRAME, received: NULL_FRAME, acknowledged: NULL_FRAME, checked: 0 }
    }

    /// Whether the packet is sound and tells GGRS something new.
    pub fn admit_inputs(&mut self, packet: &Inputs) -> bool {
        let follows_on = (0..=self.received + 1).contains(&packet.start_frame);
        if !follows_on || !(NULL_FRAME..=self.sent).contains(&packet.ack_frame) {
            return false;
        }
        let Some(count) = count_inputs(&packet.bytes) else { return false };
        let last = packet.start_frame + count - 1;
        // GGRS keeps only this much to decode against, and silently drops what starts earlier.
        let decodable = packet.start_frame > self.received - 2 * WINDOW as Frame;
        let is_news = (last > self.received && decodable) || packet.ack_frame > self.acknowledged;
        if last > packet.ack_frame + MAX_LEAD || !is_news {
            return false;
        }
        if decodable {
            self.received = self.received.max(last);
        }
        self.acknowledged = self.acknowledged.max(packet.ack_frame);
        true
    }

    /// Each checksum passes once, in order, and only for a frame that the partner can have played.
    pub fn admit_checksum(&mut self, frame: Frame) -> bool {
        let is_due =
            frame > self.checked && frame <= self.sent && frame % CHECK_INTERVAL as Frame == 0;
        if is_due {
            self.checked = frame;
        }
        is_due
    }
}

/// Walks GGRS's run-length coding within bounds, and counts the whole inputs in it.
fn count_inputs(mut coded: &[u8]) -> Option<Frame> {
    const MAX_BYTES: usize = MAX_FRAMES_PER_PACKET * ENCODED_INPUT_BYTES;
    let mut plain = Vec::new();
    while !coded.is_empty() {
        let (header, rest): (u16, _) = postcard::take_from_bytes(coded).ok()?;
        let is_run = header & 1 == 1;
        let length = usize::from(if is_run { header >> 2 } else { header >> 1 });
        if plain.len() + length > MAX_BYTES {
            return None;
        }
        if is_run {
            plain.resize(plain.len() + length, if header & 2 == 2 { 0xFF } else { 0 });
            coded = rest;
        } else {
            let (literal, rest) = rest.split_at_checked(length)?;
            plain.extend(literal);
            coded = rest;
        }
    }
    let (inputs, leftover) = plain.as_chunks::<ENCODED_INPUT_BYTES>();
    let is_whole = leftover.is_empty() && inputs.iter().all(|input| input[..2] == [4, 0]);
    (is_whole && !inputs.is_empty()).then_some(inputs.len() as Frame)
}
