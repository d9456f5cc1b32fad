//! Makes the Hollow's floors, and takes a game in and out of them.
//!
//! A floor is a [`Content`] like any other, so the view, the map and the bot need no second way of
//! seeing. It is a pure function of its seed and depth, in whole numbers only, and the last few are
//! kept. So a rollback across a change of floor makes nothing: it looks the older one up.

mod build;
mod furnish;
mod maze;
mod piece;

pub use maze::{Cell, Maze};
pub use piece::Role;

use crate::room::Draft;
use crate::{BrokenFile, Content, WorldFiles};
use piece::Pieces;
use serde::Serialize;
use std::sync::{Arc, Mutex};
use wishfall_sim::{Events, Floor, Impossible, Input, Progress, State};
use xxhash_rust::{const_xxh3, xxh3::xxh3_64};

/// A rollback needs two. The rest are for the view and the saves, which lag a little.
const FLOORS_KEPT: usize = 6;

/// The generator is one of the rules, so peers must agree on it too.
const GENERATOR_HASH: u64 = const_xxh3::xxh3_64(include_bytes!("build.rs"))
    ^ const_xxh3::xxh3_64(include_bytes!("furnish.rs"))
    ^ const_xxh3::xxh3_64(include_bytes!("maze.rs"))
    ^ const_xxh3::xxh3_64(include_bytes!("mod.rs"))
    ^ const_xxh3::xxh3_64(include_bytes!("piece.rs"));

/// What a world's Hollow is made from, and the floors that have been.
#[derive(Debug, Default)]
pub(crate) struct Quarry {
    /// `None` for the built-in ones.
    pieces: Option<Pieces>,
    /// The world's own go with the heroes to every floor.
    afterlives: Vec<Draft>,
    /// The last used is last.
    floors: Mutex<Vec<(Floor, Arc<Content>)>>,
}

impl Quarry {
    pub fn with_afterlives(afterlives: Vec<Draft>) -> Self {
        Self { afterlives, ..Self::default() }
    }

    fn pieces(&self) -> &Pieces {
        self.pieces.as_ref().unwrap_or_else(|| Pieces::built_in())
    }
}

/// What peers must agree on. With a floor of the largest size in it, a platform that made floors
/// differently would be turned away, and not found out by a desync.
pub(crate) fn essence(surface: &Content) -> impl Serialize {
    let sample = build::floor(surface, Floor { seed: 1, depth: 12 }).world;
    (GENERATOR_HASH, surface.quarry.pieces().fingerprint, sample)
}

/// Call these on the surface's content, never on a floor's.
impl Content {
    /// The content that a state is in. It must never be read with any other.
    pub fn around(self: &Arc<Self>, state: &State) -> Arc<Self> {
        state.floor().map_or_else(|| self.clone(), |floor| self.floor(floor))
    }

    pub fn floor(&self, floor: Floor) -> Arc<Self> {
        let mut floors = self.quarry.floors.lock().expect("making a floor does not panic");
        let kept = floors.iter().position(|(kept, _)| *kept == floor).map(|at| floors.remove(at).1);
        let content = kept.unwrap_or_else(|| Arc::new(build::floor(self, floor)));
        if floors.len() == FLOORS_KEPT {
            floors.remove(0);
        }
        floors.push((floor, content.clone()));
        content
    }

    /// Plays one tick wherever the state is, and takes it through any passage that has ended.
    pub fn step(&self, state: &mut State, inputs: [Input; 2]) -> Events {
        let events =
            self.in_place(state.floor(), |here| wishfall_sim::step(&here.world, state, inputs));
        if let Some(leads) = state.hollow.bound().filter(|_| state.hollow.has_passed()) {
            self.go_to(state, state.floor_beyond(leads));
        }
        events
    }

    /// Checks a state from outside, wherever it claims to be.
    pub fn check(&self, state: &State) -> Result<(), Impossible> {
        state.check_surface(&self.world)?;
        self.in_place(state.floor(), |here| state.check(&here.world))
    }

    /// A saved game, at its lantern or on its floor.
    pub fn resume(&self, progress: Progress) -> State {
        let mut state = State::resume(&self.world, progress);
        if let Some(run) = progress.run {
            state.rejoin_run(&self.world, &self.floor(run.floor).world, run);
        }
        state
    }

    /// Takes a game straight to the camp, with this seed chosen, and gives up any run. A `depth`
    /// other than 0 is for looking at that floor.
    pub fn enter_hollow(&self, mut state: State, seed: u32, depth: u16) -> State {
        self.go_to(&mut state, Some(Floor::CAMP));
        state.hollow.seed = seed;
        if depth > 0 {
            self.go_to(&mut state, Some(Floor { seed, depth }));
        }
        state
    }

    /// With other pieces than the built-in ones: the `.tmx` files of a folder like `assets/hollow`.
    pub fn with_pieces(self, files: WorldFiles) -> Result<Self, BrokenFile> {
        let pieces = Some(Pieces::read(files)?);
        Ok(Self { quarry: Quarry { pieces, floors: Mutex::default(), ..self.quarry }, ..self })
    }

    /// Every piece's name, which is its file's.
    pub fn piece_names(&self) -> impl Iterator<Item = &str> {
        self.quarry.pieces().all.iter().map(|piece| piece.name())
    }

    /// A floor with one piece in its middle, and a landing beyond each of that piece's exits.
    pub fn floor_around(&self, piece: &str, is_mirrored: bool, depth: u16) -> Option<Self> {
        build::around_one(self, piece, is_mirrored, depth)
    }

    fn go_to(&self, state: &mut State, floor: Option<Floor>) {
        self.in_place(state.floor(), |from| {
            self.in_place(floor, |to| state.arrive(&from.world, &to.world, floor));
        });
    }

    fn in_place<T>(&self, floor: Option<Floor>, act: impl FnOnce(&Self) -> T) -> T {
        match floor {
            Some(floor) => act(&self.floor(floor)),
            None => act(self),
        }
    }
}

/// A number is its own seed. Any other text is hashed, however it is spaced or capitalised.
pub fn seed_named(text: &str) -> u32 {
    let letters = text.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
    letters.parse().unwrap_or_else(|_| xxh3_64(letters.as_bytes()) as u32)
}
