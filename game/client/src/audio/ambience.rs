//! How loud each continuous sound is, from what is near the heroes on this screen.

use super::drones::Levels;
use wishfall_sim::{Behaviour, Downpour, Hero, Point, Rect, State, Vector, Weather, World};

/// A drone fades to nothing this far away, in pixels.
const CARRIES: f32 = 300.0;
/// How much of the weather is heard from under cover.
const SHELTERED: f32 = 0.45;

pub(super) fn around(world: &World, state: &State, hero: Hero) -> Levels {
    let (room, body) = (state[hero].room, state[hero].hitbox(&world.tuning));
    let from = |at: Point| (1.0 - at.distance_to(body.centre()) as f32 / CARRIES).max(0.0);
    let sheltered_from = |area: Rect| SHELTERED * from(area.nearest_to(body.centre()));
    let mut levels = Levels::default();
    for thing in state.things_in(room) {
        match &world[thing.kind].behaviour {
            Behaviour::Fuse if thing.is_on() => {
                levels.hiss = thing.sparks(world).map(from).into_iter().fold(levels.hiss, f32::max);
            }
            it if it.is_keg() && thing.is_on() => {
                levels.hiss = levels.hiss.max(from(thing.body.at))
            }
            Behaviour::Cart => {
                let pace =
                    thing.body.velocity.x.to_num::<f32>() / world.tuning.cart.speed.to_num::<f32>();
                levels.rumble = levels.rumble.max(pace.abs().min(1.0) * from(thing.body.at));
            }
            _ => {}
        }
    }
    let weather = Weather::of(world, state, room);
    for shower in &weather.showers {
        let heard = sheltered_from(Rect { bottom: world[room].bounds().bottom, ..shower.source });
        let level =
            if shower.downpour == Downpour::Rain { &mut levels.rain } else { &mut levels.wind };
        *level = level.max(heard);
    }
    levels.wind =
        weather.winds.iter().map(|wind| sheltered_from(wind.area)).fold(levels.wind, f32::max);
    if weather.blows_on(body) != Vector::default() {
        levels.wind = 1.0;
    }
    if weather.falls_on(body) == Some(Downpour::Rain) {
        levels.rain = 1.0;
    }
    levels
}
