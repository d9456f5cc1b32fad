//! The Hollow: a maze that is made from a seed, floor after floor.
//!
//! A floor is far too big for the state, and it never changes. So it is a [`World`](crate::World) of
//! its own, a pure function of the [`Floor`] that the state names. Rolling back across a change of
//! floor restores two numbers, and whoever calls [`step`](crate::step) hands it the older world again.

mod arrival;
pub(crate) mod boon;
pub(crate) mod passage;
pub(crate) mod seal;

pub use arrival::Run;
pub use boon::{Boon, Boons};
pub use passage::{Hindrance, Leads};

use crate::{Bag, Descent, EventKind, Flags, Hero, PlacementId, State, Tick, Ticks};
use bytemuck::{Pod, Zeroable};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Floor {
    pub seed: u32,
    pub depth: u16,
}

impl Floor {
    /// The room above every maze, whatever its seed.
    pub const CAMP: Self = Self { seed: 0, depth: 0 };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Hollow {
    /// Of this run, or in the camp of the next.
    pub seed: u32,
    /// The tick on which this run left the camp.
    began: u32,
    /// The run that has just ended. It has no depth otherwise.
    pub last: Descent,
    pub depth: u16,
    /// How much is left of a passage.
    pub leaving: Ticks,
    /// Since the last passage.
    pub ticks_here: Ticks,
    is_inside: u8,
    leads: u8,
    pub boons: [Boons; 2],
    pub(crate) surface: Surface,
}

/// What the state held of the surface, set aside while its fields speak of a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub(crate) struct Surface {
    pub flags: Flags,
    pub visited: Flags,
    pub lantern: PlacementId,
    /// The gate, or else the lantern.
    pub came_by: PlacementId,
    pub bag: Bag,
    pub blocks: u16,
}

impl State {
    /// `None` on the surface.
    pub fn floor(&self) -> Option<Floor> {
        let Hollow { seed, depth, is_inside, .. } = self.hollow;
        (is_inside != 0).then_some(if depth == 0 { Floor::CAMP } else { Floor { seed, depth } })
    }

    /// Below the camp.
    pub fn is_on_a_run(&self) -> bool {
        self.floor().is_some_and(|floor| floor != Floor::CAMP)
    }

    /// This run so far.
    pub fn descent(&self) -> Descent {
        let Hollow { seed, depth, began, .. } = self.hollow;
        Descent { seed, depth: depth.into(), ticks: self.tick.wrapping_sub(began) }
    }

    pub(crate) fn surface(&self) -> Surface {
        let Self { flags, visited, lantern, bag, blocks, .. } = *self;
        let here = Surface { flags, visited, lantern, came_by: lantern, bag, blocks };
        if self.floor().is_some() { self.hollow.surface } else { here }
    }

    pub fn surface_flags(&self) -> &Flags {
        if self.floor().is_some() { &self.hollow.surface.flags } else { &self.flags }
    }
}

pub(crate) fn choose_seed(tick: &mut Tick, hero: Hero, seed: u32) {
    if tick.state.floor() == Some(Floor::CAMP) && !tick.state.hollow.leaving.is_running() {
        tick.state.hollow.seed = seed;
        tick.announce(hero, EventKind::SeedChosen);
    }
}
