//! A world packed to be sent. It travels as its files, and is loaded like any folder, so a host can
//! send nothing that the loader has not checked.

use crate::files::MAX_WORLD_BYTES;
use crate::{BrokenFile, Content, WorldFiles};
use flate2::{Compression, read::ZlibDecoder, read::ZlibEncoder};
use serde::{Deserialize, Serialize};
use std::io::Read;
use std::path::Path;

const MAX_NAME_LETTERS: usize = 40;
/// The files, and their names and lengths.
const MAX_UNPACKED_BYTES: usize = MAX_WORLD_BYTES + (1 << 20);

/// Where a world other than the built-in one came from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    /// Of its folder.
    pub name: String,
    /// Tells the folder from others of its name, and outlasts edits.
    pub id: u64,
    pub files: WorldFiles,
}

impl Source {
    pub fn read(folder: &Path) -> Result<Self, BrokenFile> {
        let files = WorldFiles::from_folder(folder)?;
        let folder = folder.canonicalize().unwrap_or(folder.to_owned());
        let created = folder.metadata().and_then(|metadata| metadata.created()).ok();
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        Ok(Self {
            name: name.chars().take(MAX_NAME_LETTERS).collect(),
            id: xxhash_rust::xxh3::xxh3_64(format!("{folder:?}{created:?}").as_bytes()),
            files,
        })
    }
}

impl Content {
    /// The built-in world packs to nothing, since everyone has it.
    pub fn pack(&self) -> Vec<u8> {
        let mut packed = Vec::new();
        if let Some(source) = &self.source {
            let bytes = postcard::to_allocvec(source).expect("a source is plain data");
            let read =
                ZlibEncoder::new(&bytes[..], Compression::default()).read_to_end(&mut packed);
            read.expect("memory can be read");
        }
        packed
    }

    pub fn unpack(packed: &[u8]) -> Result<Self, BrokenFile> {
        if packed.is_empty() {
            return Self::built_in();
        }
        let mut bytes = Vec::new();
        let read = ZlibDecoder::new(packed).take(MAX_UNPACKED_BYTES as u64).read_to_end(&mut bytes);
        let source = read.ok().and_then(|_| postcard::from_bytes::<Source>(&bytes).ok());
        let source = source
            .filter(|source| source.name.chars().count() <= MAX_NAME_LETTERS)
            .ok_or_else(|| BrokenFile::new("the world", "it is damaged or too large"))?;
        source.files.check_limits()?;
        Self::from_source(source)
    }
}
