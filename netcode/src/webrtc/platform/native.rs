//! Tasks run on smol's thread, which matchbox needs anyway.

use async_tungstenite::tungstenite::{Error, Message, protocol::WebSocketConfig};
use futures::{Sink, SinkExt, Stream, StreamExt, future::ready};

const MAX_MESSAGE_BYTES: usize = 64 * 1024;

/// smol catches a task's panic, so one inside matchbox ends only that connection.
pub fn spawn<T: Send + 'static>(task: impl Future<Output = T> + Send + 'static) {
    smol::spawn(task).detach();
}

pub fn abandon_handshake<T>(line: T) {
    drop(line);
}

pub async fn connect(
    url: &str,
) -> Option<(impl Sink<String> + use<>, impl Stream<Item = String> + use<>)> {
    let config = WebSocketConfig::default().max_message_size(Some(MAX_MESSAGE_BYTES));
    let (socket, _) =
        async_tungstenite::smol::connect_async_with_config(url, Some(config)).await.ok()?;
    let (sink, stream) = StreamExt::split(socket);
    let sink = sink.with(|text: String| ready(Ok::<_, Error>(Message::text(text))));
    let texts = stream.take_while(|message| ready(message.is_ok())).filter_map(|message| {
        ready(if let Ok(Message::Text(text)) = message { Some(text.to_string()) } else { None })
    });
    Some((sink, texts))
}
