//! One TCP connection, from being accepted until it closes or becomes a websocket.

use crate::admission::Ticket;
use crate::{routes, server::Shared, source::Source};
use hyper::{server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use std::{convert::Infallible, net::IpAddr, pin::pin, sync::Arc, time::Duration};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

/// Accepting fails while descriptors or memory are short, and would fail again at once.
const RETRY_AFTER: Duration = Duration::from_millis(100);
/// The kernel would buffer megabytes, hiding a stuck client and delaying pings behind a burst.
const SEND_BUFFER_BYTES: usize = 64 << 10;
const MAX_HEAD_BYTES: usize = 32 << 10;
/// Plain HTTP takes requests for this long, and then has as long again for its last answer.
const HTTP_LIFETIME: Duration = Duration::from_secs(150);
/// A connection that is over a limit lives only long enough to be told so.
const REFUSED_LIFETIME: Duration = Duration::from_secs(2);

/// The other end of a connection.
pub(crate) struct Caller {
    pub address: IpAddr,
    pub is_proxy: bool,
    pub ticket: Ticket,
}

pub(crate) async fn accept_all(listener: TcpListener, shared: &Arc<Shared>) {
    loop {
        let (stream, address) = match listener.accept().await {
            Ok((stream, address)) => (stream, address.ip().to_canonical()),
            Err(error) => {
                shared.metrics.note_accept_error(&error);
                sleep(RETRY_AFTER).await;
                continue;
            }
        };
        let is_proxy = shared.settings.trusted_proxies.iter().any(|net| net.contains(&address));
        // A proxy speaks for many. They are counted once a request names them.
        if let Some(ticket) = shared.admission.connect((!is_proxy).then(|| Source::of(address))) {
            tokio::spawn(serve(stream, Caller { address, is_proxy, ticket }, shared.clone()));
        }
    }
}

async fn serve(stream: TcpStream, caller: Caller, shared: Arc<Shared>) {
    // Signals are small, and each is waited for.
    _ = stream.set_nodelay(true);
    _ = socket2::SockRef::from(&stream).set_send_buffer_size(SEND_BUFFER_BYTES);

    let is_welcome = caller.ticket.refusal.is_none();
    let lifetime = if is_welcome { HTTP_LIFETIME } else { REFUSED_LIFETIME };
    let caller = Arc::new(caller);
    let service = service_fn(|request: hyper::Request<_>| {
        let answer =
            routes::answer(request.map(axum::body::Body::new), caller.clone(), shared.clone());
        async { Ok::<_, Infallible>(answer.await) }
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(shared.settings.limits.stall())
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    let mut stopping = shared.stopping.subscribe();
    tokio::select! {
        _ = &mut connection => return,
        _ = stopping.wait_for(|&stopping| stopping) => {}
        () = sleep(lifetime) => {}
    }
    connection.as_mut().graceful_shutdown();
    _ = timeout(lifetime, connection).await;
}
