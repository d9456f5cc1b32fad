//! Writes files into the kind of archive that each system opens by itself.

use super::Entry;
use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Tar,
    Zip,
}

impl Format {
    pub const USUAL: Self = if cfg!(windows) { Self::Zip } else { Self::Tar };
}

/// Both the archive and the one folder in it are called `name`.
pub fn write(folder: &Path, name: &str, entries: &[Entry], format: Format) -> Result<PathBuf> {
    let (ending, write): (_, fn(_, _, _) -> _) = match format {
        Format::Tar => ("tar.gz", write_tar),
        Format::Zip => ("zip", write_zip),
    };
    let path = folder.join(format!("{name}.{ending}"));
    let file = File::create(&path).map_err(anyhow::Error::from);
    file.and_then(|file| write(file, name, entries))
        .with_context(|| format!("Cannot write {}", path.display()))?;
    Ok(path)
}

fn write_tar(file: File, top: &str, entries: &[Entry]) -> Result<()> {
    let mut tar = tar::Builder::new(GzEncoder::new(file, Compression::default()));
    for entry in entries {
        let mut header = tar::Header::new_gnu();
        header.set_size(entry.bytes.len() as u64);
        header.set_mode(mode(entry));
        // A web server tells a new page from an old one by this.
        header.set_mtime(UNIX_EPOCH.elapsed()?.as_secs());
        tar.append_data(&mut header, format!("{top}/{}", entry.name), &entry.bytes[..])?;
    }
    tar.into_inner()?.finish()?;
    Ok(())
}

fn write_zip(file: File, top: &str, entries: &[Entry]) -> Result<()> {
    let mut zip = zip::ZipWriter::new(file);
    for entry in entries {
        let options = zip::write::SimpleFileOptions::default().unix_permissions(mode(entry));
        zip.start_file(format!("{top}/{}", entry.name), options)?;
        zip.write_all(&entry.bytes)?;
    }
    zip.finish()?;
    Ok(())
}

fn mode(entry: &Entry) -> u32 {
    if entry.is_program { 0o755 } else { 0o644 }
}
