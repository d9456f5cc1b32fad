//! Copies the folders of pictures for `src/art/folder.rs` to embed, with each PNG file unpacked.
//!
//! For the browser's download, `game/packing` packs plain pixels into less than half the size of
//! the PNG files. The game also needs no PNG decoder then.

use png::{ColorType, Decoder, Transformations};
use std::collections::BTreeMap;
use std::{cmp::Reverse, env, error::Error, fs, path::Path};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// `game/packing` finds the pictures in the wasm by this.
const MARK: &[u8; 8] = b"\x89pixels\n";

fn main() -> Result<()> {
    // The compiler notices a changed file in an embedded folder, but not an added one.
    println!("cargo::rerun-if-changed=../../assets/music");
    for folder in ["sprites", "scenery"] {
        println!("cargo::rerun-if-changed=../../assets/{folder}");
        let copy = Path::new(&env::var_os("OUT_DIR").ok_or("Cargo sets OUT_DIR")?).join(folder);
        copy_folder(&Path::new("../../assets").join(folder), &copy)?;
    }
    Ok(())
}

fn copy_folder(source: &Path, copy: &Path) -> Result<()> {
    if copy.exists() {
        fs::remove_dir_all(copy)?;
    }
    fs::create_dir(copy)?;
    for entry in fs::read_dir(source)? {
        let entry = entry?;
        let (from, to) = (entry.path(), copy.join(entry.file_name()));
        match from.extension().and_then(|ending| ending.to_str()) {
            Some("png") => {
                let unreadable = |error| format!("Cannot read {}: {error}", from.display());
                fs::write(to.with_extension("pixels"), unpack(&from).map_err(unreadable)?)?;
            }
            Some("toml") => fs::write(to, fs::read(from)?)?,
            _ => {}
        }
    }
    Ok(())
}

/// The mark; the width, the height and the number of colours, as little-endian `u32`s; each colour
/// as RGBA; and a byte for each pixel. With too many colours, none is listed and pixels are RGBA.
fn unpack(file: &Path) -> Result<Vec<u8>> {
    let (width, height, rgba) = read_png(file)?;
    let (palette, pixels) = index(rgba.as_chunks().0).unwrap_or((Vec::new(), rgba));
    let header = [width, height, palette.len() as u32].map(u32::to_le_bytes);
    Ok([MARK, header.as_flattened(), palette.as_flattened(), &pixels].concat())
}

fn read_png(file: &Path) -> Result<(u32, u32, Vec<u8>)> {
    let mut decoder = Decoder::new(fs::File::open(file)?);
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    let mut reader = decoder.read_info()?;
    let mut bytes = vec![0; reader.output_buffer_size()];
    let frame = reader.next_frame(&mut bytes)?;
    if frame.color_type == ColorType::GrayscaleAlpha {
        let greys = bytes.as_chunks().0.iter();
        bytes = greys.flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect();
    }
    Ok((frame.width, frame.height, bytes))
}

/// The commonest colour comes first, so that alike pictures get alike bytes.
fn index(pixels: &[[u8; 4]]) -> Option<(Vec<[u8; 4]>, Vec<u8>)> {
    let runs: Vec<_> = pixels.chunk_by(|left, right| left == right).collect();
    let mut counts = BTreeMap::new();
    for run in &runs {
        *counts.entry(run[0]).or_insert(0) += run.len();
    }
    let mut palette: Vec<_> = counts.keys().copied().collect();
    palette.sort_by_key(|colour| Reverse(counts[colour]));
    let places: BTreeMap<_, _> = palette.iter().zip(0..=u8::MAX).collect();
    let mut indices = Vec::new();
    for run in runs {
        indices.resize(indices.len() + run.len(), *places.get(&run[0])?);
    }
    Some((palette, indices))
}
