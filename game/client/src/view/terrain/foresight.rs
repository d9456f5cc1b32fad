//! Guesses what the camera will show next, so that it can be painted over many frames.

use crate::view::{Scene, area_of};
use macroquad::prelude::*;
use wishfall_sim::RoomId;

/// A hero this near to another room, or to an entrance, may be about to go there.
const NEAR: f32 = 112.0;
/// More would push each other out of the cache.
const MOST_SIGHTS: usize = 2;

pub fn next_sights(scene: &Scene, sight: Rect) -> Vec<Rect> {
    let world = &scene.content.world;
    let mut arrivals: Vec<(f32, RoomId, Vec2)> = Vec::new();
    let heroes = scene.heroes.into_iter().zip([scene.state.pip.room, scene.state.gable.room]);
    for (feet, here) in heroes.filter(|(feet, _)| sight.contains(*feet)) {
        for room in world.room_ids().filter(|&room| room != here) {
            let bounds = area_of(world[room].bounds());
            let inside = feet.clamp(bounds.point(), bounds.point() + bounds.size());
            arrivals.push((feet.distance(inside), room, inside));
        }
        for entrance in &world[here].placements {
            if let Some(exit) = entrance.leads_to {
                let [from, to] = [entrance, &world[exit]].map(|door| area_of(door.area).center());
                arrivals.push((feet.distance(from), exit.room, to));
            }
        }
    }
    arrivals.retain(|&(distance, ..)| distance < NEAR);
    arrivals.sort_by_key(|&(distance, ..)| distance as u32);
    arrivals.dedup_by_key(|&mut (_, room, _)| room);
    let sight_at = |(_, room, feet): (f32, RoomId, Vec2)| {
        let bounds = area_of(world[room].bounds());
        let slack = ((bounds.size() - sight.size()) / 2.0).max(Vec2::ZERO);
        let middle =
            (feet - Vec2::Y * 48.0).clamp(bounds.center() - slack, bounds.center() + slack);
        sight.offset(middle - sight.center())
    };
    arrivals.into_iter().take(MOST_SIGHTS).map(sight_at).collect()
}
