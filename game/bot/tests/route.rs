//! Dawnfield can be finished, and neither hero gets through a room of it alone.

use wishfall_bot::{RandomPlayer, RouteFollower};
use wishfall_content::Content;
use wishfall_sim::{Hero, Input, State, step};

#[test]
fn the_route_reaches_the_star_through_real_inputs() {
    let world = Content::built_in().unwrap().world;
    let (mut state, mut follower) = (State::new(&world, world.start), RouteFollower::new(&world));
    while state.wished_after == 0 && state.tick < 10_000 {
        let inputs = Hero::BOTH.map(|hero| follower.input(&world, &state, hero));
        step(&world, &mut state, inputs);
    }
    let (step, at) = (follower.progress(), Hero::BOTH.map(|hero| state[hero].body.at));
    assert!(state.wished_after > 0, "stuck at step {step:?}, at {at:?}");
    assert!(state.coins > 0);
}

/// Random play is not a proof, but it is how a shortcut would most likely be stumbled on.
#[test]
fn random_play_by_one_hero_never_gets_through_a_room() {
    let world = Content::built_in().unwrap().world;
    for (room, hero) in world.room_ids().flat_map(|room| Hero::BOTH.map(|hero| (room, hero))) {
        let goal = world[room].placements.iter().find(|placed| world[placed.kind].name == "star");
        for seed in 0..8 {
            let (mut state, mut player) =
                (State::new(&world, world.lantern_in(room).unwrap()), RandomPlayer::new(seed));
            for _ in 0..10_000 {
                // Without grab the partner takes no part.
                let input = player.next_input().difference(Input::GRAB);
                step(
                    &world,
                    &mut state,
                    Hero::BOTH.map(|each| if each == hero { input } else { Input::empty() }),
                );
                let at_goal =
                    goal.is_some_and(|star| star.area.overlaps(state[hero].hitbox(&world.tuning)));
                assert!(
                    state[hero].room.0 <= room.0 && !at_goal,
                    "{hero:?} got through {} with seed {seed}",
                    world[room].name
                );
            }
        }
    }
}
