//! Wading, floating, sinking, and the Tide Sash.

use crate::play::{NONE, Play};
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{Condition, EventKind, Hero, Input, Relic, TILE};

const SURFACE: i32 = 9 * TILE;

fn pool() -> String {
    let (air, water) = (format!("{}\n", ".".repeat(24)), format!("####{}\n", "~".repeat(20)));
    format!("{}.L{}\n{}{}", air.repeat(8), ".".repeat(22), water.repeat(9), "#".repeat(24))
}

fn mermaid() -> Play {
    let mut play = Play::indoors(&pool()).put(Pip, 10, 8).with(Relic::TideSash);
    play.wait(60).pip(Input::USE, 1);
    play
}

#[test]
fn both_bob_up_and_lie_still_with_their_heads_above_water() {
    let mut play = Play::indoors(&pool()).put(Pip, 10, 1).put(Gable, 14, 16);
    play.wait(200).both(Input::DOWN, Input::DOWN, 60);
    for hero in Hero::BOTH {
        assert!((SURFACE + 8..SURFACE + 12).contains(&play.at(hero).y), "{hero:?}");
    }
    assert_eq!(play.count(EventKind::Hurt), 0);
}

#[test]
fn both_can_get_out_onto_the_bank() {
    let mut play = Play::indoors(&pool()).put(Pip, 5, 8).put(Gable, 6, 8);
    let out = Input::LEFT | Input::JUMP;
    play.wait(60).both(Input::LEFT, Input::LEFT, 40).both(out, out, 20).wait(90);
    assert!(Hero::BOTH.iter().all(|&hero| !play.is(hero, Condition::WADING)));
}

#[test]
fn shallow_water_is_waded_more_slowly() {
    let mut play =
        Play::indoors("................\n................\n.L~~~~~~~~~~~~~~\n################");
    play.pip(Input::RIGHT, 40);
    assert_eq!(play.state.pip.body.velocity.x, play.world.tuning.water.wade);
    assert!(play.is(Pip, Condition::GROUNDED) && !play.is(Pip, Condition::SWIMMING));
}

#[test]
fn the_statue_sinks_with_pip_who_hauls_it_along_the_bottom() {
    let mut play = Play::in_sun("0", &pool());
    play.wait(2).pip(Input::GRAB, 1).pip(Input::RIGHT, 160);
    assert_eq!((play.at(Pip).y, play.is(Pip, Condition::GROUNDED)), (18 * TILE, true));
    play.pip(Input::GRAB, 1).wait(150);
    assert!(play.is(Pip, Condition::AFLOAT) && play.at(Gable).y == 18 * TILE);
}

#[test]
fn a_mermaid_dives_and_stays_down() {
    let mut play = mermaid();
    assert!(play.pip(Input::DOWN, 30).wait(200).at(Pip).y > SURFACE + 5 * TILE);
    assert!(play.pip(Input::UP, 90).is(Pip, Condition::AFLOAT));
}

#[test]
fn a_mermaid_leaps_five_tiles_out_of_the_water_and_three_with_gable() {
    let leap = |play: &mut Play| (play.peak(Pip, 40, |_| [Input::JUMP, NONE]) - 11) / TILE;
    assert_eq!(leap(&mut mermaid()), 5);
    let mut play = mermaid().put(Gable, 10, 8);
    play.wait(60).pip(Input::GRAB, 1);
    assert_eq!(leap(&mut play), 3);
}

#[test]
fn a_mermaid_tows_gable_under_and_he_bobs_up_when_she_lets_go() {
    let mut play = mermaid().put(Gable, 10, 8);
    play.wait(60).pip(Input::GRAB, 1).pip(Input::DOWN, 60);
    assert!(play.at(Gable).y > SURFACE + 6 * TILE);
    assert!(play.pip(Input::GRAB, 1).wait(120).is(Gable, Condition::AFLOAT));
}

#[test]
fn a_mermaid_is_slow_on_land() {
    let run = |tail| {
        crate::play::hall().with(Relic::TideSash).pip(tail, 1).pip(Input::RIGHT, 100).column(Pip)
    };
    assert_eq!([run(NONE), run(Input::USE)], [21, 11]);
}
