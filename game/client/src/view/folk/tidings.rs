//! The mark over a person or noticeboard that has work to give, or to pay for.

use crate::view::Shot;
use crate::view::foes::body_of;
use macroquad::prelude::*;
use wishfall_sim::{Behaviour, Doing, Entity, Stage, State, World};

/// As shares of their heights. A person's box ends below their hat.
const OVER_A_PERSON: f32 = 0.55;
const OVER_A_BOARD: f32 = 0.2;
const BOB: f32 = 1.5;

pub fn draw_tidings(shot: &Shot, giver: &Entity) {
    let (scene, world) = (shot.scene, &shot.scene.content.world);
    let (row, clearance) = match world[giver.kind].behaviour {
        Behaviour::Noticeboard => (Some(of_the_board(scene.state)), OVER_A_BOARD),
        _ if !matches!(giver.doing(), Doing::Standing | Doing::Walking) => return,
        _ => (of_a_person(world, scene.state, giver), OVER_A_PERSON),
    };
    let Some(row) = row else { return };
    let bob = if row == "underway" { 0.0 } else { BOB * (shot.clock * 4.0).sin() };
    let body = body_of(scene, giver);
    let at = body.center().with_y(body.y - clearance * body.h + bob);
    scene.art.animation("tidings", row).frame(0).draw(at);
}

/// In the order in which a talk deals with them.
fn of_a_person(world: &World, state: &State, person: &Entity) -> Option<&'static str> {
    let mut missions = world.missions.iter().enumerate();
    if state.mission_to_hand_in(world, person.kind).is_some() {
        Some("due")
    } else if state.mission_on_offer(world, person.kind).is_some() {
        Some("offered")
    } else {
        let is_waiting = missions.any(|(index, mission)| {
            state.life.journal.stage(index) == Stage::Taken
                && mission.giver == world[person.kind].name
        });
        is_waiting.then_some("underway")
    }
}

fn of_the_board(state: &State) -> &'static str {
    match state.life.errand.feat() {
        None => "offered",
        Some(_) if state.life.errand.tally().is_full() => "due",
        Some(_) => "underway",
    }
}
