//! Turns Tiled rooms and tuning tables into an immutable, checked [`World`].
//!
//! Whatever passes here, the rules can play without a panic. Whatever does not is refused with
//! the file and the reason. It also makes the Hollow's floors, and knows which world a state is in.
//! This crate may not touch the network or the screen.

mod assemble;
mod files;
mod hollow;
mod layers;
mod objects;
mod parcel;
mod placing;
mod properties;
mod room;
mod scenery;
mod screen_xml;
mod sketch;
mod tables;
mod tiles;
mod workshop;

pub use files::WorldFiles;
pub use hollow::{Cell, Maze, Role, seed_named};
pub use parcel::Source;
pub use scenery::{Decor, DecorKind, Line, Milestone, Scenery, Weather};
pub use sketch::sketch;
pub use workshop::{Finding, Imported, Severity, check, check_floor, export, import};

use wishfall_sim::{RULES_HASH, RoomId, World};

/// A world's rules, and what is only there to be looked at.
#[derive(Debug)]
pub struct Content {
    pub world: World,
    scenery: Vec<Scenery>,
    /// `None` for the built-in world.
    pub source: Option<Source>,
    /// Its plan, if it is a floor of the Hollow.
    pub maze: Option<Maze>,
    quarry: hollow::Quarry,
}

impl Content {
    pub fn built_in() -> Result<Self, BrokenFile> {
        assemble::world_from(&WorldFiles::built_in())
    }

    pub fn load(files: &WorldFiles) -> Result<Self, BrokenFile> {
        Self::from_source(Source { files: files.clone(), ..Source::default() })
    }

    pub fn from_source(source: Source) -> Result<Self, BrokenFile> {
        let content = assemble::world_from(&source.files)?;
        Ok(Self { source: Some(source), ..content })
    }

    pub fn scenery(&self, room: RoomId) -> &Scenery {
        &self.scenery[usize::from(room.0)]
    }

    /// Finds a room by its file name or its title, however it is spaced or capitalised.
    pub fn room_named(&self, name: &str) -> Option<RoomId> {
        let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let wanted = letters(name.trim().trim_end_matches(".tmx"));
        self.world.room_ids().find(|&room| {
            letters(&self.world[room].name) == wanted
                || letters(&self.scenery(room).title) == wanted
        })
    }

    /// Equal on two machines only if they would play every tick alike. Scenery is left out.
    pub fn fingerprint(&self) -> u64 {
        let bytes = postcard::to_allocvec(&(RULES_HASH, hollow::essence(self), &self.world));
        xxhash_rust::xxh3::xxh3_64(&bytes.expect("a world is plain data"))
    }
}

/// A file that cannot be used, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Cannot load {file}: {problem}.")]
pub struct BrokenFile {
    pub file: String,
    pub problem: String,
}

impl BrokenFile {
    fn new(file: &str, problem: impl ToString) -> Self {
        // Libraries' messages may quote a file's own text, line breaks and all.
        let words: Vec<_> =
            problem.to_string().split_whitespace().take(60).map(str::to_owned).collect();
        let plain =
            |text: &str| text.chars().filter(|letter| !letter.is_control()).take(400).collect();
        let problem: String = plain(&words.join(" "));
        Self { file: plain(file), problem: problem.trim_end_matches('.').to_owned() }
    }
}
