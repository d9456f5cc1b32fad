//! One websocket, from entering a lobby to leaving it.

use crate::mailbox::content_bytes;
use crate::{lobbies::Membership, pace::Pace, server::Shared, source::Source};
use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use futures::stream::{self, SplitSink, SplitStream};
use futures::{SinkExt, StreamExt};
use matchbox_protocol::{JsonPeerEvent, JsonPeerRequest, PeerId};
use std::time::Duration;
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep, timeout};
use wishfall_signaling_protocol::{MAX_MESSAGE_BYTES, Notice, Refusal, Relayed, Routes};

/// Browsers answer pings even in a throttled tab, and the traffic keeps proxies from timing out.
const PING_EVERY: Duration = Duration::from_secs(15);
/// Bytes a second. It is more than a game sends, so a reader who keeps it up holds nobody back.
const SLOWEST_READER: f64 = 32.0 * 1024.0;
const FAREWELL_WITHIN: Duration = Duration::from_secs(2);

type Writer = SplitSink<WebSocket, Message>;
type Reader = SplitStream<WebSocket>;

enum Ending {
    HungUp,
    Refused(Refusal),
}

/// Browsers hide the status of a refused websocket, so even a `refusal` gets an accepted one.
pub(crate) async fn attend(
    socket: WebSocket,
    lobby: &str,
    source: Source,
    refusal: Option<Refusal>,
    shared: &Shared,
) {
    let mut stopping = shared.stopping.subscribe();
    let (mut writer, mut reader) = socket.split();
    let ending = match refusal.map_or_else(|| shared.lobbies.enter(lobby, source), Err) {
        Err(refusal) => Ending::Refused(refusal),
        Ok(member) => {
            tracing::debug!(member = %member.id, "entered");
            let ending = tokio::select! {
                // In a shutdown nobody must hear that the others have left: their games go on.
                biased;
                _ = stopping.wait_for(|&stopping| stopping) => Ending::Refused(Refusal::ShuttingDown),
                Err(ending) = deliver(&mut writer, &member, shared) => ending,
                Err(ending) = listen(&mut reader, &member, shared) => ending,
            };
            tracing::debug!(member = %member.id, "left");
            ending
        }
    };
    let farewell = async {
        match ending {
            Ending::HungUp => _ = writer.close().await,
            Ending::Refused(refusal) => {
                shared.metrics.note_refusal(refusal, source);
                _ = refuse(&mut writer, &mut reader, refusal).await;
            }
        }
    };
    _ = timeout(FAREWELL_WITHIN, farewell).await;
}

async fn listen(
    reader: &mut Reader,
    member: &Membership<'_>,
    shared: &Shared,
) -> Result<(), Ending> {
    let limits = &shared.settings.limits;
    let pace = Pace::new(limits);
    loop {
        // Only time spent listening counts, so a sender whom we hold back is not taken for idle.
        let message = match timeout(limits.idle(), reader.next()).await {
            Err(_) => return Err(Ending::Refused(Refusal::Idle)),
            Ok(None | Some(Ok(Message::Close(_)))) => return Err(Ending::HungUp),
            Ok(Some(Err(error))) => return Err(ending_after(error)),
            Ok(Some(Ok(message))) => message,
        };
        pace.wait_for(&message).await;
        if let Some((receiver, message)) = readdress(&message, member.id, shared)
            && let Some(mailbox) = member.mailbox_of(receiver)
        {
            // JSON can grow by being written again, and the receiver has the same limit.
            if content_bytes(&message) > MAX_MESSAGE_BYTES {
                return Err(Ending::Refused(Refusal::MessageTooLarge));
            }
            shared.metrics.note_forwarded(&message);
            mailbox.post(member.id, message).await;
        }
    }
}

/// Puts the sender's id in place of the receiver's. All else, such as a keep-alive, is ignored.
fn readdress(message: &Message, sender: PeerId, shared: &Shared) -> Option<(PeerId, Message)> {
    match message {
        Message::Text(text) => {
            let JsonPeerRequest::Signal { receiver, data } = text.parse().ok()? else {
                return None;
            };
            Some((receiver, Message::text(JsonPeerEvent::Signal { sender, data }.to_string())))
        }
        Message::Binary(bytes) if !shared.settings.no_relay => {
            let Relayed { member: receiver, payload } = Relayed::decode(bytes)?;
            Some((receiver, Message::binary(Relayed { member: sender, payload }.encode())))
        }
        _ => None,
    }
}

fn ending_after(error: axum::Error) -> Ending {
    match error.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => Ending::Refused(Refusal::MessageTooLarge),
        _ => Ending::HungUp,
    }
}

async fn deliver(
    writer: &mut Writer,
    member: &Membership<'_>,
    shared: &Shared,
) -> Result<(), Ending> {
    let settings = &shared.settings;
    let routes = || {
        notice(Notice::Routes(Routes {
            stun_port: shared.stun_port,
            ice_urls: settings.ice_servers.urls().to_vec(),
            login: settings.ice_servers.login(member.id),
            relay: !settings.no_relay,
        }))
    };
    let every = |period| {
        let mut ticks = interval_at(Instant::now() + period, period);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        ticks
    };
    let mut pings = every(PING_EVERY.min(settings.limits.idle() / 3));
    let mut renewals = settings.ice_servers.login_lifetime().map(|lifetime| every(lifetime / 2));

    let mut messages =
        vec![routes(), Message::text(JsonPeerEvent::IdAssigned(member.id).to_string())];
    messages.extend(member.found_deserted.then(|| notice(Notice::LobbyIsEmpty)));
    // Waiting for the reader uses it up, and what they take earns it back. So a member is dropped
    // for their own slowness, and never for how much somebody else sends them.
    let mut patience = settings.limits.stall();
    loop {
        let bytes: usize = messages.iter().map(content_bytes).sum();
        let earned = Duration::from_secs_f64(bytes as f64 / SLOWEST_READER);
        let (allowed, began) = (patience + earned, Instant::now());
        let sent = timeout(allowed, send(writer, messages)).await;
        sent.map_err(|_| Ending::Refused(Refusal::TooSlow))?.map_err(|_| Ending::HungUp)?;
        let left = if member.mailbox.is_empty() {
            Duration::MAX
        } else {
            allowed.saturating_sub(began.elapsed())
        };
        patience = left.min(settings.limits.stall());

        messages = tokio::select! {
            messages = member.mailbox.collect() => messages,
            _ = pings.tick() => vec![Message::Ping(Default::default())],
            Some(_) = async { Some(renewals.as_mut()?.tick().await) } => vec![routes()],
        };
    }
}

async fn refuse(
    writer: &mut Writer,
    reader: &mut Reader,
    refusal: Refusal,
) -> Result<(), axum::Error> {
    let code = match refusal {
        Refusal::ShuttingDown => close_code::AWAY,
        Refusal::MessageTooLarge => close_code::SIZE,
        Refusal::LobbyIsFull | Refusal::ServerIsFull => close_code::AGAIN,
        _ => close_code::POLICY,
    };
    let close = Message::Close(Some(CloseFrame { code, reason: refusal.to_string().into() }));
    send(writer, vec![notice(Notice::Refused(refusal)), close]).await?;

    // Closing a socket with unread data resets it, which can discard our last word on its way.
    if refusal == Refusal::MessageTooLarge {
        // Nothing can be read past such a message, so we can only wait.
        sleep(FAREWELL_WITHIN).await;
    }
    while reader.next().await.is_some() {}
    Ok(())
}

async fn send(writer: &mut Writer, messages: Vec<Message>) -> Result<(), axum::Error> {
    writer.send_all(&mut stream::iter(messages).map(Ok)).await
}

fn notice(notice: Notice) -> Message {
    Message::text(serde_json::to_string(&notice).expect("a notice is plain data"))
}
