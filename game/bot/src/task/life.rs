//! Dealings with people, boards, dreamcaps and boons, and the way out of an afterlife.

use super::{Goal, Needs, Scene, Task};
use crate::sight::{self, is_at_rest};
use wishfall_sim::{Behaviour, Boon, Deed, Doing, Hero, Hours, Input, Order, PlacementId};
use wishfall_sim::{State, World};

/// The best first, for those who only want to stay alive.
const BOONS: [Boon; 7] =
    [Boon::Heart, Boon::Hide, Boon::Edge, Boon::Leech, Boon::Greed, Boon::Frost, Boon::Spring];
/// A dream that began so many ticks ago is as good as new.
const FRESH_FOR: u16 = 60;

impl Scene<'_> {
    /// Of a person's placements, one in this part of the story, and if possible for this hour.
    pub fn likeliest(self, homes: impl Iterator<Item = PlacementId>) -> Option<PlacementId> {
        let Self { world, state } = self;
        let current = homes.filter(|&home| world[home].chapters.contains(&state.chapter(world)));
        current.min_by_key(|&home| !is_due_out(world, state, home))
    }

    /// With empty arms, and at an hour when whoever it is will be out.
    pub fn free_to_visit(self, hero: Hero, thing: PlacementId) -> Needs {
        self.ensure(hero, Goal::AwaitCalm)?;
        self.ensure(hero, Goal::AwaitHours(thing)).or_else(|wait| {
            if self.state.lantern.room == thing.room { self.doze() } else { Err(wait) }
        })?;
        self.on_own_feet(hero).and(self.unladen(hero))
    }

    /// Returns the giving of the order, once the hero is with the person.
    pub fn deal(self, hero: Hero, person: PlacementId, order: Order) -> Result<Task, Task> {
        self.free_to_visit(hero, person)?;
        self.ensure(hero, Goal::Approach(person))?;
        Ok(Task { hero, goal: Goal::Deal { order, above: deals(self.state, hero) } })
    }

    /// One of those in the hero's room.
    pub fn take_a_boon(self, hero: Hero) -> Needs {
        let Self { world, state } = self;
        let on_offer = |&boon: &Boon| world.first_in(state[hero].room, &Behaviour::Boon(boon));
        let best = state.is_owed_a_boon(hero).then(|| BOONS.iter().find_map(on_offer)).flatten();
        best.map_or(Ok(()), |boon| {
            self.free_to_visit(hero, boon).and(self.ensure(hero, Goal::Grab(boon)))
        })
    }

    pub fn come_back(self, hero: Hero) -> Needs {
        let Self { world, state } = self;
        let me = &state[hero];
        let Some(gate) = world.gate_in(me.room) else { return Ok(()) };
        if me.souls >= world.tuning.life.afterlife.souls {
            self.ensure(hero, Goal::Return(gate))
        } else if sight::souls(world, state, hero).next().is_some() {
            self.ensure(hero, Goal::Gather(me.souls))
        } else {
            self.ensure(hero, Goal::AwaitTick(state.tick.saturating_add(60)))
        }
    }
}

pub(super) fn deals(state: &State, hero: Hero) -> u32 {
    [Deed::Bought, Deed::JoinedGuild].map(|deed| state.life[hero].count(deed)).iter().sum()
}

pub(super) fn is_due_out(world: &World, state: &State, person: PlacementId) -> bool {
    match world[person].hours {
        Hours::Always => true,
        Hours::Day => state.sun_is_up(),
        Hours::Night => !state.sun_is_up(),
    }
}

fn is_in_reach(world: &World, state: &State, hero: Hero, thing: PlacementId) -> bool {
    state.grabbable_by(world, hero).is_some_and(|slot| state.entities[slot].placement_id() == thing)
}

pub(super) fn is_attended_by(world: &World, state: &State, hero: Hero, who: PlacementId) -> bool {
    is_at_rest(state, hero) && is_in_reach(world, state, hero, who)
}

/// A talk or a reading may leave no mark, so there the button itself is the sign.
pub(super) fn has_grabbed(world: &World, state: &State, hero: Hero, thing: PlacementId) -> bool {
    let is_pressed = state[hero].held.contains(Input::GRAB);
    match world[world[thing].kind].behaviour {
        Behaviour::Boon(_) => !state.is_owed_a_boon(hero),
        Behaviour::Dreamcap => state[hero].dream.0 + FRESH_FOR >= world.tuning.life.dream.0,
        Behaviour::Person { .. } => {
            is_pressed
                && sight::things_of(world, state, thing).any(|it| it.doing() == Doing::Talking)
        }
        _ => is_pressed && is_in_reach(world, state, hero, thing),
    }
}
