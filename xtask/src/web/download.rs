//! Compresses the browser game, and holds it to its limit.

use crate::shell::files_in;
use anyhow::{Context, Result, ensure};
use flate2::{Compression, write::GzEncoder};
use std::{fmt, fs, io::Write, path::Path};
use wishfall_packing::Unpacker;

const MOST_BYTES: u64 = 1_500_000;

/// The bytes of a first visit. A browser asks for brotli only over HTTPS, so gzip matters too.
pub struct Download {
    brotli: u64,
    gzip: u64,
    plain: u64,
}

impl Download {
    pub fn of(folder: &Path) -> Result<Self> {
        let mut download = Self { brotli: 0, gzip: 0, plain: 0 };
        for (name, path) in files_in(folder)? {
            if !name.ends_with(".br") && !name.ends_with(".gz") {
                let plain = path.metadata()?.len();
                let twin = |ending| path.with_added_extension(ending).metadata();
                download.brotli += twin("br").map_or(plain, |twin| twin.len());
                download.gzip += twin("gz").map_or(plain, |twin| twin.len());
                download.plain += plain;
            }
        }
        Ok(download)
    }

    pub fn check(&self) -> Result<()> {
        let bytes = self.brotli.max(self.gzip);
        ensure!(
            bytes <= MOST_BYTES,
            "The browser download is {bytes} bytes, over its limit of {MOST_BYTES}; see docs/releases.md for what takes the room."
        );
        Ok(())
    }
}

impl fmt::Display for Download {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { brotli, gzip, plain } = self;
        write!(out, "Its {plain} bytes download as {brotli} with brotli, or {gzip} with gzip.")
    }
}

/// Replaces the game's wasm with what `game/unpacker` unpacks.
pub fn pack(wasm: &Path, packed: &Path) -> Result<()> {
    let bytes = fs::read(wasm)?;
    let parts = wishfall_packing::pack(&bytes)
        .context("Cannot pack the game: its wasm has an instruction that game/packing lacks")?;
    let mut unpacker = Unpacker::default();
    let unpacked = unpacker.push(&parts).and_then(|()| unpacker.finish());
    ensure!(unpacked == Some(bytes), "The packed game does not unpack to the game");
    fs::write(packed, parts)?;
    Ok(fs::remove_file(wasm)?)
}

/// Writes a `.br` and a `.gz` beside each file that is not packed already.
pub fn compress(folder: &Path) -> Result<()> {
    let is_packed = |name: &str| name.ends_with(".png") || name.ends_with(".packed");
    for (_, path) in files_in(folder)?.iter().filter(|(name, _)| !is_packed(name)) {
        let bytes = fs::read(path)?;
        fs::write(path.with_added_extension("br"), brotli(&bytes)?)?;
        fs::write(path.with_added_extension("gz"), gzip(&bytes)?)?;
    }
    Ok(())
}

fn brotli(mut bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    let best = brotli::enc::BrotliEncoderParams { quality: 11, lgwin: 22, ..Default::default() };
    brotli::BrotliCompress(&mut bytes, &mut packed, &best)?;
    Ok(packed)
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut writer = GzEncoder::new(Vec::new(), Compression::best());
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}
