use crate::play::Play;
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{Input, RoomId};

const THREE_ROOMS: &str = "
    ........|..........|........
    ........|..........|........
    ........|..........|........
    ..L..C..|......L...|....._..
    ########|##########|########";

fn rooms_with_things(play: &Play) -> Vec<u16> {
    let mut rooms: Vec<_> = play.state.live_entities().map(|thing| thing.room.0).collect();
    rooms.sort();
    rooms.dedup();
    rooms
}

#[test]
fn only_rooms_with_a_hero_in_them_run() {
    let mut play = Play::indoors(THREE_ROOMS);
    assert_eq!(rooms_with_things(&play), [0]);
    assert_eq!(rooms_with_things(play.pip(Input::RIGHT, 50)), [0, 1]);
    assert_eq!(rooms_with_things(play.pip(Input::RIGHT, 80)), [0, 2]);
    assert_eq!(rooms_with_things(play.gable(Input::RIGHT, 160)), [2]);
}

#[test]
fn a_room_remembers_its_chest_and_its_loot_is_not_lost() {
    let mut play = Play::indoors(THREE_ROOMS).put(Pip, 5, 3);
    play.pip(Input::GRAB, 1).both(Input::RIGHT, Input::RIGHT, 60);
    assert_eq!(play.state.coins, 50);
    play.both(Input::LEFT, Input::LEFT, 120);
    assert_eq!(
        play.put(Pip, 5, 3).wait(1).state.grabbable_by(&Play::indoors(THREE_ROOMS).world, Pip),
        None
    );
}

#[test]
fn a_hero_returns_to_the_last_lantern_that_both_reached() {
    let mut play = Play::indoors(THREE_ROOMS);
    play.pip(Input::RIGHT, 150).pip(Input::RECALL, 1);
    assert_eq!(play.state.pip.room, RoomId(0));

    play.both(Input::RIGHT, Input::RIGHT, 180).gable(Input::RECALL, 1);
    assert_eq!((play.state.gable.room, play.column(Gable)), (RoomId(1), 15));
}
