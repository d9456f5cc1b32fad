//! Falls, thorns, being downed and lanterns.

use crate::play::{NONE, Play, hall};
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{Condition, EventKind, Input, step};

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
fn a_hit_shows_its_number() {
    let Play { world, mut state, .. } = hall().put(Pip, 20, 2);
    let events = (0..90).flat_map(|_| step(&world, &mut state, [NONE; 2]).to_vec());
    let hits = events.filter(|event| event.kind == EventKind::Hurt);
    assert_eq!(hits.map(|event| event.amount).collect::<Vec<_>>(), [35]);
}

#[test]
fn a_lantern_heals() {
    let mut play = hall().put(Pip, 20, 2);
    assert_eq!(play.wait(90).pip(Input::LEFT, 100).state.pip.health, 100);
}

fn with_pip_downed() -> Play {
    let mut play = hall().put(Pip, 20, 2).put(Gable, 26, 20);
    play.state.pip.health = 35;
    play.until(EventKind::Downed, [NONE; 2]);
    play
}

#[test]
fn a_downed_hero_lies_still_until_the_partner_touches_them() {
    let mut play = with_pip_downed();
    assert_eq!(play.pip(Input::LEFT | Input::JUMP, 300).column(Pip), 20);
    play.until(EventKind::Revived, [NONE, Input::LEFT]);
    assert_eq!((play.state.pip.health, play.is(Pip, Condition::DOWNED)), (50, false));
}

#[test]
fn a_downed_hero_can_return_to_the_lantern() {
    let mut play = with_pip_downed();
    assert_eq!((play.pip(Input::RECALL, 1).column(Pip), play.state.pip.health), (3, 100));
}

#[test]
fn when_both_are_down_they_wake_at_the_lantern() {
    let mut play = with_pip_downed();
    play.state.gable.condition.insert(Condition::DOWNED);
    play.wait(61);
    assert_eq!([play.column(Pip), play.column(Gable)], [3, 1]);
    assert!(!play.is(Gable, Condition::DOWNED));
}

const THORNS: &str =
    "..............\n..............\n..............\n.L......^^^^..\n##############";

#[test]
fn thorns_hurt_knock_back_and_then_spare_a_hero_for_a_second() {
    let mut play = Play::indoors(THORNS);
    play.until(EventKind::Hurt, [Input::RIGHT, NONE]);
    let hurt_at = play.at(Pip);
    assert!(play.pip(Input::RIGHT, 10).at(Pip).x < hurt_at.x - 16);
    assert_eq!(play.pip(Input::RIGHT, 45).state.pip.health, 80);
}

#[test]
fn the_statue_is_a_stepping_stone_in_thorns() {
    let mut play = Play::in_sun("0", THORNS).put(Gable, 9, 3).put(Pip, 9, 1);
    assert!(play.wait(90).is(Pip, Condition::RIDING));
    assert_eq!(play.count(EventKind::Hurt), 0);
}

#[test]
fn a_new_lantern_waits_for_both_heroes() {
    let mut play = Play::indoors(
        "................\n................\n................\n.L...........L..\n################",
    );
    assert_eq!(play.pip(Input::RIGHT, 70).count(EventKind::LanternLit), 0);
    assert_eq!(play.gable(Input::RIGHT, 70).count(EventKind::LanternLit), 1);
}

#[test]
fn a_lantern_does_not_light_through_a_wall() {
    let mut play = Play::indoors(".........#....\n.........#....\n.L.......#.L..\n##############");
    assert_eq!(play.both(Input::RIGHT, Input::RIGHT, 90).count(EventKind::LanternLit), 0);
}

#[test]
fn two_lanterns_with_a_hero_at_each_do_not_take_turns() {
    let mut play = Play::indoors("..............\n..............\n.L.........L..\n##############");
    play.both(Input::RIGHT, Input::RIGHT, 55).pip(Input::LEFT, 60).wait(60);
    assert_eq!(play.count(EventKind::LanternLit), 1);
}
