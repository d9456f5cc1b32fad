//! Assists and pings.

use crate::play::{Play, hall};
use wishfall_sim::Hero::Gable;
use wishfall_sim::{EventKind, Input, Point, TILE};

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
