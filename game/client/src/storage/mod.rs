//! The player's own data: settings and saves, as versioned JSON under stable names.
//!
//! A file is replaced whole or not at all. One that is damaged, or from a newer game, is reported
//! and never written over.

mod autosave;
mod life;
mod marks;
mod run;
mod save;
mod saves;
mod settings;

pub use autosave::Autosave;
pub use save::Save;
pub use saves::{Saves, Slot};
pub use settings::{Preferences, Settings};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Far more than a save of the largest world.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// Reads a file of format `version`. The error finishes the sentence "It cannot be used: ...".
fn parse<T: DeserializeOwned>(text: &str, version: u32) -> Result<T, String> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    if text.len() > MAX_FILE_BYTES {
        return Err("it is larger than 1 MiB".to_owned());
    }
    let text = text.trim_start_matches('\u{feff}');
    let damaged = |error: serde_json::Error| {
        format!("it is damaged ({})", error.to_string().chars().take(120).collect::<String>())
    };
    match serde_json::from_str::<Header>(text).map_err(damaged)?.version {
        found if found > version => Err("it is from a newer Wishfall".to_owned()),
        _ => serde_json::from_str(text).map_err(damaged),
    }
}

fn to_text(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("it is plain data") + "\n"
}

pub fn seconds_since_1970() -> u64 {
    web_time::SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}
