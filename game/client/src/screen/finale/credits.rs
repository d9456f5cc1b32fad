//! The pages of the credits.

use crate::art::Art;
use crate::hud::completion_parts;
use crate::widgets::{self, CREAM, GOLD, MIDDLE, clock};
use macroquad::prelude::*;
use wishfall_sim::{State, World};

const TOP: f32 = 26.0;
const ROW: f32 = 15.0;

pub(super) struct Credit {
    /// `None` for the game's logo.
    heading: Option<&'static str>,
    lines: Vec<String>,
}

pub(super) fn all() -> Vec<Credit> {
    let page = |heading, lines: &[&str]| Credit {
        heading,
        lines: lines.iter().map(|&line| line.to_owned()).collect(),
    };
    vec![
        page(None, &["A game for two", "Free software, under the MIT or Apache 2.0 licence"]),
        page(
            Some("With"),
            &[
                "Pip, who went anyway",
                "Gable, who was a rock throughout",
                "Old Lamplight, the Deep Borer and the Eclipse",
            ],
        ),
        page(
            Some("Built in Rust, on"),
            &[
                "macroquad and miniquad, for the picture",
                "kira and cpal, for the sound",
                "gilrs, for the pads",
                "tiled, fixed and serde, for the world",
            ],
        ),
        page(
            Some("Played together through"),
            &[
                "GGRS, for rollback",
                "matchbox, for WebRTC",
                "axum and tokio, for the server",
                "wasm-bindgen, for the browser",
            ],
        ),
    ]
}

pub(super) fn reckoning(world: &World, state: &State) -> Credit {
    let (completion, time) = (state.completion(world), clock(state.tick as usize));
    let parting = match completion.percent() {
        100 => "You have found everything. Thank you for playing.",
        _ => "Thank you for playing. The map shows what is left to find.",
    };
    let lines = vec![
        format!("{}% complete, in {time}, with {} coins", completion.percent(), state.coins),
        completion_parts(&completion),
        parting.to_owned(),
    ];
    Credit { heading: Some("The End"), lines }
}

impl Credit {
    pub fn draw(&self, art: &Art, opacity: f32) {
        let heading_height = if self.heading.is_some() { 38.0 } else { 88.0 };
        widgets::band(art, TOP, heading_height + ROW * self.lines.len() as f32 + 6.0, opacity);
        match self.heading {
            Some(heading) => {
                widgets::centred(art, heading, TOP + 7.0, 2.0, GOLD.with_alpha(opacity))
            }
            None => {
                let feet = vec2(MIDDLE, TOP + heading_height - 4.0);
                art.picture("logo").draw_scaled(feet, Vec2::ONE, WHITE.with_alpha(opacity));
            }
        }
        for (row, line) in (0u8..).zip(&self.lines) {
            let top = TOP + heading_height + ROW * f32::from(row);
            widgets::centred(art, line, top, 1.0, CREAM.with_alpha(opacity));
        }
    }
}
