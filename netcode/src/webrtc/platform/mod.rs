//! What differs between a native program and a browser: how tasks run and websockets open.

#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod this;

pub(super) use this::{abandon_handshake, spawn};

use futures::channel::mpsc::{
    self, Receiver, Sender, TryRecvError, UnboundedReceiver, UnboundedSender,
};
use futures::future::{Either, select};
use futures::{Sink, SinkExt, Stream, StreamExt, channel::oneshot};
use std::pin::pin;

/// More than this, unread, and the server has to wait.
const MAX_UNREAD: usize = 256;

/// A websocket of text that never blocks. Dropping it closes it.
pub(super) struct WebSocket {
    outgoing: UnboundedSender<String>,
    incoming: Receiver<String>,
    /// Dropping it gives up on a server that has not answered yet.
    _wanted: oneshot::Sender<()>,
}

pub(super) struct Closed;

pub(super) fn open_websocket(url: String) -> WebSocket {
    let (outgoing, to_send) = mpsc::unbounded();
    let (received, incoming) = mpsc::channel(MAX_UNREAD);
    let (_wanted, given_up) = oneshot::channel();
    spawn(async move {
        if let Either::Left((Some((sink, stream)), _)) =
            select(pin!(this::connect(&url)), given_up).await
        {
            carry(sink, stream, to_send, received).await;
        }
    });
    WebSocket { outgoing, incoming, _wanted }
}

/// Moves text both ways until either end closes.
async fn carry(
    sink: impl Sink<String>,
    stream: impl Stream<Item = String>,
    to_send: UnboundedReceiver<String>,
    received: Sender<String>,
) {
    let sending = pin!(to_send.map(Ok).forward(sink.sink_map_err(drop)));
    let receiving = pin!(stream.map(Ok).forward(received));
    select(sending, receiving).await;
}

impl WebSocket {
    pub fn send(&self, text: String) {
        // If it has closed, the next receive says so.
        _ = self.outgoing.unbounded_send(text);
    }

    pub fn receive(&mut self) -> Result<Option<String>, Closed> {
        match self.incoming.try_recv() {
            Ok(text) => Ok(Some(text)),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Closed) => Err(Closed),
        }
    }
}
