//! The Shade Lantern: a circle of darkness around Pip. It burns down only while sunlight is on it.

use crate::{Condition, Disc, EventKind, Hero, State, Sunshine, Tick, Ticks, Tuning, Ware};

impl State {
    /// It stops light as a wall would, so it also casts a shadow.
    pub fn shade(&self, tuning: &Tuning) -> Option<Disc> {
        let (centre, radius) = (self.pip.hitbox(tuning).centre(), tuning.relics.shade.radius);
        self.pip.is(Condition::SHADING).then_some(Disc { centre, radius })
    }
}

pub(super) fn light_or_snuff(tick: &mut Tick) {
    let is_lit = tick.state.pip.is(Condition::SHADING);
    let lantern = &tick.world.tuning.relics.shade;
    // Otherwise flicking it on and off would outlast any sun.
    if !is_lit && tick.state.wick_burnt.0 > lantern.wick.0 / 2 {
        return tick.announce(Hero::Pip, EventKind::Fumbled);
    }
    switch(tick, !is_lit);
}

pub(super) fn burn(tick: &mut Tick) {
    let (world, burnt) = (tick.world, tick.state.wick_burnt);
    let lantern = &world.tuning.relics.shade;
    let sunshine = || Sunshine::of(world, tick.state, tick.state.pip.room);
    let shade = tick.state.shade(&world.tuning);
    if !shade.is_some_and(|shade| sunshine().falls_on(shade.bounds().grown(1))) {
        tick.state.wick_burnt.0 = burnt.0.saturating_sub(lantern.recovery);
    } else if burnt < lantern.wick {
        tick.state.wick_burnt.count_up();
    } else if tick.state.life[Hero::Pip].use_up(Ware::Oil) {
        tick.state.wick_burnt = Ticks::NONE;
        tick.announce_amount(Hero::Pip, EventKind::UsedUp, Ware::Oil as u16);
    } else {
        switch(tick, false);
    }
}

fn switch(tick: &mut Tick, on: bool) {
    tick.state.pip.condition.set(Condition::SHADING, on);
    tick.announce(Hero::Pip, if on { EventKind::ShadeLit } else { EventKind::ShadeSnuffed });
}
