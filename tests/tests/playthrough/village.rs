//! What a player does in Lantern Rest, in its real rooms.

use crate::places::{CONTENT, play, visiting};
use wishfall_bot::{Hour, Person::*, Step::*};
use wishfall_sim::Hero::{Gable, Pip};
use wishfall_sim::{Behaviour, Deed, Floor, Guild, Leads, PlacementId, Stage, State, TILE, Ware};

#[test]
fn each_guild_can_be_joined() {
    let steps = [
        Meet(18, 31),
        Join(Gable, Guild::Lamplighters),
        Go(Pip, 18, 41),
        Join(Pip, Guild::Magpies),
    ];
    let end = play(&CONTENT, visiting("guild-by-association"), &[("guild-by-association", &steps)]);
    assert_eq!(end.life[Gable].guild(), Some(Guild::Lamplighters));
    assert_eq!(end.life[Pip].guild(), Some(Guild::Magpies));
}

#[test]
fn the_grocer_sells_one_ware_for_each_order() {
    let mut start = visiting("lantern-rest");
    start.coins = 500;
    let steps = [Buy(Pip, Grocer, Ware::Heart), Buy(Gable, Grocer, Ware::Tonic)];
    let end = play(&CONTENT, start, &[("lantern-rest", &steps)]);
    assert_eq!((end.life[Pip].owns(Ware::Heart), end.life[Gable].owns(Ware::Tonic)), (1, 1));
    assert!(end.coins < 500 && end.pip.health > start.pip.health);
}

#[test]
fn a_talk_waits_for_the_hour_and_takes_a_mission_and_the_board_gives_an_errand() {
    let start = visiting("lantern-rest");
    let board = CONTENT.world.first_in(start.pip.room, &Behaviour::Noticeboard).unwrap();
    let (column, row) = tile_of(board);
    let steps = [RestUntil(Hour::Night), Read(Pip, column, row), Talk(Pip, Baker)];
    let end = play(&CONTENT, start, &[("lantern-rest", &steps)]);
    let stages = (0..CONTENT.world.missions.len()).map(|it| end.life.journal.stage(it));
    assert_eq!(stages.filter(|&stage| stage == Stage::Taken).count(), 1);
    assert!(end.sun_is_up() && end.life.errand.feat().is_some());
}

#[test]
fn a_picked_pocket_costs_karma() {
    let end = play(&CONTENT, visiting("lantern-rest"), &[("lantern-rest", &[Rob(Pip, Grocer)])]);
    assert!(end.life[Pip].karma < 0 && end.life.count(Deed::Robbed) == 1);
}

#[test]
fn the_gate_leads_to_the_camp() {
    let (world, room) = (&CONTENT.world, CONTENT.room_named("well-wishers").unwrap());
    let gate = world.first_in(room, &Behaviour::Passage(Leads::In)).unwrap();
    let (column, row) = tile_of(gate);
    let steps = [Meet(48, 14), Meet(47, 26), Stairs(column, row)];
    let mut state = play(&CONTENT, visiting("well-wishers"), &[("well-wishers", &steps)]);
    (0..60).for_each(|_| _ = CONTENT.step(&mut state, Default::default()));
    assert_eq!(state.floor(), Some(Floor::CAMP));
}

fn tile_of(thing: PlacementId) -> (i32, i32) {
    let (feet, bounds) = (CONTENT.world[thing].area.feet(), CONTENT.world[thing.room].bounds());
    ((feet.x - bounds.left) / TILE, (feet.y - 1 - bounds.top) / TILE)
}

/// Pip has just breathed in the spores at the mill.
pub fn dreaming() -> State {
    let (mut start, world) = (visiting("run-of-the-mill"), &CONTENT.world);
    let dreamcap = world.first_in(start.pip.room, &Behaviour::Dreamcap).unwrap();
    assert!(start.stand(world, Pip, world[dreamcap].area.feet()));
    let (column, row) = tile_of(dreamcap);
    play(&CONTENT, start, &[("run-of-the-mill", &[Dream(Pip, column, row)])])
}
