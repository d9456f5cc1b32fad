//! The sockets, what their connections share, and starting and stopping.

use crate::{IceServers, Limits, Page, admission::Admission, lobbies::Lobbies, metrics::Metrics};
use crate::{connection, stun};
use ipnet::IpNet;
use std::net::{SocketAddr, TcpListener, UdpSocket};
use std::{future::pending, io, path::PathBuf, sync::Arc, thread, time::Duration};
use tokio::sync::{oneshot, watch};

/// How long a shutdown waits for goodbyes and downloads.
const GRACE: Duration = Duration::from_secs(5);
/// After a restart, every player knocks at once.
const BACKLOG: i32 = 4096;

#[derive(Clone, Default)]
pub struct Settings {
    pub page: Page,
    pub ice_servers: IceServers,
    pub no_relay: bool,
    /// Only these are believed when they say whom they forward for.
    pub trusted_proxies: Vec<IpNet>,
    pub limits: Limits,
}

pub(crate) struct Shared {
    pub settings: Settings,
    pub stun_port: Option<u16>,
    pub admission: Arc<Admission>,
    pub lobbies: Lobbies,
    pub metrics: Arc<Metrics>,
    /// Each connection subscribes, so a shutdown is over when no receiver is left.
    pub stopping: watch::Sender<bool>,
}

pub struct Server {
    settings: Settings,
    listener: TcpListener,
    stun: Option<UdpSocket>,
    metrics: Option<TcpListener>,
}

impl Server {
    /// A server with the default settings, for a host to embed. `web` holds the browser game.
    pub fn bind(address: SocketAddr, web: Option<PathBuf>) -> io::Result<Self> {
        let page = web.map(Page::Folder).unwrap_or_default();
        let mut server = Self::listen(address, Settings { page, ..Settings::default() })?;
        // Players on one network need no STUN, so a busy UDP port is no reason not to host.
        _ = server.answer_stun(address);
        Ok(server)
    }

    pub fn listen(address: SocketAddr, settings: Settings) -> io::Result<Self> {
        Ok(Self { settings, listener: listen(address)?, stun: None, metrics: None })
    }

    pub fn answer_stun(&mut self, address: SocketAddr) -> io::Result<SocketAddr> {
        let socket = UdpSocket::bind(address)?;
        socket.set_nonblocking(true)?;
        self.stun.insert(socket).local_addr()
    }

    /// Metrics have an address of their own, so that no proxy publishes them by accident.
    pub fn serve_metrics(&mut self, address: SocketAddr) -> io::Result<SocketAddr> {
        self.metrics.insert(listen(address)?).local_addr()
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Serves on a thread of its own, and stops at once when the handle is dropped.
    pub fn spawn(self) -> Running {
        let (stop, stopped) = oneshot::channel();
        let thread = thread::spawn(|| {
            tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
                tokio::select! {
                    outcome = self.serve_until(pending()) => outcome,
                    _ = stopped => Ok(()),
                }
            })
        });
        Running { stop: Some(stop), thread: Some(thread) }
    }

    /// Serves until `stop` is ready. Then frees the ports, and says goodbye to every member.
    pub async fn serve_until(self, stop: impl Future<Output = ()>) -> io::Result<()> {
        let stun = self.stun.map(tokio::net::UdpSocket::from_std).transpose()?;
        let listener = tokio::net::TcpListener::from_std(self.listener)?;
        let scrapes = self.metrics.map(tokio::net::TcpListener::from_std).transpose()?;

        let (limits, metrics) = (self.settings.limits, Arc::new(Metrics::new()));
        let shared = Arc::new(Shared {
            settings: self.settings,
            stun_port: stun
                .as_ref()
                .map(|socket| socket.local_addr())
                .transpose()?
                .map(|at| at.port()),
            admission: Arc::new(Admission::new(limits, metrics.clone())),
            lobbies: Lobbies::new(limits, metrics.clone()),
            metrics: metrics.clone(),
            stopping: watch::Sender::new(false),
        });
        tokio::select! {
            () = stop => {}
            () = connection::accept_all(listener, &shared) => {}
            Some(()) = async { stun::answer_all(stun?, limits.stun_rate, &metrics).await; Some(()) } => {}
            Some(outcome) = async { Some(metrics.clone().serve(scrapes?).await) } => outcome?,
        }
        tracing::info!(connections = metrics.connections.get(), "stopping");
        shared.stopping.send_replace(true);
        _ = tokio::time::timeout(GRACE, shared.stopping.closed()).await;
        Ok(())
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let listener = TcpListener::bind(address)?;
    socket2::SockRef::from(&listener).listen(BACKLOG)?;
    listener.set_nonblocking(true)?;
    Ok(listener)
}

pub struct Running {
    stop: Option<oneshot::Sender<()>>,
    thread: Option<thread::JoinHandle<io::Result<()>>>,
}

impl Drop for Running {
    /// Waits until the port is free again.
    fn drop(&mut self) {
        drop(self.stop.take());
        _ = self.thread.take().map(thread::JoinHandle::join);
    }
}
