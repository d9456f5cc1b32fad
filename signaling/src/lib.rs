//! A signaling server: it introduces peers who know the same lobby code, and serves the web page.
//!
//! It speaks the matchbox protocol, where a lobby is the path of a websocket. It never sees the
//! game, and holds nothing once a lobby is empty. A host can embed it with [`Server::spawn`].

mod lobbies;
mod member;
mod routes;

use std::net::{SocketAddr, TcpListener};
use std::{io, path::PathBuf};

/// The port that a stock matchbox server uses too.
pub const DEFAULT_PORT: u16 = 3536;

pub struct Server {
    listener: TcpListener,
    web: Option<PathBuf>,
}

impl Server {
    /// `web` is a folder with the browser game.
    pub fn bind(address: SocketAddr, web: Option<PathBuf>) -> io::Result<Self> {
        let listener = TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        Ok(Self { listener, web })
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Serves on this thread, for good.
    pub fn run(self) -> io::Result<()> {
        self.run_until(std::future::pending())
    }

    /// Serves on a thread of its own, until the handle is dropped.
    pub fn spawn(self) -> Running {
        let (stop, stopped) = tokio::sync::oneshot::channel();
        let thread = std::thread::spawn(|| self.run_until(async { _ = stopped.await }));
        Running { stop: Some(stop), thread: Some(thread) }
    }

    fn run_until(self, stop: impl Future<Output = ()>) -> io::Result<()> {
        use axum::serve::ListenerExt;
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            // Signals are small, and each is waited for.
            let listener = tokio::net::TcpListener::from_std(self.listener)?
                .tap_io(|tcp| _ = tcp.set_nodelay(true));
            tokio::select! {
                result = axum::serve(listener, routes::router(self.web)) => result,
                () = stop => Ok(()),
            }
        })
    }
}

pub struct Running {
    stop: Option<tokio::sync::oneshot::Sender<()>>,
    thread: Option<std::thread::JoinHandle<io::Result<()>>>,
}

impl Drop for Running {
    /// Waits until the port is free again.
    fn drop(&mut self) {
        drop(self.stop.take());
        _ = self.thread.take().map(std::thread::JoinHandle::join);
    }
}

/// Where the browser game is: beside the program in a release, or one level up in a build folder.
pub fn find_web_folder() -> Option<PathBuf> {
    let program = std::env::current_exe().ok()?;
    let mut folders = program.ancestors().skip(1).take(2).map(|folder| folder.join("web"));
    folders.find(|folder| folder.join("index.html").is_file())
}
