//! The words and pictures for what the rules know only by name: people, missions, wares and guilds.
//! The HUD, the journal, the counters and the map all take them from here.

mod guilds;
mod people;
mod quests;
mod wares;

pub use guilds::{crest_of, draw_terms, perk_of};
pub use people::{Occasion, Said, name_of, whereabouts};
pub use quests::{Quest, Standing};
pub use wares::{WareWords, dressing, ware_icon};

use crate::art::{Art, Sprite};
use macroquad::color::Color;
use wishfall_sim::{Afterlife, Kind};

/// Anchored at its middle. A mission's are the marks that its giver has in the world.
pub fn badge<'a>(art: &'a Art, name: &str) -> Sprite<'a> {
    let is_over_heads = matches!(name, "offered" | "due" | "underway");
    art.animation(if is_over_heads { "tidings" } else { "badges" }, name)
        .frame(0)
        .about_its_middle()
}

/// An afterlife's badge and colour, which also stand for the karma that leads there.
pub fn emblem_of(afterlife: Afterlife) -> (&'static str, Color) {
    match afterlife {
        Afterlife::Bright => ("bright", Color::from_hex(0xfff0a0)),
        Afterlife::Dim => ("dim", Color::from_hex(0xc8a0ff)),
    }
}

/// With its sign, unless it is nought.
pub fn signed(karma: i32) -> String {
    if karma > 0 { format!("+{karma}") } else { karma.to_string() }
}

fn plural(kind: &Kind) -> String {
    let name = kind.name.replace('_', " ");
    name.strip_suffix('y').map_or(format!("{name}s"), |stem| format!("{stem}ies"))
}
