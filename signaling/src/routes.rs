//! Which request goes where.

use crate::{lobbies::Lobbies, member};
use axum::extract::{FromRequestParts, Request, State, WebSocketUpgrade};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::{Router, routing::get};
use std::{path::PathBuf, sync::Arc};
use tower_http::{services::ServeDir, set_header::SetResponseHeaderLayer};

/// A session description is about 1 kB.
const MAX_MESSAGE_BYTES: usize = 16 * 1024;
const MAX_LOBBY_NAME_BYTES: usize = 64;

const NO_WEB_BUILD: &str = "This server has no browser build of Wishfall. Join with `wishfall join` and \
                            this link, or ask the host to run `cargo xtask web`.";

pub(crate) fn router(web: Option<PathBuf>) -> Router {
    let router = Router::new().route("/healthz", get("ok"));
    let router = match web {
        Some(folder) => router.fallback_service(ServeDir::new(folder).precompressed_gzip()),
        None => router.fallback((StatusCode::NOT_FOUND, NO_WEB_BUILD)),
    };
    router
        // A browser must not run a cached page against a host's newer game.
        .layer(SetResponseHeaderLayer::overriding(
            header::CACHE_CONTROL,
            HeaderValue::from_static("no-cache"),
        ))
        .layer(middleware::from_fn_with_state(Arc::new(Lobbies::new()), enter_lobby))
}

/// A websocket on any path enters the lobby that its last segment names. All else is a file.
async fn enter_lobby(
    State(lobbies): State<Arc<Lobbies>>,
    request: Request,
    next: Next,
) -> Response {
    let (mut parts, body) = request.into_parts();
    let Ok(upgrade) = WebSocketUpgrade::from_request_parts(&mut parts, &()).await else {
        return next.run(Request::from_parts(parts, body)).await;
    };
    let name = parts.uri.path().rsplit('/').next().unwrap_or_default().to_owned();
    if !(1..=MAX_LOBBY_NAME_BYTES).contains(&name.len()) {
        let reason =
            format!("The path must end in a lobby's name of up to {MAX_LOBBY_NAME_BYTES} bytes.");
        return (StatusCode::BAD_REQUEST, reason).into_response();
    }
    upgrade
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .read_buffer_size(4096)
        .on_upgrade(|socket| member::attend(socket, lobbies, name))
}
