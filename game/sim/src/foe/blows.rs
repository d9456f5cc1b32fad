//! What inks, boons and guilds make of the blows between a hero and a foe.

use crate::hero::health;
use crate::life::{deed, journal};
use crate::number::percent;
use crate::thing::Turn;
use crate::{Boon, Deed, Feat, Foe, Force, Hero, Regard, Tick, Ticks, Ware};

pub(super) fn dealt(tick: &Tick, by: Option<Hero>, force: Force, damage: u16) -> u16 {
    let (Some(hero), life) = (by, &tick.world.tuning.life) else { return damage };
    let ink = |ware, worth| u32::from(tick.state.life[hero].owns(ware).min(1)) * worth;
    let by_ink = match force {
        Force::Blade => ink(Ware::GallInk, life.shop.gall_ink),
        Force::Fire => ink(Ware::BlazeInk, life.shop.blaze_ink),
        _ => 0,
    };
    percent(damage, 100 + by_ink + u32::from(tick.state.boons(hero, Boon::Edge)) * life.hollow.edge)
}

pub(super) fn stomp(tick: &Tick, hero: Hero) -> u16 {
    let springs = u16::from(tick.state.boons(hero, Boon::Spring));
    tick.world.tuning.harm.stomp + springs * tick.world.tuning.life.hollow.spring
}

pub(super) fn frost(tick: &Tick) -> Ticks {
    let (tuning, has_ink) =
        (&tick.world.tuning, tick.state.life[Hero::Gable].owns(Ware::RimeInk) > 0);
    Ticks(percent(tuning.harm.freeze.0, 100 + u32::from(has_ink) * tuning.life.shop.rime_ink))
}

/// How long any blow of theirs freezes.
pub(super) fn chill(tick: &Tick, by: Option<Hero>) -> Ticks {
    let boons = by.map_or(0, |hero| tick.state.boons(hero, Boon::Frost));
    Ticks(tick.world.tuning.life.hollow.frost.0.saturating_mul(boons.into()))
}

/// What touching a foe costs.
pub(super) fn suffered(turn: &mut Turn, foe: &Foe, hero: Hero) -> u16 {
    let (world, kind) = (turn.tick.world, turn.me().kind);
    let is_enemy = turn.tick.state.regard(world, hero, kind) == Regard::Enemy;
    percent(foe.damage, if is_enemy { world.tuning.life.guilds.enemies_hit } else { 100 })
}

pub(super) fn credit_the_win(turn: &mut Turn, by: Option<Hero>) {
    let (kind, tick) = (turn.me().kind, &mut *turn.tick);
    journal::note(tick, Feat::Beat(kind), 1);
    if let Some(hero) = by {
        deed::credit(tick, hero, Deed::BeatFoe);
        let leeches = u16::from(tick.state.boons(hero, Boon::Leech));
        health::heal(tick, hero, leeches * tick.world.tuning.life.hollow.leech);
    }
}
