//! What holds of single rooms.

use crate::places::play;
use std::sync::Arc;
use wishfall::Rules;
use wishfall_bot::{Budget, Leg, RandomPlayer, Route, RouteFollower, Step, Tile};
use wishfall_content::Content;
use wishfall_netcode::{Seat, SyncTest};
use wishfall_sim::{Bag, Clock, Hero, Input, Point, RoomId, State, TILE, World, step};

#[test]
fn every_room_passes_the_sync_test_under_random_input_with_every_relic() {
    let rules = Rules::new(Arc::new(Content::built_in().unwrap()));
    let world = &rules.content.world;
    for room in world.room_ids() {
        let seed = u64::from(room.0);
        let mut test = SyncTest::new(&rules, &State::visiting(world, room, Bag::FULL), 8, seed);
        let mut players = [seed, !seed].map(RandomPlayer::new);
        // In a room without a lantern a recall would end the visit.
        let mut controls =
            |seat: Seat, _: &State| players[seat.index()].next_input().difference(Input::RECALL);
        for _ in 0..1000 {
            if let Err(mismatch) = test.step(&mut controls) {
                panic!("{} with seed {seed} differs at {mismatch}", world[room].name);
            }
        }
    }
}

/// Random play is not a proof, but it is how a shortcut would most likely be stumbled on. Later
/// rooms may let one hero through, since a lantern and the boss wait for both.
#[test]
fn random_play_by_one_hero_never_gets_through_a_room_of_the_opening() {
    const OPENING: [&str; 3] = ["first-light", "a-weighty-matter", "where-the-star-fell"];
    let content = Content::built_in().unwrap();
    let (world, rooms) = (&content.world, OPENING.map(|name| content.room_named(name).unwrap()));
    for (passed, hero) in (0..rooms.len()).flat_map(|passed| Hero::BOTH.map(|hero| (passed, hero)))
    {
        let room = rooms[passed];
        let star = world[room].placements.iter().find(|placed| world[placed.kind].name == "star");
        for seed in 0..8 {
            let (mut state, mut player) =
                (State::visiting(world, room, Bag::EMPTY), RandomPlayer::new(seed));
            for _ in 0..10_000 {
                // Without grab the partner takes no part.
                let mut inputs = [Input::empty(); 2];
                inputs[hero.index()] = player.next_input().difference(Input::GRAB);
                step(world, &mut state, inputs);
                let at_the_star =
                    star.is_some_and(|star| star.area.overlaps(state[hero].hitbox(&world.tuning)));
                assert!(
                    rooms[..=passed].contains(&state[hero].room) && !at_the_star,
                    "{hero:?} got through {} with seed {seed}",
                    OPENING[passed]
                );
            }
        }
    }
}

#[test]
fn each_entrance_leads_out_into_dawnfield_and_back() {
    use {Hero::*, Step::*};
    // One at a time on the way out, and one carrying the other on the way back.
    let trips: [[Leg; 2]; 2] = [
        [
            ("the-sunken-stacks", &[Enter(Pip, 68, 17), Enter(Gable, 68, 17)]),
            (
                "the-sinkhole",
                &[Switch(Pip, 35, 39), Meet(28, 39), Carry(Gable, 37, 39), Enter(Gable, 39, 39)],
            ),
        ],
        [
            ("the-drowned-belfry", &[Enter(Pip, 62, 29), Enter(Gable, 62, 29)]),
            (
                "first-light",
                &[Switch(Pip, 55, 18), Meet(51, 18), Carry(Pip, 59, 18), Enter(Pip, 61, 18)],
            ),
        ],
    ];
    let content = Arc::new(Content::built_in().unwrap());
    for (legs, beside_it) in trips.into_iter().zip([(70, 17), (64, 29)]) {
        let [grotto, dawnfield] = legs.map(|(name, _)| content.room_named(name).unwrap());
        let start = by_night_at(&content.world, grotto, beside_it);
        let end = play(&content, start, &legs);
        assert!(end.visited.has(dawnfield.flag()), "{} was not reached", legs[1].0);
        assert_eq!([end.pip.room, end.gable.room], [grotto; 2]);
    }
}

/// Doors and deep water stop a flight elsewhere. Here nothing does but the height.
#[test]
fn gable_cannot_simply_fly_pip_up_the_tall_climbs() {
    // A room, the foot of its climb, a place that he can fly her to, and the top.
    const CLIMBS: [(&str, [Tile; 3]); 4] = [
        ("pruning-hour", [(49, 21), (41, 20), (56, 7)]),
        ("cold-feet", [(6, 26), (22, 26), (10, 12)]),
        ("second-wind", [(11, 23), (6, 20), (7, 8)]),
        ("the-drowned-belfry", [(26, 21), (33, 19), (18, 11)]),
    ];
    let content = Content::built_in().unwrap();
    let world = &content.world;
    for (name, [foot, within_reach, top]) in CLIMBS {
        let flies_to = |(column, row): Tile| {
            let steps = [Step::Carry(Hero::Gable, column, row)];
            let route = Route::new(world, [(name, &steps[..])]).unwrap();
            let mut follower = RouteFollower::new(route, Budget(500));
            let mut state = by_night_at(world, content.room_named(name).unwrap(), foot);
            (0..900).any(|_| {
                let inputs = Hero::BOTH.map(|hero| follower.input(world, &state, hero));
                step(world, &mut state, inputs);
                follower.has_finished()
            })
        };
        assert!(flies_to(within_reach), "the search is too short to tell in {name}");
        assert!(!flies_to(top), "Gable flew Pip to {top:?} in {name}");
    }
}

/// Both heroes stand in that tile of the room, with every relic.
fn by_night_at(world: &World, room: RoomId, (column, row): Tile) -> State {
    let (mut state, bounds) = (State::visiting(world, room, Bag::FULL), world[room].bounds());
    let feet = Point::new(bounds.left + column * TILE + TILE / 2, bounds.top + (row + 1) * TILE);
    for hero in Hero::BOTH {
        (state[hero].body.at, state[hero].floor_y, state[hero].fell_from) = (feet, feet.y, feet.y);
    }
    state.clock = Clock::at(Clock::SUNSET + Clock::TWILIGHT);
    state
}
