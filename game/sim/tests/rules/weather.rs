//! Wind, clouds, snow, mirrors and the Shade Lantern.

use crate::play::{NONE, Play};
use wishfall_sim::{Condition, EventKind, Hero, Input, Relic, TILE, Ticks};

#[test]
fn wind_pushes_each_body_by_its_sail_and_not_in_the_lee_of_a_wall() {
    let blown = |row: &str, hero, input: Input| {
        let drawing = format!(
            "............... \n ............... \n ............... \n {row} \n ###############"
        );
        let mut play = Play::indoors(&drawing).put(hero, 6, 3);
        let from = play.both(input, NONE, 2).at(hero).x;
        play.both(input, NONE, 20).at(hero).x - from
    };
    let (open, walled) = ("..>..........L.", "..>.#........L.");
    let [pip, gable] = Hero::BOTH.map(|hero| blown(open, hero, NONE));
    assert!(0 < pip && pip < gable, "{pip} {gable}");
    assert_eq!([blown(open, Hero::Pip, Input::DOWN), blown(walled, Hero::Gable, NONE)], [0, 0]);
}

#[test]
fn a_cloud_frees_gable_until_he_gusts_it_away() {
    let drawing = "............ \n ............ \n ..o......... \n ............ \n ..L......... \n ############";
    let mut play = Play::in_sun("0", drawing).with(Relic::Gust);
    assert!(!play.wait(60).is(Hero::Gable, Condition::STONE));
    assert!(
        play.uses(Hero::Gable, Input::UP | Input::RIGHT).wait(60).is(Hero::Gable, Condition::STONE)
    );
}

#[test]
fn snow_keeps_gable_low() {
    let peak = |cloud: &str| {
        let mut play = Play::indoors(&format!("..{cloud}..\n{}..L..\n#####", ".....\n".repeat(20)));
        play.peak(Hero::Gable, 600, |_| [NONE, Input::JUMP]) / TILE
    };
    assert!(peak("n") < 8 && peak("o") > 15);
}

#[test]
fn mirrors_bring_the_sun_round_corners_until_one_is_turned() {
    let drawing = "
        ####.########
        .............
        ..........F..
        .............
        .L..).....M..
        #############";
    let mut play = Play::in_sun("0", drawing).put(Hero::Pip, 10, 4);
    assert!(play.wait(2).the("sunflower").is_on());
    assert!(!play.pip(Input::GRAB, 1).wait(2).the("sunflower").is_on());
}

#[test]
fn a_beam_petrifies_burns_a_wraith_and_is_stopped_by_the_statue() {
    let mut play = Play::indoors(
        "................... \n ................... \n .L..]............v. \n ###################",
    )
    .put(Hero::Gable, 8, 2);
    play.wait(200);
    assert!(play.is(Hero::Gable, Condition::STONE) && play.the("wraith").health >= 20);
    assert!(play.put(Hero::Gable, 1, 2).wait(200).find("wraith").is_none());
}

#[test]
fn the_shade_lantern_frees_gable_until_its_wick_runs_out() {
    let mut play =
        Play::in_sun("0.3", "....... \n ....... \n ....... \n ....... \n ...L... \n #######")
            .with(Relic::ShadeLantern);
    assert!(play.wait(5).is(Hero::Gable, Condition::STONE));
    assert!(!play.uses(Hero::Pip, NONE).is(Hero::Gable, Condition::STONE));
    assert!((300..400).contains(&play.until(EventKind::Petrified, [NONE; 2])));
    assert!(!play.uses(Hero::Pip, NONE).is(Hero::Pip, Condition::SHADING));
    assert!(play.wait(60).uses(Hero::Pip, NONE).is(Hero::Pip, Condition::SHADING));
}

#[test]
fn an_orbiting_sun_sweeps_a_shadow_to_and_fro() {
    let mut world = wishfall_content::sketch(
        &format!("...##....\n{}....L....\n#########", ".........\n".repeat(8)),
        Some("0"),
    )
    .world;
    world.rooms[0].sun.as_mut().unwrap().orbit = Some(Ticks(300));
    let mut play = Play::of(world);
    assert!(play.wait(900).count(EventKind::Thawed) >= 3);
}

#[test]
fn the_shade_reaches_over_a_rooms_edge() {
    let drawing = format!("{}...L..|......\n######|######", "......|......\n".repeat(5));
    let mut play = Play::in_sun("0", &drawing).with(Relic::ShadeLantern);
    play.uses(Hero::Pip, NONE).both(Input::RIGHT, Input::RIGHT, 30);
    assert_eq!((play.state.gable.room.0, play.count(EventKind::Petrified)), (1, 1));
}

#[test]
fn a_turned_mirror_points_as_it_was_placed_once_both_have_recalled() {
    let mut play = crate::village::street("M");
    let placed = play.the("mirror").pointing(&play.world);
    play.tap(Hero::Pip, Input::GRAB);
    assert_ne!(play.the("mirror").pointing(&play.world), placed);
    play.both(Input::RECALL, Input::RECALL, 1);
    assert_eq!(play.the("mirror").pointing(&play.world), placed);
}
