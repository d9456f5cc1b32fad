//! The signaling server that a host runs when none is set, so that a first game needs nothing else.

use crate::options::Options;
use std::net::{IpAddr, Ipv4Addr};
use std::ops::Range;
use wishfall_netcode::Server;
use wishfall_signaling::{DEFAULT_PORT, find_web_folder};

pub type EmbeddedServer = wishfall_signaling::Running;

pub const NOTHING_NEARBY: Option<&str> = Some(
    "No game on this computer has that code; use the host's whole link, or name their server with --server.",
);

/// The first of these that is free is used.
const PORTS: Range<u16> = DEFAULT_PORT..DEFAULT_PORT + 32;

/// Where a bare code is looked for when no server is set.
pub fn nearest_server() -> Server {
    server_at(Ipv4Addr::LOCALHOST.into(), DEFAULT_PORT)
}

pub fn server_for_hosting(options: &Options) -> Result<(Server, Option<EmbeddedServer>), String> {
    if let Some(server) = &options.server {
        return Ok((server.clone(), None));
    }
    let busy = format!(
        "Cannot listen on any port from {} to {}; name a server with --server.",
        PORTS.start,
        PORTS.end - 1
    );
    let (port, running) = PORTS.clone().find_map(|port| Some((port, embed(port)?))).ok_or(busy)?;
    Ok((server_at(lan_address(), port), Some(running)))
}

/// A host who quits takes the embedded server along. When they come back by their own code or
/// link it is started again, and the friend who played on finds it.
pub fn revive_own_server(server: &Server, options: &Options) -> Option<EmbeddedServer> {
    let addresses = [Ipv4Addr::LOCALHOST.into(), lan_address()];
    let is_ours =
        |&port: &u16| addresses.iter().any(|&address| server_at(address, port) == *server);
    PORTS.clone().find(is_ours).filter(|_| options.server.is_none()).and_then(embed)
}

fn embed(port: u16) -> Option<EmbeddedServer> {
    let server =
        wishfall_signaling::Server::bind((Ipv4Addr::UNSPECIFIED, port).into(), find_web_folder());
    server.ok().map(wishfall_signaling::Server::spawn)
}

fn server_at(address: IpAddr, port: u16) -> Server {
    format!("http://{address}:{port}").parse().expect("an address and a port make a URL")
}

/// The address by which others on this network most likely reach us.
fn lan_address() -> IpAddr {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter(|interface| {
        interface.is_oper_up() && !interface.is_loopback() && !interface.is_link_local()
    });
    // Home networks before office ones, and those before the 172 range that containers use.
    let rank = |address: &IpAddr| match address {
        IpAddr::V4(address) => (
            [192, 10].iter().position(|&first| first == address.octets()[0]).unwrap_or(2),
            address.is_private(),
        ),
        IpAddr::V6(_) => (usize::MAX, false),
    };
    usable
        .map(if_addrs::Interface::ip)
        .filter(IpAddr::is_ipv4)
        .min_by_key(rank)
        .unwrap_or(Ipv4Addr::LOCALHOST.into())
}
