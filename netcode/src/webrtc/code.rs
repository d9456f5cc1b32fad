//! Lobby codes, as they are made and as people type them.

use super::BadInvite;
use std::{fmt, str::FromStr};

const LENGTH: usize = 6;

/// Letters that were left out, and the symbol that whoever typed them must have seen.
const MISREADINGS: [(char, char); 5] = [('B', '8'), ('G', '6'), ('S', '5'), ('V', 'U'), ('Z', '2')];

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

pub(super) fn is_filler(typed: char) -> bool {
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
