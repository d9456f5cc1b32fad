//! Doorways, carts, echo ledges, kegs and light that moves.

use crate::pair::{NONE, Pair};
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{Bag, Condition, Hero, Input, KindId, Point, Relic, Status, TILE, Ticks};

fn hall(row: &str) -> String {
    let air = ".".repeat(row.len());
    format!("{air} {air} {air} {air} {row} {}", "#".repeat(row.len()))
}

#[test]
fn it_follows_through_doorways() {
    let drawing = "............#........... ............#........... ..L.........#........... ########################";
    let mut pair = Pair::indoors(Gable, drawing).put(Gable, 16, 2);
    pair.state.gable.hand.select(Some(Relic::DoorQuill));
    pair.hold(Input::USE | Input::RIGHT, 1).hold(NONE, 20);
    pair = pair.put(Gable, 6, 2);
    pair.hold(Input::USE | Input::RIGHT, 1).hold(NONE, 20).hold(Input::RIGHT, 50).wait(4);
    assert!(pair.column(Gable) > 18 && pair.is_together());
}

#[test]
fn it_gets_into_the_players_cart_and_out_again() {
    for player in Hero::BOTH {
        let drawing = hall(&format!("..L.....T{}", ".".repeat(50)));
        let mut pair = Pair::indoors(player, &drawing).put(player, 8, 4);
        let is_seated = |pair: &Pair| pair.state[player.partner()].is(Condition::SEATED);
        assert!(is_seated(pair.hold(Input::GRAB, 1).wait(2).hold(Input::RIGHT, 100).wait(2)));
        assert!(!is_seated(pair.hold(Input::GRAB, 1).wait(2)));
        assert!(pair.column(player) > 30 && pair.is_together());
    }
}

#[test]
fn pip_firms_echo_ledges_to_follow_over_them() {
    let drawing = "
        ..............................
        ..............................
        ..............................
        ..L...........................
        ######....E.....E....#########
        ######^^^^^^^^^^^^^^^#########
        ##############################";
    let mut pair = Pair::indoors(Gable, drawing);
    pair.hold(Input::RIGHT | Input::JUMP, 150).wait(8);
    assert!(pair.column(Pip) > 20 && pair.state.pip.health == 100);
}

#[test]
fn it_runs_from_a_lit_keg_and_from_those_that_it_will_set_off() {
    for player in Hero::BOTH {
        let drawing = hall("..L.............k.k.k...........");
        let mut pair =
            Pair::indoors(player, &drawing).put(player, 23, 4).put(player.partner(), 22, 4);
        let is_keg = |kind: KindId| pair.world[kind].behaviour.is_keg();
        let keg =
            pair.state.entities.iter_mut().find(|it| it.is_live() && is_keg(it.kind)).unwrap();
        keg.status.insert(Status::ON);
        keg.timer = Ticks(30);
        pair.wait(2);
        assert!(pair.state[player].health < 100 && pair.state[player.partner()].health == 100);
    }
}

#[test]
fn gable_follows_round_a_beam() {
    let drawing = hall("..L...#]......#.....");
    let mut pair = Pair::indoors(Pip, &drawing).put(Pip, 18, 4);
    assert!(pair.wait(5).is_together() && !pair.has_been.contains(Condition::STONE));
}

#[test]
fn gable_keeps_under_a_cloud_that_moves() {
    let drawing =
        "................ ..o............. ................ ..L............. ################";
    let mut pair = Pair::new(Pip, Bag::FULL, Some("0"), drawing);
    let is_cloud = |it: &&mut wishfall_sim::Placement| it.area.top == TILE;
    let cloud = pair.world.rooms[0].placements.iter_mut().find(is_cloud).unwrap();
    (cloud.travel, cloud.lasts) = (Point::new(3 * TILE, 0), Some(Ticks(200)));
    pair.state.tick = 0;
    assert!(!pair.wait(8).has_been.contains(Condition::STONE));
}

#[test]
fn gable_keeps_inside_the_shade_lantern() {
    let drawing = format!("#####{} {}", ".".repeat(25), hall("..L..........................."));
    let mut pair = Pair::new(Pip, Bag::FULL, Some("0"), &drawing);
    pair.state.pip.hand.select(Some(Relic::ShadeLantern));
    pair.hold(Input::USE, 1).hold(Input::RIGHT, 60).hold(NONE, 20).hold(Input::RIGHT, 60).wait(1);
    assert!(pair.column(Gable) > 18 && !pair.has_been.contains(Condition::STONE));
}
