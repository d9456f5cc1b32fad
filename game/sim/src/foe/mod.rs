//! What all foes share: harming, being harmed and freezing. Each mind has a file beside this one.
//!
//! A distant player sees a foe late, so each one warns before it does anything sudden.

mod angler;
mod blows;
mod borer;
mod boss;
mod charger;
mod chaser;
mod eclipse;
mod eye;
mod wheel;

pub use boss::Phase;

use crate::hero::health;
use crate::number::{ZERO, approach};
use crate::solids::Solids;
use crate::thing::{Surroundings, Turn, loot};
use crate::weapon::{Answer, Force, Zone};
use crate::{Behaviour, Boon, Downpour, Vector, World};
use crate::{Condition, Entity, EventKind, Foe, Fx, Hero, Input, Mind, Point, Status, Ticks};

/// After a hit a foe cannot be hit again for this long, which outlasts one stroke or dash.
const FLINCH: u8 = 11;
/// Pip's feet may be this far into a foe's head and still stomp it.
const STOMP_DEPTH: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Hunting,
    Warning,
    Attacking,
    Stunned,
}

impl Entity {
    pub fn mood(&self) -> Mood {
        use Mood::{Attacking, Calm, Hunting, Stunned, Warning};
        let moods = [Calm, Hunting, Warning, Attacking, Stunned];
        moods.get(usize::from(self.mood)).copied().unwrap_or(Calm)
    }

    pub fn is_frozen(&self) -> bool {
        self.frozen.is_running()
    }

    /// Whether it has just been hurt, and not merely rung.
    pub fn is_reeling(&self) -> bool {
        self.flinch > 0 && !self.status.contains(Status::BUSY)
    }

    fn enter(&mut self, mood: Mood) {
        (self.mood, self.timer) = (mood as u8, Ticks::NONE);
    }
}

/// Readies a foe that has just been set out.
pub(crate) fn wake(me: &mut Entity, world: &World, foe: &Foe, now: u32) {
    me.health = if me.is_on() { 0 } else { foe.health };
    if let Mind::Wheel(wheel) = foe.mind {
        me.body.at = wheel::place_of(me, world, wheel, now);
    }
}

pub(crate) fn act(turn: &mut Turn, around: &Surroundings, foe: &Foe) {
    let (solids, area) = (&around.solids, turn.area());
    turn.me().flinch = turn.me().flinch.saturating_sub(1);
    if foe.yields_to.contains(&Force::Sun) && around.sunshine.falls_on(area) {
        let (room, damage) = (turn.me().room, turn.tick.world.tuning.harm.sunburn);
        answer(turn, foe, &Zone { room, area, force: Force::Sun, damage, push: Vector::default() });
    }
    let me = turn.me();
    if !me.is_live() || me.is_airborne() {
        return;
    }
    if me.is_frozen() {
        if foe.mind.is_boss() || around.weather.falls_on(area) != Some(Downpour::Snow) {
            me.frozen.count_down();
        }
        if !me.is_frozen() {
            turn.announce(EventKind::Unfroze);
        }
        return;
    }
    me.timer.count_up();
    match &foe.mind {
        Mind::Chaser(chaser) => chaser::hunt(turn, solids, chaser),
        Mind::Wheel(wheel) => wheel::circle(turn, *wheel),
        Mind::Eye(eye) => eye::watch(turn, solids, eye),
        Mind::Charger(charger) => charger::guard(turn, solids, charger),
        Mind::Angler(angler) => return angler::fight(turn, foe, angler),
        Mind::Borer(borer) => return borer::fight(turn, foe, borer),
        Mind::Eclipse(eclipse) => return eclipse::fight(turn, foe, eclipse),
    }
    for hero in Hero::BOTH {
        if turn.me().is_live() {
            meet(turn, foe, hero);
        }
    }
}

/// Whoever comes down on a foe hurts it. Any other touch hurts the hero.
fn meet(turn: &mut Turn, foe: &Foe, hero: Hero) {
    let (area, me, tuning) = (turn.area(), turn.tick.state[hero], &turn.tick.world.tuning);
    if !turn.touches(hero, area) || me.is(Condition::DOWNED) {
        return;
    }
    let is_falling = me.body.velocity.y > Fx::from_num(1) && !turn.tick.state.is_borne(hero);
    let has_heels = hero == Hero::Pip || turn.tick.state.boons(hero, Boon::Spring) > 0;
    let weight = |damage| Zone {
        room: me.room,
        area,
        force: Force::Weight,
        damage,
        push: Vector::default(),
    };
    if me.is(Condition::STONE) {
        if is_falling || me.tumble.is_running() {
            answer(turn, foe, &weight(tuning.harm.crush));
        }
    } else if has_heels && is_falling && me.body.at.y <= area.top + STOMP_DEPTH {
        answer_to(turn, foe, &weight(blows::stomp(turn.tick, hero)), Some(hero));
        let holding = hero == Hero::Pip && turn.tick.buttons(hero).holds(Input::JUMP);
        let me = &mut turn.tick.state[hero];
        me.fling(Vector { x: me.body.velocity.x, y: -tuning.harm.stomp_bounce }, Ticks::NONE);
        me.jump_hold = if holding { tuning.pip.jump_hold } else { Ticks::NONE };
        me.fell_from = me.body.at.y;
        turn.tick.announce(hero, EventKind::Stomped);
    } else if turn.me().mood() != Mood::Stunned
        && !turn.me().is_reeling()
        && turn.wounds(hero, area)
        && !turn.spares(hero)
    {
        let damage = blows::suffered(turn, foe, hero);
        health::hit(turn.tick, hero, damage, area.centre());
    }
}

pub(crate) fn answer(turn: &mut Turn, foe: &Foe, zone: &Zone) -> Answer {
    answer_to(turn, foe, zone, zone.force.wielder())
}

pub(crate) fn answer_to(turn: &mut Turn, foe: &Foe, zone: &Zone, by: Option<Hero>) -> Answer {
    let zone = &Zone { damage: blows::dealt(turn.tick, by, zone.force, zone.damage), ..*zone };
    match &foe.mind {
        Mind::Angler(angler) => return angler::answer(turn, foe, angler, zone),
        Mind::Borer(borer) => return borer::answer(turn, foe, borer, zone),
        Mind::Eclipse(eclipse) => return eclipse::answer(turn, foe, eclipse, zone),
        _ => {}
    }
    let is_shoved = matches!(foe.mind, Mind::Chaser(_)) && !turn.me().is_frozen();
    match zone.force {
        _ if !zone.reaches(turn.area()) => return Answer::Missed,
        Force::Sun if !foe.yields_to.contains(&Force::Sun) => return Answer::Missed,
        // That is its own blow, as it flies.
        Force::Weight if turn.me().is_airborne() => return Answer::Missed,
        Force::Frost => {
            freeze(turn, blows::frost(turn.tick));
            return Answer::Stood;
        }
        Force::Wind | Force::Sound => {}
        _ if turn.me().is_reeling() || zone.damage == 0 => return Answer::Missed,
        force if !foe.yields_to.is_empty() && !foe.yields_to.contains(&force) => {
            return shrug_off(turn);
        }
        Force::Blade
            if matches!(foe.mind, Mind::Charger(_)) && charger::is_shielded(turn, zone) =>
        {
            return shrug_off(turn);
        }
        _ => wound(turn, zone.damage),
    }
    if turn.me().health == 0 {
        perish(turn, foe, EventKind::FoeDied, by);
        return Answer::Yielded;
    }
    let chill = blows::chill(turn.tick, by);
    if zone.damage > 0 && chill > turn.me().frozen && !turn.me().is_airborne() {
        freeze(turn, chill);
    }
    if is_shoved && !turn.me().is_airborne() {
        turn.me().body.velocity = zone.push;
        turn.me().enter(Mood::Stunned);
    }
    Answer::Stood
}

pub(crate) fn banish(turn: &mut Turn) {
    if let Behaviour::Foe(foe) = &turn.kind().behaviour {
        perish(turn, foe, EventKind::Banished, Some(Hero::Gable));
    }
}

fn perish(turn: &mut Turn, foe: &Foe, how: EventKind, by: Option<Hero>) {
    turn.announce(how);
    blows::credit_the_win(turn, by);
    loot::spray(turn, &foe.drops);
    let (me, flag) = (*turn.me(), turn.placed().flag);
    turn.vanish();
    // In the Hollow it stays beaten, or going out and in again would be endless coins and healing.
    let state = &mut *turn.tick.state;
    if state.is_on_a_run() && !state.live_entities().any(|other| other.is_same_placement(&me)) {
        state.flags.set(flag);
    }
}

fn wound(turn: &mut Turn, damage: u16) {
    let me = turn.me();
    (me.health, me.flinch) = (me.health.saturating_sub(damage), FLINCH);
    me.status.remove(Status::BUSY);
    turn.announce_amount(EventKind::FoeHurt, damage);
}

fn freeze(turn: &mut Turn, time: Ticks) {
    turn.me().frozen = time;
    turn.announce(EventKind::Froze);
}

/// It rings once, however many ticks the stroke lasts, and is no shield against the other hero.
fn shrug_off(turn: &mut Turn) -> Answer {
    if turn.me().flinch > 0 {
        return Answer::Missed;
    }
    turn.me().flinch = FLINCH;
    turn.me().status.insert(Status::BUSY);
    turn.announce(EventKind::Clanked);
    Answer::Stood
}

impl Turn<'_, '_> {
    /// The middle of the nearest hero that is worth attacking and passes `test`.
    fn prey(&self, test: impl Fn(Hero, Point) -> bool) -> Option<Point> {
        let (room, from) = (self.tick.state.entities[self.slot].room, self.area().centre());
        let is_about = |&hero: &Hero| {
            let me = &self.tick.state[hero];
            me.room == room && me.has_hands() && !self.spares(hero)
        };
        let middles = Hero::BOTH.into_iter().filter(is_about);
        let middles = middles.map(|hero| (hero, self.tick.hitbox(hero).centre()));
        let prey = middles.filter(|&(hero, middle)| test(hero, middle)).map(|(_, middle)| middle);
        prey.min_by_key(|&middle| from.distance_to(middle))
    }

    fn spares(&self, hero: Hero) -> bool {
        self.tick.state.is_spared_by(self.tick.world, hero, &self.tick.state.entities[self.slot])
    }

    fn turn_to(&mut self, point: Point) {
        let side = (point.x - self.me().body.at.x).signum();
        self.me().face(side);
    }

    /// Whether there is a floor just ahead of the front foot.
    fn has_floor_ahead(&self, solids: &Solids, side: i32) -> bool {
        solids.support(self.area().moved(side * self.area().width(), 0))
    }

    fn fall(&mut self) {
        let fall = self.tick.world.tuning.pip.fall;
        let speed = &mut self.me().body.velocity.y;
        *speed = approach(*speed, fall.cap, fall.gravity);
    }

    fn brake(&mut self, by: Fx) {
        let speed = &mut self.me().body.velocity.x;
        *speed = approach(*speed, ZERO, by);
    }
}

impl Entity {
    /// -1 for left, 1 for right.
    pub fn facing(&self) -> i32 {
        if self.status.contains(Status::FACING_LEFT) { -1 } else { 1 }
    }

    pub(crate) fn face(&mut self, side: i32) {
        if side != 0 {
            self.status.set(Status::FACING_LEFT, side < 0);
        }
    }
}
