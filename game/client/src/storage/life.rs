//! The part of a save that holds karma, goods, guilds, missions and records.

use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use wishfall_sim::{Character, Deed, Descent, Errand, Feat, Guild, Hero, KindId, Life, MOST_KARMA};
use wishfall_sim::{People, Records, Stage, Ware, World};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct SavedLife {
    pip: SavedCharacter,
    gable: SavedCharacter,
    /// How much of each has been done.
    missions_taken: BTreeMap<String, u16>,
    missions_done: BTreeSet<String>,
    errand: Option<SavedErrand>,
    /// Kinds of person, since dawn.
    robbed: BTreeSet<String>,
    given_alms: BTreeSet<String>,
    /// In ticks.
    boss_times: [u32; 3],
    ending_time: u32,
    /// By how many floors were cleared.
    floor_times: BTreeMap<u32, u32>,
    deepest: Vec<Descent>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SavedCharacter {
    karma: i32,
    guild: Option<Guild>,
    outfit: Option<Ware>,
    goods: BTreeMap<Ware, u8>,
    deeds: BTreeMap<Deed, u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedErrand {
    task: SavedFeat,
    wanted: u16,
    count: u16,
    coins: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedFeat {
    Beat(String),
    Tell(String),
    Do(Deed),
    Descend,
}

impl SavedLife {
    pub fn of(world: &World, life: &Life) -> Self {
        let Life { journal, errand, records, .. } = life;
        let missions = |stage| {
            let all = world.missions.iter().zip(journal.counts).enumerate();
            let in_stage = all.filter(move |&(mission, _)| journal.stage(mission) == stage);
            in_stage.map(|(_, (mission, count))| (mission.name.clone(), count))
        };
        let names = |among: People| {
            let people = world.people().filter(|&person| among.has(person));
            people.map(|person| world[person].name.clone()).collect()
        };
        let floor_times = Records::TIMED_FLOORS.into_iter().zip(records.floors);
        Self {
            pip: SavedCharacter::of(&life[Hero::Pip]),
            gable: SavedCharacter::of(&life[Hero::Gable]),
            missions_taken: missions(Stage::Taken).collect(),
            missions_done: missions(Stage::Done).map(|(name, _)| name).collect(),
            errand: SavedErrand::of(world, errand),
            robbed: names(life.robbed),
            given_alms: names(life.given_alms),
            boss_times: records.bosses,
            ending_time: records.ending,
            floor_times: floor_times.filter(|&(_, ticks)| ticks > 0).collect(),
            deepest: records.deepest.into_iter().filter(|it| it.depth > 0).collect(),
        }
    }

    pub fn life(&self, world: &World) -> Life {
        let mut life = Life::default();
        self.pip.fill_in(&mut life[Hero::Pip]);
        self.gable.fill_in(&mut life[Hero::Gable]);
        for (row, mission) in world.missions.iter().enumerate() {
            if self.missions_done.contains(&mission.name) {
                life.journal.set_stage(row, Stage::Done);
            } else if let Some(&count) = self.missions_taken.get(&mission.name) {
                life.journal.set_stage(row, Stage::Taken);
                life.journal.counts[row] = count;
            }
        }
        life.errand = self.errand.as_ref().and_then(|it| it.errand(world)).unwrap_or(life.errand);
        let people = |names: &BTreeSet<String>| {
            world.people().filter(|&person| names.contains(&world[person].name)).collect()
        };
        (life.robbed, life.given_alms) = (people(&self.robbed), people(&self.given_alms));

        let records = &mut life.records;
        records.deepest.iter_mut().zip(&self.deepest).for_each(|(place, it)| *place = *it);
        (records.bosses, records.ending) = (self.boss_times, self.ending_time);
        records.floors =
            Records::TIMED_FLOORS.map(|it| self.floor_times.get(&it).copied().unwrap_or(0));
        life
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// Whether it has all of `old`'s that play never takes away.
    pub fn covers(&self, old: &Self) -> bool {
        let best = |life: &Self| life.deepest.first().map(Descent::rank);
        let is_as_quick =
            |(floors, ticks)| self.floor_times.get(floors).is_some_and(|it| it <= ticks);
        self.missions_done.is_superset(&old.missions_done)
            && self.pip.covers(&old.pip)
            && self.gable.covers(&old.gable)
            && best(old).is_none_or(|old| best(self).is_some_and(|new| new <= old))
            && old.floor_times.iter().all(is_as_quick)
    }
}

impl SavedCharacter {
    fn of(character: &Character) -> Self {
        let goods = Ware::ALL.into_iter().zip(character.goods);
        let deeds = Deed::ALL.into_iter().zip(character.deeds);
        Self {
            karma: character.karma,
            guild: character.guild(),
            outfit: character.outfit(),
            goods: goods.filter(|&(_, count)| count > 0).collect(),
            deeds: deeds.filter(|&(_, count)| count > 0).collect(),
        }
    }

    fn fill_in(&self, character: &mut Character) {
        character.karma = self.karma.clamp(-MOST_KARMA, MOST_KARMA);
        character.goods = Ware::ALL.map(|ware| self.goods.get(&ware).copied().unwrap_or(0));
        character.deeds = Deed::ALL.map(|deed| self.deeds.get(&deed).copied().unwrap_or(0));
        character.set_guild(self.guild);
        character.set_outfit(self.outfit);
    }

    fn covers(&self, old: &Self) -> bool {
        old.goods
            .iter()
            .all(|(ware, count)| ware.is_used_up() || self.goods.get(ware) >= Some(count))
    }
}

impl SavedErrand {
    fn of(world: &World, errand: &Errand) -> Option<Self> {
        let task = match errand.feat()? {
            Feat::Beat(foe) => SavedFeat::Beat(world[foe].name.clone()),
            Feat::Tell(person) => SavedFeat::Tell(world[person].name.clone()),
            Feat::Do(deed) => SavedFeat::Do(deed),
            Feat::Descend => SavedFeat::Descend,
        };
        Some(Self { task, wanted: errand.wanted, count: errand.count, coins: errand.coins })
    }

    fn errand(&self, world: &World) -> Option<Errand> {
        let feat = match &self.task {
            SavedFeat::Beat(foe) => Feat::Beat(KindId::named(&world.kinds, foe)?),
            SavedFeat::Tell(person) => Feat::Tell(KindId::named(&world.kinds, person)?),
            SavedFeat::Do(deed) => Feat::Do(*deed),
            SavedFeat::Descend => Feat::Descend,
        };
        let mut errand = Errand::new(feat, self.wanted, self.coins);
        errand.count = self.count;
        Some(errand)
    }
}
