//! What routes are written in: intentions, not buttons, so that they outlive tuning.

use crate::{Button, Way};
use serde::Deserialize;
use wishfall_sim::{Guild, Hero, Relic, Ware};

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
    /// Pick the lock, open the chest, pull the lever, take the relic or the keepsake, or spin the
    /// pinwheel.
    Switch(Hero, i32, i32),
    /// Gable trips the lever with a frost bolt.
    Shoot(i32, i32),
    /// Go through the entrance, with the partner if they are being carried.
    Enter(Hero, i32, i32),
    /// Push the crate that was placed at the first tile to the second.
    Push(Hero, Tile, Tile),
    /// Gable gusts the crate, raft or cloud that was placed at the first tile to the second.
    Drive(Tile, Tile),
    /// Gable gusts Pip there.
    Blow(i32, i32),
    /// Gable freezes a foe while it is there.
    Freeze(i32, i32),
    /// Beat the foe that was placed nearest there.
    Fight(Hero, i32, i32),
    /// Gable beats that foe by gusting orbs back at it.
    Repel(i32, i32),
    /// Beat every foe in the room that has a signal, unless its door has latched.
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
    /// Beat the room's boss.
    Boss,
    /// Pip mines the rubble there, or takes back the block.
    Mine(i32, i32),
    /// Pip sets a block so that it comes to rest there.
    Build(i32, i32),
    /// Pip calls all her blocks back.
    CallBlocks,
    /// Pip rings the chime, or firms the echo ledge.
    Ring(i32, i32),
    /// Gable lights the brazier, the keg, or the fuse at that tile of it.
    Light(i32, i32),
    /// Wait until the tile there is broken.
    AwaitBroken(i32, i32),
    /// Wait until the thing there is off.
    AwaitOff(i32, i32),
    /// The Lodestone takes the crate, keg or foe that was placed there, or the block that is there.
    Fetch(i32, i32),
    /// Fetch it, and set it down at the second tile.
    Bring(Tile, Tile),
    /// The same, by a fling if need be.
    Fling(Tile, Tile),
    /// Fetch it, and fling it through the second tile.
    Hurl(Tile, Tile),
    /// The Lodestone pulls Pip into Gable's arms.
    PullPip,
    /// The Lodestone flings Pip there.
    FlingPip(i32, i32),
    /// Get into the cart that was placed there, with the partner if they are being carried.
    Board(Hero, i32, i32),
    /// Drive the cart there, and arrive at any speed.
    Ride(i32, i32),
    /// Drive the cart there, and stop.
    Park(i32, i32),
    /// Stop the cart, and get out.
    Alight(Hero),
    /// Pip lights the Shade Lantern once its wick is whole, or snuffs it.
    Shade(bool),
    /// Gable sees to it that the newer doorway is there, and points that way.
    Draw(i32, i32, Way),
    /// Go into the doorway there, with the partner if they are being carried.
    Through(Hero, i32, i32),
    /// Turn the mirror by hand until it points that way.
    Point(Hero, i32, i32, Way),
    /// Gable turns it with frost bolts.
    PointFromAfar(i32, i32, Way),
    /// Both travel to the lit lantern there. It counts as a [`Step::Lantern`].
    Travel(i32, i32),
    /// Both wish on the star there.
    Wish(i32, i32),
    /// Have one talk with that person of the room, once they are out. It is never skipped.
    Talk(Hero, Person),
    /// Pick their pocket.
    Rob(Hero, Person),
    /// Buy one of the ware from them. It is never skipped.
    Buy(Hero, Person, #[serde(with = "WareName")] Ware),
    /// Join the guild at its warden in the room.
    Join(Hero, #[serde(with = "GuildName")] Guild),
    /// Read the board there, which may give or pay an errand. It is never skipped.
    Read(Hero, i32, i32),
    /// Begin a dream at the dreamcap there.
    Dream(Hero, i32, i32),
    /// Both take the Hollow's gate, ladder or stairs there.
    Stairs(i32, i32),
    /// Each hero takes the most useful of the room's boons, if they are owed one.
    Boons,
    /// In the Hollow, beat each foe of the room that can soon be got at.
    Sweep,
    /// Wait a little for the room's seal to light.
    AwaitSeal,
    /// Use the relic once, from where the hero is. It is never skipped.
    Use(Hero, #[serde(with = "RelicName")] Relic, Way),
    /// Hold buttons for so many ticks. It is never skipped.
    Hold(Hero, Way, Button, u32),
}

/// A route file spells a relic as a route in the source does.
#[derive(Deserialize)]
#[serde(remote = "Relic")]
enum RelicName {
    InkSword,
    DrillBracers,
    TideSash,
    FrostInk,
    Gust,
    MasonsPick,
    EchoEars,
    EmberInk,
    Lodestone,
    ShadeLantern,
    DoorQuill,
}

#[derive(Deserialize)]
#[serde(remote = "Ware")]
enum WareName {
    Heart,
    Tonic,
    GallInk,
    RimeInk,
    BlazeInk,
    Coal,
    Oil,
    Lamplit,
    Midnight,
    Starry,
}

#[derive(Deserialize)]
#[serde(remote = "Guild")]
enum GuildName {
    Lamplighters,
    Magpies,
}

/// People stroll, and move house as the story goes on, so a route names them by class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Person {
    Elder,
    Grocer,
    Pedlar,
    Lamplighter,
    Magpie,
    Baker,
    Miner,
    Stargazer,
    Fisher,
    Watchman,
    Child,
    Beggar,
}

impl Step {
    /// The same step, in a room of so many columns that has been flipped left to right.
    pub fn mirrored(mut self, columns: i32) -> Self {
        use Step::*;
        for (column, _) in self.places() {
            *column = (columns - 1).saturating_sub(*column);
        }
        if let Draw(.., way) | Point(.., way) | PointFromAfar(.., way) | Use(.., way) = &mut self {
            *way = way.mirrored();
        } else if let Hold(_, way, ..) = &mut self {
            *way = way.mirrored();
        }
        self
    }

    /// The places that it names, in order.
    pub(crate) fn tiles(mut self) -> impl Iterator<Item = Tile> {
        let tiles: Vec<_> = self.places().into_iter().map(|(c, r)| (*c, *r)).collect();
        tiles.into_iter()
    }

    /// The person whom it is about. A warden's class is named for the guild.
    pub(crate) fn person(self) -> Option<Person> {
        match self {
            Self::Talk(_, person) | Self::Rob(_, person) | Self::Buy(_, person, _) => Some(person),
            Self::Join(_, Guild::Lamplighters) => Some(Person::Lamplighter),
            Self::Join(_, Guild::Magpies) => Some(Person::Magpie),
            _ => None,
        }
    }

    fn places(&mut self) -> Vec<(&mut i32, &mut i32)> {
        use Step::*;
        match self {
            Go(_, c, r) | Carry(_, c, r) | Put(_, c, r) | Throw(_, c, r) => vec![(c, r)],
            Switch(_, c, r) | Enter(_, c, r) | Fight(_, c, r) => vec![(c, r)],
            Meet(c, r) | Lantern(c, r) | Hover(c, r) | Swim(c, r) | Tow(c, r) => vec![(c, r)],
            Drill(c, r) | Break(c, r) | Shoot(c, r) | Blow(c, r) => vec![(c, r)],
            Freeze(c, r) | Repel(c, r) | Await(c, r) | SkipIfDone(c, r, _) => vec![(c, r)],
            Mine(c, r) | Build(c, r) | Ring(c, r) | Light(c, r) | Fetch(c, r) => vec![(c, r)],
            AwaitBroken(c, r) | AwaitOff(c, r) | FlingPip(c, r) | Wish(c, r) => vec![(c, r)],
            Board(_, c, r) | Ride(c, r) | Park(c, r) | Travel(c, r) => vec![(c, r)],
            Draw(c, r, _) | Through(_, c, r) => vec![(c, r)],
            Point(_, c, r, _) | PointFromAfar(c, r, _) => vec![(c, r)],
            Read(_, c, r) | Dream(_, c, r) | Stairs(c, r) => vec![(c, r)],
            Push(_, from, to)
            | Drive(from, to)
            | Bring(from, to)
            | Fling(from, to)
            | Hurl(from, to) => vec![(&mut from.0, &mut from.1), (&mut to.0, &mut to.1)],
            CallBlocks | PullPip | Alight(_) | Shade(_) | Use(..) | Hold(..) => Vec::new(),
            FightAll(_) | Wait(_) | RestUntil(_) | Boss => Vec::new(),
            Talk(..) | Rob(..) | Buy(..) | Join(..) | Boons | Sweep | AwaitSeal => Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Hour {
    Day,
    Night,
}
