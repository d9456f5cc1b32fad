//! The Door Quill, and travel between lanterns.

use crate::play::{NONE, Play, hall};
use wishfall_sim::{Condition, EventKind, Hero, Input, Relic, TILE};

impl Play {
    /// Has Gable draw from a tile, and leaves him at the start.
    fn drawn(self, column: i32, row: i32, aim: Input) -> Self {
        let home = self.state.gable;
        let mut play = self.with(Relic::DoorQuill).put(Hero::Gable, column, row);
        play.gable(Input::USE | aim, 1).state.gable = home;
        play
    }
}

#[test]
fn a_fall_into_one_door_is_a_leap_out_of_the_other() {
    let play = hall().drawn(8, 19, Input::RIGHT).drawn(28, 20, Input::RIGHT | Input::UP);
    let mut play = play.put(Hero::Pip, 10, 9);
    play.until(EventKind::DoorwayLeft, [NONE; 2]);
    assert_eq!(play.column(Hero::Pip), 30);
    assert!((7..10).contains(&(play.peak(Hero::Pip, 40, |_| [NONE; 2]) / TILE)));
}

#[test]
fn a_carried_hero_comes_through_too() {
    let mut play = hall().drawn(6, 20, Input::RIGHT).drawn(28, 20, Input::RIGHT);
    play.pip(Input::LEFT, 3)
        .pip(Input::GRAB, 1)
        .until(EventKind::DoorwayLeft, [Input::RIGHT, NONE]);
    assert!(play.wait(5).column(Hero::Gable) >= 30 && play.is(Hero::Pip, Condition::CARRYING));
}

#[test]
fn doors_that_face_each_other_loop_until_she_steps_aside() {
    let mut play =
        hall().drawn(10, 17, Input::DOWN).drawn(10, 3, Input::DOWN).put(Hero::Pip, 10, 12);
    assert!(play.wait(600).count(EventKind::DoorwayLeft) > 10);
    assert!(play.pip(Input::RIGHT, 90).is(Hero::Pip, Condition::GROUNDED));
}

#[test]
fn a_shot_comes_out_of_the_other_door_and_a_foe_does_not() {
    let drawing = "..........#........... \n ..........#........... \n .L........#......B...b \n ######################";
    let mut play = Play::indoors(drawing).drawn(3, 2, Input::RIGHT).drawn(11, 2, Input::RIGHT);
    assert!(play.take(Relic::EmberInk).uses(Hero::Gable, NONE).the("brazier").is_on());
    let column = play.the("burr").body.at.x / TILE;
    let mut play = play.drawn(column - 2, 2, Input::RIGHT);
    assert_eq!((play.wait(200).find("burr"), play.count(EventKind::Banished)), (None, 1));
}

#[test]
fn a_crate_waits_in_a_sleeping_room_for_whoever_follows_it() {
    let drawing = "...........#|#......... \n ...........#|#......... \n .L..X......#|#......... \n ############|##########";
    let mut play = Play::indoors(drawing).with(Relic::DoorQuill);
    assert!(play.state.stand(
        &play.world,
        Hero::Gable,
        wishfall_sim::Point::new(15 * TILE, 3 * TILE)
    ));
    play.uses(Hero::Gable, Input::RIGHT).gable(Input::RECALL, 1);
    let mut play = play.drawn(5, 2, Input::RIGHT);
    play.until(EventKind::DoorwayLeft, [Input::RIGHT, NONE]);
    assert_eq!((play.the("crate").room.0, play.state.pip.room.0), (1, 0));
    assert_eq!(play.state.check(&play.world), Ok(()));
    play.until(EventKind::DoorwayLeft, [Input::RIGHT, NONE]);
    assert!(play.wait(30).the("crate").body.at.x > 17 * TILE && play.state.pip.room.0 == 1);
    assert_eq!(play.pip(Input::RECALL, 1).the("crate").body.at.x / TILE, 4);
}

#[test]
fn rain_washes_a_door_away_and_the_quill_rubs_one_out() {
    let play =
        Play::indoors(".......i... \n ........... \n ........... \n .L......... \n ###########");
    let mut play = play.drawn(5, 3, Input::RIGHT);
    play.take(Relic::DoorQuill);
    assert!(!play.wait(1).state.doorways.iter().any(|it| it.is_drawn()));
    play.wait(1).uses(Hero::Gable, NONE).uses(Hero::Gable, NONE);
    assert_eq!(
        [EventKind::DoorwayDrawn, EventKind::DoorwayErased].map(|it| play.count(it)),
        [2, 2]
    );
}

#[test]
fn heroes_travel_only_from_one_lit_lantern_to_another() {
    let mut play = Play::indoors(&format!(
        "{0}\n{0}\n{0}\n.L{1}L.\n{2}",
        ".".repeat(30),
        ".".repeat(26),
        "#".repeat(30)
    ));
    let [first, second] = [0, 1].map(|index| {
        Input::from(wishfall_sim::Order::Travel(play.world.rooms[0].placements[index].flag))
    });
    assert!(play.wait(1).pip(second, 1).column(Hero::Pip) < 5);
    play.both(Input::RIGHT, Input::RIGHT, 80);
    assert!(play.pip(first, 1).column(Hero::Pip) > 10);
    play.both(Input::RIGHT, Input::RIGHT, 120).pip(first, 1);
    assert!(play.column(Hero::Pip) < 5 && play.column(Hero::Gable) < 5);
    assert!(play.wait(1).gable(second, 1).column(Hero::Pip) > 25);
}
