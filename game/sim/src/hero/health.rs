//! Hits, thorns and long falls hurt. A downed hero is revived by a touch, and when both are down
//! they wake at the last lantern, or their run in the Hollow is over.

use super::{HeroState, carry, recall};
use crate::hollow::passage;
use crate::life::deed;
use crate::{
    Boon, Condition, Deed, EventKind, Guild, Hero, Input, Point, Rect, State, Terrain, Tick,
};
use crate::{Ticks, Tuning, Vector, Ware, percent};

/// How far inside its tile a thorn's points are, and inside their box a hero can be hurt.
const THORN_INSET: i32 = 3;
const HURT_INSET: i32 = 2;

impl HeroState {
    /// Before any hearts, and what each adds.
    pub const FULL_HEALTH: u16 = 100;
    pub const HEART: u16 = 20;

    pub fn hurtbox(&self, tuning: &Tuning) -> Rect {
        self.hitbox(tuning).grown(-HURT_INSET)
    }
}

impl State {
    pub fn full_health(&self, hero: Hero) -> u16 {
        let hearts = [self.life[hero].owns(Ware::Heart), self.boons(hero, Boon::Heart)];
        HeroState::FULL_HEALTH + HeroState::HEART * hearts.map(u16::from).iter().sum::<u16>()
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
    let tuning = &tick.world.tuning;
    tick.state[hero].safe = tick.state[hero].safe.max(tuning.harm.safety);
    if tick.state.is_spirit(tick.world, hero) {
        return tick.announce(hero, EventKind::Hurt);
    }
    let hides = 0..tick.state.boons(hero, Boon::Hide);
    let damage = hides.fold(damage, |left, _| percent(left, tuning.life.hollow.hide).max(1));
    tick.state[hero].health = tick.state[hero].health.saturating_sub(damage);
    tick.announce_amount(hero, EventKind::Hurt, damage);
    if tick.state[hero].health > 0 {
        return;
    }
    if tick.state.life[hero].use_up(Ware::Tonic) {
        tick.state[hero].health = tuning.harm.revived_health;
        return tick.announce_amount(hero, EventKind::UsedUp, Ware::Tonic as u16);
    }
    tick.state[hero].condition.insert(Condition::DOWNED);
    tick.state[hero].safe = tuning.harm.safety;
    carry::let_go(tick, hero);
    deed::credit(tick, hero, Deed::WentDown);
    tick.announce(hero, EventKind::Downed);
}

pub(crate) fn revive(tick: &mut Tick) {
    for hero in Hero::BOTH {
        tick.state[hero].safe.count_down();
    }
    if !Hero::BOTH.into_iter().any(|hero| is_past_help(tick, hero)) {
        Hero::BOTH.into_iter().for_each(|hero| be_touched(tick, hero));
    } else if tick.state.is_on_a_run() {
        passage::end_the_run(tick);
    } else {
        for hero in Hero::BOTH {
            recall::wake_at_lantern(tick, hero, EventKind::Recalled);
        }
    }
}

fn is_past_help(tick: &Tick, hero: Hero) -> bool {
    // The moment of safety also lets the fall be seen.
    let lies_still = |me: &HeroState| me.is(Condition::DOWNED) && me.safe == Ticks::NONE;
    // A spirit has a few seconds in which to get back to them.
    let has_waited = || {
        tick.state.is_spirit(tick.world, hero.partner())
            && tick.state[hero].out_for >= tick.world.tuning.life.afterlife.passes
    };
    lies_still(&tick.state[hero]) && (lies_still(&tick.state[hero.partner()]) || has_waited())
}

fn be_touched(tick: &mut Tick, hero: Hero) {
    let (harm, helper, me) = (&tick.world.tuning.harm, hero.partner(), &tick.state[hero]);
    let is_revived = me.is(Condition::DOWNED)
        && me.safe.0 <= harm.safety.0 / 2
        && !tick.state[helper].is(Condition::DOWNED)
        && tick.hitbox(hero).grown(HURT_INSET).overlaps(tick.hitbox(helper));
    if is_revived {
        let is_skilled = tick.state.life[helper].guild() == Some(Guild::Lamplighters);
        let health = if is_skilled { tick.state.full_health(hero) } else { harm.revived_health };
        let me = &mut tick.state[hero];
        me.condition.remove(Condition::DOWNED);
        (me.health, me.safe) = (health, harm.safety);
        tick.announce(hero, EventKind::Revived);
        deed::credit(tick, helper, Deed::Revived);
    }
}

pub(crate) fn heal(tick: &mut Tick, hero: Hero, by: u16) {
    let (full, me) = (tick.state.full_health(hero), &mut tick.state[hero]);
    let health = me.health.saturating_add(by).min(full);
    if health > me.health && !me.is(Condition::DOWNED) {
        me.health = health;
        tick.announce(hero, EventKind::Healed);
    }
}
