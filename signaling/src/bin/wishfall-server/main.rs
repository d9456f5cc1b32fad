//! The `wishfall-server` program.

mod arguments;

use arguments::{Arguments, address};
use clap::Parser;
use std::{io, net::SocketAddr, process::ExitCode};
use tracing_subscriber::{filter::Targets, prelude::*};
use wishfall_signaling::Server;

/// For listeners, files being served, and connections that are being refused.
const RESERVED_DESCRIPTORS: u64 = 256;

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let Err(sentence) = serve(Arguments::parse()).await else { return ExitCode::SUCCESS };
    eprintln!("{sentence}");
    ExitCode::FAILURE
}

async fn serve(arguments: Arguments) -> Result<(), String> {
    let mut settings = arguments.settings()?;
    let asked = settings.limits.connections;
    let max_connections = connections_possible(asked);
    settings.limits.connections = max_connections;

    let listen = address("--listen", &arguments.listen)?;
    let mut server = Server::listen(listen, settings).map_err(unusable("--listen", listen))?;
    let http = server.address().map_err(unusable("--listen", listen))?;
    let stun = match arguments.stun_listen.as_deref() {
        Some("off") => None,
        Some(text) => Some(address("--stun-listen", text)?),
        None => Some(listen),
    };
    let stun =
        stun.map(|at| server.answer_stun(at).map_err(unusable("--stun-listen", at))).transpose()?;
    let metrics =
        arguments.metrics_listen.map(|text| address("--metrics-listen", &text)).transpose()?;
    let metrics = metrics
        .map(|at| server.serve_metrics(at).map_err(unusable("--metrics-listen", at)))
        .transpose()?;
    let stop = stop_signal().map_err(|error| format!("Cannot watch for signals ({error})."))?;

    // Only our own events: a library might log a request's path, and with it a code.
    let ours = Targets::new().with_target("wishfall", arguments.log_level);
    let lines = tracing_subscriber::fmt::layer().json().flatten_event(true).with_target(false);
    tracing_subscriber::registry().with(lines.with_writer(io::stderr)).with(ours).init();
    let [stun, metrics] = [stun, metrics].map(|address| address.map(tracing::field::display));
    tracing::info!(%http, stun, metrics, max_connections, "listening");
    if max_connections < asked {
        tracing::warn!(max_connections, "the hard limit on open files lowers --max-connections");
    }
    println!("Listening on http://{http}");
    server.serve_until(stop).await.map_err(unusable("--listen", listen))
}

/// Raises the soft limit on descriptors. Staying below it lets a full server still say so.
fn connections_possible(wanted: u32) -> u32 {
    let needed = u64::from(wanted) + RESERVED_DESCRIPTORS;
    let granted = rlimit::increase_nofile_limit(needed).unwrap_or(needed);
    granted.saturating_sub(RESERVED_DESCRIPTORS).max(granted / 2).min(wanted.into()) as u32
}

fn unusable(flag: &str, address: SocketAddr) -> impl Fn(io::Error) -> String {
    move |error| {
        format!("Cannot listen on {address} ({error}); choose another address with {flag}.")
    }
}

fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = {
        use tokio::signal::unix::{SignalKind, signal};
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate) =
        (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}
