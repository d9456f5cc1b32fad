//! A signaling server: it introduces peers who know the same lobby code, helps them through their
//! NATs, relays for those who cannot connect, and serves the web page.
//!
//! It speaks the matchbox protocol, where a lobby is the path of a websocket. It never reads the
//! game, and shares nothing with other servers. A host can embed it with [`Server::spawn`].
//!
//! A player's way through it is `connection`, `admission`, `routes`, `lobbies` and then `member`,
//! who reads from a `mailbox`. `docs/server.md` is the reference.

mod admission;
mod connection;
mod guesses;
mod ice;
mod limits;
mod lobbies;
mod mailbox;
mod member;
mod metrics;
mod pace;
mod recent;
mod routes;
mod server;
mod source;
mod stun;
mod web;

pub use ice::IceServers;
pub use limits::Limits;
pub use server::{Running, Server, Settings};
pub use web::{Page, find_web_folder};

/// The port that a stock matchbox server uses too.
pub const DEFAULT_PORT: u16 = 3536;

/// A panic in one connection's task must not take the others along.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
