//! Coins for health, inks, fuel and outfits. The purse is shared, and goods are each hero's own.

use super::{Character, Deed, Regard, deed};
use crate::{EventKind, Hero, Relic, Role, State, Tick, World, hero::health};
use serde::{Deserialize, Serialize};

/// Saves and tables know these by name. `life.toml` has their prices, and says what each does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ware {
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

impl Ware {
    pub const ALL: [Self; 10] = [
        Self::Heart,
        Self::Tonic,
        Self::GallInk,
        Self::RimeInk,
        Self::BlazeInk,
        Self::Coal,
        Self::Oil,
        Self::Lamplit,
        Self::Midnight,
        Self::Starry,
    ];

    pub fn is_outfit(self) -> bool {
        matches!(self, Self::Lamplit | Self::Midnight | Self::Starry)
    }

    pub fn is_used_up(self) -> bool {
        matches!(self, Self::Tonic | Self::Coal | Self::Oil)
    }

    /// The relic without which it is no use.
    pub fn needs(self) -> Option<Relic> {
        match self {
            Self::GallInk => Some(Relic::InkSword),
            Self::RimeInk => Some(Relic::FrostInk),
            Self::BlazeInk => Some(Relic::EmberInk),
            Self::Oil => Some(Relic::ShadeLantern),
            _ => None,
        }
    }

    /// Whoever pays, it goes to the hero who can use it. Pip keeps the coal.
    pub fn owner(self, buyer: Hero) -> Hero {
        if self == Self::Coal { Hero::Pip } else { self.needs().map_or(buyer, Relic::hero) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoMerchant,
    HasEnough,
    Needs(Relic),
    /// It costs this much.
    TooDear(u32),
}

impl Character {
    pub fn owns(&self, ware: Ware) -> u8 {
        self.goods[ware as usize]
    }

    pub fn outfit(&self) -> Option<Ware> {
        let worn = Ware::ALL.get(usize::from(self.outfit)).copied();
        worn.filter(|&ware| ware.is_outfit() && self.owns(ware) > 0)
    }

    pub fn set_outfit(&mut self, outfit: Option<Ware>) {
        self.outfit = outfit.map_or(0, |ware| ware as u8);
    }

    /// Returns whether there was one.
    pub(crate) fn use_up(&mut self, ware: Ware) -> bool {
        let had = self.owns(ware);
        self.goods[ware as usize] = had.saturating_sub(1);
        had > 0
    }
}

impl State {
    /// What the merchant beside a hero asks of them.
    pub fn offer(&self, world: &World, hero: Hero, ware: Ware) -> Result<u32, Refusal> {
        let shop = &world.tuning.life.shop;
        let merchant =
            self.person_beside(world, hero, Role::Merchant).ok_or(Refusal::NoMerchant)?;
        let owned = usize::from(self.life[ware.owner(hero)].owns(ware));
        let listed = shop.prices(ware).get(owned).ok_or(Refusal::HasEnough)?;
        if let Some(relic) = ware.needs().filter(|&relic| !self.bag.has(relic)) {
            return Err(Refusal::Needs(relic));
        }
        let price = match self.regard(world, hero, merchant.kind) {
            Regard::Friend => listed * shop.friends_pay / 100,
            Regard::Stranger => *listed,
            Regard::Enemy => listed * shop.enemies_pay / 100,
        };
        if price <= self.coins { Ok(price) } else { Err(Refusal::TooDear(price)) }
    }
}

pub(crate) fn buy(tick: &mut Tick, hero: Hero, ware: Ware) {
    if let Ok(price) = tick.state.offer(tick.world, hero, ware) {
        tick.state.coins -= price;
        give(tick, hero, ware);
        deed::credit(tick, hero, Deed::Bought);
        tick.announce_amount(hero, EventKind::Bought, ware as u16);
    }
}

/// One who has enough of it gets the price of the first instead.
pub(super) fn give(tick: &mut Tick, hero: Hero, ware: Ware) {
    let (owner, prices) = (ware.owner(hero), tick.world.tuning.life.shop.prices(ware));
    let character = &mut tick.state.life[owner];
    if usize::from(character.owns(ware)) >= prices.len() {
        return tick.state.earn(prices.first().copied().unwrap_or(0));
    }
    character.goods[ware as usize] += 1;
    if ware.is_outfit() {
        character.set_outfit(Some(ware));
    } else if ware == Ware::Heart {
        health::heal(tick, owner, u16::MAX);
    }
}

pub(crate) fn wear(tick: &mut Tick, hero: Hero, outfit: Option<Ware>) {
    let character = &mut tick.state.life[hero];
    let has_it = outfit.is_none_or(|ware| ware.is_outfit() && character.owns(ware) > 0);
    if has_it && outfit != character.outfit() {
        character.set_outfit(outfit);
        tick.announce(hero, EventKind::Dressed);
    }
}
