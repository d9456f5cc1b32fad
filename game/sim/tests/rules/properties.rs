//! What must hold whatever is pressed. Each failure names its seed.

use crate::later_bosses::{GALLERY, hall};
use crate::{nasty_pairs::WORKSHOP, play::Play};
use fastrand::Rng;
use wishfall_content::Content;
use wishfall_sim::{Bag, Body, Condition, Hero, Input, State, World, step};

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

/// The same for relics, foes, water and footholds.
const MENAGERIE: &str = "
    ####..####%%%####..#########
    .........#...#..........e...
    ....w....#...#....m.........
    ..#......&...#.....--.......
    ..#..P...&..........#.......
    ......--..........#..U...O..
    .O.....#.%....j...#.....###.
    ...L.X_.b.!.W.H.D.r.F.^^..R.
    ####~######%######-####~~~~~
    ~~~~~~~~~~~~~~~#....c..~~s~~
    ~~~s~~~~%~~~^~~#.X..g..&~~~~
    ############################";

const ARENA: &str = "
    ........................
    ........................
    ........................
    ..........---...........
    ........................
    ........................
    ..L.....................
    #####~~~~~~~~~~~~~~~~~##
    #####~~~~~~~~~~~~~~~~~##
    #####~~~~~~~~A~~~~~~~~##
    #####~~~~~~~~~~~~~~~~~##
    #####~~~~~~~~~~~~~~~~~##
    #####~~~~~~~~~~~~~~~~~##
    ########################";

/// The same for people, dreams, and going down beside an afterlife.
const HAMLET: &str = "
    ..................#|#.......#
    .......,..........#|#.......#
    ...........w......#|#..'.'..#
    ..................#|#.......#
    ..Lq.?.y.x.Q.I.J^^#|#.+.'''.#
    ###################|#########";

/// After the wish, with every relic.
pub fn armed(slope: &str, drawing: &str) -> Play {
    let mut play = Play::in_sun(slope, drawing);
    play.state = State::visiting(&play.world, play.world.start.room, Bag::FULL);
    play
}

/// Holds each of a hero's inputs for a while, with every button in play.
pub fn mash(seed: u64) -> impl FnMut() -> [Input; 2] {
    let (mut random, mut held) = (Rng::with_seed(seed), [Input::empty(); 2]);
    move || {
        for input in &mut held {
            if random.u32(..9) == 0 {
                *input = Input::from(random.u32(..));
                input.set(Input::WARP, random.u32(..60) == 0);
                input.set(Input::RECALL, random.u32(..60) == 0);
                input.set(Input::UNHURT, random.u32(..4) == 0);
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
    // A sketched shutter or shuttle always goes one way, so it has no mirror image.
    for drawing in [GAUNTLET, MENAGERIE, ARENA, WORKSHOP, GALLERY, &hall()] {
        assert_mirrored(&drawing.replace(['S', 'P'], "."));
    }
}

fn assert_mirrored(drawing: &str) {
    let twin = |mark| "<>()[]".find(mark).map_or(mark, |at| "><)(][".as_bytes()[at].into());
    let flipped: Vec<String> =
        drawing.split_whitespace().map(|row| row.chars().rev().map(twin).collect()).collect();
    for seed in 0..30 {
        let (mut left, mut right) = (armed("0.42", drawing), armed("-0.42", &flipped.join("\n")));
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
                expected.hand.aim.x *= -1;
                expected.condition.toggle(Condition::FACING_LEFT);
                assert_eq!(right.state[hero], expected, "seed {seed}, tick {tick}, {hero:?}");
            }
            for (ours, theirs) in left.state.slots().iter().zip(right.state.slots()) {
                let expected = if ours.is_live() { flip(ours.body) } else { ours.body };
                assert_eq!(theirs.body, expected, "seed {seed}, tick {tick}, {ours:?}");
            }
        }
    }
}

fn assert_never_in_a_wall(world: &World, mut state: State, seed: u64) {
    let mut inputs = mash(seed);
    for tick in 0..3000 {
        step(world, &mut state, inputs());
        for hero in Hero::BOTH {
            let hitbox = state[hero].hitbox(&world.tuning);
            let in_terrain = state.ground(world, state[hero].room).is_solid_in(hitbox);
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
    for drawing in [GAUNTLET, MENAGERIE, ARENA, WORKSHOP, GALLERY, HAMLET, &hall()] {
        let Play { world, state, .. } = armed("0.42", drawing);
        (0..60).for_each(|seed| assert_never_in_a_wall(&world, state, seed));
    }
}

#[test]
fn no_input_puts_a_hero_inside_a_wall_between_rooms() {
    let seams: Vec<_> = GAUNTLET
        .replace(['S', 'D'], ".")
        .split_whitespace()
        .map(|row| format!("{}|{}|{}", &row[..7], &row[7..10], &row[10..]))
        .collect();
    let Play { world, state, .. } = armed("0.42", &seams.join("\n"));
    (0..60).for_each(|seed| assert_never_in_a_wall(&world, state, seed));
}

#[test]
fn no_input_puts_a_hero_inside_a_wall_of_the_real_rooms() {
    let world = Content::built_in().unwrap().world;
    for room in world.room_ids() {
        let state = State::visiting(&world, room, Bag::FULL);
        (0..6).for_each(|seed| assert_never_in_a_wall(&world, state, seed));
    }
}

#[test]
fn a_state_with_damaged_bytes_is_refused_or_plays_without_a_panic() {
    let plays = [GAUNTLET, MENAGERIE, ARENA, WORKSHOP, GALLERY, HAMLET, &hall()]
        .map(|drawing| armed("0.42", drawing));
    let mut refused = 0;
    for seed in 0..20_000 {
        let Play { world, state: start, .. } = &plays[seed as usize % plays.len()];
        let (mut random, mut inputs, mut state) = (Rng::with_seed(seed), mash(seed), *start);
        (0..random.u32(..20)).for_each(|_| _ = step(world, &mut state, inputs()));
        let in_use = state.used_bytes().len();
        for _ in 0..random.u32(1..4) {
            let byte = random.choice([0, 1, 0x7F, 0x80, 0xFF, random.clone().u8(..)]).unwrap();
            bytemuck::bytes_of_mut(&mut state)[random.usize(..in_use)] = byte;
        }
        if state.check(world).is_err() {
            refused += 1;
            continue;
        }
        let played = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            (0..30).for_each(|_| _ = step(world, &mut state, inputs()));
        }));
        assert!(played.is_ok(), "seed {seed}");
    }
    assert!((2_000..18_000).contains(&refused), "{refused} were refused");
}

#[test]
fn a_state_restored_from_its_used_bytes_is_the_same_state() {
    let Play { world, mut state, .. } = armed("0.42", MENAGERIE);
    let (mut copy, mut inputs) = (state, mash(1));
    for tick in 0..6000 {
        step(&world, &mut state, inputs());
        copy.restore(state.used_bytes());
        assert!(copy == state, "tick {tick}");
    }
}

#[test]
fn a_state_with_anything_in_a_free_slot_is_refused() {
    let Play { world, mut state, .. } = armed("0.42", MENAGERIE);
    state.entities[0].status = wishfall_sim::Status::empty();
    state.entities[0].kind.0 = u8::MAX;
    assert!(state.check(&world).is_err());
}
