//! Missions. Talking to the giver takes one, and talking to them again once it is done hands it in.

use super::{Deed, deed, errand, shop};
use crate::{EventKind, Hero, KindId, Mission, State, Tally, Task, Tick, World};
use bytemuck::{Pod, Zeroable};
use serde::Serialize;

pub const MAX_MISSIONS: usize = 32;

/// Both are in the order of [`World::missions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Journal {
    stages: [u8; MAX_MISSIONS],
    /// How much of its [`Feat`] has been done since it was taken.
    pub counts: [u16; MAX_MISSIONS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Unheard,
    Taken,
    Done,
}

/// What missions and errands count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    Beat(KindId),
    Tell(KindId),
    Do(Deed),
    /// Counted as the deepest floor reached.
    Descend,
}

impl Feat {
    pub(super) fn added(self, count: u16, amount: u16) -> u16 {
        if self == Self::Descend { count.max(amount) } else { count.saturating_add(amount) }
    }
}

impl Journal {
    pub fn stage(&self, mission: usize) -> Stage {
        match self.stages[mission] {
            0 => Stage::Unheard,
            1 => Stage::Taken,
            _ => Stage::Done,
        }
    }

    pub fn set_stage(&mut self, mission: usize, stage: Stage) {
        self.stages[mission] = stage as u8;
    }

    pub fn done(&self) -> usize {
        (0..MAX_MISSIONS).filter(|&mission| self.stage(mission) == Stage::Done).count()
    }
}

/// Each of these takes the surface's world, even while the heroes are in the Hollow.
impl State {
    pub fn mission_tally(&self, surface: &World, mission: usize) -> Tally {
        let task = &surface.missions[mission].task;
        let found = match task {
            Task::Have { things, .. } => {
                let all = surface.rooms.iter().flat_map(|room| &room.placements);
                let had = all.filter(|placed| self.surface_flags().has(placed.flag));
                had.filter(|placed| things.contains(&surface[placed.kind].name)).count()
            }
            _ => self.life.journal.counts[mission].into(),
        };
        let of = task.count().into();
        Tally { found: found.min(of), of }
    }

    /// The mission that this person would take back now.
    pub fn mission_to_hand_in(&self, surface: &World, giver: KindId) -> Option<usize> {
        let mut taken = self.missions_of(surface, giver, Stage::Taken);
        taken.find(|&mission| self.mission_tally(surface, mission).is_full())
    }

    /// The mission that this person would give now.
    pub fn mission_on_offer(&self, surface: &World, giver: KindId) -> Option<usize> {
        self.missions_of(surface, giver, Stage::Unheard).find(|&mission| {
            let Mission { after, bosses, .. } = &surface.missions[mission];
            let earlier = after.as_ref().and_then(|name| surface.mission_named(name));
            earlier.is_none_or(|earlier| self.life.journal.stage(earlier) == Stage::Done)
                && (*bosses == 0 || self.bosses_beaten(surface) >= *bosses)
        })
    }

    fn missions_of(
        &self,
        world: &World,
        giver: KindId,
        stage: Stage,
    ) -> impl Iterator<Item = usize> {
        (0..world.missions.len()).filter(move |&mission| {
            self.life.journal.stage(mission) == stage
                && world.missions[mission].giver == world[giver].name
        })
    }
}

pub(crate) fn note(tick: &mut Tick, feat: Feat, amount: u16) {
    let journal = &mut tick.state.life.journal;
    for (mission, Mission { task, .. }) in tick.world.missions.iter().enumerate() {
        if journal.stage(mission) == Stage::Taken && task.counts(&tick.world.kinds, feat) {
            journal.counts[mission] = feat.added(journal.counts[mission], amount).min(task.count());
        }
    }
    errand::note(&mut tick.state.life.errand, feat, amount);
}

/// One piece of business at a time, so that each can be read.
pub(crate) fn talk_business(tick: &mut Tick, hero: Hero, person: KindId) {
    note(tick, Feat::Tell(person), 1);
    if let Some(mission) = tick.state.mission_to_hand_in(tick.world, person) {
        let reward = tick.world.missions[mission].reward;
        tick.state.life.journal.set_stage(mission, Stage::Done);
        tick.state.life.journal.counts[mission] = 0;
        tick.state.earn(reward.coins);
        // Whoever hands it in, each hero who can use the ware gets one.
        for each in Hero::BOTH {
            if let Some(ware) = reward.ware.filter(|ware| ware.owner(each) == each) {
                shop::give(tick, each, ware);
            }
        }
        // Dirty work is no kindness.
        let helped = if reward.karma >= 0 { deed::count(tick, hero, Deed::Helped, 1) } else { 0 };
        deed::move_karma(tick, hero, helped.saturating_add(reward.karma));
        tick.announce_amount(hero, EventKind::MissionDone, mission as u16);
    } else if let Some(mission) = tick.state.mission_on_offer(tick.world, person) {
        tick.state.life.journal.set_stage(mission, Stage::Taken);
        tick.announce_amount(hero, EventKind::MissionTaken, mission as u16);
    }
}
