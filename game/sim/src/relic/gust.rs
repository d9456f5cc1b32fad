//! Gust: a wingbeat that pushes Pip, crates, shots and sails.

use super::{Act, Relic};
use crate::hero::carry;
use crate::weapon::{Answer, Force, Zone};
use crate::{Aim, Condition, EventKind, Hero, Tick, Vector};

pub(super) fn beat(tick: &mut Tick, aim: Aim) {
    tick.state.gable.hand.begin(Relic::Gust, aim, tick.world.tuning.relics.gust.lasts);
    tick.announce(Hero::Gable, EventKind::Gusted);
}

pub(super) fn blow(tick: &mut Tick, act: Act) {
    let gust = &tick.world.tuning.relics.gust;
    if !gust.blowing.contains(&act.age) {
        return;
    }
    let area = Zone::reach_of(tick, Hero::Gable, act.aim, gust.reach);
    let (room, push) = (tick.state.gable.room, act.aim.at_speed(gust.push));
    // A sail takes all of the wind, or nobody could ride a raft.
    let is_spent =
        Zone { room, area, force: Force::Wind, damage: 0, push }.strike(tick) == Answer::Absorbed;

    let catches_pip = tick.state.is_carried(Hero::Pip) || area.overlaps(tick.hitbox(Hero::Pip));
    let is_anchored = tick
        .state
        .pip
        .condition
        .intersects(Condition::GUSTED | Condition::CARRYING | Condition::SEATED);
    if catches_pip && !is_spent && !is_anchored {
        let speed = match act.aim {
            Aim { y: 0, .. } => gust.across,
            Aim { y: 1.., .. } => Vector { x: gust.push, y: -gust.push },
            Aim { x: 0, .. } => gust.up,
            _ => gust.slanting,
        };
        carry::let_go(tick, Hero::Gable);
        let pip = &mut tick.state.pip;
        let tumble = if act.aim.x == 0 { crate::Ticks::NONE } else { gust.tumble };
        pip.fling(Vector { x: speed.x * i32::from(act.aim.x), y: -speed.y }, tumble);
        pip.condition.insert(Condition::GUSTED);
    }
}
