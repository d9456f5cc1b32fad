//! The gate, the stairs and the ladder. Both heroes always take them together.

use super::{Floor, Hollow};
use crate::life::journal;
use crate::{AT_A_LANTERN, Behaviour, Descent, Entity, EventKind, Feat, Hero, Input, State, Tick};
use crate::{Ticks, World};
use serde::{Deserialize, Serialize};

impl Hollow {
    /// Longer than any rollback. So by the time that a new floor is shown, both peers are sure of it.
    pub const PASSAGE: Ticks = Ticks(45);

    /// Where the passage that is under way leads.
    pub fn bound(&self) -> Option<Leads> {
        let all = [Leads::In, Leads::Down, Leads::Out];
        let leads = all.get(usize::from(self.leads)).copied().unwrap_or(Leads::In);
        self.leaving.is_running().then_some(leads)
    }

    /// Whether it is over, and waits for [`State::arrive`].
    pub fn has_passed(&self) -> bool {
        self.leaving == Ticks(1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Leads {
    /// To the camp.
    In,
    Down,
    /// To the surface.
    Out,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hindrance {
    Sealed,
    PartnerIsAway,
}

impl State {
    /// The passage that a hero stands at, and why pressing up would not take it.
    pub fn passage_at(&self, world: &World, hero: Hero) -> Option<(&Entity, Option<Hindrance>)> {
        let middle = self[hero].hitbox(&world.tuning).centre();
        let passage = self.things_in(self[hero].room).find(|thing| {
            matches!(world[thing.kind].behaviour, Behaviour::Passage(_))
                && thing.area(world).touches(middle)
        })?;
        let (placed, partner) = (passage.placement(world), hero.partner());
        // A partner who is out is brought along.
        let is_ready = !self.is_up(world, partner)
            || self[partner].body.at.distance_to(passage.body.at) <= AT_A_LANTERN;
        let hindrance = if self.is_sealed(placed) {
            Some(Hindrance::Sealed)
        } else {
            (!is_ready).then_some(Hindrance::PartnerIsAway)
        };
        Some((passage, hindrance))
    }

    /// The floor at the end of a passage, or `None` for the surface.
    pub fn floor_beyond(&self, leads: Leads) -> Option<Floor> {
        let Hollow { seed, depth, .. } = self.hollow;
        match leads {
            Leads::In => Some(Floor::CAMP),
            Leads::Down => Some(Floor { seed, depth: depth.saturating_add(1) }),
            Leads::Out => None,
        }
    }
}

pub(crate) fn take(tick: &mut Tick) {
    tick.state.hollow.ticks_here.count_up();
    if tick.state.hollow.leaving > Ticks(1) {
        tick.state.hollow.leaving.count_down();
    }
    for hero in Hero::BOTH {
        if tick.buttons(hero).pressed(Input::UP)
            && let Some((&passage, None)) = tick.state.passage_at(tick.world, hero)
            && let Behaviour::Passage(leads) = tick.world[passage.kind].behaviour
            && (leads == Leads::In) == tick.state.floor().is_none()
            && begin(tick, leads)
        {
            tick.announce(hero, EventKind::PassageTaken);
            match leads {
                Leads::In => tick.state.hollow.surface.came_by = passage.placement_id(),
                Leads::Down => go_down(tick),
                Leads::Out => {}
            }
        }
    }
}

fn go_down(tick: &mut Tick) {
    if !tick.state.is_on_a_run() {
        tick.state.hollow.began = tick.state.tick;
    }
    let (so_far, depth) = (tick.state.descent(), tick.state.hollow.depth.saturating_add(1));
    tick.state.life.records.note(Descent { depth: depth.into(), ..so_far });
    journal::note(tick, Feat::Descend, depth);
}

pub(crate) fn end_the_run(tick: &mut Tick) {
    if tick.state.is_on_a_run() && begin(tick, Leads::In) {
        tick.state.hollow.last = tick.state.descent();
        tick.announce(Hero::Pip, EventKind::RunEnded);
    }
}

/// Returns false if one is already under way.
fn begin(tick: &mut Tick, leads: Leads) -> bool {
    let hollow = &mut tick.state.hollow;
    let is_free = !hollow.leaving.is_running();
    if is_free {
        (hollow.leaving, hollow.leads) = (Hollow::PASSAGE, leads as u8);
    }
    is_free
}
