//! Fuses, kegs and braziers. Rain, snow and water put them out, and what has burnt grows back, so
//! no spark is the last chance.

use super::{Turn, lever, waking};
use crate::hero::health;
use crate::solids::Solids;
use crate::weapon::{Answer, Force, Zone};
use crate::{Behaviour, Condition, Disc, Entity, EventKind, Hero, Point, Rect, State, Status};
use crate::{Ticks, Vector, Weather, World};
use core::ops::Range;

const SPARK_RADIUS: i32 = 4;
/// A brazier's flame licks at what is near only this often, which saves most of the work.
const TICKS_PER_LICK: u32 = 8;

impl State {
    pub(crate) fn is_too_wet(
        &self,
        world: &World,
        weather: &Weather,
        thing: &Entity,
        at: Rect,
    ) -> bool {
        weather.falls_on(at).is_some() || self.ground(world, thing.room).is_wet(at.centre())
    }
}

impl Entity {
    /// How far along a fuse, from its top or left end, it has burnt.
    pub fn burnt(&self, world: &World) -> Range<i32> {
        let (area, lit_at) = (self.area(world), i32::from(self.timer.0));
        let (length, gone) = (area.width().max(area.height()), i32::from(self.progress));
        match (self.is_spent(), self.is_on()) {
            (true, _) => 0..length,
            (_, true) => (lit_at - gone).clamp(0, length)..(lit_at + gone).min(length),
            _ => 0..0,
        }
    }

    /// A burning fuse's two sparks. Each stops at its end.
    pub fn sparks(&self, world: &World) -> [Point; 2] {
        let (area, burnt) = (self.area(world), self.burnt(world));
        [burnt.start, burnt.end].map(|along| match area.width() >= area.height() {
            true => Point::new(area.left + along, area.centre().y),
            false => Point::new(area.centre().x, area.top + along),
        })
    }
}

/// The answer to fire, a blast or a sunbeam.
pub(super) fn ignite(turn: &mut Turn, zone: &Zone) -> Answer {
    let (world, me, area) = (turn.tick.world, *turn.me(), turn.area());
    let (fire, behaviour) = (&world.tuning.fire, &turn.kind().behaviour);
    let touch = area.nearest_to(zone.area.centre());
    if behaviour.is_keg() && zone.force == Force::Blast {
        turn.me().timer = if me.is_on() { me.timer.min(fire.chain) } else { fire.chain };
        turn.me().status.insert(Status::ON);
        return Answer::Stood;
    }
    let flame = if *behaviour == Behaviour::Fuse { Rect::around(touch, 1) } else { area };
    let weather = || Weather::of(world, turn.tick.state, me.room);
    if me.is_on() || turn.tick.state.is_too_wet(world, &weather(), &me, flame) {
        return Answer::Missed;
    }
    match behaviour {
        Behaviour::Brazier => lever::switch_on(turn),
        Behaviour::Fuse => {
            let is_level = area.width() >= area.height();
            let along = if is_level { touch.x - area.left } else { touch.y - area.top };
            (turn.me().timer, turn.me().progress) = (Ticks(along as u16), 0);
        }
        _ => turn.me().timer = fire.keg,
    }
    turn.me().status.insert(Status::ON);
    turn.announce(EventKind::Ignited);
    Answer::Yielded
}

pub(super) fn burn_fuse(turn: &mut Turn, weather: &Weather) {
    let (world, before) = (turn.tick.world, *turn.me());
    if !before.is_on() {
        return grow_back(turn);
    }
    turn.me().progress = before.progress.saturating_add(world.tuning.fire.fuse_speed);
    let me = *turn.me();
    let (sparks, were) = (me.sparks(world), before.sparks(world));
    let moving = sparks.into_iter().zip(were).filter(|(now, was)| now != was).map(|(now, _)| now);
    if moving.clone().any(|at| turn.tick.state.is_too_wet(world, weather, &me, Rect::around(at, 1)))
    {
        return douse(turn);
    }
    moving.for_each(|at| set_fire_to(turn, Rect::around(at, SPARK_RADIUS)));
    if sparks == were {
        be_spent(turn);
    }
}

/// One that is lit for good stays lit, since a way that has opened must not shut.
pub(super) fn burn_brazier(turn: &mut Turn, weather: &Weather) {
    let (world, me, area) = (turn.tick.world, *turn.me(), turn.area());
    turn.me().timer.count_down();
    let is_wet = || turn.tick.state.is_too_wet(world, weather, &me, area);
    if me.timer == Ticks(1) || (me.timer.is_running() && is_wet()) {
        douse(turn);
    } else if me.is_on() && turn.tick.state.tick.is_multiple_of(TICKS_PER_LICK) {
        set_fire_to(turn, area);
    }
}

pub(super) fn burn_keg(turn: &mut Turn, solids: &Solids, weather: &Weather) {
    let (world, me) = (turn.tick.world, *turn.me());
    // One that a blast has set off is past saving.
    let can_be_saved = me.timer > world.tuning.fire.chain;
    if !me.is_on() {
        grow_back(turn);
    } else if can_be_saved && turn.tick.state.is_too_wet(world, weather, &me, turn.area()) {
        douse(turn);
    } else if me.timer.is_running() {
        turn.me().timer.count_down();
    } else {
        burst(turn, solids);
    }
}

fn burst(turn: &mut Turn, solids: &Solids) {
    let (fire, centre, room) = (&turn.tick.world.tuning.fire, turn.area().centre(), turn.me().room);
    let blast = Disc { centre, radius: fire.blast_radius };
    for hero in Hero::BOTH {
        let (hitbox, is_seated) =
            (turn.tick.hitbox(hero), turn.tick.state[hero].is(Condition::SEATED));
        if blast.overlaps(hitbox) && turn.sees(solids, hitbox.centre()) {
            health::hit(
                turn.tick,
                hero,
                if is_seated { fire.blast_in_cart } else { fire.blast },
                centre,
            );
        }
    }
    use_up_keg(turn);
    let (area, push) = (blast.bounds(), Vector::default());
    Zone { room, area, force: Force::Blast, damage: fire.blast_on_foes, push }.strike(turn.tick);
}

pub(crate) fn use_up_keg(turn: &mut Turn) {
    turn.announce(EventKind::KegBurst);
    if waking::send_home(turn) {
        be_spent(turn);
    }
}

fn set_fire_to(turn: &mut Turn, area: Rect) {
    let (room, push) = (turn.me().room, Vector::default());
    Zone { room, area, force: Force::Fire, damage: 0, push }.strike(turn.tick);
}

fn douse(turn: &mut Turn) {
    turn.announce(EventKind::Doused);
    let me = turn.me();
    me.status.remove(Status::ON);
    (me.timer, me.progress) = (Ticks::NONE, 0);
}

fn be_spent(turn: &mut Turn) {
    let regrowth = turn.tick.world.tuning.fire.regrowth;
    let me = turn.me();
    me.status.remove(Status::ON);
    me.status.insert(Status::SPENT);
    (me.timer, me.progress) = (regrowth, 0);
}

fn grow_back(turn: &mut Turn) {
    turn.me().timer.count_down();
    if turn.me().is_spent() && !turn.me().timer.is_running() {
        turn.me().status.remove(Status::SPENT);
        turn.announce(EventKind::Regrew);
    }
}
