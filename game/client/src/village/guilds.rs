//! What a guild offers, and what it costs.

use super::{badge, name_of, plural};
use crate::art::Art;
use crate::hud::capitalised;
use crate::widgets::{self, CORAL, CREAM, GOLD, GREEN};
use macroquad::prelude::*;
use wishfall_sim::{Behaviour, Guild, Kind, Role, World};

/// Room for the crest, and for three creatures.
const INDENT: f32 = 78.0;
const ROW: f32 = 30.0;

pub fn crest_of(guild: Guild) -> &'static str {
    match guild {
        Guild::Lamplighters => "lamplighters",
        Guild::Magpies => "magpies",
    }
}

pub fn perk_of(world: &World, guild: Guild) -> String {
    match guild {
        Guild::Lamplighters => "Your touch revives to full health.".to_owned(),
        Guild::Magpies => {
            format!("Loot flies to you, worth {}% more.", world.tuning.life.guilds.magpie_bonus)
        }
    }
}

/// The perk, the friends and the enemies, in three rows from the top of `area`.
pub fn draw_terms(art: &Art, world: &World, guild: Guild, area: Rect) {
    let (shop, text) = (&world.tuning.life.shop, area.point() + vec2(INDENT, 2.0));
    let crest = area.point() + vec2(INDENT / 2.0 - 3.0, 14.0);
    badge(art, crest_of(guild)).draw_scaled(crest, Vec2::splat(2.0), WHITE);
    widgets::label(art, &format!("The {guild:?}"), text, 1.0, GOLD);
    widgets::label(art, &perk_of(world, guild), text + Vec2::Y * 12.0, 1.0, CREAM);

    let sides = [
        (true, "leave you alone", shop.friends_pay, "less", GREEN),
        (false, "hit you harder", shop.enemies_pay, "more", CORAL),
    ];
    for (row, (is_own, creatures_do, percent, way, colour)) in (1u8..).zip(sides) {
        let side =
            world.kinds.iter().filter(|it| it.guild.is_some_and(|it| (it == guild) == is_own));
        let (creatures, people): (Vec<_>, Vec<_>) =
            side.partition(|kind| matches!(kind.behaviour, Behaviour::Foe(_)));
        let down = Vec2::Y * ROW * f32::from(row);
        for (place, kind) in creatures.iter().enumerate() {
            let aside = 23.0 * (place as f32 - (creatures.len() as f32 - 1.0) / 2.0);
            let feet = crest + down + vec2(aside, kind.size.height as f32 / 2.0);
            art.animation(&kind.name, "idle").frame(0).draw(feet);
        }
        let treatment = format!("{} {creatures_do}.", listed(&creatures));
        widgets::label(art, &treatment, text + down, 1.0, colour);
        if let Some(merchant) = people.into_iter().find(|kind| is_merchant(kind)) {
            let (name, gap) = (name_of(merchant), percent.abs_diff(100));
            let prices = format!("{name} charges {gap}% {way}.");
            widgets::label(art, &prices, text + down + Vec2::Y * 12.0, 1.0, colour);
        }
    }
}

fn is_merchant(kind: &Kind) -> bool {
    matches!(kind.behaviour, Behaviour::Person { role: Role::Merchant, .. })
}

/// "Crows, bats and owls".
fn listed(kinds: &[&Kind]) -> String {
    let mut list = String::new();
    for (place, kind) in kinds.iter().enumerate() {
        list += match place {
            0 => "",
            _ if place + 1 == kinds.len() => " and ",
            _ => ", ",
        };
        list += &plural(kind);
    }
    capitalised(&list)
}
