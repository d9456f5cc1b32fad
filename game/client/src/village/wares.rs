//! What each ware is called, and what it does.

use crate::art::{Art, Sprite};
use wishfall_sim::{Hero, HeroState, Order, State, Tuning, Ware};

pub struct WareWords {
    pub title: &'static str,
    pub does: String,
}

impl WareWords {
    pub fn of(ware: Ware, tuning: &Tuning) -> Self {
        let shop = &tuning.life.shop;
        let does = match ware {
            Ware::Heart => &format!("{} more health, for good.", HeroState::HEART),
            Ware::Tonic => {
                &format!("Drunk in place of going down, for {} health.", tuning.harm.revived_health)
            }
            Ware::GallInk => &format!("Gable's sword hurts {}% more.", shop.gall_ink),
            Ware::RimeInk => &format!("Gable's frost lasts {}% longer.", shop.rime_ink),
            Ware::BlazeInk => &format!("Gable's embers hurt {}% more.", shop.blaze_ink),
            Ware::Coal => "Fills a cart's tank as it runs dry. Pip carries it.",
            Ware::Oil => "Fills Pip's Shade Lantern as its wick burns out.",
            Ware::Lamplit => "An outfit the colour of a lit window.",
            Ware::Midnight => "An outfit for not being seen in.",
            Ware::Starry => "An outfit cut from a clear night.",
        };
        Self { title: title_and_icon(ware).0, does: does.to_owned() }
    }
}

/// Anchored at its middle.
pub fn ware_icon(art: &Art, ware: Ware) -> Sprite<'_> {
    art.animation("wares", title_and_icon(ware).1).frame(0)
}

fn title_and_icon(ware: Ware) -> (&'static str, &'static str) {
    match ware {
        Ware::Heart => ("Stout Heart", "heart"),
        Ware::Tonic => ("Tonic", "tonic"),
        Ware::GallInk => ("Gall Ink", "gall_ink"),
        Ware::RimeInk => ("Rime Ink", "rime_ink"),
        Ware::BlazeInk => ("Blaze Ink", "blaze_ink"),
        Ware::Coal => ("Sack of Coal", "coal"),
        Ware::Oil => ("Shade Oil", "oil"),
        Ware::Lamplit => ("Lamplit Outfit", "lamplit"),
        Ware::Midnight => ("Midnight Outfit", "midnight"),
        Ware::Starry => ("Starry Outfit", "starry"),
    }
}

/// What choosing an outfit that a hero owns does, in words and as an order.
pub fn dressing(state: &State, hero: Hero, outfit: Ware) -> (&'static str, Order) {
    match state.life[hero].outfit() == Some(outfit) {
        true => ("Take it off", Order::Wear(None)),
        false => ("Wear it", Order::Wear(Some(outfit))),
    }
}
