//! The Lodestone pulls a crate, a foe or Pip to Gable. Used again, it flings what he has.

use super::Relic;
use crate::hero::{Mover, carry};
use crate::number::ZERO;
use crate::thing::Turn;
use crate::weapon::Zone;
use crate::{Aim, Body, Condition, Entity, EventKind, Hero, Input, Point, RoomId, State, Status};
use crate::{Tick, Ticks, Vector};

impl State {
    /// The slot of the thing that the Lodestone has.
    pub fn held_thing(&self) -> Option<usize> {
        self.slots().iter().position(Entity::is_held)
    }
}

pub(super) fn pull_or_fling(tick: &mut Tick, aim: Aim) {
    let stone = &tick.world.tuning.relics.lodestone;
    tick.state.gable.hand.begin(Relic::Lodestone, aim, stone.lasts);
    let mut velocity = aim.at_speed(stone.fling);
    velocity.x += tick.state.gable.head_start(aim);
    velocity.y -= if aim.y == 0 { stone.lift } else { ZERO };

    if let Some(slot) = tick.state.held_thing() {
        // With no direction held he only sets it down.
        let is_aimed = tick.buttons(Hero::Gable).aim().is_some();
        let turn = &mut Turn { tick, slot };
        turn.me().take_flight();
        turn.me().body.velocity = if is_aimed { velocity } else { Vector::default() };
        return turn.announce(if is_aimed { EventKind::Flung } else { EventKind::Released });
    }
    let area = Zone::reach_of(tick, Hero::Gable, aim, stone.reach);
    let (world, gable, pip) = (tick.world, tick.state.gable, tick.state.pip);
    let within_reach = tick.state.slots().iter().enumerate().filter(|(_, thing)| {
        let can_lift = thing.is_live() && world[thing.kind].behaviour.is_liftable();
        can_lift
            && thing.room == gable.room
            && !thing.is_spent()
            && thing.area(world).overlaps(area)
    });
    let nearest = within_reach.min_by_key(|(_, thing)| thing.body.at.distance_to(gable.body.at));
    let is_anchored = Condition::GUSTED | Condition::CARRYING | Condition::SEATED;
    let can_move_pip = !pip.condition.intersects(is_anchored);

    if let Some((slot, _)) = nearest {
        let turn = &mut Turn { tick, slot };
        turn.me().status.remove(Status::FLYING);
        turn.me().status.insert(Status::HELD);
        turn.me().flight = Ticks::NONE;
        turn.announce(EventKind::Attracted);
    } else if can_move_pip && gable.is(Condition::CARRYING) {
        carry::let_go(tick, Hero::Gable);
        tick.state.pip.fling(velocity, if aim.x == 0 { Ticks::NONE } else { stone.tumble });
        tick.state.pip.condition.insert(Condition::GUSTED);
        tick.announce(Hero::Pip, EventKind::Flung);
    } else if can_move_pip && area.overlaps(tick.hitbox(Hero::Pip)) {
        tick.state.pip.pulled = stone.pulls_for;
        tick.announce(Hero::Pip, EventKind::Attracted);
    } else {
        tick.announce(Hero::Gable, EventKind::Fumbled);
    }
}

/// Pip's move while she is pulled. Gravity waits.
pub(crate) fn be_pulled(mover: &mut Mover) {
    let speed = mover.tuning.relics.lodestone.pull;
    let velocity = Vector::between(mover.me.body.at, mover.partner.body.at, speed);
    mover.me.fling(velocity, Ticks::NONE);
    mover.me.fell_from = mover.me.body.at.y;
}

/// The pull ends in his arms, or when either of them gives up.
pub(super) fn reel_in(tick: &mut Tick) {
    if !tick.state.pip.pulled.is_running() {
        return;
    }
    let has_arrived = tick.hitbox(Hero::Pip).overlaps(tick.hitbox(Hero::Gable));
    let lets_go = tick.buttons(Hero::Pip).pressed(Input::JUMP)
        || !tick.state.gable.has_hands()
        || tick.state.pip.is(Condition::CARRYING)
        || tick.state.is_borne(Hero::Pip);
    let pip = &mut tick.state.pip;
    pip.pulled.count_down();
    if has_arrived || lets_go || !pip.pulled.is_running() {
        pip.pulled = Ticks::NONE;
        pip.body.velocity = Vector { x: pip.body.velocity.x / 2, y: pip.body.velocity.y / 2 };
        if has_arrived && carry::can_lift(tick, Hero::Gable) {
            carry::lift(tick, Hero::Gable);
        } else {
            tick.state.pip.condition.insert(Condition::GUSTED);
        }
    }
}

/// Takes what Gable holds to where he is about to be, if it fits there. A foe stays behind.
pub(crate) fn bring_along(tick: &mut Tick, room: RoomId, middle: Point) {
    let Some(slot) = tick.state.held_thing() else { return };
    let kind = &tick.world[tick.state.entities[slot].kind];
    let at = tick.world[room].bounds().nearest_to(middle.moved(0, kind.size.height / 2));
    let body = Body::resting_at(at);
    let walls = crate::solids::Solids::of(tick.world, tick.state, room);
    if kind.behaviour.is_portable() && !walls.block(body.rect(kind.size)) {
        let thing = &mut tick.state.entities[slot];
        (thing.room, thing.body) = (room, body);
    }
}
