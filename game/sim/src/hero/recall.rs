//! Anyone can go back to the last lantern, so no hero is ever stuck for good. With the assist,
//! they can also go straight to the partner.

use crate::solids::Solids;
use crate::{Body, Condition, EventKind, Hero, HeroState, Input, Tick, rooms};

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
    appear(tick, hero, HeroState::beside_lantern(tick.world, tick.state.lantern, hero));
}

fn warp_to_partner(tick: &mut Tick, hero: Hero) {
    let (me, partner) = (tick.state[hero], tick.state[hero.partner()]);
    let has_room = !Solids::of(tick.world, tick.state, partner.room)
        .block(partner.body.rect(tick.world.tuning.size));
    if has_room {
        let HeroState { room, floor_y, body: Body { at, .. }, .. } = partner;
        let condition = me.condition & (Condition::STONE | Condition::FACING_LEFT);
        appear(
            tick,
            hero,
            HeroState {
                body: Body::resting_at(at),
                room,
                floor_y,
                fell_from: at.y,
                condition,
                ..me
            },
        );
    }
}

fn appear(tick: &mut Tick, hero: Hero, there: HeroState) {
    rooms::enter(tick.world, tick.state, hero, there.room);
    tick.state[hero] = HeroState { held: tick.state[hero].held, ..there };
    tick.state[hero.partner()].condition.remove(Condition::CARRYING | Condition::RIDING);
    tick.announce(hero, EventKind::Recalled);
}
