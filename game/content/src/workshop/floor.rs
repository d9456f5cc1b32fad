//! Checks that a floor of the Hollow can be solved, from its tiles and not from its plan.

use super::{exits, reach::Reach};
use crate::Content;
use wishfall_sim::{Behaviour, Hero, Run};

/// What is wrong with it. Like `world check`, it takes heights and timing to be no obstacle.
pub fn check_floor(floor: &Content) -> Vec<String> {
    let world = &floor.world;
    let reach = Reach::explore(world, Run::KIT.into_iter().collect());
    let bounds: Vec<_> = world.rooms.iter().map(|room| room.bounds()).collect();
    let mut faults = Vec::new();
    for id in world.room_ids().filter(|&room| world[room].afterlife.is_none()) {
        let room = &world[id];
        let mut fail = |problem: String| faults.push(format!("{}: {problem}", room.name));
        exits::unmatched(room, &bounds).into_iter().for_each(|exit| fail(exit.to_string()));
        if let Some(hero) = Hero::BOTH.into_iter().find(|&hero| !reach.enters(hero, id)) {
            fail(format!("{hero:?} cannot get in"));
        }
        for placed in &room.placements {
            let (name, behaviour) = (&world[placed.kind].name, &world[placed.kind].behaviour);
            let needed = match behaviour {
                Behaviour::Passage(_) | Behaviour::Boon(_) => &Hero::BOTH[..],
                Behaviour::Chest { .. } => &[Hero::Pip],
                _ => &[],
            };
            if let Some(hero) = needed.iter().find(|&&hero| !reach.touches(hero, placed)) {
                fail(format!("{hero:?} cannot reach the {name}"));
            }
            if placed.rune > 0 && !reach.opens(placed) {
                fail(format!("the {name} with rune {} stays shut", placed.rune));
            }
        }
    }
    faults
}
