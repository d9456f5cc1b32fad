//! Tasks run on the page's event loop, so they go on in a hidden tab.

use futures::{Sink, SinkExt, Stream, StreamExt, future::ready};
use ws_stream_wasm::{WsErr, WsMessage, WsMeta};

pub fn spawn<T>(task: impl Future<Output = T> + 'static) {
    wasm_bindgen_futures::spawn_local(async move { drop(task.await) });
}

/// matchbox never closes a browser's connection, and panics if one opens after its task has ended.
/// So the task of a handshake that we give up on is left to wait for ever.
pub fn abandon_handshake<T>(line: T) {
    std::mem::forget(line);
}

pub async fn connect(
    url: &str,
) -> Option<(impl Sink<String> + use<>, impl Stream<Item = String> + use<>)> {
    let (_, socket) = WsMeta::connect(url, None).await.ok()?;
    let (sink, stream) = socket.split();
    let sink = sink.with(|text| ready(Ok::<_, WsErr>(WsMessage::Text(text))));
    let texts = stream.filter_map(|message| {
        ready(if let WsMessage::Text(text) = message { Some(text) } else { None })
    });
    Some((sink, texts))
}
