//! A world's files, held in memory. Rooms can refer to these and to nothing else on the disk.

use crate::BrokenFile;
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, fs, io::Read, path::Path};

pub(crate) static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/world");

/// Enough for the largest room with two layers in the XML format.
const MAX_FILE_BYTES: usize = 4 << 20;
pub(crate) const MAX_WORLD_BYTES: usize = 32 << 20;
const MAX_FILES: usize = 1024;
const MAX_NAME_BYTES: usize = 255;

/// The `.world`, `.tmx` and `.tsx` files of one folder, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WorldFiles(pub BTreeMap<String, String>);

impl WorldFiles {
    pub fn built_in() -> Self {
        Self::of(&BUILT_IN)
    }

    pub(crate) fn of(embedded: &Dir) -> Self {
        let texts = embedded
            .files()
            .filter_map(|file| Some((name_of(file.path())?, file.contents_utf8()?)));
        Self(texts.map(|(name, text)| (name.to_owned(), text.to_owned())).collect())
    }

    pub fn from_folder(folder: &Path) -> Result<Self, BrokenFile> {
        let unreadable = |problem: String| BrokenFile::new(&folder.display().to_string(), problem);
        let (mut files, mut bytes) = (Self::default(), 0);
        for entry in fs::read_dir(folder).map_err(|error| unreadable(error.to_string()))? {
            let path = entry.map_err(|error| unreadable(error.to_string()))?.path();
            let Some(name) = name_of(&path).filter(|_| path.is_file()) else { continue };
            let text = read_text(&path).map_err(|problem| BrokenFile::new(name, problem))?;
            bytes += text.len();
            files.0.insert(name.to_owned(), text);
            check_totals(files.0.len(), bytes).map_err(unreadable)?;
        }
        Ok(files)
    }

    /// Holds files that came by another way to the limits of a folder.
    pub(crate) fn check_limits(&self) -> Result<(), BrokenFile> {
        for (name, text) in &self.0 {
            if name_of(Path::new(name)) != Some(name) || name.len() > MAX_NAME_BYTES {
                return Err(BrokenFile::new("the world", "a file has an impossible name"));
            }
            check_length(text.len()).map_err(|problem| BrokenFile::new(name, problem))?;
        }
        check_totals(self.0.len(), self.0.values().map(String::len).sum())
            .map_err(|problem| BrokenFile::new("the world", problem))
    }

    pub(crate) fn text(&self, name: &str) -> Result<&str, BrokenFile> {
        let problem = match name_of(Path::new(name)) {
            Some(_) => "it is not in the world's folder",
            None => "only .tmx and .tsx files are read; save it in Tiled's XML format",
        };
        let text = self
            .0
            .get(name.trim_start_matches("./"))
            .ok_or_else(|| BrokenFile::new(name, problem))?;
        Ok(text.trim_start_matches('\u{feff}'))
    }

    pub(crate) fn names_ending(&self, ending: &str) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str).filter(move |name| name.to_lowercase().ends_with(ending))
    }
}

/// Hidden files are passed over: editors and macOS leave their own beside the real ones.
fn name_of(path: &Path) -> Option<&str> {
    let ending = path.extension()?.to_ascii_lowercase();
    let is_ours = ["world", "tmx", "tsx"].iter().any(|known| ending == *known);
    path.file_name()?.to_str().filter(|name| is_ours && !name.starts_with('.'))
}

fn read_text(path: &Path) -> Result<String, String> {
    let mut bytes = Vec::new();
    fs::File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| error.to_string())?;
    check_length(bytes.len())?;
    String::from_utf8(bytes).map_err(|_| "it is not UTF-8 text; save it as that".to_owned())
}

fn check_length(bytes: usize) -> Result<(), String> {
    if bytes > MAX_FILE_BYTES {
        return Err(format!("it is larger than {} MiB", MAX_FILE_BYTES >> 20));
    }
    Ok(())
}

fn check_totals(files: usize, bytes: usize) -> Result<(), String> {
    if files > MAX_FILES || bytes > MAX_WORLD_BYTES {
        return Err(format!("it has more than {MAX_FILES} files or {} MiB", MAX_WORLD_BYTES >> 20));
    }
    Ok(())
}
