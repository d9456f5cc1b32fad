//! What relics and regions are called, and how buttons are named inside a sentence.

use crate::art::{Art, Sprite};
use crate::controls::Action;
use wishfall_sim::{Completion, Relic};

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
                "{use} mines rubble, or sets a block where there is none.",
                "Blocks are steps, weights and shade. {down} and {use} on a floor calls all three back.",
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
                "{use} pulls a thing, a foe or Pip. Aim and {use} to fling.",
                "With no direction held, it sets the thing down. What Gable holds shades him.",
            ],
            Relic::ShadeLantern => [
                "Shade Lantern",
                "{use} casts a shade in which Gable can fly by day.",
                "The wick burns down in sunlight, and recovers out of it. It stays lit while Pip uses another relic.",
            ],
            Relic::DoorQuill => [
                "Door Quill",
                "{use} draws a door. What enters one leaves the other.",
                "It leaves as fast as it came, the way that you aimed. Doors join rooms, pass light, and banish foes.",
            ],
        };
        Self { title, how, more }
    }
}

pub fn icon_of(art: &Art, relic: Relic) -> Sprite<'_> {
    let is_later = relic as u8 >= Relic::MasonsPick as u8;
    art.animation(if is_later { "later_relic_icons" } else { "relic_icons" }, relic.name()).frame(0)
}

/// What the completion figure is made of, without the parts that this world has none of.
pub fn completion_parts(completion: &Completion) -> String {
    let Completion { rooms, relics, chests, bosses, endings } = *completion;
    let parts = [
        ("Rooms", rooms),
        ("Relics", relics),
        ("Chests", chests),
        ("Bosses", bosses),
        ("Ending", endings),
    ];
    let parts = parts.into_iter().filter(|(_, tally)| tally.of > 0);
    let parts = parts.map(|(name, tally)| format!("{name} {}/{}", tally.found, tally.of));
    parts.collect::<Vec<_>>().join("   ")
}

/// A custom world's region goes by its own name.
pub fn region_title(region: &str) -> String {
    match region {
        "grotto" => "The Drowned Grotto".to_owned(),
        "mine" => "The Old Mine".to_owned(),
        "observatory" => "Observatory Peak".to_owned(),
        "village" => "Lantern Rest".to_owned(),
        "roots" => "The Roots".to_owned(),
        "geodes" => "The Geodes".to_owned(),
        "embers" => "The Embers".to_owned(),
        "dome" => "The Great Dome".to_owned(),
        _ => capitalised(region),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
