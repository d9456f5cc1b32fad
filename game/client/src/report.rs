//! What the program says on standard output or the console: sentences, or with `--json` one
//! object a line.

use crate::platform;
use serde::Serialize;
use wishfall_netcode::{Route, Tick};

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Report<'a> {
    Lobby {
        code: String,
        link: String,
    },
    Connected {
        route: Route,
    },
    /// The value is hexadecimal text, because JavaScript's numbers cannot hold 64 bits.
    Checksum {
        tick: Tick,
        value: String,
    },
    Interrupted,
    PartnerLeft,
    /// Another world is in play. The built-in one has no name.
    World {
        name: Option<&'a str>,
        fingerprint: String,
        received: bool,
    },
    Saved,
    Desync {
        tick: Tick,
    },
    #[serde(rename = "desync_report")]
    DesyncExplained {
        tick: Tick,
        fields: &'a [String],
        file: Option<&'a str>,
    },
    Done(Totals),
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Totals {
    pub frames: u64,
    pub rollbacks: u64,
    pub stalled_ticks: u64,
    pub desyncs: u64,
}

impl Report<'_> {
    pub fn checksum(tick: Tick, value: u64) -> Self {
        Self::Checksum { tick, value: format!("{value:016x}") }
    }

    pub fn say(&self, json: bool) {
        let line = if json { serde_json::to_string(self).ok() } else { self.sentence() };
        line.into_iter().for_each(|line| platform::print(&line));
    }

    pub fn sentence(&self) -> Option<String> {
        Some(match self {
            Self::Lobby { code, link } => {
                format!("Your code is {code}. Send your friend this link: {link}")
            }
            Self::Connected { .. } => "Connected.".to_owned(),
            Self::Checksum { .. } | Self::Saved => return None,
            Self::Interrupted => "Reconnecting...".to_owned(),
            Self::PartnerLeft => "The other player has left.".to_owned(),
            Self::World { received: false, .. } => "The world has been reloaded.".to_owned(),
            Self::World { .. } => "The host's world has arrived.".to_owned(),
            Self::Desync { tick } => {
                format!("The two games differed at tick {tick}, and were made equal again.")
            }
            Self::DesyncExplained { tick, fields, file } => {
                let kept =
                    file.map(|file| format!(" A recording is in {file}.")).unwrap_or_default();
                format!(
                    "They first differed at tick {tick}: {}.{kept}",
                    fields[..fields.len().min(6)].join("; ")
                )
            }
            Self::Done(Totals { frames, rollbacks, stalled_ticks, desyncs }) => {
                format!(
                    "Played {frames} frames, with {rollbacks} rollbacks, {stalled_ticks} stalled ticks and {desyncs} desyncs."
                )
            }
        })
    }
}
