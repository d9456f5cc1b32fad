//! The bag, the selector, the sword, the drill, frost and the gust.

use crate::play::{NONE, Play, hall};
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{Condition, EventKind, Input, Relic, State, TILE};

fn corridor(row: &str) -> Play {
    let air = format!("{}\n", ".".repeat(row.len()));
    Play::indoors(&format!("{}{row}\n{}", air.repeat(5), "#".repeat(row.len())))
}

#[test]
fn a_relic_waits_for_its_own_hero_and_is_kept_by_a_save() {
    let mut play = corridor(".L....1....");
    assert!(!play.pip(Input::RIGHT, 60).state.bag.has(Relic::InkSword));
    play.until(EventKind::RelicTaken, [NONE, Input::RIGHT]);
    let resumed = State::resume(&play.world, play.state.progress(&play.world));
    assert_eq!(
        [play.state, resumed].map(|state| state.gable.selected()),
        [Some(Relic::InkSword); 2]
    );
}

#[test]
fn the_selector_goes_round_a_heros_own_relics() {
    let mut play = hall().with(Relic::InkSword).with(Relic::TideSash).with(Relic::Gust);
    let mut next = || play.gable(Input::NEXT, 1).wait(1).state.gable.selected().unwrap();
    assert_eq!([next(), next(), next()], [Relic::InkSword, Relic::Gust, Relic::InkSword]);
}

#[test]
fn three_strokes_in_a_row_end_in_a_lunge_but_a_pause_starts_over() {
    let lunges = |pause| {
        let mut play = hall().with(Relic::InkSword);
        (0..3).for_each(|_| _ = play.gable(Input::USE, 1).wait(pause));
        play.wait(30).count(EventKind::Lunged)
    };
    assert_eq!([lunges(10), lunges(25), lunges(40)], [1, 1, 0]);
}

const WALLS: &str = "......&..%%...\n......&..%%...\n.L....&..%%...\n##############";

#[test]
fn only_the_sword_cuts_vines_and_only_the_drill_breaks_rock() {
    let mut play = Play::indoors(WALLS).with(Relic::InkSword).with(Relic::DrillBracers);
    let attack = Input::RIGHT | Input::USE;
    assert_eq!(play.pip(Input::RIGHT, 40).pip(attack, 30).column(Pip), 5);
    play.gable(Input::RIGHT, 40).gable(attack, 40);
    assert_eq!(play.gable(Input::RIGHT, 1).gable(attack, 40).column(Gable), 8);
    assert_eq!(play.pip(Input::RIGHT, 30).pip(attack, 40).column(Pip), 13);
    assert_eq!([EventKind::VinesCut, EventKind::RockBroke].map(|kind| play.count(kind)), [1, 1]);
}

#[test]
fn the_drill_works_once_until_pip_lands() {
    let mut play = hall().with(Relic::DrillBracers);
    let up = |tick: u32| [if tick.is_multiple_of(8) { Input::USE | Input::UP } else { NONE }, NONE];
    assert_eq!(play.peak(Pip, 26, up) / TILE, 3);
    assert_eq!(play.count(EventKind::Drilled), 1);
    assert_eq!(play.wait(30).pip(Input::USE, 1).count(EventKind::Drilled), 2);
}

#[test]
fn a_sword_does_not_reach_through_a_wall() {
    let mut play = Play::indoors("....#...\n....#...\n.L..#/..\n########").with(Relic::InkSword);
    play.gable(Input::RIGHT, 40);
    (0..3).for_each(|_| _ = play.gable(Input::USE, 1).wait(14));
    assert_eq!(play.wait(20).count(EventKind::LeverPulled), 0);
}

#[test]
fn a_bolt_freezes_a_foe_for_two_seconds_and_pip_can_stand_on_it() {
    let mut play = corridor(".L.........b..").with(Relic::FrostInk);
    play.until(EventKind::Froze, [NONE, Input::USE]);
    let column = play.the("burr").body.at.x / TILE;
    let mut play = play.put(Pip, column, 3);
    play.wait(30);
    assert_eq!((play.at(Pip).y, play.state.pip.health), (6 * TILE - 14, 100));
    assert_eq!(play.until(EventKind::Unfroze, [NONE; 2]), 90);
}

#[test]
fn a_gust_throws_pip_six_tiles_up_and_only_once() {
    let mut play = hall().with(Relic::Gust);
    play.gable(Input::GRAB, 1);
    let up = |tick: u32| [NONE, if tick.is_multiple_of(2) { Input::USE | Input::UP } else { NONE }];
    assert_eq!(play.peak(Pip, 38, up) / TILE, 6);
    assert!(!play.is(Gable, Condition::CARRYING));
}

#[test]
fn a_gust_throws_pip_eight_tiles_across() {
    let mut play = hall().with(Relic::Gust);
    assert_eq!(play.gable(Input::USE, 1).wait(90).column(Pip), 3 + 9);
}

#[test]
fn a_gust_spins_a_pinwheel_through_a_gap_but_not_through_a_wall() {
    let spins = |wall: &str| {
        let mut play = Play::indoors(&format!("....#...\n....#...\n.L..{wall}.W.\n########"));
        play.take(Relic::Gust).gable(Input::USE, 30).count(EventKind::PinwheelSpun)
    };
    assert_eq!([spins("."), spins("#")], [1, 0]);
}

#[test]
fn a_gust_turns_an_orb_back_on_its_eye() {
    let mut play = corridor(".L........e..").with(Relic::Gust).put(Pip, 0, 5).put(Gable, 3, 5);
    play.until(EventKind::FoeFired, [NONE; 2]);
    play.wait(25).until(EventKind::FoeDied, [NONE, Input::USE]);
    assert_eq!((play.count(EventKind::ShotTurned), play.count(EventKind::Hurt)), (1, 0));
}
