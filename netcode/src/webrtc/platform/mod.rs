//! What differs between a native program and a browser: how tasks run and websockets open.

#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod this;

pub(super) use this::spawn_connection;

use crate::Time;
use futures::channel::mpsc::{
    self, Receiver, Sender, TryRecvError, UnboundedReceiver, UnboundedSender,
};
use futures::future::{Either, select};
use futures::{Sink, SinkExt, Stream, StreamExt, channel::oneshot};
use std::pin::pin;

/// More than this, unread, and the server has to wait.
const MAX_UNREAD: usize = 256;
/// About a second of play.
const BACKED_UP: usize = 64;
/// With this many the server has stopped reading, and they would pile up for ever.
const MAX_UNSENT: usize = 4096;

pub(super) enum Message {
    Text(String),
    Binary(Vec<u8>),
}

#[derive(Clone, Copy)]
pub(super) enum Closed {
    Unreachable,
    /// A native program can tell that TLS failed, and a page that it may not use plain text.
    Insecure,
}

/// A websocket that never blocks. Dropping it closes it.
pub(super) struct WebSocket {
    outgoing: UnboundedSender<Message>,
    incoming: Receiver<Result<Message, Closed>>,
    /// When it was last asked for a message, and how often then.
    taken: (Time, usize),
    /// Dropping it gives up on a server that has not answered yet.
    _wanted: oneshot::Sender<()>,
}

pub(super) fn open_websocket(url: String) -> WebSocket {
    let (outgoing, to_send) = mpsc::unbounded();
    let (mut received, incoming) = mpsc::channel(MAX_UNREAD);
    let (_wanted, given_up) = oneshot::channel();
    this::spawn(async move {
        match select(pin!(this::connect(&url)), given_up).await {
            Either::Left((Ok((sink, stream)), _)) => carry(sink, stream, to_send, received).await,
            Either::Left((Err(closed), _)) => _ = received.try_send(Err(closed)),
            Either::Right(_) => {}
        }
    });
    WebSocket { outgoing, incoming, taken: (Time::ZERO, 0), _wanted }
}

/// Moves messages both ways until either end closes.
async fn carry(
    sink: impl Sink<Message>,
    stream: impl Stream<Item = Message>,
    to_send: UnboundedReceiver<Message>,
    received: Sender<Result<Message, Closed>>,
) {
    let sending = pin!(to_send.map(Ok).forward(sink.sink_map_err(drop)));
    let receiving = pin!(stream.map(|message| Ok(Ok(message))).forward(received));
    select(sending, receiving).await;
}

impl WebSocket {
    pub fn send(&self, message: Message) {
        // If it has closed, the next receive says so.
        _ = self.outgoing.unbounded_send(message);
    }

    pub fn is_backed_up(&self) -> bool {
        self.outgoing.len() > BACKED_UP
    }

    /// It gives only so many at any one time, so that a flood cannot keep the game from its ticks.
    pub fn receive(&mut self, now: Time) -> Result<Option<Message>, Closed> {
        if self.outgoing.len() > MAX_UNSENT {
            return Err(Closed::Unreachable);
        }
        let (at, count) = self.taken;
        self.taken = (now, if at == now { count + 1 } else { 0 });
        if self.taken.1 > MAX_UNREAD {
            return Ok(None);
        }
        match self.incoming.try_recv() {
            Ok(message) => message.map(Some),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Closed) => Err(Closed::Unreachable),
        }
    }
}
