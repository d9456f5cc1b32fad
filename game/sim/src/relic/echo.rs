//! The Echo Ears: a pulse that outlines the dark, rings chimes through walls and staggers foes.

use super::Relic;
use crate::weapon::{Force, Zone};
use crate::{Aim, Disc, EventKind, Hero, Point, RoomId, State, Tick, Ticks, Tuning, Vector};
use bytemuck::{Pod, Zeroable};
use serde::Serialize;

/// The last pulse. It is in the state so that both players see the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Echo {
    pub at: Point,
    pub room: RoomId,
    /// Until its outlines have faded.
    pub left: Ticks,
}

impl Echo {
    pub fn age(&self, tuning: &Tuning) -> i32 {
        tuning.relics.echo.lingers.0.saturating_sub(self.left.0).into()
    }

    /// All that it has reached so far.
    pub fn front(&self, tuning: &Tuning) -> Disc {
        let ears = &tuning.relics.echo;
        Disc { centre: self.at, radius: (self.age(tuning) * ears.speed).min(ears.reach) }
    }
}

impl State {
    /// The pulse whose outlines a hero sees: Pip always, and Gable while he stays close to her.
    pub fn echo_heard_by(&self, tuning: &Tuning, hero: Hero) -> Option<Echo> {
        let gap = self[hero].body.at.distance_to(self.pip.body.at);
        Some(self.echo)
            .filter(|echo| echo.left.is_running() && gap <= tuning.relics.echo.shared_within)
    }
}

pub(super) fn send(tick: &mut Tick, aim: Aim) {
    let ears = &tick.world.tuning.relics.echo;
    tick.state.pip.hand.begin(Relic::EchoEars, aim, ears.lasts);
    let (at, room) = (tick.hitbox(Hero::Pip).centre(), tick.state.pip.room);
    tick.state.echo = Echo { at, room, left: ears.lingers };
    tick.announce(Hero::Pip, EventKind::EchoSent);
}

pub(super) fn spread(tick: &mut Tick) {
    let (tuning, before) = (&tick.world.tuning, tick.state.echo);
    tick.state.echo.left.count_down();
    let front = tick.state.echo.front(tuning);
    if front != before.front(tuning) {
        let (room, area, push) = (before.room, front.bounds(), Vector::default());
        Zone { room, area, force: Force::Sound, damage: 0, push }.strike(tick);
    }
}
