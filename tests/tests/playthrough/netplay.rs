//! Floors, passages, afterlives, dreams and the village's business survive rollbacks, and a guest
//! who drops out and rejoins.

use crate::hollow::DESCENT;
use crate::places::{CONTENT, in_the_hollow, passed, visiting};
use std::time::Duration;
use wishfall::{Faults, Rules};
use wishfall_bot::RandomPlayer;
use wishfall_lab::netsim::{self, Mishap, Scenario};
use wishfall_netcode::{Seat, SyncTest};
use wishfall_sim::{
    Afterlife, Behaviour, Condition, Guild, Hero, Input, Order, State, Ticks, Ware,
};

/// Returns the last state.
fn sync_test(start: &State, ticks: u32) -> State {
    let mut players = [1, 2].map(RandomPlayer::new);
    sync_test_with(start, ticks, |seat, _| {
        players[seat.index()].next_input().difference(Input::RECALL)
    })
}

fn sync_test_with(
    start: &State,
    ticks: u32,
    mut controls: impl FnMut(Seat, &State) -> Input,
) -> State {
    let mut test = SyncTest::new(&Rules::new(CONTENT.clone()), start, 8, 1);
    for _ in 0..ticks {
        test.step(&mut controls).unwrap_or_else(|mismatch| panic!("it differs at {mismatch}"));
    }
    *test.timeline().confirmed_state()
}

fn passages() -> impl Iterator<Item = &'static State> {
    DESCENT.iter().filter(|state| state.hollow.leaving.is_running())
}

#[test]
fn each_change_of_floor_passes_the_sync_test() {
    assert!(passages().count() >= 4);
    for start in passages() {
        assert_ne!(sync_test(start, 300).floor(), start.floor());
    }
}

#[test]
fn the_end_of_a_run_passes_the_sync_test() {
    let mut start = in_the_hollow(2, 2);
    Hero::BOTH.into_iter().for_each(|hero| start[hero].condition.insert(Condition::DOWNED));
    assert_eq!(sync_test(&start, 120).hollow.last.depth, 2);
}

#[test]
fn a_whole_stay_in_each_afterlife_passes_the_sync_test() {
    let stays = [
        passed(visiting("first-light"), Hero::Pip, Afterlife::Bright),
        passed(in_the_hollow(1, 1), Hero::Gable, Afterlife::Dim),
    ];
    for start in stays {
        let end = sync_test(&start, u32::from(CONTENT.world.tuning.life.afterlife.lasts.0) + 20);
        assert!(!has_a_spirit(&end));
    }
}

/// Pip presses each in turn, under the sync test.
fn sync_test_of(start: &State, presses: &[Input]) -> State {
    let mut script = presses.iter().flat_map(|&press| [Input::empty(), press]);
    sync_test_with(start, 60, |seat, _| match Rules::hero_in(seat) {
        Hero::Pip => script.next().unwrap_or_default(),
        Hero::Gable => Input::empty(),
    })
}

fn with_coins_beside(room: &str, person: &str) -> State {
    let (mut state, world) = (visiting(room), &CONTENT.world);
    let at = state.live_entities().find(|it| world[it.kind].name == person).unwrap().body.at;
    assert!(state.stand(world, Hero::Pip, at));
    state.coins = 500;
    state
}

#[test]
fn orders_pass_the_sync_test_and_what_they_did_outlasts_a_rejoin() {
    let orders =
        [Order::Buy(Ware::Lamplit), Order::Buy(Ware::Starry), Order::Wear(Some(Ware::Lamplit))];
    let presses = [&[Input::GRAB][..], &orders.map(Input::from)].concat();
    let shopped = sync_test_of(&with_coins_beside("lantern-rest", "grocer"), &presses);
    assert_eq!((shopped.coins, shopped.life[Hero::Pip].outfit()), (170, Some(Ware::Lamplit)));
    assert_ne!(shopped.life.journal, visiting("lantern-rest").life.journal);
    let given = rejoined(shopped);
    assert_eq!(given.life[Hero::Pip].goods, shopped.life[Hero::Pip].goods);
    assert_ne!(given.life.journal, visiting("lantern-rest").life.journal);

    let at_the_hall = with_coins_beside("guild-by-association", "lamplighter");
    let joined = sync_test_of(&at_the_hall, &[Order::Join(Some(Guild::Lamplighters)).into()]);
    assert_eq!(rejoined(joined).life[Hero::Pip].guild(), Some(Guild::Lamplighters));

    let seed = Order::for_seed(20_270_104).map(Input::from);
    assert_eq!(sync_test_of(&in_the_hollow(1, 0), &seed).hollow.seed, 20_270_104);
}

fn has_a_spirit(state: &State) -> bool {
    Hero::BOTH.into_iter().any(|hero| state.is_spirit(&CONTENT.around(state).world, hero))
}

/// The state that a guest came back into after a crash, 120 ticks in. The simulator itself
/// checks that both end in one state.
fn rejoined(start: State) -> State {
    let crash = Mishap::Crash { player: 1, away: Duration::ZERO };
    let faults: Faults = "rtt=20".parse().unwrap();
    let scenario = Scenario {
        start: Some(start),
        mishaps: vec![(Duration::from_secs(2), crash)],
        ..Scenario::new(1, Duration::from_secs(4), faults)
    };
    let outcome = netsim::run(&CONTENT, &scenario).unwrap_or_else(|problem| panic!("{problem}"));
    assert_eq!(outcome.worst(|stats| stats.desyncs), 0);
    outcome.joined_in[1]
}

#[test]
fn a_guest_rejoins_in_the_middle_of_a_floor() {
    let is_midway = |state: &&State| {
        let world = &CONTENT.around(state).world;
        let seal = world.first_in(state.pip.room, &Behaviour::Seal);
        state.hollow.depth == 2 && seal.is_some_and(|seal| state.flags.has(world[seal].flag))
    };
    let start = DESCENT.iter().find(is_midway).unwrap();
    let given = rejoined(*start);
    assert_eq!((given.floor(), given.hollow.boons), (start.floor(), start.hollow.boons));
}

#[test]
fn a_guest_rejoins_in_the_middle_of_a_passage() {
    // The run ends once both have lain still. That is timed for just after the crash, and the host
    // stalls within a passage's length of it.
    let mut start = in_the_hollow(2, 2);
    for hero in Hero::BOTH {
        start[hero].condition.insert(Condition::DOWNED);
        start[hero].safe = Ticks(135);
    }
    assert!(rejoined(start).hollow.leaving.is_running());
}

#[test]
fn a_guest_rejoins_in_the_middle_of_an_afterlife() {
    let start = passed(in_the_hollow(1, 1), Hero::Gable, Afterlife::Dim);
    assert!(has_a_spirit(&rejoined(start)));
}

#[test]
fn a_guest_rejoins_in_the_middle_of_a_dream() {
    let given = rejoined(crate::village::dreaming());
    assert!(given.pip.dream.is_running());
}
