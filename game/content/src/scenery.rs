//! The parts of a room that the rules never see.

use wishfall_sim::{Hero, Point, Rect};

#[derive(Clone, Debug, Default)]
pub struct Scenery {
    pub title: String,
    /// Chooses the music.
    pub region: String,
    pub weather: Weather,
    pub decor: Vec<Decor>,
    pub lines: Vec<Line>,
}

/// What drifts down from the open sky.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Weather {
    #[default]
    Clear,
    Petals,
    Rain,
    Snow,
}

impl Weather {
    pub(crate) fn named(name: Option<&str>) -> Result<Self, String> {
        match name.map(str::to_lowercase).as_deref() {
            None | Some("clear") => Ok(Self::Clear),
            Some("petals") => Ok(Self::Petals),
            Some("rain") => Ok(Self::Rain),
            Some("snow") => Ok(Self::Snow),
            Some(_) => Err("`weather` must be clear, petals, rain or snow".to_owned()),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Decor {
    pub kind: DecorKind,
    /// The bottom centre.
    pub at: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecorKind {
    Tree,
    /// An old window in the wall behind.
    Arch,
    /// A cluster that glows.
    Mushrooms,
}

impl DecorKind {
    pub(crate) fn named(class: &str) -> Option<Self> {
        match class {
            "tree" => Some(Self::Tree),
            "arch" => Some(Self::Arch),
            "mushrooms" => Some(Self::Mushrooms),
            _ => None,
        }
    }
}

/// Something that a hero says on first walking into an area.
#[derive(Clone, Debug)]
pub struct Line {
    pub area: Rect,
    pub speaker: Hero,
    /// May name a button in braces, such as `{jump}`.
    pub text: String,
}
