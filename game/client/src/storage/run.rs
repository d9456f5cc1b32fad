//! The part of a save that holds a run in the Hollow. The floor itself is made again from its seed.

use super::marks::{self, Broken, Opened, Visited};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::num::NonZeroU16;
use wishfall_content::Content;
use wishfall_sim::{Boon, Boons, Floor, Run};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedRun {
    seed: u32,
    depth: NonZeroU16,
    /// The tick on which it left the camp.
    began: u32,
    pip: Runner,
    gable: Runner,
    visited: Visited,
    opened: Opened,
    broken: Broken,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Runner {
    health: u16,
    boons: BTreeMap<Boon, u8>,
}

impl SavedRun {
    pub fn of(surface: &Content, run: Run) -> Option<Self> {
        let world = &surface.floor(run.floor).world;
        let [pip, gable] = [0, 1].map(|hero| {
            let boons = Boon::ALL.into_iter().zip(run.boons[hero].0);
            Runner {
                health: run.health[hero],
                boons: boons.filter(|&(_, count)| count > 0).collect(),
            }
        });
        Some(Self {
            seed: run.floor.seed,
            depth: NonZeroU16::new(run.floor.depth)?,
            began: run.began,
            pip,
            gable,
            visited: marks::visited(world, &run.visited),
            opened: marks::opened(world, &run.flags),
            broken: marks::broken(world, &run.flags),
        })
    }

    pub fn run(&self, surface: &Content) -> Run {
        let floor = Floor { seed: self.seed, depth: self.depth.get() };
        let (world, runners) = (&surface.floor(floor).world, [&self.pip, &self.gable]);
        let boons = runners.map(|runner| {
            let mut boons = Boons::default();
            runner.boons.iter().for_each(|(&boon, &count)| boons.0[boon as usize] = count);
            boons
        });
        Run {
            floor,
            began: self.began,
            health: runners.map(|runner| runner.health),
            boons,
            flags: marks::flags(world, &self.opened, &self.broken),
            visited: marks::visited_flags(world, &self.visited),
        }
    }
}
