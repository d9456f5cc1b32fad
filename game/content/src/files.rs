//! A world's files, held in memory. Rooms can refer to these and to nothing else on the disk.

use crate::BrokenFile;
use include_dir::{Dir, include_dir};
use std::{collections::BTreeMap, fs, io::Read, path::Path};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/world");

const MAX_FILE_BYTES: u64 = 1 << 20;
const MAX_FILES: usize = 1024;

/// The `.world`, `.tmx` and `.tsx` files of one folder, by name.
#[derive(Clone, Debug, Default)]
pub struct WorldFiles(pub BTreeMap<String, String>);

impl WorldFiles {
    pub fn built_in() -> Self {
        let texts = BUILT_IN
            .files()
            .filter_map(|file| Some((name_of(file.path())?, file.contents_utf8()?)));
        Self(texts.map(|(name, text)| (name.to_owned(), text.to_owned())).collect())
    }

    pub fn from_folder(folder: &Path) -> Result<Self, BrokenFile> {
        let unreadable = |problem: String| BrokenFile::new(&folder.display().to_string(), problem);
        let mut files = Self::default();
        for entry in fs::read_dir(folder).map_err(|error| unreadable(error.to_string()))? {
            let path = entry.map_err(|error| unreadable(error.to_string()))?.path();
            let Some(name) = name_of(&path).filter(|_| path.is_file()) else { continue };
            if files.0.len() == MAX_FILES {
                return Err(unreadable(format!("it has more than {MAX_FILES} files")));
            }
            let text = read_text(&path).map_err(|error| BrokenFile::new(name, error))?;
            files.0.insert(name.to_owned(), text);
        }
        Ok(files)
    }

    pub(crate) fn text(&self, name: &str) -> Result<&str, BrokenFile> {
        let text = self
            .0
            .get(name)
            .ok_or_else(|| BrokenFile::new(name, "it is not in the world's folder"))?;
        Ok(text.trim_start_matches('\u{feff}'))
    }

    pub(crate) fn names_ending(&self, ending: &str) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str).filter(move |name| name.to_lowercase().ends_with(ending))
    }
}

fn name_of(path: &Path) -> Option<&str> {
    let ending = path.extension()?.to_ascii_lowercase();
    path.file_name()?
        .to_str()
        .filter(|_| ["world", "tmx", "tsx"].iter().any(|known| ending == *known))
}

fn read_text(path: &Path) -> std::io::Result<String> {
    let file = fs::File::open(path)?;
    if file.metadata()?.len() > MAX_FILE_BYTES {
        return Err(std::io::Error::other("it is larger than 1 MiB"));
    }
    std::io::read_to_string(file.take(MAX_FILE_BYTES))
}
