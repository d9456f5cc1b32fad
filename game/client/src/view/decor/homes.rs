//! What shows that buildings are lived in: lamplight at dusk, and smoke.

use super::timely;
use crate::art::Atlas;
use crate::view::building::{self, Building, PART, Part};
use crate::view::chance::{Dice, wind};
use crate::view::dusk::Hues;
use crate::view::light::Glow;
use crate::view::picture::{Picture, Quads};
use crate::view::{Shot, grown};
use macroquad::prelude::*;
use wishfall_content::DecorKind;

/// Smoke, and the light of a great lantern, reach this far from a building.
const REACH: f32 = 96.0;
const LAMPLIGHT: u32 = 0xFF9C40;
const MAGPIE_LIGHT: u32 = 0xB068FF;
/// The share of bedrooms that stay dark.
const ASLEEP: f32 = 0.25;

const SMOKE: Hues = [0xFFF8F8, 0xFFE8D8, 0xF0B8B8, 0xA894C4, 0x8490C8];
const PUFFS: i32 = 9;
const PUFF_SECONDS: f32 = 6.0;
/// In a chimney's frame.
const FLUE: Vec2 = vec2(15.0, 13.0);

pub struct Homes {
    lights: Picture,
    smoke: Picture,
}

impl Homes {
    pub fn new(atlas: &Atlas) -> Self {
        Self {
            lights: Picture::named(atlas, "house_lights"),
            smoke: Picture::named(atlas, "smoke"),
        }
    }

    pub fn draw_unshaded(&self, shot: &Shot) {
        let (mut lights, mut smoke) = (Quads::of(&self.lights), Quads::of(&self.smoke));
        for Fitting { part, corner, is_magpies, lit } in fittings(shot) {
            if lit > 0.0 {
                let frames = uvec2(Part::Cupola as u32 + 1, 2);
                lights.tint = WHITE.with_alpha(lit);
                lights
                    .copy(self.lights.frame(frames, uvec2(part as u32, is_magpies.into())), corner);
            } else if part == Part::Chimney {
                self.draw_smoke(shot, &mut smoke, corner + FLUE);
            }
        }
    }

    fn draw_smoke(&self, shot: &Shot, quads: &mut Quads, flue: Vec2) {
        let colour = shot.dusk.colour(SMOKE);
        for puff in 0..PUFFS {
            let age = (shot.clock / PUFF_SECONDS + puff as f32 / PUFFS as f32 + flue.x * 0.37)
                .rem_euclid(1.0);
            let swayed = 4.0 * age * wind(flue.x + puff as f32 * 70.0, shot.clock * 0.4);
            let side = (3.0 + 11.0 * age).round();
            let at = (flue + vec2(26.0 * age * age + swayed, -50.0 * age) - side / 2.0).round();
            quads.tint = colour.with_alpha(0.6 * (1.0 - age) * (age * 12.0).min(1.0));
            quads.stretch(self.smoke.whole(), Rect::new(at.x, at.y, side, side));
        }
    }
}

pub fn glows(shot: &Shot) -> impl Iterator<Item = Glow> {
    fittings(shot).filter(|it| it.lit > 0.0).map(|Fitting { part, corner, is_magpies, lit }| {
        let light = if is_magpies { MAGPIE_LIGHT } else { LAMPLIGHT };
        let (down, radius, halo) = match part {
            Part::Cupola => (24.0, 90.0, 56.0),
            Part::BowWindow | Part::TallWindow | Part::GreatDoor => (26.0, 52.0, 0.0),
            Part::Door => (20.0, 30.0, 0.0),
            Part::RoundWindow | Part::Dormer => (33.0, 22.0, 0.0),
            _ => (30.0, 36.0, 0.0),
        };
        Glow::new(
            corner + vec2(PART.x as f32 / 2.0, down),
            radius,
            light,
            lit * if halo > 0.0 { 1.0 } else { 0.6 },
        )
        .with_halo(halo)
    })
}

struct Fitting {
    part: Part,
    corner: Vec2,
    is_magpies: bool,
    /// From 0 to 1. Each window is lit at its own time.
    lit: f32,
}

fn fittings(shot: &Shot) -> impl Iterator<Item = Fitting> {
    let shows = |bounds| grown(bounds, REACH).overlaps(&shot.sight);
    let near = timely(shot).filter(move |decor| building::bounds(decor).is_some_and(shows));
    near.filter_map(Building::plan).flat_map(move |Building { kind, parts, .. }| {
        parts.into_iter().map(move |(part, corner)| {
            let mut dice = Dice::at(corner);
            let from = dice.between(0.3, 0.62);
            let lit = match part {
                Part::Cupola => shot.dusk.between(0.2, 0.5).max(0.5),
                _ if part as u32 > Part::Cupola as u32 => 0.0,
                Part::Shutters | Part::Dormer if dice.chance(ASLEEP) => 0.0,
                _ => shot.dusk.between(from, from + 0.03),
            };
            Fitting { part, corner: corner.as_vec2(), is_magpies: kind == DecorKind::Roost, lit }
        })
    })
}
