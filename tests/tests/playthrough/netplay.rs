//! Floors, passages, afterlives and dreams survive rollbacks, and a guest who drops out and rejoins.

use crate::hollow::DESCENT;
use crate::places::{CONTENT, in_the_hollow, passed, visiting};
use std::time::Duration;
use wishfall::{Faults, Rules};
use wishfall_bot::RandomPlayer;
use wishfall_lab::netsim::{self, Mishap, Scenario};
use wishfall_netcode::{Seat, SyncTest};
use wishfall_sim::{Afterlife, Behaviour, Condition, Hero, Input, State, Ticks};

/// Returns the last state.
fn sync_test(start: &State, ticks: u32) -> State {
    let mut test = SyncTest::new(&Rules::new(CONTENT.clone()), start, 8, 1);
    let mut players = [1, 2].map(RandomPlayer::new);
    let mut controls =
        |seat: Seat, _: &State| players[seat.index()].next_input().difference(Input::RECALL);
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
