//! Gable's curse: sunlight turns him to stone, and shade frees him.

use super::{Mover, carry};
use crate::number::ZERO;
use crate::{Condition, EventKind, Hero, Sunshine, Tick, Ticks};

pub(crate) fn follow_the_light(tick: &mut Tick) {
    let tuning = &tick.world.tuning.gable;
    let lit =
        Sunshine::on_gable(tick.world, tick.state).petrifies(tick.world, tick.hitbox(Hero::Gable));

    let gable = &mut tick.state.gable;
    match (gable.is(Condition::STONE), lit) {
        (false, false) => {}
        (false, true) => petrify(tick),
        (true, true) => gable.shaded = Ticks::NONE,
        (true, false) if gable.shaded < tuning.thaw => gable.shaded.count_up(),
        (true, false) => {
            gable.condition.remove(Condition::STONE);
            gable.shaded = Ticks::NONE;
            tick.announce(Hero::Gable, EventKind::Thawed);
        }
    }
}

fn petrify(tick: &mut Tick) {
    if tick.state.gable.is(Condition::CARRYING) {
        carry::let_go(tick, Hero::Gable);
    }
    let gable = &mut tick.state.gable;
    gable.condition.insert(Condition::STONE);
    // A throw carries on through a sunbeam. His own flight does not, or speed would beat the sun.
    if !gable.tumble.is_running() {
        gable.body.velocity.x = ZERO;
        gable.body.velocity.y = gable.body.velocity.y.max(ZERO);
    }
    tick.announce(Hero::Gable, EventKind::Petrified);
}

pub(super) fn rock_and_plummet(mover: &mut Mover) {
    if mover.me.is(Condition::GROUNDED) {
        mover.steer(mover.tuning.gable.rock);
    }
    mover.fall(mover.tuning.gable.stone_fall);
}
