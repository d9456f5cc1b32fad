//! The words of the closing scene, and the picture that goes with each pair of lines.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scene {
    LastStar,
    PipWishes,
    GableWishes,
    StarsRise,
    Wishfall,
    Sunrise,
    Homeward,
}

pub(super) struct Page {
    pub scene: Scene,
    /// Whether its picture comes up out of the dark, instead of following from the last.
    pub is_cut_to: bool,
    pub lines: [&'static str; 2],
}

pub(super) const STORY: [Page; 8] = [
    Page {
        scene: Scene::LastStar,
        is_cut_to: true,
        lines: [
            "One star was left in all the world, and so one wish.",
            "Each had come a very long way for it. Each said, \"After you.\"",
        ],
    },
    Page {
        scene: Scene::PipWishes,
        is_cut_to: false,
        lines: [
            "Pip shut her eyes, although that made it darker.",
            "She wished that Gable might feel the sun.",
        ],
    },
    Page {
        scene: Scene::GableWishes,
        is_cut_to: false,
        lines: ["Gable, for once, did not say a word.", "He wished that Pip need never be afraid."],
    },
    Page {
        scene: Scene::StarsRise,
        is_cut_to: false,
        lines: [
            "No star can hold two wishes. It let go of both,",
            "and every star that was ever dug up or melted down went free.",
        ],
    },
    Page {
        scene: Scene::Wishfall,
        is_cut_to: true,
        lines: [
            "They fell all night, enough for everyone. People call it the Wishfall.",
            "It was the darkest night in years, and Pip did not miss a minute.",
        ],
    },
    Page {
        scene: Scene::Sunrise,
        is_cut_to: true,
        lines: [
            "Morning came, and Gable turned to stone, as he always had.",
            "Pip was still afraid of most things. It was a long way down.",
        ],
    },
    Page {
        scene: Scene::Homeward,
        is_cut_to: true,
        lines: ["She went anyway.", "And he had a friend to carry him."],
    },
    Page {
        scene: Scene::Homeward,
        is_cut_to: false,
        lines: [
            "\"You have not got any lighter,\" said Pip.",
            "\"No,\" said Gable, at dusk. \"But you have got a little boulder.\"",
        ],
    },
];
