//! A wheel's members circle as a function of the tick, so a rollback never moves them.

use crate::number::wave;
use crate::thing::Turn;
use crate::{Entity, Fx, Point, Vector, Wheel, World};

/// How fast a member that has been frozen flies back to its place.
const CATCH_UP: i32 = 5;

pub(super) fn circle(turn: &mut Turn, wheel: Wheel) {
    let (world, now) = (turn.tick.world, turn.tick.state.tick);
    let me = turn.me();
    let place = place_of(me, world, wheel, now);
    let [x, y] =
        [place.x - me.body.at.x, place.y - me.body.at.y].map(|gap| gap.clamp(-CATCH_UP, CATCH_UP));
    me.body.at = me.body.at.moved(x, y);
    me.body.velocity = Vector { x: Fx::from_num(x), y: Fx::from_num(y) };
    me.face(x);
}

/// A member's number is its `progress`.
pub(super) fn place_of(me: &Entity, world: &World, wheel: Wheel, now: u32) -> Point {
    let (placed, lap) = (me.placement(world), u32::from(wheel.lap.0));
    let radius = placed.range.unwrap_or(wheel.radius);
    let time = now % lap + lap * u32::from(me.progress % 256) / u32::from(wheel.members);
    let way = world.inwards_from(me.placement_id()) * if placed.inverted { -1 } else { 1 };
    let hub = placed.area.feet().moved(0, placed.area.height() / 2);
    let place = hub.moved(way * wave(time, lap, radius), -wave(time + lap / 4, lap, radius));
    world[me.room].bounds().nearest_to(place)
}
