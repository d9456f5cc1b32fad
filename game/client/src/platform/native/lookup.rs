//! Finding the server that has a bare code, by asking each one on this computer and this network.

use super::embedded::{EmbeddedServer, NEAREST, PORTS, nearest_server, server_at};
use super::{in_background, mdns::Listener, networks::Networks};
use crate::options::Options;
use std::collections::BTreeMap;
use std::{net::SocketAddrV4, time::Duration};
use wishfall_netcode::{Failure, Finding, Invite, Probe, Time};

const NOT_FOUND: &str =
    "No game on this network has that code; check it, or use the host's whole link.";

/// Long enough for a second mDNS query, and for a friend to be back at a revived server.
const LOOK_FOR: Duration = Duration::from_secs(3);
/// While someone is in the revived lobby, but does not host yet.
const LOOK_AT_MOST: Duration = Duration::from_secs(7);
/// Loopback is asked last, because a link with that address is of no use to anyone else.
const LOOPBACK_AFTER: Duration = Duration::from_millis(500);
/// This computer's ports included.
const MAX_ASKED: usize = 96;

/// Its time starts at zero.
pub struct Lookup {
    invite: Invite,
    networks: Networks,
    listener: Option<Listener>,
    probes: BTreeMap<SocketAddrV4, Probe>,
    /// In case the code is our own, and a friend who played on in a browser is calling this port.
    revived: Option<EmbeddedServer>,
}

impl Lookup {
    /// Returns `None` if it is known where the game is.
    pub fn start(invite: &Invite, options: &Options) -> Option<Self> {
        if options.server.is_some() || invite.server != nearest_server() {
            return None;
        }
        let mut lookup = Self {
            invite: invite.clone(),
            networks: Networks::now(),
            listener: Listener::start(),
            probes: BTreeMap::new(),
            revived: EmbeddedServer::on_a_free_port(),
        };
        PORTS.for_each(|port| lookup.ask(Time::ZERO, lookup.own_address(port)));
        Some(lookup)
    }

    pub fn invite(&self) -> &Invite {
        &self.invite
    }

    /// Once the game is found, returns where, and that server if it is ours to keep running.
    pub fn poll(&mut self, now: Time) -> Result<Option<(Invite, Option<EmbeddedServer>)>, String> {
        for address in self.listener.as_ref().map(Listener::heard).unwrap_or_default() {
            if PORTS.contains(&address.port()) && self.networks.is_neighbour(*address.ip()) {
                self.ask(now, address);
            }
        }
        let revived_port = self.revived.as_ref().map(|server| server.port);
        // Under a second address, the revived server would not be known for ours.
        if now >= LOOPBACK_AFTER && revived_port != Some(NEAREST.port()) {
            self.ask(now, NEAREST);
        }

        let revived_at = revived_port.map(|port| self.own_address(port));
        let (mut keep_looking, mut refusal) = (now < LOOK_FOR, None);
        for (&address, probe) in &mut self.probes {
            let is_revived = revived_at == Some(address);
            match probe.poll(now) {
                Finding::Host => {
                    let server = self.revived.take_if(|_| is_revived);
                    return Ok(Some((
                        self.invite_at(address),
                        server.map(EmbeddedServer::announced),
                    )));
                }
                // After a crash, the friend is there some seconds before they take over as host.
                Finding::Unknown => keep_looking |= is_revived && now < LOOK_AT_MOST,
                Finding::NoHostYet | Finding::Failed(Failure::ServerUnreachable(_)) => {}
                Finding::Failed(failure) => refusal = Some(failure.clone()),
            }
        }
        if keep_looking {
            return Ok(None);
        }
        Err(refusal.map_or(NOT_FOUND.to_owned(), |refusal| refusal.to_string()))
    }

    fn ask(&mut self, now: Time, address: SocketAddrV4) {
        if self.probes.len() < MAX_ASKED && !self.probes.contains_key(&address) {
            self.probes.insert(address, Probe::new(now, self.invite_at(address)));
        }
    }

    fn own_address(&self, port: u16) -> SocketAddrV4 {
        SocketAddrV4::new(self.networks.best_address(), port)
    }

    fn invite_at(&self, address: SocketAddrV4) -> Invite {
        Invite { server: server_at(address), ..self.invite.clone() }
    }
}

impl Drop for Lookup {
    /// Both wait for a thread to stop, which a tick must not.
    fn drop(&mut self) {
        let threads = (self.listener.take(), self.revived.take());
        in_background(move || drop(threads));
    }
}
