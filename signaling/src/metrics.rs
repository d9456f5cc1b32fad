//! What an operator sees. No code is ever handed to this file, so none can reach a label or a log.

use crate::{mailbox::content_bytes, pace::limiter, source::Source};
use axum::{Router, extract::ws::Message, http::header, routing::get};
use governor::DefaultDirectRateLimiter;
use prometheus::core::Collector;
use prometheus::{IntCounter, IntCounterVec, IntGauge, Opts, Registry, TEXT_FORMAT, TextEncoder};
use std::{io, sync::Arc};
use wishfall_signaling_protocol::Refusal;

pub(crate) struct Metrics {
    pub connections: IntGauge,
    pub lobbies: IntGauge,
    pub members: IntGauge,
    pub queued_bytes: IntGauge,
    pub entries: IntCounter,
    pub hang_ups: IntCounter,
    pub stun_datagrams: IntCounterVec,
    signals: IntCounter,
    relayed_messages: IntCounter,
    relayed_bytes: IntCounter,
    refusals: IntCounterVec,
    accept_errors: IntCounter,
    registry: Registry,
    /// Strangers cause warnings, and must not fill the disk with them. The counters miss none.
    warnings: DefaultDirectRateLimiter,
}

impl Metrics {
    pub fn new() -> Self {
        let registry = Registry::new();
        let options = |name: &str, help: &str| Opts::new(name, help).namespace("wishfall");
        let gauge = |name, help| register(&registry, IntGauge::with_opts(options(name, help)));
        let counter = |name, help| register(&registry, IntCounter::with_opts(options(name, help)));
        let counters = |name, label, help| {
            register(&registry, IntCounterVec::new(options(name, help), &[label]))
        };
        Self {
            connections: gauge("connections", "Open connections of any kind."),
            lobbies: gauge("lobbies", "Lobbies with someone in them."),
            members: gauge("members", "Members of all lobbies."),
            queued_bytes: gauge("queued_bytes", "Bytes that wait for members."),
            entries: counter("entries_total", "Times that someone entered a lobby."),
            hang_ups: counter("hang_ups_total", "Connections too far over a limit to be told."),
            stun_datagrams: counters("stun_datagrams_total", "outcome", "Datagrams for STUN."),
            signals: counter("signals_total", "Text messages passed on."),
            relayed_messages: counter("relayed_messages_total", "Binary messages passed on."),
            relayed_bytes: counter("relayed_bytes_total", "Bytes of binary messages passed on."),
            refusals: counters("refusals_total", "reason", "Clients refused or dropped."),
            accept_errors: counter("accept_errors_total", "Failures to accept a connection."),
            registry,
            warnings: limiter(1, 20),
        }
    }

    pub fn note_forwarded(&self, message: &Message) {
        if let Message::Text(_) = message {
            return self.signals.inc();
        }
        self.relayed_messages.inc();
        self.relayed_bytes.inc_by(content_bytes(message) as u64);
    }

    pub fn note_refusal(&self, refusal: Refusal, address: Source) {
        let reason = format!("{refusal:?}");
        self.refusals.with_label_values(&[&reason]).inc();
        if refusal != Refusal::ShuttingDown && self.warnings.check().is_ok() {
            tracing::warn!(reason, %address, "refused");
        }
    }

    pub fn note_accept_error(&self, error: &io::Error) {
        self.accept_errors.inc();
        if self.warnings.check().is_ok() {
            tracing::warn!(%error, "cannot accept a connection");
        }
    }

    pub async fn serve(self: Arc<Self>, listener: tokio::net::TcpListener) -> io::Result<()> {
        let scrape = async move || {
            let text = TextEncoder::new().encode_to_string(&self.registry.gather());
            ([(header::CONTENT_TYPE, TEXT_FORMAT)], text.unwrap_or_default())
        };
        axum::serve(listener, Router::new().route("/metrics", get(scrape))).await
    }
}

fn register<C: Collector + Clone + 'static>(
    registry: &Registry,
    metric: prometheus::Result<C>,
) -> C {
    let metric = metric.expect("our metrics have valid names");
    registry.register(Box::new(metric.clone())).expect("our metrics have distinct names");
    metric
}
