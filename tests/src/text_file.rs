//! Routes, solutions and saves that are named on the command line.

use std::{fs::File, io::Read, path::Path};

const MAX_BYTES: u64 = 1 << 20;

/// Fails with a clause.
pub fn read_text(path: &Path) -> Result<String, String> {
    let text = File::open(path)
        .and_then(|file| std::io::read_to_string(file.take(MAX_BYTES + 1)))
        .map_err(|error| error.to_string())?;
    if text.len() as u64 > MAX_BYTES { Err("it is larger than 1 MiB".to_owned()) } else { Ok(text) }
}
