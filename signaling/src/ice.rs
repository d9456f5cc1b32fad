//! The STUN and TURN servers that clients are told of, and their logins.

use base64::{Engine, prelude::BASE64_STANDARD};
use hmac::{Hmac, KeyInit, Mac};
use matchbox_protocol::PeerId;
use sha1::Sha1;
use std::time::{Duration, SystemTime};
use wishfall_signaling_protocol::{Login, plain_ice_url};

#[derive(Clone, Default)]
pub struct IceServers {
    urls: Vec<String>,
    /// Keyed with coturn's `static-auth-secret`, which is not kept as text.
    signer: Option<Hmac<Sha1>>,
    lifetime: Duration,
}

impl IceServers {
    /// Clients crash on an address that their WebRTC cannot use, so each is checked here, once.
    pub fn new<'a>(
        urls: impl IntoIterator<Item = &'a str>,
        secret: Option<&str>,
        lifetime: Duration,
    ) -> Result<Self, String> {
        let urls = urls.into_iter().map(check).collect::<Result<Vec<_>, _>>()?;
        match (urls.iter().any(|url| url.starts_with("turn:")), secret) {
            (true, None) => Err("A turn: address needs coturn's static-auth-secret; give --turn-secret-file or --turn-secret.".into()),
            (false, Some(_)) => Err("A TURN secret is set but no TURN server; add --ice-url turn:HOST:3478.".into()),
            _ => {
                let signer = |secret: &str| Hmac::new_from_slice(secret.as_bytes()).expect("HMAC takes any key");
                Ok(Self { urls, signer: secret.map(signer), lifetime })
            }
        }
    }

    pub(crate) fn urls(&self) -> &[String] {
        &self.urls
    }

    pub(crate) fn login_lifetime(&self) -> Option<Duration> {
        self.signer.as_ref().map(|_| self.lifetime)
    }

    /// The TURN REST scheme: the name says when it expires, and the password is its signature.
    /// coturn logs names and keeps quotas by them, so ours hold only a member's random id.
    pub(crate) fn login(&self, member: PeerId) -> Option<Login> {
        let signer = self.signer.clone()?;
        let expiry = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() + self.lifetime;
        let username = format!("{}:{member}", expiry.as_secs());
        let credential =
            BASE64_STANDARD.encode(signer.chain_update(&username).finalize().into_bytes());
        Some(Login { username, credential })
    }
}

fn check(url: &str) -> Result<String, String> {
    plain_ice_url(url).ok_or_else(|| match url.to_ascii_lowercase().split_once(':') {
        // Such an address is not repeated, since it may hold a password.
        _ if url.contains('@') => "An --ice-url cannot hold a login; give --turn-secret-file instead.".into(),
        Some(("stuns" | "turns", _)) => format!(
            "The native game cannot use {url:?}, which needs TLS; give --ice-url turn:HOST:PORT?transport=tcp."
        ),
        _ => format!(
            "{url:?} is not an ICE address; give --ice-url one like stun:HOST:PORT or turn:HOST:PORT?transport=udp."
        ),
    })
}
