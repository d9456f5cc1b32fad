//! Following, plates, carrying and fighting.

use crate::pair::{NONE, Pair};
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{Bag, Condition, Hero, Input, RoomId};

#[test]
fn either_hero_follows_over_steps_and_a_pit_into_the_next_room() {
    for player in Hero::BOTH {
        let mut pair = Pair::indoors(
            player,
            "....................|....................
             ....................|....................
             ....................|....................
             ....................|....................
             ........##..........|....................
             ..L.....##..........|....................
             #############...####|####################
             #############^^^####|####################",
        );
        for _ in 0..12 {
            pair.hold(Input::RIGHT | Input::JUMP, 30).hold(Input::RIGHT, 2);
        }
        pair.wait(6);
        assert!(pair.column(player) > 35 && pair.is_together(), "following {player:?}");
        assert_eq!(pair.state[player.partner()].health, 100);
    }
}

#[test]
fn it_follows_through_an_entrance() {
    let mut pair = Pair::indoors(
        Pip,
        "..........#|#..........
         ..........#|#..........
         ..L.....O.#|#..O.......
         ###########|###########",
    )
    .put(Pip, 8, 2);
    pair.hold(NONE, 5).hold(Input::UP, 1).hold(Input::RIGHT, 20).wait(4);
    assert!(pair.state.gable.room == RoomId(1) && pair.is_together());
}

#[test]
fn it_recalls_out_of_a_pit_only_when_the_lantern_is_near_the_player() {
    let drawing = "..............................
                   ..............................
                   ..L...........................
                   ####################...#######
                   ####################...#######
                   ####################...#######
                   ####################...#######
                   ####################...#######
                   ####################...#######
                   ##############################";
    let pair =
        |column| Pair::new(Gable, Bag::EMPTY, None, drawing).put(Pip, 21, 8).put(Gable, column, 2);
    assert!(pair(4).wait(8).is_together());
    assert!((20..23).contains(&pair(27).wait(8).column(Pip)));
}

#[test]
fn gable_stops_short_of_a_sunbeam_that_the_player_walks_through() {
    let mut pair = Pair::new(
        Pip,
        Bag::EMPTY,
        Some("0"),
        "##########.....##########
         .........................
         .........................
         ..L......................
         #########################",
    );
    pair.hold(Input::RIGHT, 100).wait(10);
    assert!(pair.column(Pip) > 16 && (7..=10).contains(&pair.column(Gable)));
    assert!(!pair.has_been.contains(Condition::STONE));
}

#[test]
fn it_beats_a_chaser_with_sword_drill_or_heels() {
    for (player, bag) in [(Pip, Bag::FULL), (Gable, Bag::FULL), (Gable, Bag::EMPTY)] {
        let drawing = "................
                       ................
                       ................
                       ................
                       ................
                       .L.........b....
                       ################";
        let mut pair =
            Pair::new(player, bag, None, drawing).put(player, 4, 5).put(player.partner(), 6, 5);
        pair.hold(Input::UNHURT, 600);
        assert!(pair.state.live_entities().all(|thing| thing.health == 0), "{player:?}, {bag:?}");
    }
}

const HALL: &str = "........................
                    ........................
                    ........................
                    ........................
                    ..L.....................
                    ########################";

#[test]
fn it_revives_the_player() {
    let mut pair = Pair::indoors(Pip, HALL).put(Pip, 15, 4);
    pair.state.pip.health = 0;
    pair.state.pip.condition.insert(Condition::DOWNED);
    assert!(!pair.wait(4).state.pip.is(Condition::DOWNED));
}

#[test]
fn it_goes_to_a_ping_and_waits_there_for_a_while() {
    let mut pair = Pair::indoors(Pip, HALL).put(Pip, 5, 4);
    assert!((10..=12).contains(&pair.ping(Input::RIGHT).wait(6).column(Gable)));
    assert!(pair.wait(7).is_together());
}

#[test]
fn it_holds_a_pinged_plate_until_it_is_called() {
    let drawing = HALL.replacen("L.........", "L........_", 1);
    let mut pair = Pair::indoors(Pip, &drawing).put(Pip, 5, 4);
    pair.ping(Input::RIGHT).hold(Input::LEFT, 30).wait(20);
    assert!(pair.is_on("plate"));
    assert!(pair.ping(NONE).wait(3).is_together() && !pair.is_on("plate"));
}

#[test]
fn it_works_the_lock_lever_or_pinwheel_that_is_pinged() {
    for (player, mark, kind) in [(Gable, 'K', "lock"), (Pip, '/', "lever"), (Pip, 'W', "pinwheel")]
    {
        let drawing = HALL.replacen("L.........", &format!("L........{mark}"), 1);
        let mut pair = Pair::indoors(player, &drawing).put(player, 5, 4);
        assert!(!pair.wait(2).is_on(kind) && pair.ping(Input::RIGHT).wait(4).is_on(kind), "{kind}");
    }
}

#[test]
fn it_breaks_the_vines_or_cracked_rock_that_are_pinged() {
    for (player, mark) in [(Pip, "&"), (Gable, "%")] {
        let drawing = ".........x...
                       .........x...
                       ..L......x...
                       #############";
        let mut pair = Pair::indoors(player, &drawing.replace('x', mark)).put(player, 5, 2);
        pair.ping(Input::RIGHT).wait(3).hold(Input::RIGHT, 60);
        assert!(pair.column(player) > 9, "{mark}");
    }
}

#[test]
fn gable_lifts_when_asked_flies_where_he_is_steered_and_sets_down() {
    let mut pair = Pair::indoors(
        Pip,
        "..............................
         ..............................
         ..............................
         ..............................
         ..............................
         ..............................
         ..L...........................
         ######..................######
         ######^^^^^^^^^^^^^^^^^^######
         ##############################",
    );
    assert!(pair.ping(NONE).wait(1).state.is_carried(Pip));
    pair.hold(Input::UP, 20).hold(Input::RIGHT, 220).wait(1).hold(Input::GRAB, 2).wait(1);
    assert!(pair.column(Pip) >= 24 && !pair.state.is_carried(Pip));
    assert_eq!((pair.state.pip.health, pair.state.gable.health), (100, 100));
}

#[test]
fn pip_fetches_the_statue_and_hauls_it_where_she_is_steered() {
    let drawing = "##########.....##########
                   .........................
                   .........................
                   ..L......................
                   #########################";
    let mut pair = Pair::new(Gable, Bag::EMPTY, Some("0"), drawing).put(Gable, 12, 3);
    pair.hold(NONE, 2).ping(NONE).wait(3).hold(Input::RIGHT, 60).wait(1);
    assert!(pair.state.is_carried(Gable) && !pair.state.gable.is(Condition::STONE));
}

#[test]
fn it_stays_in_the_players_arms_and_on_the_plate_that_it_is_put_on() {
    let drawing = HALL.replacen("L.........", "L........_", 1);
    let mut pair = Pair::indoors(Pip, &drawing);
    assert!(pair.hold(Input::GRAB, 1).ping(Input::RIGHT).wait(5).state.is_carried(Gable));
    while pair.column(Pip) < 10 {
        pair.hold(Input::RIGHT, 1);
    }
    pair.wait(1).hold(Input::GRAB, 1).hold(Input::LEFT, 60).wait(10);
    assert!(pair.is_on("plate") && !pair.is_together());
}

#[test]
fn it_does_not_recall_when_that_would_undo_the_players_work() {
    let drawing = "....................#.......\n....................#.......\n.L..X...............#.......\n############################";
    let mut pair = Pair::indoors(Pip, drawing).put(Gable, 25, 2);
    pair.hold(Input::RIGHT, 25).wait(8);
    assert!(pair.column(Gable) > 20, "he is still behind the wall");
    assert!(pair.hold(Input::RECALL, 2).wait(1).is_together());
}

#[test]
fn it_spares_a_foe_that_could_be_frozen_on_a_plate() {
    let survives = |floor: &str| {
        let drawing =
            format!("..............\n..............\n..............\n{floor}\n##############");
        let mut pair = Pair::indoors(Pip, &drawing);
        pair.hold(Input::UNHURT, 600).state.live_entities().any(|foe| foe.health > 0)
    };
    assert_eq!([survives(".L.....c......"), survives(".L.....c.._...")], [false, true]);
}

#[test]
fn it_lifts_the_player_beside_a_person_without_talking_to_them() {
    let mut pair = Pair::indoors(
        Hero::Pip,
        "............\n............\n............\n.L......J...\n############",
    )
    .put(Hero::Pip, 7, 3)
    .put(Hero::Gable, 9, 3);
    pair.ping(NONE);
    for _ in 0..120 {
        let state = &pair.hold(NONE, 1).state;
        assert!(state.live_entities().all(|it| it.doing() != wishfall_sim::Doing::Talking));
    }
    assert!(pair.state.is_carried(Hero::Pip));
}

#[test]
fn it_does_not_swing_at_a_foe_beside_a_hen() {
    let drawing = "............\n............\n............\n.L..yby.....\n############";
    let mut pair = Pair::indoors(Hero::Pip, drawing);
    assert_eq!(pair.wait(10).state.life.count(wishfall_sim::Deed::HurtHarmless), 0);
}
