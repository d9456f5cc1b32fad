//! Anyone can go back to the last lantern, so no hero is ever stuck for good. With the assist,
//! they can also go straight to the partner.

use crate::solids::Solids;
use crate::{
    Body, Condition, EventKind, Hero, HeroState, Input, Point, RoomId, Tick, rooms, thing,
};

pub(crate) fn return_or_warp(tick: &mut Tick) {
    for hero in Hero::BOTH {
        if tick.buttons(hero).pressed(Input::RECALL) {
            wake_at_lantern(tick, hero);
        } else if tick.buttons(hero).pressed(Input::WARP) {
            warp_to_partner(tick, hero);
        }
    }
}

pub(super) fn wake_at_lantern(tick: &mut Tick, hero: Hero) {
    let (lantern, HeroState { held, hand, .. }) = (tick.state.lantern, tick.state[hero]);
    let there = HeroState::beside_lantern(tick.world, lantern, hero);
    appear(tick, hero, HeroState { held, hand, ..there }, EventKind::Recalled);
    // Not from under a partner who is still at work with them.
    let partner = &tick.state[hero.partner()];
    let is_back = partner.body.at.distance_to(there.body.at) <= 4 * crate::TILE;
    if is_back || partner.room != lantern.room {
        thing::restock(tick.world, tick.state, lantern.room);
    }
}

fn warp_to_partner(tick: &mut Tick, hero: Hero) {
    let partner = tick.state[hero.partner()];
    let has_room = !Solids::of(tick.world, tick.state, partner.room)
        .block(partner.body.rect(tick.world.tuning.size));
    if has_room {
        move_to(tick, hero, partner.room, partner.body.at, EventKind::Recalled);
        tick.state[hero].floor_y = partner.floor_y;
    }
}

/// Puts a hero, as they are, where there is room to stand.
pub(crate) fn move_to(tick: &mut Tick, hero: Hero, room: RoomId, at: Point, event: EventKind) {
    let lasting =
        Condition::STONE | Condition::FACING_LEFT | Condition::MERMAID | Condition::DOWNED;
    let (me, body) = (tick.state[hero], Body::resting_at(at));
    let condition = me.condition & lasting;
    let there = HeroState { body, room, floor_y: at.y, fell_from: at.y, condition, ..me };
    appear(tick, hero, there, event);
}

fn appear(tick: &mut Tick, hero: Hero, there: HeroState, event: EventKind) {
    rooms::enter(tick.world, tick.state, hero, there.room);
    tick.state[hero] = there;
    tick.state[hero].hand.stop();
    tick.state[hero.partner()].condition.remove(Condition::CARRYING | Condition::RIDING);
    tick.announce(hero, event);
}
