//! Day and night. Time stands at noon until the wish sets it going.

use crate::{EventKind, Fx, Hero, People, State, Tick};
use bytemuck::{Pod, Zeroable};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Clock {
    /// Ticks since sunrise.
    pub hour: u16,
    /// How much of a time-lapse is left, and how much of it passes in a tick.
    hurry: u16,
    pace: u16,
}

impl Clock {
    pub const NOON: u16 = Self::SUNSET / 2;
    pub const SUNSET: u16 = 5 * 60 * 60;
    pub const CYCLE: u16 = Self::SUNSET + Self::SUNSET / 2;
    /// The light changes for this long on each side of sunrise and of sunset.
    pub const TWILIGHT: u16 = 15 * 60;

    pub fn at(hour: u16) -> Self {
        Self { hour: hour % Self::CYCLE, hurry: 0, pace: 0 }
    }

    pub fn is_hurrying(&self) -> bool {
        self.hurry > 0
    }

    /// The hour at which any time-lapse will end.
    pub fn destination(&self) -> u16 {
        self.later_by(self.hurry)
    }

    /// Runs on to full night or full day, whichever it is not, in about `ticks`.
    pub(crate) fn hurry_on(&mut self, ticks: u16) {
        let turn = if self.hour < Self::SUNSET { Self::SUNSET } else { Self::CYCLE };
        self.hurry = turn + Self::TWILIGHT - self.hour;
        self.pace = self.hurry.div_ceil(ticks);
    }

    fn later_by(&self, ticks: u16) -> u16 {
        ((u32::from(self.hour) + u32::from(ticks)) % u32::from(Self::CYCLE)) as u16
    }
}

pub(crate) fn pass(tick: &mut Tick) {
    if tick.state.wished_after == 0 {
        return;
    }
    let was_day = tick.state.sun_is_up();
    let clock = &mut tick.state.clock;
    let passing = clock.pace.min(clock.hurry).max(1);
    clock.hour = clock.later_by(passing);
    clock.hurry = clock.hurry.saturating_sub(passing);
    if !was_day && tick.state.sun_is_up() {
        (tick.state.life.robbed, tick.state.life.given_alms) = (People::NOBODY, People::NOBODY);
    }
    if was_day != tick.state.sun_is_up() {
        tick.announce(Hero::Gable, if was_day { EventKind::Dusked } else { EventKind::Dawned });
    }
}

impl State {
    /// From 0 by day to 1 at night. It is a half at sunrise and at sunset.
    pub fn darkness(&self) -> Fx {
        let [hour, sunset, cycle, twilight] =
            [self.clock.hour, Clock::SUNSET, Clock::CYCLE, Clock::TWILIGHT].map(i32::from);
        let into_night = if hour < sunset {
            -hour.min(sunset - hour)
        } else {
            (hour - sunset).min(cycle - hour)
        };
        Fx::from_num(into_night.clamp(-twilight, twilight) + twilight) / (2 * twilight)
    }

    pub fn sun_is_up(&self) -> bool {
        self.clock.hour < Clock::SUNSET
    }

    /// From 1 at sunrise to -1 at sunset. The moon takes it back overnight.
    pub fn sun_course(&self) -> Fx {
        let [hour, sunset, cycle] = [self.clock.hour, Clock::SUNSET, Clock::CYCLE].map(i32::from);
        if self.sun_is_up() {
            Fx::from_num(sunset - 2 * hour) / sunset
        } else {
            Fx::from_num(2 * hour - sunset - cycle) / (cycle - sunset)
        }
    }
}
