//! Ledges, platforms, crates and rafts.

use crate::play::{NONE, Play};
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{Condition, EventKind, Input, Relic, TILE};

const LEDGE: &str =
    "........\n........\n........\n........\n--------\n........\n..L.....\n########";

#[test]
fn a_ledge_is_jumped_through_from_below_and_dropped_through_on_purpose() {
    let mut play = Play::indoors(LEDGE);
    play.both(Input::JUMP, Input::JUMP, 40).wait(120);
    assert_eq!([play.at(Pip).y, play.at(Gable).y], [4 * TILE; 2]);
    assert_eq!(play.pip(Input::DOWN, 30).at(Pip).y, 4 * TILE);
    play.both(Input::DOWN | Input::JUMP, Input::DOWN, 1).wait(90);
    assert_eq!([play.at(Pip).y, play.at(Gable).y], [7 * TILE; 2]);
}

#[test]
fn a_platform_takes_its_rider_out_and_back() {
    let mut play = Play::indoors("..............\n..............\n..............\n......P.......\n..............\n.L............\n##############").put(Pip, 6, 2);
    assert_eq!([play.wait(230).column(Pip), play.wait(225).column(Pip)], [10, 6]);
    assert_eq!((play.at(Pip).y, play.count(EventKind::Landed)), (3 * TILE, 0));
}

#[test]
fn a_lift_rises_while_it_is_signalled_and_never_crushes() {
    let drawing = "..........\n..........\n..........\n......####\n..........\n..........\n.......U..\n.L.._.....\n##########";
    let mut play = Play::indoors(drawing).put(Pip, 7, 5).put(Gable, 4, 7);
    assert_eq!(play.wait(30).at(Pip).y, 6 * TILE - 10);
    assert_eq!(
        (play.wait(200).at(Pip).y, play.the("platform").body.at.y),
        (8 * TILE, 2 * TILE + 8)
    );
    assert_eq!(play.gable(Input::LEFT, 20).wait(200).the("platform").body.at.y, 6 * TILE + 8);
}

#[test]
fn a_platform_gives_gable_moving_shade() {
    let mut play = Play::in_sun("0", "..............\n......P.......\n..............\n..............\n.L............\n##############").put(Gable, 6, 4);
    assert!(!play.wait(60).is(Gable, Condition::STONE));
    assert!(play.wait(120).is(Gable, Condition::STONE));
}

const CRATE: &str = "..............\n..............\n.L...X..._...#\n##############";

#[test]
fn a_crate_is_pushed_onto_a_plate_and_holds_it() {
    let mut play = Play::indoors(CRATE);
    play.until(EventKind::PlatePressed, [Input::RIGHT, NONE]);
    assert!(
        play.is(Pip, Condition::PUSHING) || play.pip(Input::RIGHT, 1).is(Pip, Condition::PUSHING)
    );
    assert!(play.pip(Input::LEFT, 40).the("plate").is_on());
}

#[test]
fn a_crate_in_a_corner_stops_a_hero_and_goes_home_on_a_recall() {
    let mut play = Play::indoors(CRATE);
    assert_eq!(play.pip(Input::RIGHT, 300).at(Pip).x, 13 * TILE - 14 - 6);
    assert_eq!(play.pip(Input::RECALL, 1).the("crate").body.at.x / TILE, 5);
}

#[test]
fn a_gust_slides_a_crate_four_tiles() {
    let mut play = Play::indoors(CRATE).with(Relic::Gust).put(Pip, 0, 2).put(Gable, 3, 2);
    assert_eq!(play.gable(Input::USE, 90).the("crate").body.at.x / TILE, 5 + 4);
}

#[test]
fn a_raft_floats_and_is_sailed_from_aboard_with_pip_still_on_it() {
    let row = |text: &str| format!("{text}{}\n", text[text.len() - 1..].repeat(24 - text.len()));
    let drawing = [".", ".", ".L....R.", "####~", "####~", "#"].map(row).concat();
    let mut play = Play::indoors(&drawing).with(Relic::Gust);
    play.wait(60);
    let mut play = play.put(Pip, 7, 1).put(Gable, 6, 1);
    play.wait(60).gable(Input::USE, 120);
    assert!(play.column(Gable) > 12 && play.column(Pip) == play.column(Gable) + 1);
    assert_eq!([play.at(Pip).y, play.at(Gable).y], [3 * TILE - 4; 2]);
}
