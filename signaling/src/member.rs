//! One websocket, from entering a lobby to leaving it.

use crate::lobbies::{LOBBY_IS_FULL, Lobbies};
use axum::extract::ws::{Message, WebSocket};
use matchbox_protocol::{JsonPeerRequest, PeerId, PeerRequest};
use std::{sync::Arc, time::Duration};
use tokio::{sync::mpsc, time};

/// Browsers answer pings even in a throttled tab, and the traffic keeps proxies from timing out.
const PING_EVERY: Duration = Duration::from_secs(15);
const SILENCE_LIMIT: Duration = Duration::from_secs(45);
const SEND_WITHIN: Duration = Duration::from_secs(10);

pub(crate) async fn attend(mut socket: WebSocket, lobbies: Arc<Lobbies>, lobby: String) {
    // Browsers hide the status of a refused websocket, so the reason goes over an accepted one.
    let Some((id, messages)) = lobbies.enter(&lobby) else {
        send(&mut socket, Message::text(LOBBY_IS_FULL)).await;
        return;
    };
    converse(socket, messages, |receiver, data| lobbies.forward(&lobby, id, receiver, data)).await;
    lobbies.leave(&lobby, id);
}

async fn converse(
    mut socket: WebSocket,
    mut messages: mpsc::Receiver<String>,
    forward: impl Fn(PeerId, serde_json::Value),
) -> Option<()> {
    let mut heard_at = time::Instant::now();
    let mut pings = time::interval_at(heard_at + PING_EVERY, PING_EVERY);
    loop {
        tokio::select! {
            message = messages.recv() => send(&mut socket, Message::text(message?)).await?,
            received = socket.recv() => {
                heard_at = time::Instant::now();
                if let Message::Text(text) = received?.ok()?
                    && let Ok(PeerRequest::Signal { receiver, data }) = text.parse::<JsonPeerRequest>()
                {
                    forward(receiver, data);
                }
            }
            _ = pings.tick() => {
                if heard_at.elapsed() > SILENCE_LIMIT {
                    return None;
                }
                send(&mut socket, Message::Ping(Default::default())).await?;
            }
        }
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    time::timeout(SEND_WITHIN, socket.send(message)).await.ok()?.ok()
}
