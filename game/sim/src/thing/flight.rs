//! A thing that is held by the Lodestone or flung moves as any other does, whatever it is, and
//! bears nobody.

use super::Turn;
use crate::number::approach;
use crate::solids::Solids;
use crate::weapon::{Force, Zone};
use crate::{Behaviour, Entity, EventKind, Fx, Hero, Status, TILE, Ticks, Vector, foe};

/// A foe that has met nothing by then finds its wings or its feet again.
const LONGEST_TUMBLE: Ticks = Ticks(45);

impl Entity {
    pub fn is_held(&self) -> bool {
        self.status.contains(Status::HELD)
    }

    /// Held, flung or dropped.
    pub fn is_airborne(&self) -> bool {
        self.status.intersects(Status::HELD | Status::FLYING)
    }

    pub(crate) fn take_flight(&mut self) {
        self.status.remove(Status::HELD);
        self.status.insert(Status::FLYING);
        self.flight = Ticks::NONE;
    }
}

pub(super) fn run(turn: &mut Turn) {
    let solids =
        Solids::of(turn.tick.world, turn.tick.state, turn.tick.state.entities[turn.slot].room);
    turn.me().flight.count_up();
    if turn.me().is_held() { follow_gable(turn, &solids.hard()) } else { fly(turn, &solids) }
}

/// It floats in front of him. Over his head it would be a sunshade, and the curse would be no more.
fn follow_gable(turn: &mut Turn, walls: &Solids) {
    let (gable, stone) = (turn.tick.state.gable, &turn.tick.world.tuning.relics.lodestone);
    let hold = turn.tick.hitbox(Hero::Gable).centre().moved(gable.facing() * stone.holds_at, 0);
    let (middle, me) = (turn.area().centre(), *turn.me());
    let gap = middle.distance_to(hold);
    let is_left_behind = gap > 3 * TILE && me.flight > stone.pulls_for;
    if is_left_behind || gable.room != me.room || !gable.has_hands() {
        turn.me().take_flight();
        turn.me().body.velocity = Vector::default();
        return turn.announce(EventKind::Released);
    }
    let speed = stone.pull.min(Fx::from_num(gap.min(TILE)));
    turn.me().body.velocity = Vector::between(middle, hold, speed);
    turn.travel(walls);
}

fn fly(turn: &mut Turn, solids: &Solids) {
    let tuning = &turn.tick.world.tuning;
    let (stone, fall) = (&tuning.relics.lodestone, tuning.pip.fall);
    let me = turn.me();
    me.body.velocity.y =
        approach(me.body.velocity.y, fall.cap.max(me.body.velocity.y), fall.gravity);
    let (velocity, room) = (me.body.velocity, me.room);
    let (went_on, fell_on) = turn.travel(solids);

    let is_fast = velocity.length() >= stone.hurts_above;
    let push = Vector { x: velocity.x / 2, y: Fx::default() };
    let blow = Zone { room, area: turn.area(), force: Force::Weight, damage: stone.damage, push };
    if is_fast {
        blow.strike(turn.tick);
    }
    let has_landed = velocity.y > Fx::default() && (!fell_on || solids.support(turn.area()));
    let has_crashed = has_landed || !went_on || !fell_on;
    let is_wet = solids.ground.is_wet(turn.area().centre());
    match &turn.kind().behaviour {
        Behaviour::Foe(foe) if has_crashed || turn.me().flight >= LONGEST_TUMBLE => {
            turn.me().status.remove(Status::FLYING);
            if has_crashed && is_fast {
                foe::answer(turn, foe, &Zone { push: Vector::default(), ..blow });
            }
        }
        Behaviour::Foe(_) => {}
        _ if has_landed || is_wet => {
            turn.me().status.remove(Status::FLYING);
            // It thuds down near where it lands, so that it can be aimed.
            turn.me().body.velocity.x /= 4;
            if velocity.y > Fx::from_num(2) {
                turn.announce(EventKind::CrateLanded);
            }
        }
        _ => {}
    }
}
