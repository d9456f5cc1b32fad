//! The signaling server that a host runs when none is set, so that a first game needs nothing else.

use super::{mdns::Mdns, networks::Networks};
use crate::options::Options;
use std::net::{Ipv4Addr, SocketAddrV4};
use std::ops::Range;
use wishfall_netcode::Server;
use wishfall_signaling::{DEFAULT_PORT, find_web_folder};

/// The first of these that is free is used.
pub(super) const PORTS: Range<u16> = DEFAULT_PORT..DEFAULT_PORT + 32;
pub(super) const NEAREST: SocketAddrV4 = SocketAddrV4::new(Ipv4Addr::LOCALHOST, DEFAULT_PORT);

const NO_PAGE: &str =
    "This copy has no browser game, so your friend needs Wishfall too; a release archive has it.";

pub struct EmbeddedServer {
    pub(super) port: u16,
    has_page: bool,
    /// Where there is no multicast, the link still works.
    announcement: Option<Mdns>,
    _running: wishfall_signaling::Running,
}

impl EmbeddedServer {
    fn on(port: u16) -> Option<Self> {
        let address = (Ipv4Addr::UNSPECIFIED, port).into();
        let web = find_web_folder();
        let has_page = web.is_some();
        let server = wishfall_signaling::Server::bind(address, web).ok()?;
        Some(Self { port, has_page, announcement: None, _running: server.spawn() })
    }

    pub(super) fn on_a_free_port() -> Option<Self> {
        PORTS.clone().find_map(Self::on)
    }

    pub(super) fn announced(self) -> Self {
        Self { announcement: Mdns::announce(self.port), ..self }
    }

    /// What the host should know before sending a link.
    pub fn caveat(&self) -> Option<&'static str> {
        (!self.has_page).then_some(NO_PAGE)
    }

    /// Stops announcing it, while it goes on serving those who know it.
    pub fn withdraw(&mut self) {
        self.announcement = None;
    }
}

/// What a bare code is given when no server is set. It stands for "somewhere on this network".
pub fn nearest_server() -> Server {
    server_at(NEAREST)
}

pub fn server_for_hosting(options: &Options) -> Result<(Server, Option<EmbeddedServer>), String> {
    if let Some(server) = &options.server {
        return Ok((server.clone(), None));
    }
    let (server, embedded) = embed().ok_or(format!(
        "Cannot listen on any port from {} to {}; name a server with --server.",
        PORTS.start,
        PORTS.end - 1
    ))?;
    Ok((server, Some(embedded)))
}

/// A host who quits takes the embedded server along. When they come back by their own link it is
/// started again, and the friend who played on finds it.
pub fn revive_own_server(server: &Server, options: &Options) -> Option<EmbeddedServer> {
    let address = embedded_address(server, options)?;
    let is_ours = Networks::now().is_own(*address.ip());
    is_ours.then_some(address.port()).and_then(EmbeddedServer::on).map(EmbeddedServer::announced)
}

/// Meanwhile that friend runs a server of their own, so that the code is still found.
pub fn stand_in_for(lost: &Server, options: &Options) -> Option<(Server, EmbeddedServer)> {
    let (address, networks) = (*embedded_address(lost, options)?.ip(), Networks::now());
    (networks.is_own(address) || networks.is_neighbour(address)).then(embed)?
}

fn embed() -> Option<(Server, EmbeddedServer)> {
    let embedded = EmbeddedServer::on_a_free_port()?.announced();
    Some((server_at(SocketAddrV4::new(Networks::now().best_address(), embedded.port)), embedded))
}

pub(super) fn server_at(address: SocketAddrV4) -> Server {
    format!("http://{address}").parse().expect("an address and a port make a URL")
}

/// Its address, if it looks like some game's embedded server and the player has set no other.
fn embedded_address(server: &Server, options: &Options) -> Option<SocketAddrV4> {
    let address: SocketAddrV4 = server.to_string().strip_prefix("http://")?.parse().ok()?;
    (options.server.is_none() && PORTS.contains(&address.port())).then_some(address)
}
