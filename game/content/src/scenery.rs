//! The parts of a room that the rules never see.

use wishfall_sim::{Hero, Point, Rect};

#[derive(Clone, Debug, Default)]
pub struct Scenery {
    pub title: String,
    pub decor: Vec<Decor>,
    pub lines: Vec<Line>,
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
    /// A cluster that glows blue.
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
