//! A platform shuttles as a function of the tick. One with a signal is a lift.

use super::signal::Heard;
use super::{Turn, riders};
use crate::{Entity, Fx, Point, Status, Ticks, Vector, World};

/// For what travels and is not a platform.
const USUAL_CROSSING: Ticks = Ticks(240);
const USUAL_PAUSE: Ticks = Ticks(30);

pub(super) fn run(turn: &mut Turn, heard: Heard, usual: Ticks, pause: Ticks) {
    let (world, placed, before) = (turn.tick.world, turn.placed(), turn.area());
    let (crossing, now) = (placed.lasts.unwrap_or(usual), turn.tick.state.tick);
    let me = turn.me();
    me.status.set(Status::ON, heard.by(placed));
    me.progress = match (placed.signal.is_none(), me.is_on()) {
        (true, _) => shuttled(now, crossing, pause),
        (false, true) => me.progress.saturating_add(1).min(crossing.0),
        (false, false) => me.progress.min(crossing.0).saturating_sub(1),
    };
    let (from, to) = (me.body.at, place_of(me, world, crossing));
    let [x, y] = [to.x - from.x, to.y - from.y].map(|gap| Fx::from_num(gap.clamp(-8, 8)));
    (me.body.at, me.body.velocity) = (to, Vector { x, y });
    riders::take_along(turn, before);
}

pub(super) fn settle(me: &mut Entity, world: &World, heard: Heard, now: u32, times: [Ticks; 2]) {
    let (placed, [usual, pause]) = (me.placement(world), times);
    let crossing = placed.lasts.unwrap_or(usual);
    me.progress = match placed.signal.is_none() {
        true => shuttled(now, crossing, pause),
        false => crossing.0 * u16::from(heard.by(placed)),
    };
    me.body.at = place_of(me, world, crossing);
}

/// Moves a cloud, a mirror or a sun lamp as a platform would.
pub(super) fn shuttle(turn: &mut Turn) {
    let (world, now) = (turn.tick.world, turn.tick.state.tick);
    let (crossing, me) = (turn.placed().lasts.unwrap_or(USUAL_CROSSING), turn.me());
    me.progress = shuttled(now, crossing, USUAL_PAUSE);
    me.body.at = place_of(me, world, crossing);
}

/// How many ticks of the way out a shuttle is.
fn shuttled(now: u32, crossing: Ticks, pause: Ticks) -> u16 {
    let [crossing, pause] = [crossing.0, pause.0].map(u32::from);
    let leg = crossing + pause;
    let gone = (now % leg).saturating_sub(pause);
    (if (now / leg).is_multiple_of(2) { gone } else { crossing - gone }) as u16
}

fn place_of(me: &Entity, world: &World, crossing: Ticks) -> Point {
    let placed = me.placement(world);
    let share = |whole: i32| whole * i32::from(me.progress) / i32::from(crossing.0);
    placed.area.feet().moved(share(placed.travel.x), share(placed.travel.y))
}
