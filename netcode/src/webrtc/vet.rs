//! matchbox panics on a session description or candidate that WebRTC rejects, which in a browser
//! ends the game. So a peer's text is never passed on: the few values that a data connection needs
//! are picked out, checked, and written into text of our own.

use matchbox_socket::PeerSignal;
use serde_json::{Value, json};
use std::net::IpAddr;

const MAX_CANDIDATES: usize = 32;

pub(super) fn rebuild(signal: &PeerSignal) -> Option<PeerSignal> {
    Some(match signal {
        PeerSignal::Offer(sdp) => PeerSignal::Offer(description(sdp, &["actpass"])?),
        PeerSignal::Answer(sdp) => PeerSignal::Answer(description(sdp, &["active", "passive"])?),
        PeerSignal::IceCandidate(text) => {
            let fields: Value = serde_json::from_str(text).ok()?;
            let candidate = candidate(fields["candidate"].as_str()?)?;
            PeerSignal::IceCandidate(
                json!({ "candidate": candidate, "sdpMid": "0", "sdpMLineIndex": 0 }).to_string(),
            )
        }
    })
}

fn description(sdp: &str, setups: &[&str]) -> Option<String> {
    let attribute =
        |name: &str| sdp.lines().find_map(|line| line.strip_prefix("a=")?.strip_prefix(name));
    let user = attribute("ice-ufrag:").filter(|user| is_ice_text(user, 4..=256))?;
    let password = attribute("ice-pwd:").filter(|password| is_ice_text(password, 22..=256))?;
    let fingerprint = attribute("fingerprint:sha-256 ").filter(|hash| is_sha_256(hash))?;
    let setup = attribute("setup:").filter(|setup| setups.contains(setup))?;
    let candidates =
        sdp.lines().filter_map(|line| candidate(line.strip_prefix("a=")?)).take(MAX_CANDIDATES);
    let candidates: String =
        candidates.map(|candidate| ["a=", &candidate, "\r\n"].concat()).collect();
    Some(format!(
        "v=0\r\n\
         o=- 1 1 IN IP4 0.0.0.0\r\n\
         s=-\r\n\
         t=0 0\r\n\
         a=group:BUNDLE 0\r\n\
         m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\n\
         c=IN IP4 0.0.0.0\r\n\
         a=mid:0\r\n\
         a=ice-ufrag:{user}\r\n\
         a=ice-pwd:{password}\r\n\
         a=ice-options:trickle\r\n\
         a=fingerprint:sha-256 {fingerprint}\r\n\
         a=setup:{setup}\r\n\
         a=sctp-port:5000\r\n\
         a=max-message-size:65536\r\n\
         {candidates}"
    ))
}

/// Only UDP candidates pass: neither end listens for TCP.
fn candidate(line: &str) -> Option<String> {
    let words: Vec<&str> = line.strip_prefix("candidate:")?.split(' ').take(8).collect();
    let [foundation, "1", "udp" | "UDP", priority, address, port, "typ", kind] = words[..] else {
        return None;
    };
    let priority = priority.parse::<i32>().ok().filter(|&priority| priority > 0)?;
    // Browsers refuse to send to the ports of system services.
    let port = port.parse::<u16>().ok().filter(|&port| port >= 1024)?;
    let related = match kind {
        "host" => "",
        "srflx" | "prflx" | "relay" => " raddr 0.0.0.0 rport 0",
        _ => return None,
    };
    (is_ice_text(foundation, 1..=32) && is_address(address)).then(|| {
        format!("candidate:{foundation} 1 udp {priority} {address} {port} typ {kind}{related}")
    })
}

/// An IP address, or the random `.local` name behind which a browser hides its own.
fn is_address(address: &str) -> bool {
    let is_uuid = |name: &str| {
        name.len() == 36 && name.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
    };
    address.parse::<IpAddr>().is_ok() || address.strip_suffix(".local").is_some_and(is_uuid)
}

fn is_ice_text(text: &str, length: std::ops::RangeInclusive<usize>) -> bool {
    length.contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/".contains(&byte))
}

fn is_sha_256(text: &str) -> bool {
    let is_byte =
        |pair: &str| pair.len() == 2 && pair.bytes().all(|digit| digit.is_ascii_hexdigit());
    text.split(':').count() == 32 && text.split(':').all(is_byte)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::fuzz::{damage, for_each_seed};

    fn offer() -> String {
        let candidate = "candidate:1 1 udp 2113937151 192.0.2.1 50000 typ host generation 0";
        let fingerprint = ["AB"; 32].join(":");
        format!(
            "v=0\r\nm=video 9\r\na={candidate}\r\na=ice-ufrag:abcd\r\na=ice-pwd:abcdefghijklmnopqrstuvwx\r\n\
             a=fingerprint:sha-256 {fingerprint}\r\na=setup:actpass\r\n"
        )
    }

    #[test]
    fn only_the_values_that_are_needed_pass() {
        let Some(PeerSignal::Offer(sdp)) = rebuild(&PeerSignal::Offer(offer())) else { panic!() };
        assert!(
            sdp.contains("a=ice-ufrag:abcd\r\n") && sdp.ends_with("192.0.2.1 50000 typ host\r\n")
        );
        assert!(!sdp.contains("video"));
    }

    #[test]
    fn what_webrtc_would_reject_does_not_pass() {
        assert_eq!(rebuild(&PeerSignal::Answer(offer())), None);
        for (from, to) in
            [("ufrag:abcd", "ufrag:a"), ("pwd:a", "pwd: "), ("AB:", ""), ("sha-256", "md5")]
        {
            assert_eq!(rebuild(&PeerSignal::Offer(offer().replacen(from, to, 1))), None, "{to:?}");
        }
        for text in
            ["null", "{}", r#"{"candidate":"candidate:1 1 udp 1 example.org 50000 typ host"}"#]
        {
            assert_eq!(rebuild(&PeerSignal::IceCandidate(text.to_owned())), None, "{text}");
        }
    }

    #[test]
    fn whatever_passes_is_in_our_own_form() {
        for_each_seed(5000, |random| {
            let sdp = String::from_utf8_lossy(&damage(random, offer().into())).into_owned();
            if let Some(rebuilt) = rebuild(&PeerSignal::Offer(sdp)) {
                assert_eq!(rebuild(&rebuilt).as_ref(), Some(&rebuilt));
            }
        });
    }
}
