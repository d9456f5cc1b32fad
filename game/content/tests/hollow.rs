//! Floors can be solved, are the same everywhere, and can be rolled back across.

use fastrand::Rng;
use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};
use wishfall_content::{Content, Role, check_floor, seed_named};
use wishfall_sim::{Bag, Behaviour, Boon, Condition, Deed, Floor, Hero, Hollow, Input, Leads};
use wishfall_sim::{Foe, Mind, Order, PlacementId, RoomId, State, TerrainGrid, Tile};

static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| Content::built_in().unwrap().into());
/// From here on, floors differ only in their foes.
const LARGEST: u16 = 12;

fn new_game() -> State {
    State::visiting(&CONTENT.world, CONTENT.world.start.room, Bag::FULL)
}

fn wait(state: &mut State, ticks: u16) {
    (0..ticks).for_each(|_| _ = CONTENT.step(state, [Input::empty(); 2]));
}

fn tap(state: &mut State, hero: Hero, input: impl Into<Input>) {
    let mut inputs = [Input::empty(); 2];
    inputs[hero.index()] = input.into();
    CONTENT.step(state, inputs);
    wait(state, 1);
}

/// Stands these heroes at the first thing that passes the test.
fn go_to(state: &mut State, heroes: &[Hero], test: impl Fn(&Behaviour) -> bool) -> PlacementId {
    let world = &CONTENT.around(state).world;
    let ids = |room: RoomId| {
        (0..world[room].placements.len() as u16).map(move |index| PlacementId { room, index })
    };
    let id =
        world.room_ids().flat_map(ids).find(|&id| test(&world[world[id].kind].behaviour)).unwrap();
    heroes.iter().for_each(|&hero| assert!(state.stand(world, hero, world[id].area.feet())));
    id
}

fn take(state: &mut State, leads: Leads) {
    let id = go_to(state, &Hero::BOTH, |it| *it == Behaviour::Passage(leads));
    state.flags.set(CONTENT.around(state).world[id].flag);
    tap(state, Hero::Pip, Input::UP);
}

fn pass(state: &mut State, leads: Leads) {
    take(state, leads);
    wait(state, Hollow::PASSAGE.0);
}

/// Each seed at one of the depths in turn. `HOLLOW_FLOORS=12` checks every size of every seed.
#[test]
fn a_thousand_seeds_make_floors_that_can_be_solved() {
    let floors = std::env::var("HOLLOW_FLOORS").map_or(1, |floors| floors.parse().unwrap());
    let content = Content::built_in().unwrap();
    let mut used = BTreeSet::new();
    for (seed, more) in (0..1000).flat_map(|seed| (0..floors).map(move |more| (seed, more))) {
        let floor = Floor { seed, depth: 1 + (seed as u16 + more) % LARGEST };
        let content = content.floor(floor);
        assert_eq!(check_floor(&content), [""; 0], "{floor:?}");
        used.extend(
            content.maze.iter().flat_map(|maze| &maze.cells).map(|cell| cell.piece.clone()),
        );
    }
    let unused: Vec<_> = content.piece_names().filter(|name| !used.contains(*name)).collect();
    assert!(matches!(unused[..], [camp] if camp.starts_with("camp")), "{unused:?}");
}

#[test]
fn the_check_finds_a_seal_that_is_walled_up() {
    let floor = Content::built_in().unwrap().floor(Floor { seed: 1, depth: 5 });
    let mut floor = Arc::into_inner(floor).unwrap();
    let cells = &floor.maze.as_ref().unwrap().cells;
    let first_seal = cells.iter().position(|it| it.role == Role::Seal && it.rune == 1).unwrap();
    let room = &mut floor.world.rooms[first_seal];
    room.terrain = TerrainGrid::new(room.bounds(), |_| Tile::ROCK);
    let faults = check_floor(&floor);
    assert!(faults.iter().any(|fault| fault.contains("the stairs with rune")), "{faults:?}");
}

#[test]
fn mazes_have_loops_gates_and_hoards_and_differ_by_seed() {
    let mazes =
        (0..40).map(|seed| CONTENT.floor(Floor { seed, depth: 5 }).maze.clone().unwrap().cells);
    let mazes: Vec<_> = mazes.collect();
    let ways =
        |cells: &[wishfall_content::Cell]| cells.iter().map(|it| it.exits.len()).sum::<usize>() / 2;
    assert!(mazes.iter().filter(|cells| ways(cells) >= cells.len()).count() >= 30);
    assert!(mazes.iter().filter(|cells| cells.iter().any(|it| it.gate.is_some())).count() >= 30);
    assert!(mazes.iter().all(|cells| cells.iter().any(|it| it.role == Role::Hoard)));
    assert!(mazes.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn foes_grow_tougher_with_every_floor() {
    let burrs = [1, 2, 13, 14, 500, u16::MAX].map(|depth| {
        let floor = CONTENT.floor(Floor { seed: 1, depth });
        match &floor.world.kinds.iter().find(|kind| kind.name == "burr").unwrap().behaviour {
            Behaviour::Foe(foe) => (foe.health, foe.damage),
            _ => panic!(),
        }
    });
    assert!(
        burrs.windows(2).all(|pair| pair[0].0 < pair[1].0 && pair[0].1 < pair[1].1),
        "{burrs:?}"
    );
}

#[test]
fn a_seed_is_the_same_however_it_is_typed() {
    assert_eq!([" 20270104\r\n", "2027-01-04", "20 270 104"].map(seed_named), [20_270_104; 3]);
    assert_eq!(seed_named("Moon cake"), seed_named("mooncake "));
    assert_ne!(seed_named("99999999999"), seed_named("99999999998"));
}

#[test]
fn a_run_goes_from_the_gate_to_the_camp_down_and_back_with_the_surface_as_it_was() {
    let mut state = new_game();
    pass(&mut state, Leads::In);
    let before = state.progress(&CONTENT.world);
    assert_eq!((state.floor(), state.bag.relics().count()), (Some(Floor::CAMP), 2));
    Order::for_seed(4_000_000_007)
        .into_iter()
        .for_each(|order| tap(&mut state, Hero::Gable, order));
    (0..2).for_each(|_| pass(&mut state, Leads::Down));
    assert_eq!(state.floor(), Some(Floor { seed: 4_000_000_007, depth: 2 }));

    tap(&mut state, Hero::Pip, Order::GiveUp);
    wait(&mut state, Hollow::PASSAGE.0);
    assert_eq!((state.floor(), state.hollow.last.depth), (Some(Floor::CAMP), 2));
    assert_eq!(state.life.records.deepest[0].depth, 2);
    pass(&mut state, Leads::Out);
    let after = state.progress(&CONTENT.world);
    assert_eq!((after.flags, after.visited, after.bag), (before.flags, before.visited, Bag::FULL));
    assert!(state.passage_at(&CONTENT.world, Hero::Pip).is_some());
}

#[test]
fn holding_up_all_the_way_out_does_not_lead_back_in() {
    let mut state = new_game();
    pass(&mut state, Leads::In);
    go_to(&mut state, &Hero::BOTH, |it| *it == Behaviour::Passage(Leads::Out));
    (0..60).for_each(|_| _ = CONTENT.step(&mut state, [Input::UP; 2]));
    assert_eq!((state.floor(), state.hollow.bound()), (None, None));
}

#[test]
fn the_stairs_wait_for_their_seal_and_for_the_partner() {
    let mut state = CONTENT.enter_hollow(new_game(), 5, 1);
    let stairs = go_to(&mut state, &Hero::BOTH, |it| *it == Behaviour::Passage(Leads::Down));
    tap(&mut state, Hero::Pip, Input::UP);
    assert_eq!(state.hollow.bound(), None);
    state.flags.set(CONTENT.around(&state).world[stairs].flag);
    go_to(&mut state, &[Hero::Gable], |it| *it == Behaviour::Lantern);
    tap(&mut state, Hero::Pip, Input::UP);
    assert_eq!(state.hollow.bound(), None);

    state.gable.health = 0;
    state.gable.condition.insert(Condition::DOWNED);
    tap(&mut state, Hero::Pip, Input::UP);
    wait(&mut state, Hollow::PASSAGE.0);
    assert_eq!((state.hollow.depth, state.gable.health), (2, 35));
}

#[test]
fn a_recall_mends_nobody_and_a_run_ends_when_both_are_down() {
    let mut state = CONTENT.enter_hollow(new_game(), 5, 1);
    state.pip.health = 10;
    tap(&mut state, Hero::Pip, Input::RECALL);
    assert_eq!(state.pip.health, 10);
    Hero::BOTH.into_iter().for_each(|hero| state[hero].condition.insert(Condition::DOWNED));
    wait(&mut state, Hollow::PASSAGE.0 + 1);
    assert_eq!((state.floor(), state.pip.health), (Some(Floor::CAMP), 100));
}

#[test]
fn a_run_with_both_heroes_out_is_not_saved() {
    let mut state = CONTENT.enter_hollow(new_game(), 5, 1);
    go_to(&mut state, &[Hero::Pip], |it| matches!(it, Behaviour::AfterlifeGate(_)));
    wait(&mut state, 1);
    assert!(state.progress(&CONTENT.world).run.is_some());
    state.gable.condition.insert(Condition::DOWNED);
    wait(&mut state, 1);
    assert!(state.progress(&CONTENT.world).run.is_none() && state.is_on_a_run());
}

#[test]
fn a_foe_that_is_beaten_on_a_run_stays_beaten() {
    let mut state = CONTENT.enter_hollow(new_game(), 5, 8);
    let is_an_eye = |it: &Behaviour| matches!(it, Behaviour::Foe(Foe { mind: Mind::Eye(_), .. }));
    let eye = go_to(&mut state, &Hero::BOTH, is_an_eye);
    let is_there =
        |state: &State| state.live_entities().any(|it| it.health > 0 && it.placement_id() == eye);
    assert!(is_there(&state));
    for tick in 0..200 {
        go_to(&mut state, &[Hero::Gable], is_an_eye);
        CONTENT.step(
            &mut state,
            [
                Input::UNHURT,
                Input::UNHURT | if tick % 30 == 0 { Input::USE } else { Input::empty() },
            ],
        );
        state.entities.iter_mut().for_each(|it| it.health = it.health.min(1));
    }
    go_to(&mut state, &Hero::BOTH, |it| *it == Behaviour::Lantern);
    go_to(&mut state, &Hero::BOTH, is_an_eye);
    assert!(!is_there(&state));
}

#[test]
fn each_hero_takes_one_boon_of_three_for_each_flight_of_stairs() {
    let mut state = CONTENT.enter_hollow(new_game(), 5, 2);
    let world = &CONTENT.around(&state).world;
    let offered = state.live_entities().filter_map(|it| match world[it.kind].behaviour {
        Behaviour::Boon(boon) => Some(boon),
        _ => None,
    });
    assert_eq!(offered.collect::<BTreeSet<_>>().len(), 3);
    for hero in Hero::BOTH {
        go_to(&mut state, &[hero], |it| matches!(it, Behaviour::Boon(_)));
        (0..3).for_each(|_| tap(&mut state, hero, Input::GRAB));
        assert_eq!(Boon::ALL.map(|boon| state.boons(hero, boon)).iter().sum::<u8>(), 1);
        state[hero.partner()].condition.remove(Condition::CARRYING);
        state[hero].condition.remove(Condition::CARRYING);
    }
}

#[test]
fn a_rollback_across_a_change_of_floor_makes_no_floor_again_and_ends_alike() {
    let content = Arc::new(Content::built_in().unwrap());
    let mut before = CONTENT.enter_hollow(new_game(), 9, 3);
    take(&mut before, Leads::Down);
    let [(first, made), (second, found)] = [(); 2].map(|()| {
        let mut state = before;
        (0..60).for_each(|_| _ = content.step(&mut state, [Input::RIGHT; 2]));
        (state, [content.around(&before), content.around(&state)])
    });
    assert!(first == second && first.hollow.depth == 4);
    assert!(made.iter().zip(&found).all(|(made, found)| Arc::ptr_eq(made, found)));
}

#[test]
fn whatever_is_pressed_or_damaged_in_the_hollow_nothing_panics() {
    let (mut went_down, mut refused) = (0, 0);
    for seed in 0..150 {
        let (mut random, mut held) = (Rng::with_seed(seed), [Input::empty(); 2]);
        let mut state = CONTENT.enter_hollow(new_game(), seed as u32, seed as u16 % 9);
        state.pip.health = 1;
        for tick in 0..1500 {
            if tick % 12 == 0 {
                held = [(); 2].map(|()| {
                    Input::from(random.u32(..)) - Input::RECALL - Input::UNHURT - Input::WARP
                });
            }
            CONTENT.step(&mut state, held);
            assert_eq!(CONTENT.check(&state), Ok(()), "seed {seed}, tick {tick}");
        }
        went_down += state.life.count(Deed::WentDown);

        for _ in 0..20 {
            let mut damaged = state;
            let bytes = bytemuck::bytes_of_mut(&mut damaged.hollow);
            // Most of it is flags, which cannot be wrong.
            let (any, near_an_end) = (random.u8(..), random.usize(..60));
            bytes[(bytes.len() - 12 + near_an_end) % bytes.len()] = any;
            match CONTENT.check(&damaged) {
                Ok(()) => wait(&mut damaged, 50),
                Err(_) => refused += 1,
            }
        }
    }
    assert!(went_down > 10 && refused > 100, "{went_down} went down, and {refused} were refused");
}
