//! Which request goes where. Only the end of a path matters, so any prefix works.

use crate::{connection::Caller, member, server::Shared, source::Source};
use axum::extract::{FromRequestParts, Request, WebSocketUpgrade};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use std::sync::Arc;
use wishfall_signaling_protocol::{MAX_MESSAGE_BYTES, Refusal};

const MAX_LOBBY_NAME_BYTES: usize = 64;
/// Every member has one, and most of their messages are far smaller.
const READ_BUFFER_BYTES: usize = 2048;

const METRICS_ARE_ELSEWHERE: &str = "Metrics are served only at the address in --metrics-listen.";

pub(crate) async fn answer(request: Request, caller: Arc<Caller>, shared: Arc<Shared>) -> Response {
    let mut response = route(request, caller, shared).await;
    let headers = response.headers_mut();
    // A browser must not run a cached page against a host's newer game.
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-cache"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

async fn route(request: Request, caller: Arc<Caller>, shared: Arc<Shared>) -> Response {
    let (mut request, _) = request.into_parts();
    let source = Source::behind(caller.address, &request.headers, &shared.settings.trusted_proxies);
    let forwarded = caller.is_proxy.then(|| shared.admission.forward(source));
    let refusal = caller.ticket.refusal.or(forwarded.as_ref().and_then(|ticket| ticket.refusal));
    let upgrade = WebSocketUpgrade::from_request_parts(&mut request, &()).await.ok();
    let name = request.uri.path().rsplit('/').next().unwrap_or_default();

    match (upgrade, name, refusal) {
        (Some(upgrade), _, _) if (1..=MAX_LOBBY_NAME_BYTES).contains(&name.len()) => {
            let lobby = name.to_ascii_uppercase();
            with_small_buffers(upgrade).on_upgrade(move |socket| async move {
                let _counted = (caller, forwarded);
                member::attend(socket, &lobby, source, refusal, &shared).await;
            })
        }
        (Some(_), _, _) => {
            let reason = format!(
                "The path must end in a lobby's name of up to {MAX_LOBBY_NAME_BYTES} bytes."
            );
            (StatusCode::BAD_REQUEST, reason).into_response()
        }
        // A full server is healthy, and restarting it would help nobody.
        (None, "healthz", _) => "ok".into_response(),
        (None, _, Some(refusal)) => {
            shared.metrics.note_refusal(refusal, source);
            let status = match refusal {
                Refusal::TooManyConnections => StatusCode::TOO_MANY_REQUESTS,
                _ => StatusCode::SERVICE_UNAVAILABLE,
            };
            (status, [(header::CONNECTION, "close")], refusal.to_string()).into_response()
        }
        (None, "metrics", None) => (StatusCode::NOT_FOUND, METRICS_ARE_ELSEWHERE).into_response(),
        (None, _, None) => shared.settings.page.answer(&request, caller.is_proxy).await,
    }
}

fn with_small_buffers(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(MAX_MESSAGE_BYTES)
        // Otherwise pongs pile up for a client who pings and never reads.
        .max_write_buffer_size(8 * MAX_MESSAGE_BYTES)
}
