//! Long falls hurt Pip, and lanterns heal. A hero with no health left wakes at the last one.

use super::{HeroState, recall};
use crate::{Condition, EventKind, Hero, Input, Tick};

impl HeroState {
    pub const FULL_HEALTH: u16 = 100;
}

pub(crate) fn suffer_falls(tick: &mut Tick) {
    let tuning = &tick.world.tuning.pip;
    let carried = tick.state.is_carried(Hero::Pip);
    let pip = &mut tick.state.pip;
    let (height, grounded) = (pip.body.at.y, pip.is(Condition::GROUNDED));
    let fallen = height - pip.fell_from;
    pip.fell_from = if grounded || carried { height } else { pip.fell_from.min(height) };
    if grounded && fallen > tuning.safe_fall && !pip.is(Condition::WADING) {
        hurt(tick, Hero::Pip, tuning.fall_damage);
    }
}

fn hurt(tick: &mut Tick, hero: Hero, damage: u16) {
    if tick.buttons(hero).holds(Input::UNHURT) {
        return;
    }
    tick.state[hero].health = tick.state[hero].health.saturating_sub(damage);
    tick.announce(hero, EventKind::Hurt);
    if tick.state[hero].health == 0 {
        recall::wake_at_lantern(tick, hero);
    }
}

pub(crate) fn heal(tick: &mut Tick, hero: Hero) {
    if tick.state[hero].health < HeroState::FULL_HEALTH {
        tick.state[hero].health = HeroState::FULL_HEALTH;
        tick.announce(hero, EventKind::Healed);
    }
}
