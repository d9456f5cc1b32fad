//! Tasks run on smol's thread, which matchbox needs anyway.

use super::{Closed, Message};
use async_tungstenite::smol::client_async_tls_with_config;
use async_tungstenite::tungstenite::{self, Error, protocol::WebSocketConfig};
use futures::{Sink, SinkExt, Stream, StreamExt, future::ready};
use std::io::ErrorKind;
use url::{Position, Url};

const MAX_MESSAGE_BYTES: usize = 64 * 1024;

pub fn spawn<T: Send + 'static>(task: impl Future<Output = T> + Send + 'static) {
    smol::spawn(task).detach();
}

/// smol catches a task's panic, so one inside matchbox ends only that connection.
pub fn spawn_connection<T: Send + 'static>(task: impl Future<Output = T> + Send + 'static) -> bool {
    spawn(task);
    true
}

pub async fn connect(
    url: &str,
) -> Result<(impl Sink<Message> + use<>, impl Stream<Item = Message> + use<>), Closed> {
    let tcp = dial(url).await.ok_or(Closed::Unreachable)?;
    let config = WebSocketConfig::default().max_message_size(Some(MAX_MESSAGE_BYTES));
    let (socket, _) = client_async_tls_with_config(url, tcp, Some(config)).await.map_err(
        |error| match error {
            Error::Io(error) if error.kind() == ErrorKind::InvalidData => Closed::Insecure,
            _ => Closed::Unreachable,
        },
    )?;
    let (sink, stream) = StreamExt::split(socket);
    let sink = sink.with(|message| {
        ready(Ok::<_, Error>(match message {
            Message::Text(text) => tungstenite::Message::text(text),
            Message::Binary(bytes) => tungstenite::Message::binary(bytes),
        }))
    });
    let stream = stream.take_while(|message| ready(message.is_ok())).filter_map(|message| {
        ready(match message {
            Ok(tungstenite::Message::Text(text)) => Some(Message::Text(text.to_string())),
            Ok(tungstenite::Message::Binary(bytes)) => Some(Message::Binary(bytes.into())),
            _ => None,
        })
    });
    Ok((sink, stream))
}

async fn dial(url: &str) -> Option<smol::net::TcpStream> {
    let url = Url::parse(url).ok()?;
    let host = &url[Position::BeforeHost..Position::AfterHost];
    let address = format!("{host}:{}", url.port_or_known_default()?);
    let tcp = smol::net::TcpStream::connect(address).await.ok()?;
    // Relayed inputs are tiny, and must not wait to be sent together.
    tcp.set_nodelay(true).ok()?;
    Some(tcp)
}
