use crate::play::Play;
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{Condition, EventKind, Input, Light, Point, RoomId, TILE};

const SKYLIGHT: &str = "
    ########...#########
    ....................
    ....................
    ....................
    ....................
    ..L.................
    ####################";

fn lit_columns(play: &Play, y: i32) -> Vec<i32> {
    let light = Light::of(&play.world, &play.state, RoomId(0)).unwrap();
    (0..20 * TILE).filter(|&x| light.shines_on(Point::new(x, y))).collect()
}

#[test]
fn walls_block_the_sun_and_its_beam_slants() {
    assert_eq!(lit_columns(&Play::in_sun("0", SKYLIGHT), 80), Vec::from_iter(128..176));
    // Half a pixel right for each pixel down, less what the skylight's own right wall catches.
    assert_eq!(lit_columns(&Play::in_sun("0.5", SKYLIGHT), 80), Vec::from_iter(168..208));
    assert_eq!(lit_columns(&Play::in_sun("0", SKYLIGHT), 6 * TILE), [0; 0]);
}

#[test]
fn sunlight_turns_gable_to_stone_and_leaves_pip_alone() {
    let mut play = Play::in_sun("0", SKYLIGHT);
    play.both(Input::RIGHT, Input::RIGHT | Input::JUMP, 90);
    assert!(play.is(Gable, Condition::STONE | Condition::GROUNDED));
    assert_eq!(play.column(Gable), 8);
    assert!(play.column(Pip) > 15);
}

#[test]
fn the_statue_cannot_fly_and_can_only_rock_along() {
    let mut play = Play::in_sun("0", SKYLIGHT).put(Gable, 9, 5);
    let from = play.wait(1).at(Gable);
    assert_eq!(
        play.gable(Input::RIGHT | Input::JUMP, 30).at(Gable),
        Point::new(from.x + 12, from.y)
    );
}

#[test]
fn shade_frees_him_after_a_third_of_a_second() {
    let mut play = Play::in_sun("0", SKYLIGHT).put(Gable, 9, 5);
    play.wait(1);
    let mut play = play.put(Gable, 14, 5);
    assert!(play.wait(20).is(Gable, Condition::STONE));
    assert!(!play.wait(1).is(Gable, Condition::STONE));
    assert_eq!((play.count(EventKind::Petrified), play.count(EventKind::Thawed)), (1, 1));
}

#[test]
fn the_statue_casts_a_shadow_but_cannot_hide_in_it() {
    let mut play = Play::in_sun("0", SKYLIGHT).put(Gable, 9, 5);
    assert!(play.wait(100).is(Gable, Condition::STONE));
    assert_eq!(lit_columns(&play, 90), Vec::from_iter((128..146).chain(158..176)));
}

#[test]
fn gable_drops_pip_when_the_sun_catches_him() {
    let mut play = Play::in_sun("0", SKYLIGHT);
    play.gable(Input::GRAB, 1).gable(Input::RIGHT | Input::JUMP, 100);
    assert!(play.is(Gable, Condition::STONE) && !play.state.is_carried(Pip));
}

#[test]
fn a_shutter_makes_shade_while_its_plate_is_down() {
    let mut play = Play::in_sun(
        "0",
        "########...#########
         ########...#########
         ########...#########
         ########S..#########
         ....................
         ....................
         ..L.._..............
         ####################",
    );
    assert_eq!(lit_columns(&play, 100).len(), 48);
    play = play.put(Pip, 5, 6);
    assert_eq!(lit_columns(play.wait(30), 100), [0; 0]);
}
