//! What routes are written in: intentions, not buttons, so that they outlive tuning.

use serde::Deserialize;
use wishfall_sim::Hero;

/// A room's file name, and the steps whose places are counted from its corner.
pub type Leg = (&'static str, &'static [Step]);

/// A column and a row.
pub type Tile = (i32, i32);

/// One move of a puzzle, made by one hero at a time.
///
/// The numbers are the column and row of the tile that the feet are in, or of a tile that a thing
/// was placed in. A step sees to its own needs (lifting, setting down, the relic, the tail), and is
/// skipped if its goal already holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Step {
    /// Come to rest there, without a relic. A hero left on a plate goes back if knocked off it.
    Go(Hero, i32, i32),
    /// Pip comes to rest near there, and then Gable.
    Meet(i32, i32),
    /// Both light the lantern there. After a recall to it, the route goes on from the next step.
    Lantern(i32, i32),
    /// Fetch the partner, and come to rest there still holding them.
    Carry(Hero, i32, i32),
    /// Set the partner down there.
    Put(Hero, i32, i32),
    /// Get the partner there, by a throw if need be.
    Throw(Hero, i32, i32),
    /// Gable carries Pip through that tile in the air, for her to go on from his arms.
    Hover(i32, i32),
    /// Pip goes there as a mermaid.
    Swim(i32, i32),
    /// The same, carrying Gable.
    Tow(i32, i32),
    /// Pip goes there, and may drill.
    Drill(i32, i32),
    /// Pip drills the cracked rock there, or Gable cuts the vines.
    Break(i32, i32),
    /// Pick the lock, open the chest, pull the lever, take the relic or spin the pinwheel.
    Switch(Hero, i32, i32),
    /// Gable trips the lever with a frost bolt.
    Shoot(i32, i32),
    /// Go through the entrance, with the partner if they are being carried.
    Enter(Hero, i32, i32),
    /// Push the crate that was placed at the first tile to the second.
    Push(Hero, Tile, Tile),
    /// Gable gusts the crate or raft that was placed at the first tile to the second.
    Drive(Tile, Tile),
    /// Gable gusts Pip there.
    Blow(i32, i32),
    /// Gable freezes a foe while it is there.
    Freeze(i32, i32),
    /// Beat the foe that was placed nearest there.
    Fight(Hero, i32, i32),
    /// Gable beats that foe by gusting orbs back at it.
    Repel(i32, i32),
    /// Beat every foe in the room that has a signal.
    FightAll(Hero),
    /// Leave out so many steps if the thing there is on for good, or the tile there is broken. It
    /// is for steps that lead up to that, and that cannot be done again after a recall.
    SkipIfDone(i32, i32, usize),
    /// Wait until the thing there is on.
    Await(i32, i32),
    /// Wait for so many ticks.
    Wait(u32),
    /// Rest at the lit lantern until the day or the night has only just begun.
    RestUntil(Hour),
    /// Beat Old Lamplight.
    Boss,
}

impl Step {
    /// The places that it names, in order.
    pub(crate) fn tiles(self) -> impl Iterator<Item = Tile> {
        use Step::*;
        let tiles = match self {
            Go(_, c, r) | Carry(_, c, r) | Put(_, c, r) | Throw(_, c, r) => vec![(c, r)],
            Switch(_, c, r) | Enter(_, c, r) | Fight(_, c, r) => vec![(c, r)],
            Meet(c, r) | Lantern(c, r) | Hover(c, r) | Swim(c, r) | Tow(c, r) => vec![(c, r)],
            Drill(c, r) | Break(c, r) | Shoot(c, r) | Blow(c, r) => vec![(c, r)],
            Freeze(c, r) | Repel(c, r) | Await(c, r) | SkipIfDone(c, r, _) => vec![(c, r)],
            Push(_, from, to) | Drive(from, to) => vec![from, to],
            FightAll(_) | Wait(_) | RestUntil(_) | Boss => Vec::new(),
        };
        tiles.into_iter()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Hour {
    Day,
    Night,
}
