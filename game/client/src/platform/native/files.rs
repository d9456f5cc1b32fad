//! Recordings and desync reports on disk.

use crate::options::Options;
use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

/// More than two days of play.
const MAX_RECORDING_BYTES: u64 = 256 << 20;

pub struct Recorder(File, PathBuf);

impl Recorder {
    /// Never writes over a file.
    pub fn create(path: &Path) -> Result<Self, String> {
        let unwritable =
            |error| format!("Cannot record to {} ({error}); choose a new file.", path.display());
        Ok(Self(File::create_new(path).map_err(unwritable)?, path.to_owned()))
    }

    pub fn append(&mut self, bytes: &[u8]) -> Result<(), String> {
        self.0.write_all(bytes).map_err(|error| {
            format!("The recording in {} has stopped ({error}).", self.1.display())
        })
    }
}

pub fn read_recording(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let read = File::open(path)
        .and_then(|file| file.take(MAX_RECORDING_BYTES + 1).read_to_end(&mut bytes));
    match read {
        Ok(length) if length as u64 <= MAX_RECORDING_BYTES => Ok(bytes),
        Ok(_) => Err(format!(
            "{} is larger than 256 MiB, which no recording is; check the name.",
            path.display()
        )),
        Err(error) => Err(format!("Cannot read {} ({error}); check the name.", path.display())),
    }
}

/// Returns where the recording is. The text lies beside it.
pub fn keep_desync_report(
    options: &Options,
    name: &str,
    text: &str,
    recording: &[u8],
) -> Result<String, String> {
    let storage = super::Storage::open(options);
    let file = storage
        .write(&format!("desyncs/{name}.txt"), text)
        .and_then(|()| storage.write_bytes(&format!("desyncs/{name}.wfrec"), recording));
    file.map(|file| file.display().to_string())
        .map_err(|cause| format!("The desync report could not be kept, as {cause}."))
}
