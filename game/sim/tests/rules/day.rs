//! The moving sun, the night, and resting.

use crate::play::{NONE, Play};
use wishfall_sim::Hero::Gable;
use wishfall_sim::{
    Clock, Condition, EventKind, Input, Light, Point, Rect, Relic, TILE, TerrainGrid,
};

const MEADOW: &str = ".......\n.......\n.......\n..L*...\n#######";

#[test]
fn time_stands_still_until_the_wish() {
    let mut play = Play::in_sun("0", &MEADOW.replace('*', "."));
    assert_eq!(play.pip(Input::UP, 500).state.clock.hour, Clock::NOON);
}

#[test]
fn the_night_that_a_wish_brings_frees_gable_until_dawn() {
    let mut play = Play::in_sun("0", MEADOW);
    assert!(play.wait(590).is(Gable, Condition::STONE));
    assert!(!play.wait(40).is(Gable, Condition::STONE));
    assert_eq!(play.wait(60).state.darkness().to_num::<i32>(), 1);
    assert!(play.wait(8200).is(Gable, Condition::STONE));
    assert_eq!([EventKind::Dusked, EventKind::Dawned].map(|kind| play.count(kind)), [1, 1]);
}

#[test]
fn resting_at_a_lantern_brings_dawn_and_then_dusk_within_four_seconds() {
    let mut play = Play::in_sun("0", MEADOW);
    play.wait(700);
    assert!(play.until(EventKind::Dawned, [Input::UP, NONE]) < 240);
    assert!(play.wait(60).until(EventKind::Dusked, [Input::UP, NONE]) < 240);
}

const SKYLIGHT: &str = "
    ########..########
    ..................
    ..................
    ..................
    ..................
    ..................
    ..................
    .L................
    ##################";

fn lit_floor(play: &Play) -> Vec<i32> {
    let light = Light::of(&play.world, &play.state, play.state.pip.room).unwrap();
    (0..18 * TILE).filter(|&x| light.shines_on(Point::new(x, 8 * TILE - 1))).collect()
}

#[test]
fn a_beam_crosses_the_floor_in_a_day() {
    let mut play = Play::in_sun("0", SKYLIGHT);
    let starts = [0, Clock::NOON, Clock::SUNSET - 1].map(|hour| {
        play.state.clock = Clock::at(hour);
        lit_floor(&play)[0]
    });
    assert_eq!(starts, [160, 128, 100]);
}

#[test]
fn cutting_vines_lets_the_sun_in_and_opens_a_sunflower() {
    let drawing = SKYLIGHT.replace("#..#", "#&&#").replace(".L.......", ".L......F");
    let mut play = Play::in_sun("0", &drawing).put(Gable, 8, 2).with(Relic::InkSword);
    assert!(lit_floor(&play).is_empty());
    play.until(EventKind::FlowerOpened, [NONE, Input::USE | Input::UP]);
    assert!(play.wait(2).is(Gable, Condition::STONE));
    assert_eq!(play.count(EventKind::VinesCut), 1);
}

/// The rules take a short cut that the view, which asks pixel by pixel, does not.
#[test]
fn a_box_is_lit_exactly_when_one_of_its_pixels_is() {
    let drawing = "##..###.#...####\n.......#........\n..#..P.....%%...\n......#.........\n................\n.L....X.........\n################";
    let mut random = fastrand::Rng::with_seed(7);
    for slope in ["-0.9", "-0.3", "0", "0.42", "1"] {
        let play = Play::in_sun(slope, drawing);
        let light = Light::of(&play.world, &play.state, play.state.pip.room).unwrap();
        for _ in 0..2000 {
            let (left, top) = (random.i32(0..250), random.i32(0..96));
            let area = Rect { left, top, right: left + 6, bottom: top + 14 };
            let mut pixels =
                (top..top + 14).flat_map(|y| (left..left + 6).map(move |x| Point::new(x, y)));
            assert_eq!(
                light.shines_into(area),
                pixels.any(|pixel| light.shines_on(pixel)),
                "{slope}, {area:?}"
            );
        }
    }
}

#[test]
fn no_sun_comes_down_a_shaft_from_the_cave_above() {
    let mut play = Play::in_sun("0", SKYLIGHT);
    let painted = play.world.rooms[0].terrain.clone();
    let cave_above = |pixel: Point| painted.tile(Point { y: pixel.y.abs(), ..pixel });
    play.world.rooms[0].terrain = TerrainGrid::new(painted.bounds(), cave_above);
    assert!(lit_floor(&play).is_empty());
    let mut play = play.put(Gable, 8, 2);
    assert_eq!(play.gable(Input::JUMP, 60).count(EventKind::Petrified), 0);
    assert!(play.at(Gable).y < 0);
}
