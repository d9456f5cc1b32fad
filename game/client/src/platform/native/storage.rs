//! The player's data, as files in the system's data folder.

use crate::options::Options;
use crate::storage::MAX_FILE_BYTES;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

/// Each error finishes the sentence "..., as ...".
#[derive(Clone)]
pub struct Storage(Option<PathBuf>);

impl Storage {
    pub fn open(options: &Options) -> Self {
        Self(options.data_dir.clone().or_else(|| Some(dirs::data_dir()?.join("wishfall"))))
    }

    pub fn read(&self, name: &str) -> Result<Option<String>, String> {
        self.with_path(name, |path| unless_missing(read_text(path)))
    }

    /// A kill or a full disk leaves the old file whole: it is replaced only by a finished one.
    pub fn write(&self, name: &str, text: &str) -> Result<(), String> {
        self.write_bytes(name, text.as_bytes()).map(drop)
    }

    pub(super) fn write_bytes(&self, name: &str, bytes: &[u8]) -> Result<PathBuf, String> {
        self.with_path(name, |path| {
            let folder = path.parent().unwrap_or(path);
            fs::create_dir_all(folder)?;
            let mut file = tempfile::NamedTempFile::new_in(folder)?;
            file.write_all(bytes)?;
            file.as_file().sync_all()?;
            file.persist(path)?;
            Ok(path.to_owned())
        })
    }

    pub fn list(&self, folder: &str) -> Result<Vec<String>, String> {
        self.with_path(folder, |path| {
            let entries = unless_missing(fs::read_dir(path))?.into_iter().flatten();
            entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
        })
    }

    pub fn remove(&self, name: &str) -> Result<(), String> {
        self.with_path(name, |path| fs::remove_file(path))
    }

    fn with_path<T>(
        &self,
        name: &str,
        job: impl FnOnce(&Path) -> io::Result<T>,
    ) -> Result<T, String> {
        let path =
            self.0.as_ref().ok_or("there is no data folder (name one with --data-dir)")?.join(name);
        job(&path).map_err(|error| format!("{} cannot be used ({})", path.display(), error.kind()))
    }
}

/// Reads just past the limit, which is enough for the parser to refuse it.
pub(super) fn read_text(path: &Path) -> io::Result<String> {
    io::read_to_string(File::open(path)?.take(MAX_FILE_BYTES as u64 + 1))
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}
