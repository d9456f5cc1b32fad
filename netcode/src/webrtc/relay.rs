//! One call's use of the server's relay, for when WebRTC cannot connect.
//!
//! A websocket delivers in order or closes, so nothing here is ever sent twice.

use crate::Channel;
use crate::protocol::MAX_PACKET_BYTES;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use wishfall_signaling_protocol::Relayed;

/// Leaves room for the call's number and the frame's own header.
const MAX_PIECE_BYTES: usize = Relayed::MAX_PAYLOAD_BYTES - 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Frame {
    /// "WebRTC is taking too long; let us begin here."
    Ring,
    Accept,
    Unreliable(Vec<u8>),
    /// A reliable packet, or the end of one.
    Reliable(Vec<u8>),
    /// The start of a reliable packet that is too large for one message.
    Piece(Vec<u8>),
    /// "All that I send from now on goes by WebRTC."
    Moved,
    HangUp,
}

#[derive(Default)]
pub(super) struct Relay {
    /// One end has rung, so packets may be on their way here.
    pub is_involved: bool,
    /// Both ends know of the call.
    pub is_agreed: bool,
    pub we_moved: bool,
    pub they_moved: bool,
    /// Nothing more will come this way.
    pub is_lost: bool,
    pub outbox: VecDeque<Frame>,
    pub inbox: VecDeque<(Channel, Vec<u8>)>,
    pieces: Vec<u8>,
}

impl Relay {
    pub fn ring(&mut self) {
        self.is_involved = true;
        self.outbox.push_back(Frame::Ring);
    }

    pub fn hear(&mut self, frame: Frame) {
        match frame {
            _ if self.is_lost || self.they_moved => {}
            Frame::Ring if !self.is_involved => {
                (self.is_involved, self.is_agreed) = (true, true);
                self.outbox.push_back(if self.we_moved { Frame::Moved } else { Frame::Accept });
            }
            _ if !self.is_involved => {}
            Frame::Ring => {}
            Frame::Accept => self.is_agreed = true,
            Frame::Unreliable(packet) => self.inbox.push_back((Channel::Unreliable, packet)),
            Frame::Piece(piece) | Frame::Reliable(piece)
                if self.pieces.len() + piece.len() > MAX_PACKET_BYTES =>
            {
                self.is_lost = true;
            }
            Frame::Piece(piece) => self.pieces.extend(piece),
            Frame::Reliable(end) => {
                self.pieces.extend(end);
                self.inbox.push_back((Channel::Reliable, std::mem::take(&mut self.pieces)));
            }
            Frame::Moved => self.they_moved = true,
            Frame::HangUp => self.is_lost = true,
        }
    }

    pub fn send(&mut self, channel: Channel, mut packet: Vec<u8>) {
        while channel == Channel::Reliable && packet.len() > MAX_PIECE_BYTES {
            self.outbox.push_back(Frame::Piece(packet.drain(..MAX_PIECE_BYTES).collect()));
        }
        self.outbox.push_back(match channel {
            Channel::Reliable => Frame::Reliable(packet),
            Channel::Unreliable => Frame::Unreliable(packet),
        });
    }

    pub fn move_to_webrtc(&mut self) {
        if !std::mem::replace(&mut self.we_moved, true) && self.is_involved {
            self.outbox.push_back(Frame::Moved);
        }
    }

    /// Whether reliable packets may still come this way. Later ones must not overtake them.
    pub fn may_deliver_more(&self) -> bool {
        self.is_involved && !self.they_moved
    }

    pub fn is_needed(&self) -> bool {
        self.is_involved && !(self.we_moved && self.they_moved)
    }
}
