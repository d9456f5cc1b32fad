//! Drops that gather on ceilings and fall: now and then over any water, and all about in a room
//! whose weather is `drips`. Each is a function of the clock, so none is stored.

use super::ripples::Ripple;
use super::{FREEBOARD, SPRAY_COLOUR};
use crate::view::Shot;
use crate::view::chance::Dice;
use macroquad::prelude::*;
use wishfall_content::Weather;
use wishfall_sim::Terrain;

const TILE: f32 = wishfall_sim::TILE as f32;
/// The odds that a tile of ceiling drips.
const ODDS_OVER_WATER: f32 = 0.12;
const ODDS_IN_WEATHER: f32 = 0.5;
/// A ceiling is looked for this far above the sight, and a floor as far below.
const LONGEST_FALL: f32 = 12.0 * TILE;
const GRAVITY: f32 = 420.0;
const GATHERING_SECONDS: f32 = 0.7;
const SPLASH_SECONDS: f32 = 0.3;

pub struct Drip {
    ceiling: Vec2,
    floor: f32,
    is_over_water: bool,
    /// Since it let go. It is negative while it gathers.
    seconds: f32,
}

pub fn in_sight(shot: &Shot) -> Vec<Drip> {
    let mut drips = Vec::new();
    if shot.scene.reduced_motion {
        return drips;
    }
    let tiles = |from: f32, to: f32| {
        ((from / TILE) as i32 - 1..=(to / TILE) as i32).map(|tile| tile as f32 * TILE)
    };
    for left in tiles(shot.sight.x, shot.sight.right()) {
        let mut column = Dice::at(ivec2(left as i32, 2));
        let (odds, x) = (column.roll(), left + column.between(2.0, 14.0).round());
        if odds >= ODDS_IN_WEATHER {
            continue;
        }
        let mut ceiling = None;
        for y in tiles(shot.sight.y - LONGEST_FALL, shot.sight.bottom() + LONGEST_FALL) {
            let (kind, behind) =
                shot.terrain_at(vec2(x, y)).unwrap_or((Terrain::Rock, Terrain::Rock));
            if !kind.is_solid() && kind != Terrain::Ledge && behind != Terrain::Water {
                continue;
            }
            let is_over_water = !kind.is_solid() && kind != Terrain::Ledge;
            if let Some(ceiling) = ceiling.filter(|ceiling: &Vec2| y > ceiling.y + TILE) {
                let room = shot.room_at(ceiling).map(|room| shot.scene.content.scenery(room));
                let is_weather = room.is_some_and(|room| room.weather == Weather::Drips);
                if is_weather || is_over_water && odds < ODDS_OVER_WATER {
                    let mut dice = Dice::at(ceiling.as_ivec2());
                    let every = dice.between(3.2, 5.5);
                    let seconds = (shot.clock + dice.roll() * every) % every - GATHERING_SECONDS;
                    let floor = y + f32::from(is_over_water) * FREEBOARD as f32;
                    drips.push(Drip { ceiling, floor, is_over_water, seconds });
                }
            }
            ceiling = kind.is_solid().then_some(vec2(x, y + TILE));
        }
    }
    drips
}

impl Drip {
    fn since_landing(&self) -> f32 {
        self.seconds - (2.0 * (self.floor - self.ceiling.y) / GRAVITY).sqrt()
    }

    pub fn ripple(&self) -> Option<Ripple> {
        let (at, seconds) = (self.ceiling.with_y(self.floor), self.since_landing());
        (self.is_over_water && seconds >= 0.0).then_some(Ripple { at, height: 1.8, seconds })
    }

    pub fn draw(&self, shot: &Shot) {
        let dab = |at: Vec2, length: f32, alpha: f32| {
            let streak = Rect::new(at.x.round(), (at.y - length).round(), 1.0, length.round());
            shot.scene.art.fill(streak, Color::from_hex(SPRAY_COLOUR).with_alpha(alpha));
        };
        let splashed = self.since_landing() / SPLASH_SECONDS;
        if splashed < 0.0 {
            let falling = self.seconds.max(0.0);
            let at = self.ceiling + Vec2::Y * (3.0 + GRAVITY * falling * falling / 2.0);
            let gathered = (1.0 + self.seconds / GATHERING_SECONDS).min(1.0);
            dab(at, 2.0 + 7.0 * falling, 0.75 * gathered);
        } else if splashed < 1.0 {
            for side in [-1.0, 1.0] {
                let leap = vec2(side * (1.0 + 4.0 * splashed), -18.0 * splashed * (1.0 - splashed));
                dab(self.ceiling.with_y(self.floor) + leap, 1.0, 1.0 - splashed * splashed);
            }
        }
    }
}
