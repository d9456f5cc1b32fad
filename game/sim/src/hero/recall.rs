//! Anyone can go back to the last lantern, so no hero is ever stuck for good. With the assist,
//! they can also go straight to the partner. From a lit lantern they can travel to any other.

use crate::solids::Solids;
use crate::{
    Behaviour, Body, Condition, EventKind, FlagId, Hero, HeroState, Input, Point, RoomId, State,
    TILE, Tick, Ticks, World, rooms, thing,
};

/// A hero this near a lantern is at it.
pub const AT_A_LANTERN: i32 = 4 * TILE;

impl State {
    /// On a run in the Hollow it is only a way of getting about.
    pub fn can_recall(&self, world: &World, hero: Hero) -> bool {
        !self.is_on_a_run() || self.is_up(world, hero)
    }

    pub fn can_travel(&self, world: &World, hero: Hero) -> bool {
        let me = &self[hero];
        self.things_in(me.room).any(|thing| {
            world[thing.kind].behaviour == Behaviour::Lantern
                && thing.is_on()
                && thing.body.at.distance_to(me.body.at) <= AT_A_LANTERN
        })
    }
}

pub(crate) fn return_or_warp(tick: &mut Tick) {
    for hero in Hero::BOTH {
        if tick.buttons(hero).pressed(Input::RECALL) && tick.state.can_recall(tick.world, hero) {
            wake_at_lantern(tick, hero, EventKind::Recalled);
        } else if tick.buttons(hero).pressed(Input::WARP) {
            warp_to_partner(tick, hero);
        }
    }
}

/// A partner who is at a lantern comes too. Any other can follow, as it is now the last lantern.
pub(crate) fn travel(tick: &mut Tick, hero: Hero, flag: FlagId) {
    let world = tick.world;
    let may = tick.state.can_travel(world, hero) && !tick.state[hero].is(Condition::DOWNED);
    let lantern = world.lantern_flagged(flag).filter(|_| tick.state.flags.has(flag));
    if let Some(lantern) = lantern.filter(|_| may && tick.state.floor().is_none()) {
        let partner = Some(hero.partner()).filter(|&partner| tick.state.can_travel(world, partner));
        tick.state.lantern = lantern;
        for who in [hero].into_iter().chain(partner) {
            wake_at_lantern(tick, who, EventKind::Travelled);
        }
    }
}

pub(super) fn wake_at_lantern(tick: &mut Tick, hero: Hero, event: EventKind) {
    let (lantern, is_mended) = (tick.state.lantern, !tick.state.is_on_a_run());
    let health = if is_mended { tick.state.full_health(hero) } else { tick.state[hero].health };
    let there = HeroState::beside_lantern(tick.world, lantern, hero);
    start_afresh(tick, hero, HeroState { health, ..there }, event);
    // Not from under a partner who is still at work with them.
    let partner = &tick.state[hero.partner()];
    let is_back = partner.body.at.distance_to(there.body.at) <= AT_A_LANTERN;
    if is_back || partner.room != lantern.room {
        thing::restock(tick.world, tick.state, lantern.room);
    }
}

/// Replaces all of a hero but the buttons that they hold, and the relic that they have chosen.
pub(crate) fn start_afresh(tick: &mut Tick, hero: Hero, there: HeroState, event: EventKind) {
    let HeroState { held, hand, .. } = tick.state[hero];
    appear(tick, hero, HeroState { held, hand, ..there }, event);
}

/// There is none for standing where Pip is crawling.
pub(crate) fn has_room_at_partner(tick: &Tick, hero: Hero) -> bool {
    let partner = &tick.state[hero.partner()];
    !Solids::of(tick.world, tick.state, partner.room)
        .block(partner.body.rect(tick.world.tuning.size))
}

fn warp_to_partner(tick: &mut Tick, hero: Hero) {
    let partner = tick.state[hero.partner()];
    if has_room_at_partner(tick, hero)
        && tick.state.afterlife(tick.world, hero) == tick.world[partner.room].afterlife
    {
        move_to(tick, hero, partner.room, partner.body.at, EventKind::Recalled);
        tick.state[hero].floor_y = partner.floor_y;
    }
}

/// Moves a hero, and the partner if they are being carried.
pub(crate) fn move_with_load(
    tick: &mut Tick,
    hero: Hero,
    room: RoomId,
    at: Point,
    event: EventKind,
) {
    let brings_partner = tick.state.is_carried(hero.partner());
    move_to(tick, hero, room, at, event);
    if brings_partner {
        move_to(tick, hero.partner(), room, at, event);
        tick.state[hero].condition.insert(Condition::CARRYING);
    }
}

/// Puts a hero, as they are, where there is room to stand.
fn move_to(tick: &mut Tick, hero: Hero, room: RoomId, at: Point, event: EventKind) {
    let lasting = Condition::STONE
        | Condition::FACING_LEFT
        | Condition::MERMAID
        | Condition::DOWNED
        | Condition::SHADING;
    let (me, body) = (tick.state[hero], Body::resting_at(at));
    let condition = me.condition & lasting;
    let there = HeroState { body, room, floor_y: at.y, fell_from: at.y, condition, ..me };
    appear(tick, hero, there, event);
}

fn appear(tick: &mut Tick, hero: Hero, there: HeroState, event: EventKind) {
    rooms::enter(tick.world, tick.state, hero, there.room);
    // Appearing in a doorway is not going into it.
    tick.state[hero] = HeroState { condition: there.condition | Condition::IN_DOORWAY, ..there };
    tick.state[hero].hand.stop();
    tick.state.pip.pulled = Ticks::NONE;
    tick.state[hero.partner()].condition.remove(Condition::CARRYING | Condition::RIDING);
    tick.announce(hero, event);
}
