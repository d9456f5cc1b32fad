//! Orbs and bolts. A shot that is on is the heroes'; any other hurts them.

use super::{Answer, Force, Zone};
use crate::hero::health;
use crate::solids::Solids;
use crate::thing::{Surroundings, Turn};
use crate::{Behaviour, Body, Entity, EventKind, Fx, Hero, KindId, Point, RoomId, Status, Tick};
use crate::{Ticks, Vector};

/// An orb that is turned back goes this many times as fast.
const TURNED_HASTE: i32 = 3;

/// Returns its slot. With the pool full there is no shot, which loses nothing.
pub(crate) fn fire(
    tick: &mut Tick,
    room: RoomId,
    name: &str,
    from: Point,
    towards: Point,
) -> Option<usize> {
    let kind = KindId::named(&tick.world.kinds, name)?;
    let Behaviour::Shot { speed, force, .. } = tick.world[kind].behaviour else { return None };
    let at = from.moved(0, tick.world[kind].size.height / 2);
    let body = Body { velocity: Vector::between(from, towards, speed), ..Body::resting_at(at) };
    let mut shot = Entity::loose(kind, room, body);
    shot.status.set(Status::ON, force != Force::Spell);
    tick.world[room].bounds().touches(at).then(|| tick.state.spawn(shot))?
}

pub(crate) fn fly(turn: &mut Turn, around: &Surroundings, speed: Fx, lasts: Ticks) {
    let Behaviour::Shot { damage, force, .. } = turn.kind().behaviour else { return };
    let (solids, me) = (&around.solids, *turn.me());
    if force == Force::Fire
        && turn.tick.state.is_too_wet(turn.tick.world, &around.weather, &me, turn.area())
    {
        turn.announce(EventKind::Doused);
        return turn.vanish();
    }
    if me.is_on() && force == Force::Spell {
        home_in(turn, solids, speed * TURNED_HASTE);
    }
    turn.me().body.drift();
    turn.me().timer.count_up();

    let (me, area) = (*turn.me(), turn.area());
    let has_hit = if me.is_on() {
        let push = Vector::default();
        Zone { room: me.room, area, force, damage, push }.strike(turn.tick) != Answer::Missed
    } else {
        let victim = Hero::BOTH.into_iter().find(|&hero| turn.wounds(hero, area));
        victim.inspect(|&hero| health::hit(turn.tick, hero, damage, area.centre())).is_some()
    };
    let has_left = !turn.tick.world[me.room].bounds().touches(me.body.at);
    if has_hit || has_left || me.timer >= lasts || solids.block(area.grown(-2)) {
        turn.announce(EventKind::ShotBurst);
        turn.vanish();
    }
}

/// A gust has only eight directions, so an orb finds its own way to the nearest foe in sight.
fn home_in(turn: &mut Turn, solids: &Solids, speed: Fx) {
    let (world, room, from) = (turn.tick.world, turn.me().room, turn.area().centre());
    let foes = turn.tick.state.live_entities().filter(|foe| foe.room == room && foe.health > 0);
    let targets = foes.map(|foe| foe.lure(world).unwrap_or(foe.area(world)).centre());
    let in_sight = targets.filter(|&target| solids.trace(from, target) == target);
    if let Some(target) = in_sight.min_by_key(|&target| from.distance_to(target)) {
        turn.me().body.velocity = Vector::between(from, target, speed);
    }
}

pub(crate) fn answer(turn: &mut Turn, zone: &Zone) -> Answer {
    match zone.force {
        _ if turn.me().is_on() => return Answer::Missed,
        Force::Blade | Force::Drill | Force::Pick | Force::Blast => {
            turn.announce(EventKind::ShotBurst);
            turn.vanish();
        }
        Force::Wind => {
            let me = turn.me();
            (me.body.velocity, me.timer) = (zone.push, Ticks::NONE);
            me.status.insert(Status::ON);
            turn.announce(EventKind::ShotTurned);
        }
        _ => return Answer::Missed,
    }
    Answer::Yielded
}
