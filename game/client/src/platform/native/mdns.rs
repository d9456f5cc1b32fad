//! Saying on the local network that there is a server here, and hearing of others.
//!
//! An announcement has an address, a port and a random name. There are so few codes that even a
//! hash of one would give it away.

use mdns_sd::{IfKind, Receiver, ServiceDaemon, ServiceEvent, ServiceInfo};
use std::{net::SocketAddrV4, time::Duration};

const SERVICE: &str = "_wishfall._tcp.local.";
const GOODBYE_WITHIN: Duration = Duration::from_millis(200);

/// Dropping it withdraws what it has announced.
pub(super) struct Mdns(ServiceDaemon);

impl Mdns {
    fn start() -> Option<Self> {
        let mdns = Self(ServiceDaemon::new().ok()?);
        // The embedded server listens on IPv4, and this computer's own are found without mDNS.
        mdns.0.disable_interface(vec![IfKind::IPv6, IfKind::LoopbackV4]).ok()?;
        Some(mdns)
    }

    pub fn announce(port: u16) -> Option<Self> {
        let name = format!("{:016x}", wishfall_netcode::random());
        let service = ServiceInfo::new(SERVICE, &name, &format!("{name}.local."), (), port, None);
        let mut service = service.ok()?.enable_addr_auto();
        // A random name is nobody else's, and making sure would take most of a second.
        service.set_requires_probe(false);
        Self::start().filter(|mdns| mdns.0.register(service).is_ok())
    }
}

impl Drop for Mdns {
    fn drop(&mut self) {
        if let Ok(stopped) = self.0.shutdown() {
            _ = stopped.recv_timeout(GOODBYE_WITHIN);
        }
    }
}

pub(super) struct Listener {
    events: Receiver<ServiceEvent>,
    _mdns: Mdns,
}

impl Listener {
    pub fn start() -> Option<Self> {
        let mdns = Mdns::start()?;
        Some(Self { events: mdns.0.browse(SERVICE).ok()?, _mdns: mdns })
    }

    /// The addresses that have been announced since the last call. Anyone may have made them up.
    pub fn heard(&self) -> Vec<SocketAddrV4> {
        let mut addresses = Vec::new();
        for event in self.events.drain() {
            if let ServiceEvent::ServiceResolved(service) = event {
                let with_port = |address| SocketAddrV4::new(address, service.get_port());
                addresses.extend(service.get_addresses_v4().into_iter().map(with_port));
            }
        }
        addresses
    }
}
