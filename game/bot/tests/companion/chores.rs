//! What a ping asks of the later relics.

use crate::pair::{NONE, Pair};
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{Direction, Entity, Hero, Input, Point, TILE, Terrain};

/// The player stands in column 6 of `row`, and pings to the right.
fn pinged(player: Hero, row: &str) -> Pair {
    let air = ".".repeat(row.len());
    let drawing = format!("{air} {air} {air} {air} {row} {}", "#".repeat(row.len()));
    let mut pair = Pair::indoors(player, &drawing).put(player, 6, 4);
    pair.wait(1).ping(Input::RIGHT).wait(5);
    pair
}

fn the(pair: &Pair, kind: &str) -> Option<Entity> {
    pair.state.live_entities().find(|thing| pair.world[thing.kind].name == kind).copied()
}

#[test]
fn pip_mines_rubble() {
    let pair = pinged(Gable, "..L.......:.....");
    let ground = pair.state.ground(&pair.world, pair.state.pip.room);
    assert_eq!(ground.at(Point::new(10 * TILE, 4 * TILE)), Terrain::Cave);
}

#[test]
fn pip_sets_a_block_on_a_heavy_plate() {
    assert!(pinged(Gable, "..L.......=.#...").is_on("heavy_plate"));
}

#[test]
fn pip_sets_a_block_at_a_second_ping_on_a_place_and_takes_it_back_at_a_third() {
    let mut pair = pinged(Gable, "..L........#....");
    assert!(the(&pair, "block").is_none());
    assert!(the(pair.ping(Input::RIGHT).wait(5), "block").is_some());
    assert!(the(pair.ping(Input::RIGHT).wait(5), "block").is_none());
}

#[test]
fn pip_rings_a_chime() {
    let mut pair = pinged(Gable, "..L.......h#....");
    assert!(pair.ping(Input::RIGHT).wait(2).is_on("chime"));
}

#[test]
fn gable_lights_a_brazier_or_the_fuse_to_one() {
    for row in ["..L.......B#........", "..L.......fffffffffB"] {
        assert!(pinged(Pip, row).is_on("brazier"), "{row}");
    }
}

#[test]
fn either_hero_turns_a_mirror_one_quarter() {
    for player in Hero::BOTH {
        let pair = pinged(player, "..L.......M#....");
        assert_eq!(the(&pair, "mirror").unwrap().pointing(&pair.world), Direction::Left);
    }
}

#[test]
fn gable_fetches_a_crate_and_puts_it_on_the_plate_that_is_pinged_next() {
    let mut pair = pinged(Pip, "._.L......X#....");
    assert!(the(&pair, "crate").unwrap().is_held());
    assert!(pair.hold(NONE, 5).ping(Input::LEFT).wait(6).is_on("plate"));
}
