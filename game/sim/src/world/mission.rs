//! The rows of `assets/tables/missions.toml`.

use crate::{Deed, Feat, Kind, KindId, Ware, World};
use alloc::{string::String, vec::Vec};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mission {
    /// Saves know it by this.
    pub name: String,
    pub title: String,
    /// A kind of person, what they say, and what the journal says.
    pub giver: String,
    pub asks: String,
    pub thanks: String,
    pub goal: String,
    /// A mission that must be done first, and how many bosses must be beaten.
    pub after: Option<String>,
    #[serde(default)]
    pub bosses: usize,
    pub task: Task,
    pub reward: Reward,
}

/// Kinds are named by their class.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Task {
    /// Placed things that have been taken, opened or beaten for good, at any time.
    Have {
        things: Vec<String>,
        count: u16,
    },
    Beat {
        foe: String,
        count: u16,
    },
    Tell(String),
    Do {
        deed: Deed,
        count: u16,
    },
    /// Reach this floor of the Hollow.
    Descend(u16),
}

impl Task {
    pub fn count(&self) -> u16 {
        match *self {
            Self::Have { count, .. } | Self::Beat { count, .. } | Self::Do { count, .. } => count,
            Self::Descend(depth) => depth,
            Self::Tell(_) => 1,
        }
    }

    pub(crate) fn counts(&self, kinds: &[Kind], feat: Feat) -> bool {
        match (self, feat) {
            (Self::Beat { foe: name, .. }, Feat::Beat(KindId(row)))
            | (Self::Tell(name), Feat::Tell(KindId(row))) => kinds[usize::from(row)].name == *name,
            (Self::Do { deed, .. }, Feat::Do(done)) => *deed == done,
            (Self::Descend(_), Feat::Descend) => true,
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Reward {
    pub coins: u32,
    /// Besides what any help is worth. Less than none marks dirty work.
    pub karma: i16,
    pub ware: Option<Ware>,
}

impl World {
    pub fn mission_named(&self, name: &str) -> Option<usize> {
        self.missions.iter().position(|mission| mission.name == name)
    }
}
