//! Winds, clouds and sun lamps keep time by the tick, so a rollback never moves them.

use super::signal::Heard;
use super::{Turn, platform, riders};
use crate::number::{ZERO, approach, scale};
use crate::solids::Solids;
use crate::weapon::{Answer, Zone};
use crate::{EventKind, Fx, Point, Rect, Status, Vector, Weather};

/// A wind or a sun lamp is on unless its signal says not. One that stays put and has `seconds` is
/// on and off for that long in turn.
pub(super) fn switch(turn: &mut Turn, heard: Heard, events: [EventKind; 2]) {
    let (placed, now) = (turn.placed(), turn.tick.state.tick);
    let spell = placed.lasts.filter(|_| placed.travel == Point::default());
    let is_its_time = spell.is_none_or(|spell| (now / u32::from(spell.0)).is_multiple_of(2));
    let is_asked = placed.signal.is_none() || heard.by(placed);
    turn.switch(Status::ON, (is_asked && is_its_time) != placed.inverted, events);
}

/// A cloud with nowhere to go drifts before a wind or a gust, and minds no walls.
pub(super) fn drift(turn: &mut Turn, weather: &Weather) {
    if turn.placed().travel != Point::default() {
        return platform::shuttle(turn);
    }
    let (area, sail) = (turn.area(), turn.kind().sail);
    let room = turn.tick.world[turn.me().room].bounds();
    let (wind, body) = (weather.blows_on(area).x, &mut turn.me().body);
    body.velocity.x = approach(body.velocity.x, scale(wind, sail), Fx::from_num(1) / 48);
    body.drift();
    let half = area.width() / 2;
    body.at = Rect { left: room.left + half, right: room.right - half, ..room }.nearest_to(body.at);
}

pub(super) fn gust_cloud(turn: &mut Turn, zone: &Zone) -> Answer {
    if zone.push.x == ZERO || turn.placed().travel != Point::default() {
        return Answer::Missed;
    }
    turn.me().body.velocity.x = Fx::from_num(3) / 2 * zone.push.x.signum().to_num::<i32>();
    Answer::Stood
}

/// Pushes anything else by how much sail it has.
pub(super) fn be_blown(turn: &mut Turn, weather: &Weather) {
    let (kind, me, before) = (turn.kind(), *turn.me(), turn.area());
    let wind = weather.blows_on(before);
    if wind == Vector::default() || me.is_held() || me.is_frozen() || me.is_spent() {
        return;
    }
    let solids = Solids::of(turn.tick.world, turn.tick.state, me.room);
    let (mut body, sail) = (me.body, kind.sail);
    body.be_blown(Vector { x: scale(wind.x, sail), y: scale(wind.y, sail) }, kind.size, &solids);
    if turn.tick.world[me.room].bounds().touches(body.at) {
        turn.me().body = body;
    }
    if kind.behaviour.is_portable() && !me.is_airborne() {
        riders::take_along(turn, before);
    }
}
