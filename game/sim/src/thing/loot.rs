//! Coins and gems. Loot that cannot stay in the world goes into the purse, so none is ever lost.

use super::Turn;
use crate::number::{ZERO, approach, scale};
use crate::solids::Solids;
use crate::{Behaviour, Body, Entity, EventKind, Fall, Fx, Hero, KindId, Spray, State, Ticks};
use crate::{Boon, Deed, Guild, Tick, Vector, World, life::deed};
use bytemuck::Zeroable;

/// How far from a hero loot is picked up.
const PICKUP_REACH: i32 = 5;
/// In pixels a tick.
const MAGPIE_PULL: i32 = 4;

/// Throws loot up out of the thing whose turn it is.
pub(crate) fn spray(turn: &mut Turn, spray: &Spray) {
    for (name, count) in &spray.loot {
        (0..*count).for_each(|_| toss(turn, name, spray));
    }
}

pub(super) fn toss(turn: &mut Turn, name: &str, Spray { launch, scatter, .. }: &Spray) {
    let (mouth, room) = (turn.area().centre(), turn.me().room);
    let (world, state) = (turn.tick.world, &mut *turn.tick.state);
    let Some(kind) = KindId::named(&world.kinds, name) else { return };
    // By Pip's facing, so that a mirrored game sprays a mirrored fountain.
    let x = state.random.within(scatter.x) * state.pip.facing();
    let y = state.random.within(scatter.y) - *launch;
    let at = world[room].bounds().nearest_to(mouth);
    let body = Body { velocity: Vector { x, y }, ..Body::resting_at(at) };
    let is_walled_in = state.ground(world, room).is_solid_in(body.rect(world[kind].size));
    if is_walled_in || state.spawn(Entity::loose(kind, room, body)).is_none() {
        state.earn(worth(world, kind).unwrap_or(0));
    }
}

pub(super) fn tumble(turn: &mut Turn, solids: &Solids, Fall { gravity, cap }: Fall, bounce: Fx) {
    let size = turn.kind().size;
    let body = &mut turn.me().body;
    let is_wet = solids.ground.is_wet(body.at.moved(0, -1));
    body.velocity.y = approach(body.velocity.y, if is_wet { cap / 4 } else { cap }, gravity);
    if is_wet {
        body.velocity.x = approach(body.velocity.x, ZERO, gravity / 8);
    }
    if !body.advance_x(size, solids) {
        body.velocity.x = -scale(body.velocity.x, bounce);
    }
    if !body.advance_y(size, solids) {
        body.velocity.x = scale(body.velocity.x, bounce);
        let rebound = -scale(body.velocity.y, bounce);
        body.velocity.y = if rebound.abs() < gravity * 3 { ZERO } else { rebound };
    }
}

pub(super) fn be_taken(turn: &mut Turn, worth: u32, settling: Ticks) {
    let me = *turn.me();
    let escaped = !turn.tick.world[me.room].bounds().touches(me.body.at);
    if !me.has_lasted(settling) && !escaped {
        turn.me().progress += 1;
        return;
    }
    let area = turn.area().grown(PICKUP_REACH);
    let taker = Hero::BOTH.into_iter().find(|&hero| turn.touches(hero, area));
    if escaped || taker.is_some() {
        turn.announce(EventKind::LootTaken);
        let bonus = taker.map_or(0, |hero| gather(turn.tick, hero, worth));
        turn.tick.state.earn(worth + bonus);
        turn.vanish();
    } else {
        fly_to_a_magpie(turn);
    }
}

/// Returns the hero's bonus. It goes by their running total, so fractions of a coin add up.
fn gather(tick: &mut Tick, hero: Hero, worth: u32) -> u32 {
    let (life, me) = (&tick.world.tuning.life, &tick.state.life[hero]);
    let as_a_magpie = u32::from(me.guild() == Some(Guild::Magpies)) * life.guilds.magpie_bonus;
    let rate = as_a_magpie + u32::from(tick.state.boons(hero, Boon::Greed)) * life.hollow.greed;
    let before = me.count(Deed::GatheredCoin) % 100;
    deed::count(tick, hero, Deed::GatheredCoin, worth);
    (before + worth) * rate / 100 - before * rate / 100
}

fn fly_to_a_magpie(turn: &mut Turn) {
    let (from, tick) = (turn.area().centre(), &*turn.tick);
    let magpies =
        Hero::BOTH.into_iter().filter(|&it| tick.state.life[it].guild() == Some(Guild::Magpies));
    let nearest = magpies.map(|it| tick.hitbox(it).centre()).min_by_key(|&to| from.distance_to(to));
    let reach = tick.world.tuning.life.guilds.magpie_reach;
    if let Some(to) = nearest.filter(|&to| from.distance_to(to) <= reach) {
        turn.me().body.velocity = Vector::between(from, to, Fx::from_num(MAGPIE_PULL));
    }
}

pub(crate) fn remove_and_pocket(world: &World, state: &mut State, slot: usize) {
    let removed = core::mem::replace(&mut state.entities[slot], Entity::zeroed());
    state.earn(worth(world, removed.kind).unwrap_or(0));
}

fn worth(world: &World, kind: KindId) -> Option<u32> {
    match world[kind].behaviour {
        Behaviour::Loot { worth, .. } => Some(worth),
        _ => None,
    }
}
