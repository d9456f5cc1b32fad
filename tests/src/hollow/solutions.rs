//! `tests/solutions`: how each piece is crossed and solved, in its own unmirrored tiles.

use super::proof_of;
use serde::Deserialize;
use std::{collections::BTreeMap, path::Path};
use wishfall_bot::{Step, Tile};
use wishfall_content::Content;
use wishfall_sim::Direction;

const BUILT_IN: [(&str, &str); 6] = [
    ("camp.ron", include_str!("../../solutions/camp.ron")),
    ("landing.ron", include_str!("../../solutions/landing.ron")),
    ("hall.ron", include_str!("../../solutions/hall.ron")),
    ("seal.ron", include_str!("../../solutions/seal.ron")),
    ("hoard.ron", include_str!("../../solutions/hoard.ron")),
    ("stairs.ron", include_str!("../../solutions/stairs.ron")),
];

/// Every way through a piece passes its hub, so four exits need eight lists and not twelve.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Solution {
    pub hub: Tile,
    from_west: Vec<Step>,
    from_east: Vec<Step>,
    from_north: Vec<Step>,
    from_south: Vec<Step>,
    to_west: Vec<Step>,
    to_east: Vec<Step>,
    to_north: Vec<Step>,
    to_south: Vec<Step>,
    /// From the hub until the seal is lit, the chest is open or the stairs are near.
    pub work: Vec<Step>,
    pub back: Vec<Step>,
}

impl Solution {
    /// From that exit towards the hub, and from the hub towards it.
    pub fn ways(&self, exit: Direction) -> (&[Step], &[Step]) {
        match exit {
            Direction::Left => (&self.from_west, &self.to_west),
            Direction::Right => (&self.from_east, &self.to_east),
            Direction::Up => (&self.from_north, &self.to_north),
            Direction::Down => (&self.from_south, &self.to_south),
        }
    }
}

#[derive(Clone, Default)]
pub struct Solutions(BTreeMap<String, Solution>);

impl Solutions {
    pub fn built_in() -> Result<Self, String> {
        Self::read(|_, text| Ok(text.to_owned()))
    }

    /// A folder like `tests/solutions`.
    pub fn from_folder(folder: &Path) -> Result<Self, String> {
        Self::read(|file, _| crate::read_text(&folder.join(file)))
    }

    fn read(text_of: impl Fn(&str, &str) -> Result<String, String>) -> Result<Self, String> {
        let mut all = Self::default();
        for (file, built_in) in BUILT_IN {
            let some: BTreeMap<_, _> = text_of(file, built_in)
                .and_then(|text| ron::from_str(&text).map_err(|error| error.to_string()))
                .map_err(|problem| format!("Cannot use the solutions in {file}: {problem}."))?;
            all.0.extend(some);
        }
        Ok(all)
    }

    pub(super) fn of(&self, piece: &str) -> Option<&Solution> {
        self.0.get(piece)
    }

    /// Fails unless each piece has a solution, which names only what that piece has.
    pub(super) fn check(&self, content: &Content) -> Result<(), String> {
        content.piece_names().try_for_each(|piece| proof_of(content, self, piece, false).map(drop))
    }
}
