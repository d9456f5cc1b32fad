//! What is said, and played, about each boss.

use wishfall_sim::{Kind, State, World};

#[derive(PartialEq)]
pub struct Boss {
    /// Its name in `foes.toml`.
    kind: &'static str,
    pub title: &'static str,
    /// Its file of `assets/music`.
    pub score: &'static str,
    /// One for each phase.
    pub hints: [&'static str; 3],
    /// The card that follows its defeat: a heading, what has happened, and where to go now.
    pub aftermath: [&'static str; 3],
}

pub(super) static BOSSES: [Boss; 3] = [
    Boss {
        kind: "angler",
        title: "Old Lamplight",
        score: "boss",
        hints: [
            "Gable slashes the lure three times. Then Pip dives and drills.",
            "Pip dives, and dodges its charge. Then Gable slashes the belly.",
            "Gable freezes it as it leaps. Then Pip drills the ice.",
        ],
        aftermath: [
            "The Grotto is still",
            "Old Lamplight is small fry now.",
            "Somewhere to the east, the rock rings hollow.",
        ],
    },
    Boss {
        kind: "borer",
        title: "The Deep Borer",
        score: "boss",
        hints: [
            "Pip sets a block in its way. Then Gable flings a keg at it.",
            "Pip finds it with an echo. Then Gable shoots embers at it.",
            "Gable flings something at it. Then Pip rams it with the cart.",
        ],
        aftermath: [
            "The digging stops",
            "The Deep Borer has bored its last.",
            "Every star that it dug up was sent to the top of the mountain.",
        ],
    },
    Boss {
        kind: "eclipse",
        title: "The Eclipse",
        score: "eclipse",
        hints: [
            "Pip turns the mirrors on it. Then Gable slashes.",
            "Gable flies Pip's shade into its heart. Then either strikes.",
            "Gable brings the beam through two doors. Then Pip drills.",
        ],
        aftermath: [
            "The shadow lifts",
            "All that was left of the Astronomer was his fear of the dark.",
            "One star was never melted down. It takes two to wish on it.",
        ],
    },
];

impl Boss {
    pub fn of(kind: &Kind) -> Option<&'static Self> {
        BOSSES.iter().find(|boss| boss.kind == kind.name)
    }

    pub(super) fn is_beaten(&self, world: &World, state: &State) -> bool {
        let mut placements = world.rooms.iter().flat_map(|room| &room.placements);
        placements.any(|placed| {
            state.surface_flags().has(placed.flag) && world[placed.kind].name == self.kind
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_boss_has_a_row_and_nothing_else_does() {
        for kind in &wishfall_content::Content::built_in().unwrap().world.kinds {
            assert_eq!(Boss::of(kind).is_some(), kind.behaviour.is_boss(), "{}", kind.name);
        }
    }
}
