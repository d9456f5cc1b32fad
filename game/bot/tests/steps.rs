//! The steps of the second act, in little sketched rooms, with and without input delay.

use std::collections::VecDeque;
use wishfall_bot::{Budget, Button, Route, RouteFollower, Step, Step::*, Way::*};
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{Bag, Condition, Hero, Input, Relic, RoomId, State, TILE, Ticks, World, step};

fn sketch(drawing: &str, sun: Option<&str>) -> World {
    wishfall_content::sketch(drawing, sun).world
}

/// Plays the steps to their end, and checks the state there.
fn assert_plays(world: &World, steps: &[Step], check: impl Fn(&State) -> bool) {
    for delay in [0, 8] {
        let route = Route::new(world, [(world.rooms[0].name.as_str(), steps)]).unwrap();
        let mut follower = RouteFollower::new(route, Budget::UNLIMITED);
        follower.set_company(Some(delay));
        let mut state = State::visiting(world, RoomId(0), Bag::FULL);
        let mut pending = VecDeque::from(vec![[Input::empty(); 2]; delay]);
        while !follower.has_finished() {
            pending.push_back(Hero::BOTH.map(|hero| follower.input(world, &state, hero)));
            step(world, &mut state, pending.pop_front().unwrap());
            follower.confirm(world, &state);
            if let Some(setback) = follower.take_setbacks().pop() {
                panic!("With a delay of {delay}: {setback}\n{}", setback.picture);
            }
        }
        assert!(check(&state), "with a delay of {delay}");
    }
}

#[test]
fn pip_mines_a_way_and_builds_a_stair() {
    let drawing = "
        ......##..............
        ......##..............
        ......##..............
        ......##..........####
        ......##..........####
        ......::..........####
        .L....::..........####
        ######################";
    let steps = [
        Mine(6, 6),
        Mine(7, 6),
        Build(17, 6),
        Build(17, 5),
        Build(12, 6),
        Mine(12, 6),
        Go(Pip, 20, 2),
        CallBlocks,
    ];
    let world = &sketch(drawing, None);
    assert_plays(world, &steps, |state| state.blocks_in_satchel(world) == 3);
}

#[test]
fn pip_crosses_echo_ledges_and_rings_a_chime_through_a_wall() {
    let drawing = "
        ...................................#....
        ...................................#....
        ...................................#....
        .L.................................#..h.
        #####....E.....E.....E.....E...#########
        #####^^^^^^^^^^^^^^^^^^^^^^^^^^#########
        ########################################";
    let steps = [Go(Pip, 32, 3), Ring(38, 3), AwaitOff(38, 3)];
    assert_plays(&sketch(drawing, None), &steps, |state| state.pip.health == 100);
}

#[test]
fn gable_blasts_slag_by_a_fuse_and_by_a_keg_that_he_flings() {
    let drawing = "
        ....................@...........@..
        ....................@...........@..
        ....................@...........@..
        .L........fffffffffk@...........@.B
        ###################################";
    let steps = [
        Light(10, 3),
        AwaitBroken(20, 3),
        Fling((19, 3), (30, 3)),
        Light(19, 3),
        Go(Gable, 23, 3),
        AwaitBroken(32, 3),
        Light(34, 3),
    ];
    assert_plays(&sketch(drawing, None), &steps, |state| state.gable.health == 100);
}

#[test]
fn the_lodestone_moves_crates_blocks_and_pip() {
    let drawing = "
        ..............................
        ..............................
        ..../.........................
        ..............................
        ..............................
        ..............................
        ......................########
        ......................########
        .L......X......_......########
        ##############################";
    let steps = [
        Hurl((8, 8), (4, 2)),
        Await(4, 2),
        Bring((8, 8), (15, 8)),
        Await(15, 8),
        Build(10, 8),
        Fling((10, 8), (28, 5)),
        Go(Gable, 4, 8),
        PullPip,
        FlingPip(24, 5),
    ];
    assert_plays(&sketch(drawing, None), &steps, |state| state.pip.body.at.x > 22 * TILE);
}

#[test]
fn the_cart_hops_gaps_and_steps_and_rams_slag_across_a_rooms_edge() {
    let drawing = "
        ..............................|.......................@.....................
        ..............................|.......................@.....................
        ..............................|.......................@.....................
        ..............................|.......................@.....................
        ..............................|.......................@.....................
        .L...T........................|........#####################################
        ######################.......#|#############################################
        ######################.......#|#############################################
        ######################.......#|#############################################
        ######################.......#|#############################################
        ##############################|#############################################";
    let steps = [Board(Gable, 5, 5), Board(Pip, 5, 5), Ride(45, 4), Park(66, 4), Meet(70, 4)];
    assert_plays(&sketch(drawing, None), &steps, |state| !state.pip.is(Condition::SEATED));
}

#[test]
fn the_shade_lantern_stays_lit_while_gable_carries_pip_through_the_sun() {
    let drawing = "
        ######..............######
        ..........................
        ..........................
        ..L.......................
        ######^^^^^^^^^^^^^^######
        ##########################";
    let steps = [Shade(true), Carry(Gable, 23, 3), Shade(false)];
    assert_plays(&sketch(drawing, Some("0")), &steps, |state| state.gable.has_hands());
}

#[test]
fn gable_gusts_a_cloud_along_and_rides_under_one_that_shuttles() {
    let drawing = "
        ####................######
        .....o....................
        ..........................
        ..........................
        ..L.......................
        ##########################";
    let mut world = sketch(drawing, Some("0"));
    assert_plays(&world, &[Drive((5, 1), (13, 1))], |state| {
        state.live_entities().any(|it| it.body.at.x > 11 * TILE)
    });
    let cloud = world.rooms[0].placements.iter_mut().find(|it| it.area.top == TILE).unwrap();
    (cloud.travel, cloud.lasts) = (wishfall_sim::Point::new(14 * TILE, 0), Some(Ticks(300)));
    assert_plays(&world, &[Carry(Gable, 23, 4)], |state| state.gable.has_hands());
}

#[test]
fn an_updraft_lifts_both_above_his_limit() {
    let drawing = format!(
        "{} {} .L...V.#### ###########",
        "........... ".repeat(4),
        ".......#### ".repeat(8)
    );
    assert_plays(&sketch(&drawing, None), &[Carry(Gable, 9, 3)], |state| state.is_carried(Pip));
}

#[test]
fn doorways_lead_up_a_cliff_and_turn_a_fall_into_a_leap() {
    let drawing = format!(
        "{} {} .L.....###...........### ########################",
        "........................ ".repeat(4),
        ".......###...........### ".repeat(7)
    );
    let steps = [
        Draw(8, 3, Right),
        Draw(4, 11, Left),
        Through(Pip, 4, 11),
        Go(Pip, 9, 3),
        Draw(11, 11, Down),
        Draw(19, 9, Up),
        Go(Pip, 22, 3),
    ];
    assert_plays(&sketch(&drawing, None), &steps, |state| state.pip.body.at.y == 4 * TILE);
}

#[test]
fn mirrors_are_turned_by_hand_and_from_afar() {
    let drawing =
        "................ ................ ................ .L...M......M... ################";
    let steps = [Point(Pip, 5, 3, Left), PointFromAfar(12, 3, Down), Point(Gable, 5, 3, Down)];
    let world = &sketch(drawing, None);
    assert_plays(world, &steps, |state| {
        let mirrors = state.live_entities().filter(|it| world[it.kind].name == "mirror");
        mirrors.map(|it| it.pointing(world)).eq([wishfall_sim::Direction::Down; 2])
    });
}

#[test]
fn both_wish_on_the_last_star_and_travel_back() {
    let drawing = "................................ ................................ ................................ .L............L..............$.. ################################";
    let world = &sketch(drawing, None);
    assert_plays(world, &[Lantern(14, 3), Wish(29, 3), Travel(1, 3)], |state| {
        state.story_has_ended(world) && state.gable.body.at.x < 3 * TILE
    });
}

#[test]
fn buttons_are_held_for_as_long_whatever_the_delay() {
    let drawing = "................ ................ .L..........B... ################";
    let steps =
        [Hold(Pip, Right, Button::Nothing, 30), Use(Gable, Relic::EmberInk, Right), Await(12, 2)];
    assert_plays(&sketch(drawing, None), &steps, |state| state.pip.body.at.x / TILE == 7);
}
