//! What a kind of thing does. Each has a file, most of them in `thing/` or `foe/`.

use crate::{
    Afterlife, Boon, Downpour, Fall, Foe, Force, Fx, Leads, Mind, Relic, Role, Spray, Ticks,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Behaviour {
    /// Sends its signal while something stands on it.
    Plate {
        needs_stone: bool,
    },
    /// Slides, by so many pixels a tick, to where its signal wants it.
    Door {
        opening_speed: u16,
        closing_speed: u16,
    },
    /// Sends its signal for good once Pip has picked it.
    Lock {
        picking: Ticks,
    },
    /// Sends its signal once it is pulled or struck, for good or for as long as it is placed to.
    Lever,
    /// Sends its signal for a while after a gust.
    Pinwheel {
        spins: Ticks,
    },
    /// Sends its signal while the sun is on it.
    Sunflower,
    /// Sends its signal for a while after an echo.
    Chime {
        rings: Ticks,
    },
    /// Bears heroes for a while after an echo.
    EchoLedge {
        rings: Ticks,
    },
    /// Sends its signal once it is lit, for good or for as long as it is placed to.
    Brazier,
    /// Carries fire along its length.
    Fuse,
    Cart,
    /// Refuels a cart that touches it.
    Bunker,
    /// Blows through its rectangle.
    Wind {
        speed: Fx,
    },
    /// Casts a shadow.
    Cloud {
        sheds: Option<Downpour>,
    },
    /// Turns sunlight into a beam.
    Mirror,
    /// Shines a beam of its own.
    SunLamp,
    /// Sprays loot, and once it is open `keeps` so many coins around it.
    Chest {
        holds: Spray,
        keeps: u8,
        /// Whether opening it is robbery.
        #[serde(default)]
        owned: bool,
    },
    /// Falls by its weight, bounces, and can be taken once it has been out for `settling`.
    Loot {
        worth: u32,
        fall: Fall,
        bounce: Fx,
        settling: Ticks,
    },
    /// Bears heroes, weighs on plates and casts a shadow.
    Crate {
        make: Make,
        friction: Fx,
    },
    /// Goes out and back, waiting at each end, or goes out while it is signalled.
    Platform {
        crossing: Ticks,
        pause: Ticks,
    },
    /// Leads to its twin.
    Entrance,
    /// Waits for its hero.
    Relic(Relic),
    /// Where heroes start, heal, rest and return.
    Lantern,
    /// It takes both heroes to wish on it.
    Star,
    /// The same, and that ends the story.
    LastStar,
    /// Strolls at `pace`, keeps hours and talks.
    Person {
        role: Role,
        pace: Fx,
    },
    Critter {
        pace: Fx,
    },
    /// Gives and pays errands.
    Noticeboard,
    /// What it says, and any choice that it offers, is the client's affair.
    Readable,
    /// Taken for good by a touch. Missions ask for them.
    Keepsake,
    Dreamcap,
    /// Bears heroes while one in its room dreams.
    DreamLedge,
    /// Where a spirit appears, and leaves once they have enough souls.
    AfterlifeGate(Afterlife),
    Soul(Afterlife),
    /// Into the Hollow, down it or out of it.
    Passage(Leads),
    /// Lights for good on its signal.
    Seal,
    Boon(Boon),
    Foe(Foe),
    /// Flies straight until it meets something. A spell is a foe's, and any other the heroes'.
    Shot {
        speed: Fx,
        lasts: Ticks,
        damage: u16,
        force: Force,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Make {
    /// Floats, can be pushed, and slides before a gust.
    Wood,
    /// The same, and it bursts a while after it is lit.
    Keg,
    /// Floats, and moves only by its sail.
    Raft,
    /// One of Pip's blocks. It sinks, and only the Lodestone moves it.
    Stone,
}

impl Behaviour {
    /// Whether it comes out of something else, and so has no placement.
    pub fn is_loose(&self) -> bool {
        matches!(self, Self::Loot { .. } | Self::Shot { .. }) || self.is_block()
    }

    pub fn is_block(&self) -> bool {
        matches!(self, Self::Crate { make: Make::Stone, .. })
    }

    pub fn is_keg(&self) -> bool {
        matches!(self, Self::Crate { make: Make::Keg, .. })
    }

    /// Whether it can be taken to another room.
    pub fn is_portable(&self) -> bool {
        matches!(self, Self::Crate { .. } | Self::Cart)
    }

    /// Whether the Lodestone takes it.
    pub fn is_liftable(&self) -> bool {
        match self {
            Self::Crate { make, .. } => *make != Make::Raft,
            Self::Foe(foe) => matches!(foe.mind, Mind::Chaser(_) | Mind::Charger(_)),
            _ => false,
        }
    }

    /// Whether it stops light, rain and wind.
    pub fn is_opaque(&self) -> bool {
        matches!(self, Self::Door { .. } | Self::Platform { .. } | Self::Crate { .. })
    }

    pub fn is_harmless(&self) -> bool {
        matches!(self, Self::Person { .. } | Self::Critter { .. })
    }

    pub fn is_optic(&self) -> bool {
        matches!(self, Self::Mirror | Self::SunLamp)
    }

    /// Whether its placement is the rectangle that the designer drew.
    pub fn is_drawn(&self) -> bool {
        matches!(
            self,
            Self::Door { .. }
                | Self::Platform { .. }
                | Self::EchoLedge { .. }
                | Self::DreamLedge
                | Self::Fuse
                | Self::Wind { .. }
                | Self::Cloud { .. }
        ) || self.is_boss()
    }

    pub fn is_boss(&self) -> bool {
        matches!(self, Self::Foe(foe) if foe.mind.is_boss())
    }

    /// Whether it can be moved, turned or beaten, and so is put back when the heroes return to the
    /// lantern.
    pub fn is_restocked(&self) -> bool {
        (self.is_portable() || matches!(self, Self::Cloud { .. } | Self::Mirror | Self::Foe(_)))
            && !self.is_boss()
    }

    /// Whether its signal is one that it sends. Doors, lifts, winds, sun lamps and seals listen.
    pub fn sends(&self) -> bool {
        matches!(
            self,
            Self::Plate { .. }
                | Self::Lock { .. }
                | Self::Lever
                | Self::Pinwheel { .. }
                | Self::Sunflower
                | Self::Chime { .. }
                | Self::Brazier
                | Self::Foe(_)
        )
    }

    /// How many entities one placement makes.
    pub fn copies(&self) -> usize {
        match self {
            Self::Foe(Foe { mind: Mind::Wheel(wheel), .. }) => wheel.members.into(),
            _ => 1,
        }
    }
}
