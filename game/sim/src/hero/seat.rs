//! Grab gets into a cart and out again. A seat is inside the cart's own box, and so never in a wall.

use crate::number::ZERO;
use crate::solids::Solids;
use crate::{
    Aim, Behaviour, Condition, EventKind, Fx, Hero, HeroState, State, Tick, Ticks, Vector, World,
};

/// Pip sits this far ahead of the middle and Gable behind, near enough to revive each other.
const SEAT_OFFSET: i32 = 6;
const SEAT_HEIGHT: i32 = 4;

impl State {
    /// The slot of the cart that a hero sits in.
    pub fn cart_of(&self, world: &World, hero: Hero) -> Option<usize> {
        let slot = usize::from(self[hero].cart);
        let cart = self.slots().get(slot).filter(|_| self[hero].is(Condition::SEATED))?;
        (cart.is_live() && world[cart.kind].behaviour == Behaviour::Cart).then_some(slot)
    }

    /// The slot of the cart that a hero's grab would get them into.
    pub fn boardable_by(&self, world: &World, hero: Hero) -> Option<usize> {
        let (me, middle) = (&self[hero], self[hero].hitbox(&world.tuning).centre());
        let slot = self.slots().iter().position(|thing| {
            thing.is_live()
                && thing.room == me.room
                && world[thing.kind].behaviour == Behaviour::Cart
                && thing.area(world).touches(middle)
        });
        slot.filter(|_| me.has_hands() && !self.is_borne(hero))
    }
}

impl HeroState {
    /// The speed that a cart adds to what is sent ahead of it, which it would otherwise overtake.
    pub(crate) fn head_start(&self, aim: Aim) -> Fx {
        let is_ahead = self.body.velocity.x * i32::from(aim.x) > ZERO;
        if is_ahead && self.is(Condition::SEATED) { self.body.velocity.x } else { ZERO }
    }
}

/// Returns whether there was a cart. Whoever is carried gets in too.
pub(super) fn get_in(tick: &mut Tick, hero: Hero) -> bool {
    let Some(slot) = tick.state.boardable_by(tick.world, hero) else { return false };
    let passenger = tick.state.is_carried(hero.partner()).then_some(hero.partner());
    for who in [hero].into_iter().chain(passenger) {
        let afoot = Condition::CARRYING | Condition::CRAWLING | Condition::GROUNDED;
        tick.state[who.partner()].condition.remove(Condition::RIDING);
        let velocity = tick.state.entities[slot].body.velocity;
        let me = &mut tick.state[who];
        me.body.velocity = velocity;
        me.condition = (me.condition - afoot - Condition::RIDING) | Condition::SEATED;
        me.cart = slot as u16;
        me.hand.stop();
    }
    tick.announce(hero, EventKind::Boarded);
    true
}

/// Pip takes the statue out with her.
pub(super) fn get_out(tick: &mut Tick, hero: Hero) {
    let cart_of = |hero| tick.state.cart_of(tick.world, hero);
    let has_statue =
        tick.state[hero.partner()].is(Condition::STONE) && cart_of(hero.partner()) == cart_of(hero);
    let me = &mut tick.state[hero];
    me.condition.remove(Condition::SEATED);
    me.fling(
        Vector { y: me.body.velocity.y.min(Fx::from_num(-3)), ..me.body.velocity },
        Ticks::NONE,
    );
    if has_statue {
        me.condition.insert(Condition::CARRYING);
        tick.state.gable.condition.remove(Condition::SEATED);
    }
    tick.announce(hero, EventKind::Alighted);
}

pub(crate) fn ride(tick: &mut Tick) {
    for hero in Hero::BOTH {
        let cart = tick.state.cart_of(tick.world, hero).map(|slot| tick.state.entities[slot]);
        let Some(cart) = cart else {
            tick.state[hero].condition.remove(Condition::SEATED);
            continue;
        };
        let is_on_a_floor =
            Solids::of(tick.world, tick.state, cart.room).support(cart.area(tick.world));
        let (side, me) = (tick.buttons(hero).sideways(), &mut tick.state[hero]);
        let ahead = if hero == Hero::Pip { cart.facing() } else { -cart.facing() };
        me.body = cart.body;
        me.body.at = cart.body.at.moved(ahead * SEAT_OFFSET, -SEAT_HEIGHT);
        me.face(side);
        if is_on_a_floor {
            me.find_footing();
        }
    }
}
