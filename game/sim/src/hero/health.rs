//! Hits, thorns and long falls hurt. A downed hero is revived by a touch, and when both are down
//! they wake at the last lantern.

use super::{HeroState, carry, recall};
use crate::{Condition, Event, EventKind, Hero, Input, Point, Rect, Source, Terrain, Tick, Tuning};
use crate::{Ticks, Vector};

/// How far inside its tile a thorn's points are, and inside their box a hero can be hurt.
const THORN_INSET: i32 = 3;
const HURT_INSET: i32 = 2;

impl HeroState {
    pub const FULL_HEALTH: u16 = 100;

    pub fn hurtbox(&self, tuning: &Tuning) -> Rect {
        self.hitbox(tuning).grown(-HURT_INSET)
    }
}

pub(crate) fn suffer_falls_and_thorns(tick: &mut Tick) {
    for hero in Hero::BOTH {
        fall(tick, hero);
        brush_thorns(tick, hero);
    }
}

fn fall(tick: &mut Tick, hero: Hero) {
    let tuning = &tick.world.tuning.pip;
    // Gable falls only as a statue, which does not mind.
    let has_wings = hero == Hero::Gable && !tick.state.gable.is(Condition::STONE);
    let is_held_up =
        has_wings || tick.state.is_borne(hero) || tick.state[hero].is(Condition::WADING);
    let me = &mut tick.state[hero];
    let (height, grounded) = (me.body.at.y, me.is(Condition::GROUNDED));
    let fallen = height - me.fell_from;
    me.fell_from = if grounded || is_held_up { height } else { me.fell_from.min(height) };
    if grounded && fallen > tuning.safe_fall && !is_held_up && can_be_hurt(tick, hero) {
        hurt(tick, hero, tuning.fall_damage);
    }
}

fn brush_thorns(tick: &mut Tick, hero: Hero) {
    let (me, tuning) = (tick.state[hero], &tick.world.tuning);
    let body = me.hurtbox(tuning).grown(-THORN_INSET);
    let terrain = &tick.world[me.room].terrain;
    let is_thorny = |tile: &Rect| terrain.at(tile.centre()) == Terrain::Thorns;
    let Some(thorns) = body.tiles().filter(is_thorny).reduce(Rect::joined) else { return };
    if !can_be_hurt(tick, hero) || me.is(Condition::SEATED) {
        return;
    }
    hit(tick, hero, tuning.harm.thorns, body.centre());
    // Even in the moment of safety they throw a hero off, so a patch cannot be strolled through.
    if !tick.state.is_carried(hero) {
        let away = if thorns.bottom < body.bottom { 1 } else { -1 };
        let me = &mut tick.state[hero];
        me.fling(Vector { y: tuning.harm.thorn_bounce * away, ..me.body.velocity }, me.tumble);
    }
}

/// A blow from `from`. It knocks the hero back, and out of any carry.
pub(crate) fn hit(tick: &mut Tick, hero: Hero, damage: u16, from: Point) {
    let (me, tuning) = (tick.state[hero], &tick.world.tuning);
    if !can_be_hurt(tick, hero) || me.safe.is_running() || me.dash(tuning).is_some() {
        return;
    }
    let side = match (me.body.at.x - from.x).signum() {
        0 => -me.facing(),
        side => side,
    };
    for carrier in Hero::BOTH {
        carry::let_go(tick, carrier);
    }
    let speed = tuning.harm.knock_back;
    tick.state[hero].fling(Vector { x: speed.x * side, y: -speed.y }, tuning.harm.reeling);
    tick.state[hero].hand.stop();
    hurt(tick, hero, damage);
}

fn can_be_hurt(tick: &Tick, hero: Hero) -> bool {
    !tick.buttons(hero).holds(Input::UNHURT) && tick.state[hero].has_hands()
}

fn hurt(tick: &mut Tick, hero: Hero, damage: u16) {
    let me = &mut tick.state[hero];
    (me.health, me.safe) = (me.health.saturating_sub(damage), tick.world.tuning.harm.safety);
    let event = Event::new(Source::Hero(hero), EventKind::Hurt, me.body.at);
    tick.events.push(Event { amount: damage, ..event });
    if me.health == 0 {
        me.condition.insert(Condition::DOWNED);
        carry::let_go(tick, hero);
        tick.announce(hero, EventKind::Downed);
    }
}

pub(crate) fn revive(tick: &mut Tick) {
    let harm = &tick.world.tuning.harm;
    for hero in Hero::BOTH {
        tick.state[hero].safe.count_down();
    }
    // The moment of safety also lets the fall be seen.
    let is_out = |tick: &Tick, hero: Hero| {
        tick.state[hero].is(Condition::DOWNED) && tick.state[hero].safe == Ticks::NONE
    };
    if Hero::BOTH.into_iter().all(|hero| is_out(tick, hero)) {
        return Hero::BOTH
            .into_iter()
            .for_each(|hero| recall::wake_at_lantern(tick, hero, EventKind::Recalled));
    }
    for hero in Hero::BOTH {
        let touched = tick.hitbox(hero).grown(HURT_INSET).overlaps(tick.hitbox(hero.partner()));
        let has_helper = touched && !tick.state[hero.partner()].is(Condition::DOWNED);
        let me = &mut tick.state[hero];
        if me.is(Condition::DOWNED) && has_helper && me.safe.0 <= harm.safety.0 / 2 {
            me.condition.remove(Condition::DOWNED);
            (me.health, me.safe) = (harm.revived_health, harm.safety);
            tick.announce(hero, EventKind::Revived);
        }
    }
}

pub(crate) fn heal(tick: &mut Tick, hero: Hero) {
    let me = &mut tick.state[hero];
    if me.health < HeroState::FULL_HEALTH && !me.is(Condition::DOWNED) {
        me.health = HeroState::FULL_HEALTH;
        tick.announce(hero, EventKind::Healed);
    }
}
