//! The first act can be finished in every way of playing.

use std::sync::Arc;
use wishfall::{Faults, Rules};
use wishfall_bot::{RandomPlayer, Route, whole_route};
use wishfall_content::Content;
use wishfall_lab::playthrough::{Company, Playthrough, Summary};
use wishfall_netcode::{Seat, SyncTest};
use wishfall_sim::{Bag, Hero, Input, State, step};

fn from_a_new_game(company: Company) -> Playthrough {
    let content = Arc::new(Content::built_in().unwrap());
    let route = Route::new(&content.world, whole_route()).unwrap();
    let start = State::new(&content.world, content.world.start);
    Playthrough { content, route, start, company, retries: 2 }
}

fn assert_finishes(company: Company) {
    let playthrough = from_a_new_game(company);
    let outcome = playthrough.run(|_| {}).unwrap();
    outcome.setbacks.iter().for_each(|setback| println!("{setback}\n{}", setback.picture));
    let summary = Summary::of(&playthrough.content.world, &outcome, true);
    assert!(summary.finished && summary.rooms_visited >= 22, "{summary}");
    assert_eq!((summary.relics, summary.bosses, summary.desyncs), (4, 1, 0), "{summary}");
}

#[test]
fn two_players_finish() {
    assert_finishes(Company::Couch);
}

#[test]
fn one_player_who_swaps_heroes_finishes() {
    assert_finishes(Company::Solo);
}

#[test]
fn two_peers_on_a_bad_link_finish_without_a_desync() {
    let link = "rtt=200,jitter=30,loss=10".parse::<Faults>().unwrap().conditions;
    assert_finishes(Company::Online { link, seed: 1 });
}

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
        for _ in 0..1500 {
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
