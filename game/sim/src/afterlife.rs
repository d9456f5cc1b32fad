//! A hero left down passes to Bright or Dim, as their karma has it, and plays their way back. Each
//! is an ordinary room, so the partner's runs on beside it.

use crate::hero::{carry, health, recall};
use crate::life::deed;
use crate::thing::{Turn, each_in};
use crate::weapon::{Force, Zone};
use crate::{Behaviour, Condition, Deed, EventKind, Hero, HeroState, PlacementId, Rect};
use crate::{State, Status, Tick, Vector, World, foe};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Afterlife {
    Bright,
    Dim,
}

impl State {
    /// The one that a hero is in.
    pub fn afterlife(&self, world: &World, hero: Hero) -> Option<Afterlife> {
        world[self[hero].room].afterlife
    }

    pub fn is_spirit(&self, world: &World, hero: Hero) -> bool {
        self.afterlife(world, hero).is_some()
    }

    /// Neither down nor a spirit.
    pub fn is_up(&self, world: &World, hero: Hero) -> bool {
        !self[hero].is(Condition::DOWNED) && !self.is_spirit(world, hero)
    }

    /// The one that they would go to.
    pub fn fate(&self, hero: Hero) -> Afterlife {
        if self.life[hero].karma >= 0 { Afterlife::Bright } else { Afterlife::Dim }
    }

    /// Where a downed hero would appear. Somebody must be left to come back to.
    pub fn way_beyond(&self, world: &World, hero: Hero) -> Option<PlacementId> {
        let fate = self.fate(hero);
        let room = world.room_ids().find(|&room| world[room].afterlife == Some(fate))?;
        world.gate_in(room).filter(|_| self.is_up(world, hero.partner()))
    }
}

pub(crate) fn pass_and_return(tick: &mut Tick) {
    let tuning = &tick.world.tuning.life.afterlife;
    for hero in Hero::BOTH {
        if tick.state.is_up(tick.world, hero) {
            tick.state[hero].out_for = Default::default();
            continue;
        }
        tick.state[hero].out_for.count_up();
        let out_for = tick.state[hero].out_for;
        let lets_go = out_for >= tuning.may_let_go && tick.buttons(hero).lets_go;
        if tick.state.is_spirit(tick.world, hero) {
            if out_for >= tuning.lasts {
                come_back(tick, hero, tuning.unearned_health);
            }
        } else if (lets_go || out_for >= tuning.passes)
            && !tick.state.is_carried(hero)
            && let Some(gate) = tick.state.way_beyond(tick.world, hero)
        {
            let there = HeroState::standing_at(gate.room, tick.world[gate].area.feet());
            let health = tuning.unearned_health;
            recall::start_afresh(tick, hero, HeroState { health, ..there }, EventKind::Passed);
        }
    }
}

/// What a spirit gathers reaches the living partner at once.
pub(crate) fn offer_soul(turn: &mut Turn, of: Afterlife) {
    let (area, tuning) = (turn.area(), &turn.tick.world.tuning.life.afterlife);
    let Some(hero) = Hero::BOTH.into_iter().find(|&hero| turn.touches(hero, area)) else { return };
    turn.tick.state[hero].souls = turn.tick.state[hero].souls.saturating_add(1);
    turn.announce_amount(EventKind::SoulTaken, hero.index() as u16);
    turn.vanish();

    let (tick, partner) = (&mut *turn.tick, hero.partner());
    if !tick.state.is_up(tick.world, partner) {
        return;
    }
    if of == Afterlife::Bright {
        health::heal(tick, partner, tuning.mends);
        tick.state[partner].safe = tuning.shields;
        return tick.announce(partner, EventKind::Blessed);
    }
    let (room, area) = (
        tick.state[partner].room,
        Rect::around(tick.hitbox(partner).centre(), tuning.smite_radius),
    );
    // Only foes: a blast would also set off kegs, and break walls that are meant as puzzles.
    each_in(tick, room, |turn| {
        for (force, damage) in [(Force::Blast, tuning.smites), (Force::Frost, 0)] {
            if let Behaviour::Foe(foe) = &turn.kind().behaviour
                && turn.me().is_live()
                && !foe.mind.is_boss()
            {
                let zone = Zone { room, area, force, damage, push: Vector::default() };
                foe::answer_to(turn, foe, &zone, Some(hero));
            }
        }
    });
    tick.announce(partner, EventKind::Avenged);
}

pub(crate) fn keep_gate(turn: &mut Turn) {
    let (room, tuning) = (turn.me().room, &turn.tick.world.tuning.life.afterlife);
    let has_paid =
        |state: &State, hero: Hero| state[hero].room == room && state[hero].souls >= tuning.souls;
    let is_open = Hero::BOTH.into_iter().any(|hero| has_paid(turn.tick.state, hero));
    turn.switch(Status::ON, is_open, [EventKind::DoorStopped, EventKind::GateOpened]);
}

/// Apart from the things' turns, since it puts the gate's room to sleep.
pub(crate) fn go_through_gates(tick: &mut Tick) {
    let (world, tuning) = (tick.world, &tick.world.tuning.life.afterlife);
    for hero in Hero::BOTH {
        let me = tick.state[hero];
        if me.souls >= tuning.souls
            && let Some(gate) = world.gate_in(me.room)
            && world[gate].area.overlaps(tick.hitbox(hero))
        {
            deed::credit(tick, hero, Deed::CameBack);
            come_back(tick, hero, tuning.earned_health);
        }
    }
}

/// Beside the partner, or at the lantern if there is no room there.
fn come_back(tick: &mut Tick, hero: Hero, health: u16) {
    let (world, partner) = (tick.world, tick.state[hero.partner()]);
    let has_room =
        recall::has_room_at_partner(tick, hero) && !tick.state.is_spirit(world, hero.partner());
    let there = if has_room {
        let beside = HeroState::standing_at(partner.room, partner.body.at);
        HeroState { floor_y: partner.floor_y, condition: Condition::empty(), ..beside }
    } else {
        HeroState::beside_lantern(world, tick.state.lantern, hero)
    };
    let safe = world.tuning.life.afterlife.shields;
    recall::start_afresh(tick, hero, HeroState { health, safe, ..there }, EventKind::Returned);
    // Otherwise she would come back only to fall.
    let is_aloft =
        partner.has_hands() && !partner.is_on_a_floor() && !partner.is(Condition::SEATED);
    if has_room && hero == Hero::Pip && is_aloft {
        carry::lift(tick, Hero::Gable);
    }
}
