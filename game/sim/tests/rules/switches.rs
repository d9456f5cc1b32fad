//! Levers, doors that need every sender, entrances and hoards.

use crate::play::{NONE, Play};
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{Condition, EventKind, Input, Relic, RoomId, State};

fn room(row: &str) -> Play {
    let fill = |mark: &str| row.replace(|other| other != '|', mark) + "\n";
    Play::indoors(&format!("{}{row}\n{}", fill(".").repeat(5), fill("#").repeat(3)))
}

#[test]
fn a_lever_stays_on_for_good_and_a_timed_one_springs_back() {
    let mut play = room(".L.../....D....").put(Gable, 5, 5);
    play.gable(Input::GRAB, 1).wait(500);
    play.state = State::resume(&play.world, play.state.progress(&play.world));
    assert!(play.wait(1).the("door").is_on());

    let mut play = room(".L...!....D....").put(Gable, 5, 5);
    assert_eq!(play.until(EventKind::LeverReset, [NONE, Input::GRAB]), 120);
    assert!(!play.wait(1).the("door").is_on());
}

#[test]
fn a_bolt_trips_a_lever_from_afar() {
    let mut play = room(".L........./..").with(Relic::FrostInk);
    assert!(play.until(EventKind::LeverPulled, [NONE, Input::USE]) < 40);
}

#[test]
fn a_door_can_need_both_plates() {
    let mut play = room(".L.._..._..N....").put(Pip, 4, 5);
    assert!(!play.wait(5).the("door").is_on());
    assert!(play.put(Gable, 8, 5).wait(5).the("door").is_on());
}

#[test]
fn an_entrance_takes_a_hero_and_whoever_they_carry_to_its_twin() {
    let mut play = room(".L...O..#|#...O...").put(Pip, 5, 5).put(Gable, 5, 5);
    play.pip(Input::GRAB, 1).pip(Input::UP, 30);
    assert_eq!([play.state.pip.room, play.state.gable.room], [RoomId(1); 2]);
    assert!(play.is(Pip, Condition::CARRYING) && play.column(Pip) == 13);
    assert_eq!(play.wait(1).pip(Input::UP, 1).column(Pip), 5);
}

#[test]
fn an_entrance_without_a_twin_is_sealed() {
    assert_eq!(room(".L...O..").put(Pip, 5, 5).pip(Input::UP, 5).count(EventKind::Entered), 0);
}

#[test]
fn a_hoard_keeps_five_coins_around_it() {
    let mut play = room(".L..............H......").put(Pip, 16, 5);
    play.pip(Input::GRAB, 1).wait(100);
    play.state = State::resume(&play.world, play.state.progress(&play.world));
    play.wait(600);
    let loot =
        play.state.live_entities().filter(|thing| play.world[thing.kind].behaviour.is_loose());
    assert_eq!(loot.count(), 5);
    assert_eq!(play.count(EventKind::CoinTossed), 5);
}
