//! A real server on loopback, and plain clients.

mod client;
mod fuzz;
mod ice;
mod limits;
mod lobbies;
mod program;
mod relay;
mod tcp;
mod web;

use std::io::{Read, Write};
use std::net::SocketAddr;
use std::time::{Duration, Instant};
use tcp::connect;
use wishfall_signaling::{Limits, Running, Server, Settings};

/// Only a test that fails waits this long.
const DEADLINE: Duration = Duration::from_secs(60);

struct TestServer {
    address: SocketAddr,
    stun: SocketAddr,
    metrics: SocketAddr,
    _running: Running,
}

impl TestServer {
    fn start(settings: Settings) -> Self {
        let anywhere = ([127, 0, 0, 1], 0).into();
        let mut server = Server::listen(anywhere, settings).unwrap();
        Self {
            address: server.address().unwrap(),
            stun: server.answer_stun(anywhere).unwrap(),
            metrics: server.serve_metrics(anywhere).unwrap(),
            _running: server.spawn(),
        }
    }

    fn limited(limits: Limits) -> Self {
        Self::start(Settings { limits, ..Settings::default() })
    }

    /// Believes what tests say of their addresses.
    fn behind_a_proxy(limits: Limits) -> Self {
        let trusted_proxies = vec!["127.0.0.1/32".parse().unwrap()];
        Self::start(Settings { limits, trusted_proxies, ..Settings::default() })
    }

    fn metric(&self, name: &str) -> u64 {
        let (text, prefix) = (get(self.metrics, "/metrics", ""), format!("wishfall_{name} "));
        text.lines()
            .find_map(|line| line.strip_prefix(&prefix))
            .map_or(0, |value| value.parse().unwrap())
    }

    fn wait_for(&self, name: &str, value: u64) {
        wait_until(&format!("{name} is {value}"), || self.metric(name) == value);
    }
}

fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < DEADLINE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// The whole response as text, or nothing if the server hangs up.
fn get(address: SocketAddr, path: &str, headers: &str) -> String {
    let (mut tcp, mut response) = (connect(address), String::new());
    _ = tcp.write_all(format!("GET {path} HTTP/1.0\r\n{headers}\r\n").as_bytes());
    _ = tcp.read_to_string(&mut response);
    response
}
