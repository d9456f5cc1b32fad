//! All that a hero can be asked to bring about.

use super::Load;
use wishfall_sim::{Direction, Input, Order, PlacementId, Point, Relic, RoomId};

/// Points are where feet go, and `slack` is how many pixels to each side will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Rest {
        at: Point,
        slack: i32,
        by: Travel,
    },
    /// Fly the partner through a place in the air.
    Pass(Point),
    Lift,
    /// Let go of the partner, about level with `at`.
    SetDown {
        at: Point,
    },
    Deliver {
        at: Point,
        may_throw: bool,
    },
    Blow {
        to: Point,
    },
    Revive,
    Break {
        room: RoomId,
        at: Point,
    },
    /// Switch a thing on by hand, or from afar with the relic that is chosen.
    Work {
        thing: PlacementId,
        from_afar: bool,
    },
    Enter(PlacementId),
    Shove {
        thing: PlacementId,
        to: Point,
        gusts: bool,
        /// Which heroes are aboard, and must stay so.
        riders: [bool; 2],
    },
    Freeze(Point),
    /// Bring a foe's [vigour](sight::vigour) below this, with the relic that is chosen.
    Hurt {
        foe: PlacementId,
        below: u32,
    },
    /// Pip draws the boss's charge, or Gable freezes it as it leaps.
    Outwit(PlacementId),
    /// Gable holds Pip's shade on the blazing boss until it is put out.
    Snuff(PlacementId),
    /// Drive the cart at the stalled boss, until it has less health than this.
    Ram {
        boss: PlacementId,
        health: u16,
    },
    /// Float anywhere in the boss's pool.
    Surface(PlacementId),
    Choose(Relic),
    Tail(bool),
    Recall,
    /// Hold up until time hurries on.
    Doze,
    AwaitCalm,
    AwaitThing(PlacementId),
    AwaitTick(u32),
    AwaitOff(PlacementId),
    AwaitBroken {
        room: RoomId,
        at: Point,
    },
    /// Until the Shade Lantern's wick is whole.
    AwaitWick,
    /// Clear a tile of rubble, or of a block.
    Mine {
        room: RoomId,
        at: Point,
    },
    Build(Point),
    CallBlocks,
    /// Set fire to a thing. A fuse is aimed at where `at` is.
    Kindle {
        thing: PlacementId,
        at: Point,
    },
    /// Stand clear of every keg that is about to burst.
    Shelter,
    Fetch(Load),
    /// Set down whatever the Lodestone has.
    Release,
    Land {
        load: Load,
        to: Point,
        flings: bool,
    },
    Hurl {
        load: Load,
        through: Point,
    },
    PullPip,
    FlingPip(Point),
    Board(PlacementId),
    Ride {
        to: Point,
        stops: bool,
    },
    /// Bring the cart to a stop.
    Halt,
    Alight,
    /// Gust a cloud until its middle is about at `x`.
    Waft {
        cloud: PlacementId,
        x: i32,
    },
    Shade(bool),
    Draw {
        at: Point,
        way: Direction,
    },
    /// Go into one doorway, and so out of the other.
    Through {
        entry: Point,
        exit: Point,
    },
    Turn {
        mirror: PlacementId,
        way: Direction,
        from_afar: bool,
    },
    Travel(PlacementId),
    /// Talk to a person, read a board, breathe a dreamcap in or take a boon.
    Grab(PlacementId),
    Rob(PlacementId),
    /// Stand where a person will do business.
    Approach(PlacementId),
    /// Until it is the hour at which a person is out.
    AwaitHours(PlacementId),
    /// Give an order, until the count of purchases and joinings is above this.
    Deal {
        order: Order,
        above: u32,
    },
    /// Begin a passage into, down or out of the Hollow.
    Depart(PlacementId),
    AwaitSeal(PlacementId),
    /// As a spirit, have more souls than this.
    Gather(u32),
    /// Go back to life by this gate.
    Return(PlacementId),
    /// Press nothing.
    LetGo,
    /// The same, until the last use of a relic is over.
    Idle,
    Hold {
        buttons: Input,
        ticks: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Travel {
    Freely,
    /// Gable must arrive unpetrified.
    Awake,
    /// He must not be petrified on the way either.
    InShade,
    Drilling,
    Carrying,
    /// Gable carries Pip, and so must stay out of the sun.
    Ferrying,
}
