//! The socket that GGRS talks to. Only inputs and checksums get past it, in either direction.
//!
//! GGRS's own messages never reach the network. Its handshake is answered here, because the
//! snapshot has already proved the connection and five more round trips would hold the host up.
//! Its pings, acknowledgements and keep-alives are dropped, because our packets carry all three.
//! And since the messages that GGRS receives are built here, no peer can set the disconnect flags
//! or timestamps that make it panic.

use crate::protocol;
use ggrs::{Frame, NULL_FRAME, NonBlockingSocket};
use serde::{Deserialize, Serialize};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// The magic number that the partner seems to have. Epoch numbers do its real job.
const MAGIC: u16 = 1;

/// Inputs, as GGRS sends and takes them.
pub(super) struct Batch {
    pub start_frame: Frame,
    pub ack_frame: Frame,
    pub bytes: Vec<u8>,
}

#[derive(Default)]
pub(super) struct Mail {
    to_ggrs: Vec<ggrs::Message>,
    /// The newest batch repeats all that is unacknowledged, so it replaces any older one.
    pub inputs_to_send: Option<Batch>,
    pub checksum_to_send: Option<(Frame, u64)>,
}

impl Mail {
    pub fn deliver_inputs(&mut self, Batch { start_frame, ack_frame, bytes }: Batch) {
        let statuses = vec![(false, NULL_FRAME); 2];
        self.deliver(Body::Input { statuses, disconnect: false, start_frame, ack_frame, bytes });
    }

    pub fn deliver_checksum(&mut self, frame: Frame, checksum: u64) {
        self.deliver(Body::ChecksumReport { checksum: checksum.into(), frame });
    }

    fn deliver(&mut self, body: Body) {
        self.to_ggrs.extend(protocol::decode::<ggrs::Message>(&protocol::encode(&(MAGIC, body))));
    }
}

/// Shared between a session, which owns its socket, and the epoch that owns the session.
#[derive(Clone, Default)]
pub(super) struct Adapter(Arc<Mutex<Mail>>);

impl Adapter {
    pub fn mail(&self) -> MutexGuard<'_, Mail> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl NonBlockingSocket<()> for Adapter {
    fn send_to(&mut self, message: &ggrs::Message, (): &()) {
        let Some((_magic, body)) = protocol::decode::<(u16, Body)>(&protocol::encode(message))
        else {
            return;
        };
        let mut mail = self.mail();
        match body {
            Body::SyncRequest(nonce) => mail.deliver(Body::SyncReply(nonce)),
            Body::Input { start_frame, ack_frame, bytes, .. } => {
                mail.inputs_to_send = Some(Batch { start_frame, ack_frame, bytes });
            }
            Body::ChecksumReport { checksum, frame } => {
                mail.checksum_to_send = Some((frame, checksum as u64))
            }
            _ => {}
        }
    }

    fn receive_all_messages(&mut self) -> Vec<((), ggrs::Message)> {
        self.mail().to_ggrs.drain(..).map(|message| ((), message)).collect()
    }
}

/// The shape of a [`ggrs::Message`]'s body. Its fields are private, but serde sees through that.
#[derive(Serialize, Deserialize)]
enum Body {
    SyncRequest(u32),
    SyncReply(u32),
    Input {
        statuses: Vec<(bool, Frame)>,
        disconnect: bool,
        start_frame: Frame,
        ack_frame: Frame,
        bytes: Vec<u8>,
    },
    InputAck(Frame),
    QualityReport {
        advantage: i16,
        ping: u128,
    },
    QualityReply(u128),
    ChecksumReport {
        checksum: u128,
        frame: Frame,
    },
    KeepAlive,
}
