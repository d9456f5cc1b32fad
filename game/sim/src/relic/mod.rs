//! The selector and the use button. Each relic has a file beside this one.

mod bag;
pub(crate) mod drill;
pub(crate) mod echo;
mod gust;
mod ink;
pub(crate) mod lodestone;
pub(crate) mod pick;
mod quill;
pub(crate) mod sash;
mod shade;
mod sword;

pub use bag::{Bag, Relic};
pub use echo::Echo;
pub use pick::MAX_BLOCKS;

use crate::{Aim, EventKind, Hero, HeroState, Input, Tick, Ticks};
use bytemuck::{Pod, Zeroable};
use serde::Serialize;

/// An `Option<Relic>` that any byte is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(transparent)]
struct Slot(u8);

impl Slot {
    fn of(relic: Option<Relic>) -> Self {
        Self(relic.map_or(0, |relic| relic as u8 + 1))
    }

    fn get(self) -> Option<Relic> {
        Relic::ALL.get(usize::from(self.0.checked_sub(1)?)).copied()
    }
}

/// A hero's chosen relic, and the last use of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Hand {
    pub aim: Aim,
    selected: Slot,
    used: Slot,
    age: u8,
    lasts: u8,
    combo: u8,
    /// Whether the button was pressed again before the use was over.
    queued: u8,
}

/// A use of a relic that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Act {
    pub relic: Relic,
    /// Ticks since it began, and how many it takes.
    pub age: u8,
    pub lasts: u8,
    pub aim: Aim,
    /// Which stroke of the sword it is, from 0.
    pub combo: u8,
}

impl Hand {
    pub fn select(&mut self, relic: Option<Relic>) {
        self.selected = Slot::of(relic);
    }

    pub(crate) fn stop(&mut self) {
        *self = Self { selected: self.selected, ..Self::zeroed() };
    }

    fn begin(&mut self, relic: Relic, aim: Aim, lasts: Ticks) {
        let (used, lasts) = (Slot::of(Some(relic)), lasts.0 as u8);
        *self = Self { selected: self.selected, used, aim, lasts, ..Self::zeroed() };
    }
}

impl HeroState {
    pub fn selected(&self) -> Option<Relic> {
        self.hand.selected.get()
    }

    /// The way that a relic would be used now.
    pub fn aim(&self) -> Aim {
        self.held.aim().unwrap_or(Aim::sideways(self.facing()))
    }

    pub fn act(&self) -> Option<Act> {
        let Hand { aim, used, age, lasts, combo, .. } = self.hand;
        used.get().filter(|_| age < lasts).map(|relic| Act { relic, age, lasts, aim, combo })
    }
}

pub(crate) fn choose_and_use(tick: &mut Tick) {
    for hero in Hero::BOTH {
        let buttons = tick.buttons(hero);
        if buttons.pressed(Input::NEXT) {
            choose_next(tick, hero);
        }
        let me = &mut tick.state[hero];
        me.hand.age = me.hand.age.saturating_add(1);
        me.hand.queued |= u8::from(buttons.pressed(Input::USE));
        if !me.has_hands() {
            me.hand.stop();
        }
        if me.act().is_some() || core::mem::take(&mut me.hand.queued) == 0 {
            continue;
        }
        let aim = me.aim();
        let relics = &tick.world.tuning.relics;
        match me.selected() {
            Some(Relic::InkSword) => sword::swing(tick, aim),
            Some(Relic::DrillBracers) => drill::start(tick, aim),
            Some(Relic::TideSash) => sash::grow_or_shed_tail(tick),
            Some(Relic::FrostInk) => ink::cast(tick, Relic::FrostInk, &relics.frost, aim),
            Some(Relic::Gust) => gust::beat(tick, aim),
            Some(Relic::MasonsPick) => pick::swing(tick, aim),
            Some(Relic::EchoEars) => echo::send(tick, aim),
            Some(Relic::EmberInk) => ink::cast(tick, Relic::EmberInk, &relics.ember, aim),
            Some(Relic::Lodestone) => lodestone::pull_or_fling(tick, aim),
            Some(Relic::ShadeLantern) => shade::light_or_snuff(tick),
            Some(Relic::DoorQuill) => quill::draw(tick, aim),
            None => {}
        }
    }
}

/// Lets each use that is under way strike what it reaches.
pub(crate) fn strike(tick: &mut Tick) {
    for hero in Hero::BOTH {
        let Some(act) = tick.state[hero].act() else { continue };
        match act.relic {
            Relic::InkSword => sword::cut(tick, act),
            Relic::DrillBracers => drill::bore(tick, act),
            Relic::Gust => gust::blow(tick, act),
            _ => {}
        }
    }
    echo::spread(tick);
    lodestone::reel_in(tick);
    shade::burn(tick);
}

fn choose_next(tick: &mut Tick, hero: Hero) {
    let (mut relics, now) = (tick.state.bag.relics_of(hero), tick.state[hero].selected());
    let after = relics.clone().skip_while(|&relic| Some(relic) != now).nth(1);
    let next = after.or_else(|| relics.next());
    if next != now {
        tick.state[hero].hand.select(next);
        tick.announce(hero, EventKind::RelicChosen);
    }
}
