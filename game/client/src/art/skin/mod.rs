//! A player's own pictures in place of the embedded ones.
//!
//! All are checked and decoded at once, and each keeps its original's size, so nothing that draws
//! has to doubt a picture.

#[cfg(test)]
mod tests;

use super::Folder;
use image::codecs::png::PngDecoder;
use image::{DynamicImage, ImageDecoder, RgbaImage};
use std::collections::HashMap;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

const MOST_MEBIBYTES: u64 = 4;
const MOST_BYTES: u64 = MOST_MEBIBYTES << 20;
/// What a file manager leaves beside the pictures.
const PASSED_OVER: [&str; 2] = ["thumbs.db", "desktop.ini"];

type Skin = HashMap<(Folder, &'static str), RgbaImage>;

static SKIN: OnceLock<Skin> = OnceLock::new();

/// Call it before any picture is loaded. An error is a sentence for the player.
pub fn use_skin(folder: &Path) -> Result<(), String> {
    SKIN.set(read_skin(folder)?)
        .map_err(|_| format!("{} is a second skin; choose only one.", folder.display()))
}

pub(super) fn replacement(folder: Folder, name: &'static str) -> Option<RgbaImage> {
    SKIN.get()?.get(&(folder, name)).cloned()
}

fn read_skin(root: &Path) -> Result<Skin, String> {
    let mut skin = Skin::new();
    for path in entries(root)? {
        let folder = match plain_name(&path).as_str() {
            "sprites" => Folder::Sprites,
            "scenery" => Folder::Scenery,
            _ => continue,
        };
        for file in entries(&path)? {
            add_picture(&mut skin, folder, &file)
                .map_err(|problem| format!("{} {problem}.", file.display()))?;
        }
    }
    if skin.is_empty() {
        return Err(format!(
            "{} has no pictures to use; put PNG files in a folder named sprites or scenery in it.",
            root.display()
        ));
    }
    Ok(skin)
}

/// In order, so that the same mistake is reported first each time.
fn entries(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let listed: io::Result<Vec<_>> =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths = listed.map_err(|error| {
        let (folder, cause) = (folder.display(), error.kind());
        format!("{folder} cannot be opened as a folder ({cause}); check its path and permissions.")
    })?;
    // A plain copy of `assets` brings the sheets' tables along.
    let matters = |name: &str| {
        !name.starts_with('.') && !name.ends_with(".toml") && !PASSED_OVER.contains(&name)
    };
    paths.retain(|path| matters(&plain_name(path)));
    paths.sort();
    Ok(paths)
}

fn plain_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// An error is the rest of a sentence that begins with the file.
fn add_picture(skin: &mut Skin, folder: Folder, file: &Path) -> Result<(), String> {
    let given = plain_name(file);
    let Some(name) = folder.pictures().find(|&name| given.strip_suffix(".png") == Some(name))
    else {
        let known = folder.pictures().collect::<Vec<_>>().join(", ");
        return Err(format!(
            "is not a picture of the game; remove it, or make it a .png named one of: {known}"
        ));
    };
    let picture = decode(&read(file)?, folder.original(name).dimensions())?;
    match skin.insert((folder, name), picture) {
        Some(_) => Err(format!("is a second {name}.png; remove one of the two")),
        None => Ok(()),
    }
}

fn read(file: &Path) -> Result<Vec<u8>, String> {
    let unreadable = |error: io::Error| {
        format!(
            "cannot be read ({}); check that it is there and that you may open it",
            error.kind()
        )
    };
    // Opening a pipe would wait for ever.
    if !fs::metadata(file).map_err(unreadable)?.is_file() {
        return Err("is not an ordinary file; put a PNG file in its place".to_owned());
    }
    let mut bytes = Vec::new();
    let opened = fs::File::open(file).map_err(unreadable)?;
    opened.take(MOST_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(format!("is over {MOST_MEBIBYTES} MiB; export it again as a plain PNG"));
    }
    Ok(bytes)
}

fn decode(bytes: &[u8], (width, height): (u32, u32)) -> Result<RgbaImage, String> {
    let damaged = |_| "is damaged or not a PNG; export it again as a plain PNG".to_owned();
    let decoder = PngDecoder::new(bytes).map_err(damaged)?;
    // The header alone tells, so a small file cannot unpack into a huge picture.
    let (across, down) = decoder.dimensions();
    if (across, down) != (width, height) {
        return Err(format!(
            "is {across}x{down} pixels, unlike the original; make it {width}x{height}"
        ));
    }
    Ok(DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8())
}
