//! A choice made in a menu. Menus never touch the state: a choice travels inside an [`Input`], so
//! it is sent, predicted, rolled back and recorded like any button.

use crate::hero::recall;
use crate::life::{guild, shop};
use crate::{FlagId, Guild, Hero, Input, Tick, Ware, hollow};

const VERB_SHIFT: u32 = Input::ORDER.bits().trailing_zeros();
const OBJECT_SHIFT: u32 = 16;

/// The rules check each, so any may be given at any time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Go from one lit lantern to the one with this flag.
    Travel(FlagId),
    Buy(Ware),
    Wear(Option<Ware>),
    Join(Option<Guild>),
    /// A seed does not fit in one input.
    SeedHigh(u16),
    SeedLow(u16),
    /// End the run in the Hollow.
    GiveUp,
}

impl Order {
    pub fn for_seed(seed: u32) -> [Self; 2] {
        [Self::SeedHigh((seed >> 16) as u16), Self::SeedLow(seed as u16)]
    }
}

impl From<Order> for Input {
    fn from(order: Order) -> Self {
        let (verb, object) = match order {
            Order::Travel(lantern) => (1, lantern.0),
            Order::Buy(ware) => (2, ware as u16),
            Order::Wear(outfit) => (3, outfit.map_or(u16::MAX, |it| it as u16)),
            Order::Join(guild) => (4, guild.map_or(u16::MAX, |it| it as u16)),
            Order::SeedHigh(half) => (5, half),
            Order::SeedLow(half) => (6, half),
            Order::GiveUp => (7, 0),
        };
        Self::from(verb << VERB_SHIFT | u32::from(object) << OBJECT_SHIFT)
    }
}

impl Input {
    pub fn order(self) -> Option<Order> {
        let object = (self.bits() >> OBJECT_SHIFT) as u16;
        let ware = Ware::ALL.get(usize::from(object)).copied();
        match self.bits() as u16 >> VERB_SHIFT {
            1 => Some(Order::Travel(FlagId(object))),
            2 => ware.map(Order::Buy),
            3 => Some(Order::Wear(ware)),
            4 => Some(Order::Join(Guild::BOTH.get(usize::from(object)).copied())),
            5 => Some(Order::SeedHigh(object)),
            6 => Some(Order::SeedLow(object)),
            7 if object == 0 => Some(Order::GiveUp),
            _ => None,
        }
    }
}

pub(crate) fn obey(tick: &mut Tick) {
    for hero in Hero::BOTH {
        let seed = tick.state.hollow.seed;
        match tick.buttons(hero).order {
            Some(Order::Travel(lantern)) => recall::travel(tick, hero, lantern),
            Some(Order::Buy(ware)) => shop::buy(tick, hero, ware),
            Some(Order::Wear(outfit)) => shop::wear(tick, hero, outfit),
            Some(Order::Join(guild)) => guild::join(tick, hero, guild),
            Some(Order::SeedHigh(half)) => {
                hollow::choose_seed(tick, hero, u32::from(half) << 16 | seed & 0xFFFF);
            }
            Some(Order::SeedLow(half)) => {
                hollow::choose_seed(tick, hero, seed & !0xFFFF | u32::from(half));
            }
            Some(Order::GiveUp) => hollow::passage::end_the_run(tick),
            None => {}
        }
    }
}
