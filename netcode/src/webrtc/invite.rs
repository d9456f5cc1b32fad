//! Lobby codes, server addresses, and the links that carry both.

use std::{fmt, str::FromStr};
use url::Url;

const LENGTH: usize = 6;

/// Letters that were left out, and the symbol that whoever typed them must have seen.
const MISREADINGS: [(char, char); 5] = [('B', '8'), ('G', '6'), ('S', '5'), ('V', 'U'), ('Z', '2')];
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code([u8; LENGTH]);

impl Code {
    /// No two of these look alike.
    pub const ALPHABET: &[u8] = b"23456789ACDEFHJKMNPQRTUWXY";
    pub fn random() -> Self {
        Self(std::array::from_fn(|_| {
            Self::ALPHABET[(random() % Self::ALPHABET.len() as u64) as usize]
        }))
    }
}

/// From the operating system, since a code is all that keeps strangers out.
pub fn random() -> u64 {
    let mut bytes = [0; 8];
    getrandom::getrandom(&mut bytes).expect("the system has random numbers");
    u64::from_le_bytes(bytes)
}

impl FromStr for Code {
    type Err = BadInvite;

    /// Takes any letter case, and skips the spaces, dashes and quotes that people add.
    fn from_str(text: &str) -> Result<Self, BadInvite> {
        let symbol = |typed: char| {
            let upper = typed.to_ascii_uppercase();
            let meant = MISREADINGS
                .iter()
                .find(|(seen, _)| *seen == upper)
                .map_or(upper, |(_, meant)| *meant);
            u8::try_from(meant)
                .ok()
                .filter(|meant| Self::ALPHABET.contains(meant))
                .ok_or(BadInvite::WrongSymbol(typed))
        };
        let typed: Vec<char> = text.chars().filter(|&typed| !is_filler(typed)).collect();
        let typed: [char; LENGTH] =
            typed.try_into().map_err(|typed: Vec<_>| BadInvite::WrongLength(typed.len()))?;
        let mut code = [0; LENGTH];
        for (slot, typed) in code.iter_mut().zip(typed) {
            *slot = symbol(typed)?;
        }
        Ok(Self(code))
    }
}

fn is_filler(typed: char) -> bool {
    typed.is_whitespace()
        || matches!(
            typed,
            '-' | '_' | '.' | ',' | '"' | '\'' | '\u{200b}'..='\u{201f}' | '\u{feff}'
        )
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}

/// A signaling server, as the `http` or `https` address of its web page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server(Url);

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
        Self(url)
    }
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0.as_str().trim_end_matches('/'))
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
        let code = url.query_pairs().find(|(name, _)| {
            name.eq_ignore_ascii_case("join") || name.eq_ignore_ascii_case("watch")
        });
        let code = code.ok_or(BadInvite::LinkWithoutCode)?.1.parse()?;
        Ok(Self { server: Server::at(url), code })
    }

    pub fn link(&self) -> String {
        format!("{}/?join={}", self.server, self.code)
    }

    /// To a matchbox server, a room is a path.
    pub(super) fn lobby_url(&self) -> String {
        format!("{}/{}", self.server, self.code).replacen("http", "ws", 1)
    }
}
