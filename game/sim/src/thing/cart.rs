//! The mine cart seats two. At speed it rams through foes, cracked rock and slag. With no fuel it
//! still creeps, so nobody is stranded.

use super::Turn;
use crate::Ware;
use crate::number::{ZERO, approach};
use crate::solids::Solids;
use crate::weapon::{Force, Zone};
use crate::{Behaviour, Cart, Entity, EventKind, Fx, Hero, Input, Status, Vector, World};

const TICKS_PER_CLACK: u32 = 12;
/// How far ahead it strikes. More than it goes in a tick, so that rock never slows it.
const BUMPER: i32 = 8;

impl Entity {
    /// How many ticks of driving a cart has left.
    pub fn fuel(&self, world: &World) -> u16 {
        world.tuning.cart.tank.0.saturating_sub(self.progress)
    }
}

pub(super) fn roll(turn: &mut Turn) {
    let (world, room) = (turn.tick.world, turn.me().room);
    let cart = &world.tuning.cart;
    let riders = Hero::BOTH.map(|hero| turn.tick.state.cart_of(world, hero) == Some(turn.slot));
    let drivers = Hero::BOTH.into_iter().filter(|&hero| riders[hero.index()]);
    let drivers = drivers.filter(|&hero| turn.tick.state[hero].has_hands());
    let buttons = drivers.map(|hero| turn.tick.buttons(hero));
    // Pip's steering wins, so that Gable can aim behind.
    let side = buttons.clone().map(|it| it.sideways()).find(|&side| side != 0).unwrap_or(0);
    let wants_to_hop = buttons.clone().any(|it| it.holds(Input::JUMP));

    let is_on_a_floor = Solids::of(world, turn.tick.state, room).support(turn.area());
    drive(turn, cart, side, is_on_a_floor);
    let speed = &mut turn.me().body.velocity.y;
    if is_on_a_floor && wants_to_hop && *speed >= ZERO {
        *speed = -cart.hop;
        turn.announce(EventKind::CartHopped);
    } else {
        *speed = approach(*speed, cart.fall.cap, cart.fall.gravity);
    }
    ram(turn, cart);
    travel(turn, riders.contains(&true), is_on_a_floor);
    refuel(turn);
}

fn drive(turn: &mut Turn, cart: &Cart, side: i32, is_on_a_floor: bool) {
    let world = turn.tick.world;
    let fuel = turn.me().fuel(world);
    let top_speed = if fuel > 0 { cart.speed } else { cart.creep };
    let me = turn.me();
    let is_driven = side != 0 && (fuel > 0 || me.body.velocity.x * side < top_speed);
    let grip = match (is_driven, is_on_a_floor) {
        (true, _) if me.body.velocity.x * side < ZERO => cart.brake,
        (true, _) => cart.acceleration,
        (false, true) => cart.friction,
        (false, false) => ZERO,
    };
    me.body.velocity.x = approach(me.body.velocity.x, top_speed * side, grip);
    me.face(side);
    me.status.set(Status::BUSY, side != 0 && fuel > 0);
    me.progress += u16::from(side != 0 && fuel > 0);
    if side != 0 && fuel <= 1 && turn.tick.state.life[Hero::Pip].use_up(Ware::Coal) {
        turn.me().progress = 0;
        turn.announce(EventKind::Refuelled);
        turn.tick.announce_amount(Hero::Pip, EventKind::UsedUp, Ware::Coal as u16);
    } else if side != 0 && fuel == 1 {
        turn.announce(EventKind::FuelSpent);
    }
}

fn ram(turn: &mut Turn, cart: &Cart) {
    let (area, me) = (turn.area(), *turn.me());
    let speed = me.body.velocity.x;
    if speed.abs() >= cart.rams_above {
        let area = area.joined(area.moved(BUMPER * speed.signum().to_num::<i32>(), 0));
        let push = Vector { x: speed, y: Fx::from_num(-3) };
        Zone { room: me.room, area, force: Force::Ram, damage: cart.damage, push }
            .strike(turn.tick);
    }
}

/// Only riders take it out of its room, since the next one runs only for them.
fn travel(turn: &mut Turn, is_ridden: bool, was_on_a_floor: bool) {
    let before = *turn.me();
    let solids = Solids::of(turn.tick.world, turn.tick.state, before.room);
    let (went_on, fell_on) =
        if is_ridden { turn.travel_anywhere(&solids) } else { turn.travel(&solids) };
    let Vector { x, y } = before.body.velocity;
    let clacks = was_on_a_floor && turn.tick.state.tick.is_multiple_of(TICKS_PER_CLACK);
    if !went_on && x.abs() > Fx::from_num(2) {
        turn.announce(EventKind::CartCrashed);
    } else if !fell_on && y > Fx::from_num(2) {
        turn.announce(EventKind::CartLanded);
    } else if clacks && x.abs() > Fx::from_num(1) {
        turn.announce(EventKind::CartRolled);
    }
}

fn refuel(turn: &mut Turn) {
    let (world, me, area) = (turn.tick.world, *turn.me(), turn.area());
    let is_bunker = |thing: &Entity| {
        world[thing.kind].behaviour == Behaviour::Bunker && thing.area(world).overlaps(area)
    };
    if me.progress > 0 && turn.tick.state.things_in(me.room).any(is_bunker) {
        turn.me().progress = 0;
        // Not for the sip that it takes while it drives past.
        if me.progress > 1 {
            turn.announce(EventKind::Refuelled);
        }
    }
}
