//! What can lie between two players, and the route that each case must end on.

use crate::isolation::Firewall;
use crate::network::{Home, Host, Nat};
use crate::program::Program;
use crate::services::{coturn, public_server};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topology {
    /// The router sends nothing back in, so only the computers' own addresses work.
    OneHome,
    OneHomeWithSilentStun,
    OrdinaryNats,
    StrictNatsWithCoturn,
    StrictNats,
    /// Where the guest is.
    UdpBlocked,
    UdpBlockedWithCoturn,
}

use Topology::*;

pub struct Network {
    pub hosts_computer: Host,
    pub guests_computer: Host,
    pub guests_home: Home,
    pub server: Program,
    _coturn: Option<Program>,
    _firewall: Option<Firewall>,
}

impl Topology {
    pub fn route(self) -> &'static str {
        match self {
            OneHome | OneHomeWithSilentStun | OrdinaryNats => "direct",
            StrictNatsWithCoturn | UdpBlockedWithCoturn => "turn",
            StrictNats | UdpBlocked => "relay",
        }
    }

    pub fn build(self, server_flags: &str) -> Network {
        let nat = match self {
            StrictNats | StrictNatsWithCoturn => Nat::Strict,
            _ => Nat::Ordinary,
        };
        let guests_home = Home::behind(nat);
        if matches!(self, UdpBlocked | UdpBlockedWithCoturn) {
            guests_home.block_udp();
        }
        let hosts_computer = match self {
            OneHome | OneHomeWithSilentStun => guests_home.computer(),
            _ => Home::behind(nat).computer(),
        };
        let (coturn, turn_flags) = (self.route() == "turn").then(coturn).unzip();
        Network {
            hosts_computer,
            guests_computer: guests_home.computer(),
            guests_home,
            server: public_server(&format!("{server_flags} {}", turn_flags.unwrap_or_default())),
            _coturn: coturn,
            _firewall: (self == OneHomeWithSilentStun)
                .then(|| Firewall::dropping("meta l4proto udp")),
        }
    }
}
