//! Carrying the player, who steers. Their jump would get them off, so up stands in for it.

use super::shade::stays_awake;
use crate::task::Scene;
use wishfall_sim::{Condition, Fx, Hero, Input, Relic};

/// How far ahead Gable looks for sunlight, which would make him drop her.
const LOOK_AHEAD_TICKS: u32 = 24;

pub(super) const STEERING: Input =
    Input::LEFT.union(Input::RIGHT).union(Input::UP).union(Input::DOWN).union(Input::GRAB);

pub(super) fn steer(scene: Scene, hero: Hero) -> Input {
    let Scene { world, state } = scene;
    let (me, asked) = (&state[hero], state[hero.partner()].held);
    let across = asked & (Input::LEFT | Input::RIGHT);
    // Their grab asks to be set down, or thrown where they aim.
    if asked.contains(Input::GRAB) {
        return asked & (across | Input::UP | Input::GRAB);
    } else if asked.contains(Input::UP) && state.way_in_for(world, hero).is_some() {
        return Input::UP;
    }
    let rise = if asked.contains(Input::UP) { Input::JUMP } else { Input::empty() };
    let wanted = across | rise | (asked & Input::DOWN);
    if hero == Hero::Pip {
        let dives = me.is(Condition::SWIMMING) && asked.contains(Input::DOWN);
        let is_ashore = me.is(Condition::GROUNDED) && !me.is(Condition::SWIMMING);
        let changes = state.bag.has(Relic::TideSash) && (dives || is_ashore);
        let change = changes.then(|| scene.tail(dives).err()).flatten();
        return change.and_then(|task| task.plain_buttons(world, state)).unwrap_or(wanted);
    }

    // Steered only sideways he keeps above his last floor, so that a gap is crossed by holding one key.
    let sinks = me.body.velocity.y > Fx::from_num(1.5) && !asked.contains(Input::DOWN);
    let wanted = if sinks && !across.is_empty() && me.body.at.y > me.floor_y - 24 {
        wanted | Input::JUMP
    } else {
        wanted
    };
    let back = if me.body.velocity.x > Fx::from_num(0) { Input::LEFT } else { Input::RIGHT };
    // Only the first part counts: after that he can still let go of the keys.
    let stays_shaded = |&input: &Input| stays_awake(scene, input, 4, LOOK_AHEAD_TICKS);
    let choices = [wanted, wanted.difference(across), Input::empty(), back | Input::JUMP];
    choices.into_iter().find(stays_shaded).unwrap_or(back)
}
