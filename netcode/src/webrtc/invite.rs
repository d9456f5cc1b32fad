//! Server addresses, and the links that carry one with a code.

use super::code::{Code, is_filler};
use std::{fmt, str::FromStr};
use url::{Host, Url};

const MAX_TEXT_BYTES: usize = 2048;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadInvite {
    #[error(
        "A code has 6 letters and digits, and that has {0}; check it, or paste the whole link."
    )]
    WrongLength(usize),
    #[error("No code has {0:?} in it; check the code, or paste the whole link.")]
    WrongSymbol(char),
    #[error("That link has no lobby code in it; ask the host for the whole link.")]
    LinkWithoutCode,
    #[error("That is not a server address; use one that starts with http, https, ws or wss.")]
    BadServer,
    #[error("That is far too long for a code or a link; copy it again.")]
    TooLong,
}

/// A signaling server, by its `http` or `https` address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    url: Url,
    /// Where the web page is, if the server does not have it.
    page: Option<Url>,
}

impl FromStr for Server {
    type Err = BadInvite;

    fn from_str(text: &str) -> Result<Self, BadInvite> {
        parse_url(text).map(Self::at)
    }
}

impl Server {
    fn at(mut url: Url) -> Self {
        let folder =
            url.path().trim_end_matches("index.html").trim_end_matches('/').to_owned() + "/";
        url.set_path(&folder);
        url.set_query(None);
        url.set_fragment(None);
        Self { url, page: None }
    }

    /// Makes links lead to a page on a static host, unless a friend could not open it there.
    pub fn with_page(self, page: Self) -> Self {
        let is_useful = page.url != self.url && (!page.is_loopback() || self.is_loopback());
        Self { page: is_useful.then_some(page.url), ..self }
    }

    pub(super) fn host(&self) -> &str {
        self.url.host_str().unwrap_or_default()
    }

    fn is_loopback(&self) -> bool {
        match self.url.host() {
            Some(Host::Ipv4(address)) => address.is_loopback(),
            Some(Host::Ipv6(address)) => address.is_loopback(),
            _ => self.host() == "localhost",
        }
    }
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.url.as_str().trim_end_matches('/'))
    }
}

/// An address without a scheme is taken as `http`.
fn parse_url(text: &str) -> Result<Url, BadInvite> {
    let text = text.trim_matches(|typed: char| is_filler(typed) || "<>()".contains(typed));
    let (scheme, rest) = text.split_once("://").unwrap_or(("http", text));
    let scheme = match &*scheme.to_ascii_lowercase() {
        "http" | "ws" => "http",
        "https" | "wss" => "https",
        _ => return Err(BadInvite::BadServer),
    };
    Url::parse(&format!("{scheme}://{rest}")).map_err(|_| BadInvite::BadServer)
}

/// All that it takes to find a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    pub server: Server,
    pub code: Code,
}

impl Invite {
    /// Reads a link, which names its own server, or a bare code, which is looked for on `server`.
    pub fn parse(text: &str, server: &Server) -> Result<Self, BadInvite> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(BadInvite::TooLong);
        }
        let Some(link) = text.split_whitespace().find(|word| word.contains(['/', '?'])) else {
            return Ok(Self { server: server.clone(), code: text.parse()? });
        };
        let url = parse_url(link)?;
        let parameter = |wanted: &str| {
            url.query_pairs().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|pair| pair.1)
        };
        let code = parameter("join").or(parameter("watch")).ok_or(BadInvite::LinkWithoutCode)?;
        let page = Server::at(url.clone());
        let server = match parameter("server") {
            Some(elsewhere) => elsewhere.parse::<Server>()?.with_page(page),
            None => page,
        };
        Ok(Self { server, code: code.parse()? })
    }

    pub fn link(&self) -> String {
        let Server { url, page } = &self.server;
        let mut link = page.as_ref().unwrap_or(url).clone();
        let server = page.as_ref().map(|_| ("server", self.server.to_string()));
        link.query_pairs_mut().append_pair("join", &self.code.to_string()).extend_pairs(server);
        link.into()
    }

    /// To a matchbox server, a room is a path.
    pub(super) fn lobby_url(&self) -> String {
        format!("{}/{}", self.server, self.code).replacen("http", "ws", 1)
    }
}
