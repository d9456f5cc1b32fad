//! Compresses the browser game, and holds it to its limit.

use crate::shell::files_in;
use anyhow::{Result, ensure};
use libdeflater::{CompressionLvl, Compressor};
use std::{fmt, fs, path::Path};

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

/// Writes a `.br` and a `.gz` beside each file that is not packed already.
pub fn compress(folder: &Path) -> Result<()> {
    for (_, path) in files_in(folder)?.iter().filter(|(name, _)| !name.ends_with(".png")) {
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

/// libdeflate packs the game 4% smaller than zlib does.
fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut compressor = Compressor::new(CompressionLvl::best());
    let mut packed = vec![0; compressor.gzip_compress_bound(bytes.len())];
    let length = compressor.gzip_compress(bytes, &mut packed)?;
    packed.truncate(length);
    Ok(packed)
}
