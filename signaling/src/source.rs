//! Whom a limit counts against.

use axum::http::HeaderMap;
use ipnet::IpNet;
use std::fmt;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};

/// An IPv4 address or an IPv6 /64, which is the least that one customer is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Source(IpAddr);

impl Source {
    pub fn of(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }

    /// Each proxy appends its caller to `X-Forwarded-For`, after whatever that caller claimed. So
    /// the list is read from the end, and only for as long as a trusted proxy wrote it.
    pub fn behind(proxy: IpAddr, headers: &HeaderMap, trusted: &[IpNet]) -> Self {
        let lines = headers.get_all("x-forwarded-for").iter();
        let hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
        let mut client = proxy;
        for hop in hops.rev().map_while(parse_hop) {
            if !trusted.iter().any(|net| net.contains(&client)) {
                break;
            }
            client = hop.to_canonical();
        }
        Self::of(client)
    }
}

/// Some proxies add the port.
fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse::<SocketAddr>().map(|address| address.ip())).ok()
}

impl fmt::Display for Source {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.0, if self.0.is_ipv6() { "/64" } else { "" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use axum::http::HeaderValue;

    #[test]
    fn the_client_is_the_last_hop_that_is_not_a_trusted_proxy() {
        let trusted = ["10.0.0.0/8".parse().unwrap()];
        let cases: [(&[&[u8]], &str); 9] = [
            (&[], "10.0.0.1"),
            (&[b"192.0.2.1"], "192.0.2.1"),
            (&[b"192.0.2.66, 192.0.2.1"], "192.0.2.1"),
            (&[b"192.0.2.66", b"192.0.2.1:4711 , 10.0.0.2"], "192.0.2.1"),
            (&[b"10.0.0.3, 192.0.2.1"], "192.0.2.1"),
            (&[b"\xff, 192.0.2.1"], "192.0.2.1"),
            (&[b"192.0.2.66, unknown"], "10.0.0.1"),
            (&[b"::ffff:192.0.2.1"], "192.0.2.1"),
            (&[b"[2001:db8:1:2:3:4:5:6]:80"], "2001:db8:1:2::/64"),
        ];
        for (lines, client) in cases {
            let mut headers = HeaderMap::new();
            for line in lines {
                headers.append("x-forwarded-for", HeaderValue::from_bytes(line).unwrap());
            }
            let source = Source::behind([10, 0, 0, 1].into(), &headers, &trusted);
            assert_eq!(source.to_string(), client);
        }
    }
}
