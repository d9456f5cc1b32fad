//! matchbox panics on an ICE address that WebRTC rejects, so only a plain one passes.

use std::net::Ipv6Addr;

const DEFAULT_PORT: u16 = 3478;
const MAX_HOST_BYTES: usize = 253;

/// Reads `stun:HOST[:PORT]` or `turn:HOST[:PORT][?transport=udp|tcp]`, and writes it in full.
pub fn plain_ice_url(text: &str) -> Option<String> {
    let text = text.trim().to_ascii_lowercase();
    let (scheme, rest) = text.split_once(':')?;
    let rest = rest.trim_matches('/');
    let (address, query) = match (scheme, rest.split_once('?')) {
        ("stun", None) => (rest, ""),
        ("turn", None) => (rest, "?transport=udp"),
        ("turn", Some((address, "transport=udp"))) => (address, "?transport=udp"),
        ("turn", Some((address, "transport=tcp"))) => (address, "?transport=tcp"),
        _ => return None,
    };
    let (host, port) = match address.rsplit_once(':') {
        Some((host, port)) if !address.ends_with(']') => (host, port.parse().ok()?),
        _ => (address, DEFAULT_PORT),
    };
    (is_host(host) && port > 0).then(|| format!("{scheme}:{host}:{port}{query}"))
}

fn is_host(host: &str) -> bool {
    let is_label = |label: &str| {
        !label.is_empty() && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    match host.strip_prefix('[').and_then(|host| host.strip_suffix(']')) {
        Some(address) => address.parse::<Ipv6Addr>().is_ok(),
        None => host.len() <= MAX_HOST_BYTES && host.trim_end_matches('.').split('.').all(is_label),
    }
}

#[cfg(test)]
mod tests {
    use super::plain_ice_url;

    #[test]
    fn an_address_is_written_in_full() {
        for (typed, plain) in [
            (" STUN://Example.org/\r\n", "stun:example.org:3478"),
            ("stun:[::1]", "stun:[::1]:3478"),
            ("turn:192.0.2.1:443", "turn:192.0.2.1:443?transport=udp"),
            ("turn:[::1]:80?transport=tcp", "turn:[::1]:80?transport=tcp"),
        ] {
            assert_eq!(plain_ice_url(typed).as_deref(), Some(plain));
        }
    }

    #[test]
    fn what_webrtc_would_reject_does_not_pass() {
        let bad = "a.org stun: stun:a:0 stun:a:65536 stun:::1 stun:[a] stun:u@a stun:a/b stun:a..b \
                   stun:a?transport=udp turn:a?transport=sctp turns:a http://a stun:é";
        for typed in bad.split_whitespace() {
            assert_eq!(plain_ice_url(typed), None, "{typed}");
        }
    }
}
