//! What must hold whatever is pressed. Each failure names its seed.

use crate::play::Play;
use fastrand::Rng;
use wishfall_content::Content;
use wishfall_sim::{Body, Condition, Hero, Input, State, World, step};

/// Tight, and with one of everything, so that random play keeps running into corners.
const GAUNTLET: &str = "
    ####..####...####..#####
    .........#...#..........
    .........#...#..........
    ..#......#S..#.....##...
    ..#.........#.......#...
    ......##..........#.....
    .......#..#...#...#.....
    ...L.._...=.C...D..K..*.
    ####.######.############
    ........................
    ........................
    ########################";

/// Holds each of a hero's inputs for a while, with every button in play.
fn mash(seed: u64) -> impl FnMut() -> [Input; 2] {
    let (mut random, mut held) = (Rng::with_seed(seed), [Input::empty(); 2]);
    move || {
        for input in &mut held {
            if random.u32(..9) == 0 {
                *input = Input::from(random.u32(..));
                input.set(Input::WARP, random.u32(..60) == 0);
                input.set(Input::RECALL, random.u32(..60) == 0);
                input.set(Input::DOWN, random.u32(..4) == 0);
            }
        }
        held
    }
}

fn mirrored(input: Input) -> Input {
    let mut mirror = input;
    mirror.set(Input::LEFT, input.contains(Input::RIGHT));
    mirror.set(Input::RIGHT, input.contains(Input::LEFT));
    mirror
}

#[test]
fn left_and_right_are_exact_mirrors() {
    // A sketched shutter always slides left, so it has no mirror image.
    let drawing = GAUNTLET.replace('S', ".");
    let flipped: Vec<String> =
        drawing.split_whitespace().map(|row| row.chars().rev().collect()).collect();
    for seed in 0..60 {
        let (mut left, mut right) =
            (Play::in_sun("0.42", &drawing), Play::in_sun("-0.42", &flipped.join("\n")));
        let width = left.world.rooms[0].bounds().width();
        let flip = |mut body: Body| {
            (body.at.x, body.velocity.x, body.remainder.x) =
                (width - body.at.x, -body.velocity.x, -body.remainder.x);
            body
        };
        let mut inputs = mash(seed);
        for tick in 0..3000 {
            let [pip, gable] = inputs();
            left.both(pip, gable, 1);
            right.both(mirrored(pip), mirrored(gable), 1);
            for hero in Hero::BOTH {
                let mut expected = left.state[hero];
                (expected.body, expected.held) = (flip(expected.body), mirrored(expected.held));
                if expected.ping.at != Default::default() {
                    expected.ping.at.x = width - expected.ping.at.x;
                }
                expected.condition.toggle(Condition::FACING_LEFT);
                assert_eq!(right.state[hero], expected, "seed {seed}, tick {tick}, {hero:?}");
            }
            let bodies = |play: &Play| {
                play.state.live_entities().map(|thing| thing.body).collect::<Vec<_>>()
            };
            let mirror_image = bodies(&right);
            assert!(
                bodies(&left).into_iter().all(|body| mirror_image.contains(&flip(body))),
                "seed {seed}, tick {tick}"
            );
        }
    }
}

fn assert_never_in_a_wall(world: &World, mut state: State, seed: u64) {
    let mut inputs = mash(seed);
    for tick in 0..3000 {
        step(world, &mut state, inputs());
        for hero in Hero::BOTH {
            let hitbox = state[hero].hitbox(&world.tuning);
            let in_terrain = world[state[hero].room].terrain.is_solid_in(hitbox);
            let in_door = state
                .live_entities()
                .filter_map(|thing| thing.door_leaf(world))
                .any(|door| door.overlaps(hitbox));
            assert!(
                !in_terrain && !in_door,
                "seed {seed}, tick {tick}: {hero:?} is in a wall at {hitbox:?}"
            );
        }
        assert_eq!(state.check(world), Ok(()), "seed {seed}, tick {tick}");
    }
}

#[test]
fn no_input_puts_a_hero_inside_a_wall() {
    let Play { world, state, .. } = Play::in_sun("0.42", GAUNTLET);
    (0..100).for_each(|seed| assert_never_in_a_wall(&world, state, seed));
}

#[test]
fn no_input_puts_a_hero_inside_a_wall_between_rooms() {
    let seams: Vec<_> = GAUNTLET
        .replace(['S', 'D'], ".")
        .split_whitespace()
        .map(|row| format!("{}|{}|{}", &row[..7], &row[7..10], &row[10..]))
        .collect();
    let Play { world, state, .. } = Play::in_sun("0.42", &seams.join("\n"));
    (0..60).for_each(|seed| assert_never_in_a_wall(&world, state, seed));
}

#[test]
fn no_input_puts_a_hero_inside_a_wall_of_the_real_rooms() {
    let world = Content::built_in().unwrap().world;
    for lantern in world.room_ids().filter_map(|room| world.lantern_in(room)) {
        (0..20).for_each(|seed| assert_never_in_a_wall(&world, State::new(&world, lantern), seed));
    }
}

#[test]
fn a_state_with_damaged_bytes_is_refused_or_plays_without_a_panic() {
    let Play { world, state: start, .. } = Play::in_sun("0.42", GAUNTLET);
    let mut refused = 0;
    for seed in 0..20_000 {
        let (mut random, mut inputs, mut state) = (Rng::with_seed(seed), mash(seed), start);
        (0..random.u32(..20)).for_each(|_| _ = step(&world, &mut state, inputs()));
        // The first bytes are the heroes, the flags and the things that are in use.
        for _ in 0..random.u32(1..4) {
            let byte = random.choice([0, 1, 0x7F, 0x80, 0xFF, random.clone().u8(..)]).unwrap();
            bytemuck::bytes_of_mut(&mut state)[random.usize(..720)] = byte;
        }
        if state.check(&world).is_err() {
            refused += 1;
            continue;
        }
        let played = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            (0..30).for_each(|_| _ = step(&world, &mut state, inputs()));
        }));
        assert!(played.is_ok(), "seed {seed}");
    }
    assert!((2_000..18_000).contains(&refused), "{refused} were refused");
}
