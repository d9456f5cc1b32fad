//! Writes the built-in world to a folder, to be edited.

use crate::files::BUILT_IN;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Returns how many rooms there are. If any file is in the way, nothing is written.
pub fn export(folder: &Path) -> Result<usize, String> {
    let files: Vec<_> = built_in_files().collect();
    write_new(folder, &files)?;
    Ok(files.iter().filter(|(name, _)| has_ending(name, "tmx")).count())
}

/// What Tiled needs beside the rooms: the tileset and the project.
pub(super) fn editor_files() -> impl Iterator<Item = (&'static Path, &'static [u8])> {
    built_in_files().filter(|(name, _)| !has_ending(name, "tmx") && !has_ending(name, "world"))
}

/// Tiled keeps a list of its user's open files beside the project, which is nobody else's.
fn built_in_files() -> impl Iterator<Item = (&'static Path, &'static [u8])> {
    let files = BUILT_IN.files().map(|file| (file.path(), file.contents()));
    files.filter(|(name, _)| !has_ending(name, "tiled-session"))
}

/// Makes a world folder: all of the files, or none of them.
pub(super) fn write_new(folder: &Path, files: &[(&Path, &[u8])]) -> Result<(), String> {
    let unwritable = |error: io::Error| {
        format!("Cannot write to {} ({}); choose another folder.", folder.display(), error.kind())
    };
    fs::create_dir_all(folder).map_err(unwritable)?;
    for entry in fs::read_dir(folder).map_err(unwritable)? {
        let name = entry.map_err(unwritable)?.file_name();
        // A folder with two worlds in it could play neither.
        if has_ending(name.as_ref(), "world") || files.iter().any(|(ours, _)| *ours == name) {
            return Err(format!(
                "{} is already there, so nothing was written; choose an empty folder.",
                folder.join(name).display()
            ));
        }
    }
    let mut made = Vec::new();
    let written = files.iter().try_for_each(|(name, bytes)| {
        let mut file = File::create_new(folder.join(name))?;
        made.push(folder.join(name));
        file.write_all(bytes)
    });
    if written.is_err() {
        made.iter().for_each(|file| _ = fs::remove_file(file));
    }
    written.map_err(unwritable)
}

fn has_ending(name: &Path, ending: &str) -> bool {
    name.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending))
}
