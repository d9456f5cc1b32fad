//! The partner plays its half of each boss, while a route follower is the player.

use wishfall_bot::{Budget, Companion, Route, RouteFollower, Step};
use wishfall_content::Content;
use wishfall_sim::{Bag, Hero, Point, Rect, State, TILE, step};

/// `start` picks where both stand, from the area that the boss was placed in.
fn assert_is_beaten(room: &str, start: fn(Rect) -> Point) {
    let content = Content::built_in().unwrap();
    let (world, arena) = (&content.world, content.room_named(room).unwrap());
    let route = Route::new(world, [(room, &[Step::Boss][..])]).unwrap();
    let boss =
        world[arena].placements.iter().find(|it| world[it.kind].behaviour.is_boss()).unwrap();
    for player in Hero::BOTH {
        let mut state = State::visiting(world, arena, Bag::FULL);
        for hero in Hero::BOTH {
            assert!(state.stand(world, hero, start(boss.area)));
        }
        let mut follower = RouteFollower::new(route.clone(), Budget::UNLIMITED);
        let mut companion = Companion::default();
        let is_beaten = (0..4 * 60 * 60).any(|_| {
            let mut inputs = [follower.input(world, &state, player); 2];
            inputs[player.partner().index()] = companion.input(world, &state, player.partner());
            step(world, &mut state, inputs);
            state.bosses_beaten(world) == 1
        });
        assert!(is_beaten, "with the player as {player:?}");
    }
}

#[test]
fn it_plays_either_half_against_old_lamplight() {
    assert_is_beaten("old-lamplight", |pool| Point::new(pool.left + 4 * TILE, pool.top));
}

#[test]
fn it_plays_either_half_against_the_deep_borer() {
    assert_is_beaten("a-crashing-bore", |gallery| {
        Point::new(gallery.left + 2 * TILE, gallery.bottom)
    });
}

#[test]
fn it_plays_either_half_against_the_eclipse() {
    assert_is_beaten("total-eclipse", |hall| Point::new(hall.left + 2 * TILE, hall.bottom));
}
