use crate::play::{NONE, Play};
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{EventKind, Input, MAX_ENTITIES};

/// A hall with a door across it. `floor` is its last open row.
fn gate(floor: &str) -> String {
    format!(
        "{}\n....................\n{floor}\n####################\n{0}\n{0}",
        "############.#######\n".repeat(3)
    )
}

fn passes(play: &mut Play) -> bool {
    play.pip(Input::RIGHT, 90).column(Pip) > 13
}

#[test]
fn a_door_is_open_only_while_its_plate_is_down() {
    let room = gate("..L.._......D.......");
    assert!(!passes(&mut Play::indoors(&room).put(Pip, 7, 4).put(Gable, 2, 4)));
    assert!(passes(&mut Play::indoors(&room).put(Pip, 7, 4).put(Gable, 5, 4)));
    // She cannot run from the plate and beat the door.
    assert!(!passes(Play::indoors(&room).put(Pip, 5, 4).wait(30)));
}

#[test]
fn a_latching_door_stays_open() {
    assert!(passes(Play::indoors(&gate("..L.._......d.......")).put(Pip, 5, 4).wait(5)));
}

#[test]
fn a_door_never_closes_on_a_hero() {
    let mut play = Play::indoors(&gate("..L.._......D.......")).put(Gable, 5, 4);
    play.wait(30);
    let mut play = play.put(Pip, 12, 4).put(Gable, 2, 4);
    play.wait(60);
    assert_eq!(play.state.check(&play.world), Ok(()));
    assert!(passes(&mut play));
}

#[test]
fn only_the_statue_holds_a_heavy_plate_down() {
    let room = "####...###\n..........\n..........\n.L...=....\n##########";
    assert_eq!(
        Play::indoors(room).put(Pip, 5, 3).put(Gable, 5, 3).wait(3).count(EventKind::PlatePressed),
        0
    );
    assert_eq!(Play::in_sun("0", room).put(Gable, 5, 3).wait(3).count(EventKind::PlatePressed), 1);
}

#[test]
fn only_pip_picks_a_lock_and_it_opens_the_door_for_good() {
    let room = gate("..L...K.....D.......");
    let mut play = Play::indoors(&room).put(Gable, 6, 4).put(Pip, 9, 4);
    assert!(!passes(play.gable(Input::GRAB, 1).wait(100)));

    let mut play = Play::indoors(&room).put(Pip, 6, 4);
    assert!(passes(play.pip(Input::GRAB, 1).wait(50)));
}

#[test]
fn walking_away_from_a_lock_leaves_it_shut() {
    let mut play = Play::indoors(&gate("..L...K.....D.......")).put(Pip, 6, 4);
    assert!(!passes(play.pip(Input::GRAB, 1).wait(10)));
}

#[test]
fn a_chest_opens_once_and_all_its_loot_can_be_gathered() {
    let mut play = Play::indoors(&gate("..L....C............")).put(Pip, 7, 4);
    assert_eq!(play.pip(Input::GRAB, 1).state.live_entities().count(), 2 + 24);
    play.wait(200).pip(Input::GRAB, 1).pip(Input::RIGHT, 120).pip(Input::LEFT, 120);
    assert_eq!((play.state.coins, play.count(EventKind::ChestOpened)), (50, 1));
}

#[test]
fn a_full_pool_loses_neither_loot_nor_the_things_of_the_next_room() {
    let chests = "C".repeat(14);
    let air = format!("{}|........\n", ".".repeat(20)).repeat(8);
    let mut play =
        Play::indoors(&format!("{air}.L..{chests}..|..K.C._.\n{}|########", "#".repeat(20)));
    for column in 4..18 {
        play = play.put(Pip, column, 8);
        play.pip(Input::GRAB, 1).wait(1);
    }
    assert_eq!(play.state.live_entities().count(), MAX_ENTITIES);

    let mut play = play.put(Pip, 20, 8);
    play.wait(1);
    assert_eq!(play.state.check(&play.world), Ok(()));
    assert_eq!(
        play.state.live_entities().filter(|thing| thing.room == play.state.pip.room).count(),
        3
    );
    assert_eq!(play.put(Gable, 20, 8).wait(1).state.coins, 14 * 50);
}

#[test]
fn the_star_takes_both_heroes() {
    let mut play = Play::indoors(
        "..............\n..............\n..............\n.L.........*..\n##############",
    );
    assert_eq!(play.pip(Input::RIGHT, 50).state.wished_after, 0);
    play.both(NONE, Input::RIGHT, 100);
    assert!(play.state.wished_after > 50 && play.count(EventKind::WishMade) == 1);
}
