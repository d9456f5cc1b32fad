use crate::play::{NONE, Play, hall};
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{Condition, EventKind, Input, TILE};

const LEDGE: &str = "
    ..............
    ..............
    ..............
    ..............
    ..L...........
    ######........
    ######........
    ######........
    ######........
    ######........
    ##############";

#[test]
fn a_held_jump_rises_54_pixels() {
    assert_eq!(hall().peak(Pip, 60, |_| [Input::JUMP, NONE]), 54);
}

#[test]
fn a_tapped_jump_rises_14_pixels() {
    assert_eq!(hall().peak(Pip, 60, |tick| [if tick == 0 { Input::JUMP } else { NONE }, NONE]), 14);
}

#[test]
fn holding_jump_jumps_once() {
    assert_eq!(hall().pip(Input::JUMP, 200).count(EventKind::Jumped), 1);
}

#[test]
fn pip_runs_three_pixels_a_tick() {
    let mut play = hall();
    let from = play.pip(Input::RIGHT, 6).at(Pip).x;
    assert_eq!(play.pip(Input::RIGHT, 50).at(Pip).x - from, 150);
}

fn jumps_this_long_after_the_ledge(ticks: u32) -> bool {
    let mut play = Play::indoors(LEDGE);
    while play.pip(Input::RIGHT, 1).is(Pip, Condition::GROUNDED) {}
    play.pip(Input::RIGHT, ticks - 1).pip(Input::JUMP, 1).count(EventKind::Jumped) == 1
}

#[test]
fn a_jump_six_ticks_after_the_ledge_still_works() {
    assert!(jumps_this_long_after_the_ledge(6));
}

#[test]
fn a_jump_seven_ticks_after_the_ledge_does_not() {
    assert!(!jumps_this_long_after_the_ledge(7));
}

#[test]
fn a_jump_pressed_up_to_five_ticks_too_early_is_remembered() {
    let falling = || {
        let mut play = Play::indoors(LEDGE).put(Pip, 10, 2);
        play.state.pip.condition.remove(Condition::GROUNDED);
        play
    };
    let mut play = falling();
    let fall = (1u32..).find(|_| play.wait(1).is(Pip, Condition::GROUNDED)).unwrap();
    let jumps = |early| falling().wait(fall - early).pip(Input::JUMP, 10).count(EventKind::Jumped);
    assert_eq!((jumps(5), jumps(6)), (1, 0));
}

#[test]
fn a_head_that_clips_a_corner_by_four_pixels_slips_past_it() {
    let rise = |overlap: i32| {
        let mut play = Play::indoors(
            "..........
             ..........
             ..........
             ......####
             ..........
             ..L.......
             ##########",
        );
        play.state.pip.body.at.x = 6 * TILE - 6 + overlap;
        play.peak(Pip, 30, |_| [Input::JUMP, NONE])
    };
    assert!(rise(4) > 50);
    assert_eq!(rise(5), 12);
}

const CRAWLWAY: &str = "
    .....####.....
    .....####.....
    ..L...........
    ##############";

#[test]
fn only_a_crawling_pip_fits_through_a_one_tile_gap() {
    let mut play = Play::indoors(CRAWLWAY);
    play.both(Input::RIGHT, Input::RIGHT | Input::DOWN, 60);
    assert_eq!((play.column(Pip), play.column(Gable)), (4, 4));
    assert!(play.pip(Input::RIGHT | Input::DOWN, 80).column(Pip) > 9);
}

#[test]
fn pip_stands_up_only_where_there_is_room() {
    let mut play = Play::indoors(CRAWLWAY);
    play.pip(Input::RIGHT | Input::DOWN, 40).pip(Input::JUMP, 10);
    assert!(play.is(Pip, Condition::CRAWLING));
    assert_eq!(play.count(EventKind::Jumped), 0);
    assert!(!play.pip(Input::RIGHT, 60).is(Pip, Condition::CRAWLING));
}

#[test]
fn gable_flaps_without_limit_and_falls_slowly() {
    let mut play = hall();
    assert!(play.gable(Input::JUMP, 240).at(Gable).y < 3 * TILE);
    let from = play.wait(30).at(Gable).y;
    assert_eq!(play.wait(100).at(Gable).y - from, 130);
}

#[test]
fn either_hero_can_stand_on_the_other_and_is_taken_along() {
    for (rider, base) in [(Pip, Gable), (Gable, Pip)] {
        let mut play = hall().put(base, 10, 20).put(rider, 10, 17);
        play.wait(60);
        assert_eq!(play.at(rider).y, play.at(base).y - 20);
        let walk = |hero| if hero == base { Input::RIGHT } else { NONE };
        play.both(walk(Pip), walk(Gable), 40);
        assert!(play.column(base) > 14 && play.at(rider).x == play.at(base).x);
    }
}

#[test]
fn heroes_nudge_rather_than_block() {
    let mut play = hall().put(Pip, 10, 20).put(Gable, 10, 20);
    assert_eq!((play.wait(30).at(Pip).x - play.at(Gable).x).abs(), 12);
    assert!(play.pip(Input::LEFT, 20).at(Pip).x < play.at(Gable).x - 2 * TILE);
}
