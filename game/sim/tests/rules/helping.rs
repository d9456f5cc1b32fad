//! Health, assists and pings.

use crate::play::{NONE, Play, hall};
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{Condition, EventKind, Input, Point, TILE};

fn health_after_falling(tiles: i32, holding: Input) -> u16 {
    hall().put(Pip, 20, 20 - tiles).pip(holding, 90).state.pip.health
}

#[test]
fn a_fall_of_more_than_eleven_tiles_hurts_pip_unless_she_has_the_assist() {
    assert_eq!([health_after_falling(11, NONE), health_after_falling(12, NONE)], [100, 65]);
    assert_eq!(health_after_falling(18, Input::UNHURT), 100);
}

#[test]
fn water_breaks_a_fall_with_a_splash() {
    let mut play = Play::indoors(&format!("{}.L.....\n####~~~\n#######", ".......\n".repeat(18)))
        .put(Pip, 5, 2);
    assert_eq!((play.wait(90).state.pip.health, play.count(EventKind::Splashed)), (100, 1));
}

#[test]
fn a_lantern_heals_and_a_hero_with_no_health_wakes_at_one() {
    let mut play = hall().put(Pip, 20, 2);
    assert_eq!(play.wait(90).pip(Input::LEFT, 100).state.pip.health, 100);
    for _ in 0..3 {
        play = play.put(Pip, 20, 2);
        play.state.pip.condition.remove(Condition::GROUNDED);
        play.wait(90);
    }
    assert_eq!((play.count(EventKind::Hurt), play.column(Pip), play.state.pip.health), (4, 3, 100));
}

#[test]
fn a_hero_warps_to_the_partner_only_where_there_is_room() {
    let mut play = Play::indoors(".....####.....\n.....####.....\n..L...........\n##############");
    assert_eq!(play.pip(Input::RIGHT | Input::DOWN, 40).gable(Input::WARP, 1).column(Gable), 1);
    assert!(play.pip(Input::RIGHT, 60).gable(Input::WARP, 1).column(Gable) > 9);
}

#[test]
fn the_game_slows_only_when_both_ask() {
    let mut play = hall();
    assert!(!play.pip(Input::SLOWER, 1).state.is_slowed());
    assert!(play.both(Input::SLOWER, Input::SLOWER, 1).state.is_slowed());
}

#[test]
fn a_ping_goes_along_the_aim_and_stops_at_a_wall() {
    let mut play = hall().put(Gable, 20, 20);
    let middle = Point::new(play.at(Gable).x, play.at(Gable).y - 10);
    assert_eq!(
        play.gable(Input::PING | Input::UP, 1).state.gable.ping.at,
        Point::new(middle.x, middle.y - 6 * TILE)
    );
    play.wait(1).gable(Input::PING | Input::DOWN, 1);
    assert_eq!(play.state.gable.ping.at, play.at(Gable));
}

#[test]
fn holding_ping_counts_three_two_one_once() {
    let mut play = hall();
    assert_eq!(play.pip(Input::PING, 29).wait(100).count(EventKind::Counted), 0);
    play.both(Input::PING, Input::PING, 600);
    assert_eq!((play.count(EventKind::Counted), play.count(EventKind::CountEnded)), (3, 1));
}

#[test]
fn the_night_that_a_wish_brings_frees_gable() {
    let mut play = Play::in_sun("0", ".......\n.......\n.......\n..L*...\n#######");
    assert!(play.wait(590).is(Gable, Condition::STONE));
    assert!(!play.wait(40).is(Gable, Condition::STONE));
}
