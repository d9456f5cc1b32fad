//! The networks that this computer is on.

use if_addrs::IfAddr;
use std::net::{IpAddr, Ipv4Addr, UdpSocket};

/// Reserved for documentation, so only a default route leads there.
const FAR_AWAY: (Ipv4Addr, u16) = (Ipv4Addr::new(192, 0, 2, 1), 9);

pub(super) struct Networks {
    all: Vec<Network>,
    /// Our address on the default route.
    outward: Option<IpAddr>,
}

struct Network {
    own: Ipv4Addr,
    mask: Ipv4Addr,
    is_tunnel: bool,
}

impl Networks {
    pub fn now() -> Self {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        // WebRTC uses neither loopback nor link-local addresses.
        let usable = interfaces.iter().filter(|interface| {
            interface.is_oper_up() && !interface.is_loopback() && !interface.is_link_local()
        });
        let all = usable.filter_map(|interface| match &interface.addr {
            IfAddr::V4(address) => Some(Network {
                own: address.ip,
                mask: address.netmask,
                is_tunnel: interface.is_p2p() || address.prefixlen == 32,
            }),
            IfAddr::V6(_) => None,
        });
        Self { all: all.collect(), outward: outward_address() }
    }

    /// The address by which others on this network most likely reach us.
    pub fn best_address(&self) -> Ipv4Addr {
        let rank = |&&Network { own, is_tunnel, .. }: &&Network| {
            // Home networks before office ones, and those before the 172 range that containers use.
            let range = [192, 10].iter().position(|&first| first == own.octets()[0]).unwrap_or(2);
            (is_tunnel, self.outward != Some(own.into()), range, own.is_private())
        };
        self.all.iter().min_by_key(rank).map_or(Ipv4Addr::LOCALHOST, |network| network.own)
    }

    pub fn is_own(&self, address: Ipv4Addr) -> bool {
        address == Ipv4Addr::LOCALHOST || self.all.iter().any(|network| network.own == address)
    }

    /// Whether it is another computer, with no router or tunnel between us.
    pub fn is_neighbour(&self, address: Ipv4Addr) -> bool {
        let holds = |network: &Network| network.own & network.mask == address & network.mask;
        !self.is_own(address) && self.all.iter().any(|network| !network.is_tunnel && holds(network))
    }
}

/// Connecting a UDP socket chooses a route, and sends nothing.
fn outward_address() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect(FAR_AWAY).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

#[cfg(test)]
mod tests {
    use super::*;

    const VPN: [u8; 4] = [10, 8, 0, 2];
    const CONTAINERS: [u8; 4] = [172, 17, 0, 1];
    const OFFICE: [u8; 4] = [172, 20, 5, 9];
    const HOME: [u8; 4] = [192, 168, 1, 7];

    fn networks(addresses: &[[u8; 4]], outward: Option<[u8; 4]>) -> Networks {
        let network = |&own: &[u8; 4]| Network {
            own: own.into(),
            mask: [255, 255, 255, 0].into(),
            is_tunnel: own == VPN,
        };
        Networks {
            all: addresses.iter().map(network).collect(),
            outward: outward.map(IpAddr::from),
        }
    }

    #[test]
    fn the_link_has_the_default_route_s_address_unless_that_is_a_tunnel() {
        let best = |addresses, outward| networks(addresses, outward).best_address().octets();
        assert_eq!(best(&[CONTAINERS, HOME, OFFICE], Some(OFFICE)), OFFICE);
        assert_eq!(best(&[VPN, CONTAINERS, HOME], Some(VPN)), HOME);
        assert_eq!(best(&[CONTAINERS, HOME], None), HOME);
        assert_eq!(best(&[], None), [127, 0, 0, 1]);
    }

    #[test]
    fn only_other_computers_on_our_own_networks_are_neighbours() {
        let networks = networks(&[HOME, VPN], Some(HOME));
        assert!(networks.is_neighbour([192, 168, 1, 8].into()));
        for address in [HOME, [192, 168, 2, 8], [10, 8, 0, 1], [127, 0, 0, 1], [203, 0, 113, 1]] {
            assert!(!networks.is_neighbour(address.into()), "{address:?}");
        }
    }
}
