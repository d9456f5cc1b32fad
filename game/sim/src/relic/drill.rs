//! The Drill Bracers: a dash that breaks cracked rock and hurts, once until Pip lands.

use super::{Act, Relic};
use crate::hero::{Mover, carry};
use crate::weapon::{Answer, Force, Zone};
use crate::{Aim, Condition, EventKind, Hero, Tick, Ticks, Vector};

pub(super) fn start(tick: &mut Tick, aim: Aim) {
    if tick
        .state
        .pip
        .condition
        .intersects(Condition::DASH_SPENT | Condition::CARRYING | Condition::SEATED)
    {
        return;
    }
    carry::let_go(tick, Hero::Gable);
    let pip = &mut tick.state.pip;
    pip.hand.begin(Relic::DrillBracers, aim, tick.world.tuning.relics.drill.lasts);
    pip.condition.insert(Condition::DASH_SPENT);
    (pip.jump_hold, pip.tumble, pip.coyote) = (Ticks::NONE, Ticks::NONE, Ticks::NONE);
    pip.face(aim.x.into());
    tick.announce(Hero::Pip, EventKind::Drilled);
}

impl crate::HeroState {
    pub(crate) fn dash(&self, tuning: &crate::Tuning) -> Option<Act> {
        let is_moving = |act: &Act| u16::from(act.age) <= tuning.relics.drill.dashing.0;
        self.act().filter(|act| act.relic == Relic::DrillBracers).filter(is_moving)
    }
}

/// Gravity waits. On the last tick she slows down, so that a dash is as long in every direction.
pub(crate) fn dash(mover: &mut Mover, act: Act) {
    let drill = &mover.tuning.relics.drill;
    let is_last = u16::from(act.age) == drill.dashing.0;
    mover.me.body.velocity = act.aim.at_speed(if is_last { drill.exit_speed } else { drill.speed });
    mover.me.fell_from = mover.me.body.at.y;
}

pub(super) fn bore(tick: &mut Tick, act: Act) {
    if tick.state.pip.dash(&tick.world.tuning).is_none() {
        return;
    }
    let drill = &tick.world.tuning.relics.drill;
    let (hitbox, [x, y]) = (tick.hitbox(Hero::Pip), [act.aim.x, act.aim.y].map(i32::from));
    let zone = Zone {
        room: tick.state.pip.room,
        area: hitbox.joined(hitbox.moved(x * drill.reach, y * drill.reach)),
        force: Force::Drill,
        damage: drill.damage,
        push: act.aim.at_speed(drill.exit_speed),
    };
    if zone.strike(tick) >= Answer::Stood {
        let pip = &mut tick.state.pip;
        pip.hand.stop();
        pip.fling(Vector { x: -drill.rebound.x * x, y: -drill.rebound.y }, drill.dashing);
        pip.safe = pip.safe.max(drill.dashing);
    }
}
