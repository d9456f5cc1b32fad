//! What a hero has bought and joined: an outfit's colours and hat, and a guild's cockade.

use super::sheet_of;
use crate::art::{Art, Dye, Head};
use crate::view::Scene;
use macroquad::prelude::*;
use wishfall_sim::{Guild, Hero, Ware};

#[derive(Clone, Copy, Default)]
pub struct Attire {
    outfit: Option<Ware>,
    guild: Option<Guild>,
    pub is_spirit: bool,
}

impl Attire {
    pub fn of(scene: &Scene, hero: Hero) -> Self {
        let character = &scene.state.life[hero];
        let is_spirit = scene.state.is_spirit(&scene.content.world, hero);
        Self { outfit: character.outfit(), guild: character.guild(), is_spirit }
    }

    /// The outfit's dye, and its row of `hats`.
    fn cut(self) -> Option<(Dye, &'static str)> {
        match self.outfit? {
            Ware::Lamplit => Some((Dye::Lamplit, "lamplit")),
            Ware::Midnight => Some((Dye::Midnight, "midnight")),
            Ware::Starry => Some((Dye::Starry, "starry")),
            _ => None,
        }
    }

    pub fn dye(self) -> Option<Dye> {
        self.pallor().or(self.cut().map(|(dye, _)| dye))
    }

    /// The dye of all that is no part of an outfit.
    pub fn pallor(self) -> Option<Dye> {
        self.is_spirit.then_some(Dye::Spirit)
    }

    /// How much taller it makes a hero.
    pub fn hat_height(self) -> f32 {
        if self.outfit.is_some() { 8.0 } else { 0.0 }
    }

    /// `head` is where it is in the picture.
    pub fn draw_headwear(self, art: &Art, head: Head, scale: Vec2, ticks: f32, tint: Color) {
        let hat = self.cut().map(|(_, hat)| ("hats", hat));
        let cockade = self.guild.map(|guild| match guild {
            Guild::Lamplighters => ("cockades", "lamplighters"),
            Guild::Magpies => ("cockades", "magpies"),
        });
        for (sheet, row) in hat.into_iter().chain(cockade) {
            let sprite = art.dyed(sheet, row, self.pallor()).at(ticks);
            sprite.draw_tilted(head.at, scale, head.radians, tint);
        }
    }
}

/// A hero who stands in an outfit, for a menu.
pub fn draw_dressed(
    art: &Art,
    hero: Hero,
    outfit: Option<Ware>,
    feet: Vec2,
    scale: f32,
    ticks: f32,
) {
    let attire = Attire { outfit, ..Attire::default() };
    let idle = art.dyed(sheet_of(hero), "idle", attire.dye());
    idle.at(ticks).draw_scaled(feet, Vec2::splat(scale), WHITE);
    let head = Head { at: feet + idle.head_at(ticks).at * scale, radians: 0.0 };
    attire.draw_headwear(art, head, Vec2::splat(scale), ticks, WHITE);
}
