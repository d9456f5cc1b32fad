//! Petals and light snow. They fall along slanted lanes, each from the open sky down to the first
//! thing that it meets. A flake is a function of the clock, so none is stored.

use crate::view::chance::Dice;
use crate::view::dusk::{Dusk, Hues};
use crate::view::effects::speck;
use crate::view::region::Region;
use crate::view::{Shot, area_of, pixel_at, place_of};
use macroquad::prelude::*;
use std::f32::consts::TAU;
use wishfall_content::Weather;
use wishfall_sim::{Point, Terrain};

/// A lane is followed in steps of this many pixels. Tiles begin on a step.
const STEP: usize = 4;
const SWEEP: f32 = 24.0;
const PETAL_HUES: Hues = [0xFFD0E0, 0xFFD0D0, 0xFFB0B0, 0xD0A0D8, 0xB0A0E0];

/// In pixels and seconds.
struct Fall {
    /// Between lanes, and between the flakes of one lane.
    spacing: Vec2,
    speed: f32,
    /// To the right, for each pixel down.
    slope: f32,
    sway: f32,
    /// How long a flake lies where it has landed.
    lingers: f32,
}

const PETALS: Fall =
    Fall { spacing: vec2(13.0, 190.0), speed: 24.0, slope: 0.4, sway: 5.0, lingers: 1.6 };
const SNOW: Fall =
    Fall { spacing: vec2(7.0, 90.0), speed: 22.0, slope: 0.15, sway: 3.0, lingers: 1.0 };

struct Flake {
    at: Vec2,
    /// From -1 to 1 as it turns over.
    flutter: f32,
    /// From 0 to 1 once it has landed.
    settled: Option<f32>,
}

/// The last argument is the weather's strength.
type DrawFlake = fn(&Shot, Flake, f32);

/// Each room's weather is as strong as its share of the sight, so it fades as the camera moves on.
pub fn draw(shot: &Shot) {
    if shot.scene.reduced_motion {
        return;
    }
    let content = shot.scene.content;
    let share = |weather| -> f32 {
        let rooms = shot.rooms.iter().filter(|room| content.scenery(room.id).weather == weather);
        let seen =
            rooms.filter_map(|room| area_of(content.world[room.id].bounds()).intersect(shot.sight));
        seen.map(|part| part.w * part.h / (shot.sight.w * shot.sight.h)).sum()
    };
    let kinds: [(_, _, DrawFlake); 2] =
        [(Weather::Petals, PETALS, draw_petal), (Weather::Snow, SNOW, draw_snowflake)];
    for (weather, fall, draw_flake) in kinds {
        let strength = share(weather);
        if strength > 0.0 {
            fall.for_each_flake(shot, |flake| draw_flake(shot, flake, strength));
        }
    }
}

impl Fall {
    fn for_each_flake(&self, shot: &Shot, mut visit: impl FnMut(Flake)) {
        let (sight, world) = (shot.sight, &shot.scene.content.world);
        let rooms = || shot.rooms.iter().map(|room| &world[room.id]);
        let Some(top) = rooms().map(|room| room.bounds().top).min() else { return };
        let things = shot.rooms.iter().flat_map(|room| room.entities());
        let doors: Vec<_> = things.filter_map(|thing| thing.door_leaf(world)).collect();
        let terrain_at = |pixel| {
            let (kind, behind) = shot.terrain_at(place_of(pixel))?;
            let is_door = doors.iter().any(|door| door.touches(pixel));
            Some(if is_door || kind.is_solid() { Terrain::Masonry } else { behind })
        };

        let lane_at = |x: f32, y: f32| ((x - self.slope * y) / self.spacing.x) as i32;
        for lane in lane_at(sight.x, sight.bottom()) - 2..lane_at(sight.right(), sight.y) + 2 {
            let mut dice = Dice::at(ivec2(lane, 1));
            let start = (lane as f32 + dice.roll()) * self.spacing.x;
            let on_lane = |y: f32| vec2(start + self.slope * y, y);
            let path = (top..sight.bottom() as i32 + 32).step_by(STEP);
            let end = landing(path.map(|y| pixel_at(on_lane(y as f32))), terrain_at);
            let end = end.map_or(f32::MAX, |y| y as f32);

            let speed = self.speed * dice.between(0.75, 1.25);
            let fallen = shot.clock * speed + dice.roll() * self.spacing.y;
            let phase = dice.between(0.0, TAU);
            let mut y = sight.y + (fallen - sight.y).rem_euclid(self.spacing.y);
            while y < sight.bottom().min(end) + speed * self.lingers {
                let height = y.min(end - 1.0);
                let flutter = (height * 0.11 + phase).sin();
                // In a wind it is swept along, one stretch of its lane after another.
                let swept = shot.airs.wind_at(on_lane(height)).x
                    * ((height + 9.0 * phase).rem_euclid(SWEEP) - SWEEP / 2.0);
                let at = on_lane(height) + Vec2::X * (self.sway * flutter + swept);
                let settled = (y >= end).then(|| (y - end) / (speed * self.lingers));
                if terrain_at(pixel_at(at)).is_none_or(|terrain| !terrain.is_solid()) {
                    visit(Flake { at: at.round(), flutter, settled });
                }
                y += self.spacing.y;
            }
        }
    }
}

/// The height at which a fall along `path` ends. `terrain_at` knows nothing outside the rooms.
fn landing(
    path: impl Iterator<Item = Point>,
    terrain_at: impl Fn(Point) -> Option<Terrain>,
) -> Option<i32> {
    let mut under_sky = false;
    for pixel in path {
        match terrain_at(pixel) {
            Some(Terrain::Sky) => under_sky = true,
            Some(Terrain::Cave) if under_sky => {}
            None if !under_sky => {}
            _ => return Some(pixel.y),
        }
    }
    None
}

fn draw_petal(shot: &Shot, Flake { at, flutter, settled }: Flake, strength: f32) {
    let dusk = if shot.region_at(at) == Region::Bright { Dusk(0.0) } else { shot.dusk };
    let colour = dusk.colour(PETAL_HUES).with_alpha(strength * (1.0 - settled.unwrap_or(0.0)));
    let underside = Color { g: colour.g * 0.6, b: colour.b * 0.75, ..colour };
    shot.scene.art.fill(Rect::new(at.x, at.y - 1.0, 2.0, 1.0), colour);
    shot.scene.art.fill(Rect::new(at.x + flutter.round(), at.y, 2.0, 1.0), underside);
}

fn draw_snowflake(shot: &Shot, Flake { at, flutter, settled }: Flake, strength: f32) {
    let colour = WHITE.with_alpha(0.9 * strength * (1.0 - settled.unwrap_or(0.0)));
    speck(shot.scene.art, at, 1.0, colour);
    speck(shot.scene.art, at - Vec2::Y, 2.0, colour.with_alpha(colour.a * flutter.abs() * 0.7));
}

#[cfg(test)]
mod tests {
    use super::*;
    use Terrain::{Cave, Rock, Sky, Water};

    fn lands_in(column: &[Terrain]) -> Option<i32> {
        let path = (0..column.len() as i32).map(|y| Point::new(0, y));
        landing(path, |pixel| Some(column[pixel.y as usize]))
    }

    #[test]
    fn weather_falls_down_a_shaft_but_not_through_rock_or_from_a_cave() {
        assert_eq!(lands_in(&[Sky, Cave, Cave, Water, Rock]), Some(3));
        assert_eq!(lands_in(&[Sky, Rock, Cave, Rock]), Some(1));
        assert_eq!(lands_in(&[Cave, Cave, Rock]), Some(0));
    }
}
