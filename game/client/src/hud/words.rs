//! What relics and regions are called, and how buttons are named inside a sentence.

use crate::art::{Art, Sprite};
use crate::controls::Action;
use wishfall_sim::Relic;

const BUTTON_NAMES: [(&str, Action); 7] = [
    ("{jump}", Action::Jump),
    ("{grab}", Action::Grab),
    ("{use}", Action::Use),
    ("{next}", Action::Next),
    ("{ping}", Action::Ping),
    ("{down}", Action::Down),
    ("{up}", Action::Up),
];

pub fn with_keys_named(text: &str, prompt: impl Fn(Action) -> String) -> String {
    let name_key =
        |text: String, (name, button)| text.replace(name, &format!("[{}]", prompt(button)));
    BUTTON_NAMES.into_iter().fold(text.to_owned(), name_key)
}

pub struct RelicWords {
    pub title: &'static str,
    /// Short enough for one line of the banner.
    pub how: &'static str,
    /// What the bag adds.
    pub more: &'static str,
}

impl RelicWords {
    pub fn of(relic: Relic) -> Self {
        let [title, how, more] = match relic {
            Relic::InkSword => [
                "Ink Sword",
                "{use} slashes. Three in a row hit harder.",
                "Cuts vines, bursts orbs and trips levers.",
            ],
            Relic::DrillBracers => [
                "Drill Bracers",
                "{use} dashes the way that you aim.",
                "Breaks cracked rock, and hurts foes. Once until Pip lands.",
            ],
            Relic::TideSash => [
                "Tide Sash",
                "{use} grows a tail for diving, or sheds it.",
                "Hold {jump} to leap out. Carry Gable to take him under.",
            ],
            Relic::FrostInk => [
                "Frost Ink",
                "{use} shoots a bolt the way that you aim.",
                "A frozen foe bears weight. Bolts also trip far levers.",
            ],
            Relic::Gust => [
                "Gust",
                "{use} beats up a wind the way that you aim.",
                "Throws Pip, moves crates, rafts and pinwheels, and turns orbs.",
            ],
            Relic::MasonsPick => [
                "Mason's Pick",
                "{use} mines rubble, or sets down one of three blocks.",
                "Blocks are steps, weights and shade. Strike the floor to call them back.",
            ],
            Relic::EchoEars => [
                "Echo Ears",
                "{use} outlines the dark, for Gable too if he stays close.",
                "Rings chimes through walls, and firms up echo ledges.",
            ],
            Relic::EmberInk => [
                "Ember Ink",
                "{use} shoots a spark the way that you aim.",
                "Lights braziers, fuses and kegs. Rain puts it out.",
            ],
            Relic::Lodestone => [
                "Lodestone",
                "{use} pulls a crate, a foe or Pip to you.",
                "Aim and {use} again to fling.",
            ],
            Relic::ShadeLantern => [
                "Shade Lantern",
                "{use} casts a shade in which Gable can fly by day.",
                "It burns down in sunlight, and recovers out of it.",
            ],
            Relic::DoorQuill => [
                "Door Quill",
                "{use} draws a door. Two are linked.",
                "What falls into one flies out of the other, the way that you aimed.",
            ],
        };
        Self { title, how, more }
    }
}

pub fn icon_of(art: &Art, relic: Relic) -> Sprite<'_> {
    let is_later = relic as u8 >= Relic::MasonsPick as u8;
    art.animation(if is_later { "later_relic_icons" } else { "relic_icons" }, relic.name()).frame(0)
}

/// A custom world's region goes by its own name.
pub fn region_title(region: &str) -> String {
    match region {
        "grotto" => "The Drowned Grotto".to_owned(),
        _ => {
            let mut letters = region.chars();
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
        }
    }
}
