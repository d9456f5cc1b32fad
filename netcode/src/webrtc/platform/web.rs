//! Tasks run on the page's event loop, so they go on in a hidden tab.

use super::{Closed, Message};
use futures::{Sink, SinkExt, Stream, StreamExt, future::poll_fn, future::ready};
use std::pin::pin;
use wasm_bindgen::prelude::wasm_bindgen;
use ws_stream_wasm::{WsErr, WsMessage, WsMeta};

#[wasm_bindgen(module = "/src/webrtc/platform/connection.js")]
extern "C" {
    type Connection;
    #[wasm_bindgen(js_name = hasWebRtc)]
    fn has_webrtc() -> bool;
    #[wasm_bindgen(js_name = takeNewest)]
    fn take_newest() -> Option<Connection>;
    #[wasm_bindgen(method)]
    fn close(this: &Connection);
}

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(task);
}

/// matchbox never closes the connection that its task makes, and panics if that opens after the
/// task has ended. So we catch it as it is made, and close it. Returns false without WebRTC.
pub fn spawn_connection<T>(task: impl Future<Output = T> + 'static) -> bool {
    if !has_webrtc() {
        return false;
    }
    spawn(async move {
        let (mut task, mut connections) = (pin!(task), Vec::new());
        poll_fn(|context| {
            let progress = task.as_mut().poll(context);
            connections.extend(take_newest());
            progress
        })
        .await;
        connections.iter().for_each(Connection::close);
    });
    true
}

pub async fn connect(
    url: &str,
) -> Result<(impl Sink<Message> + use<>, impl Stream<Item = Message> + use<>), Closed> {
    let (_, socket) = WsMeta::connect(url, None).await.map_err(|error| match error {
        // All that is left for the constructor to refuse is `ws:` from an `https:` page.
        WsErr::Unknown(_) => Closed::Insecure,
        _ => Closed::Unreachable,
    })?;
    let (sink, stream) = socket.split();
    let sink = sink.with(|message| {
        ready(Ok::<_, WsErr>(match message {
            Message::Text(text) => WsMessage::Text(text),
            Message::Binary(bytes) => WsMessage::Binary(bytes),
        }))
    });
    let stream = stream.map(|message| match message {
        WsMessage::Text(text) => Message::Text(text),
        WsMessage::Binary(bytes) => Message::Binary(bytes),
    });
    Ok((sink, stream))
}
