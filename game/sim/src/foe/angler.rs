//! Old Lamplight, an anglerfish.
//!
//! 1. Gable strikes the lure, and Pip drills the dazed fish.
//! 2. Pip draws its charge into a wall, and Gable slashes its belly.
//! 3. Gable freezes it as it leaps, and Pip drills the ice.
//!
//! Its placement is the pool. It swims within that, and minds no walls.

use super::boss::{self, RECOVERY, daze, recover};
use super::{Mood, Phase, freeze, shrug_off, wound};
use crate::number::{ZERO, approach, nearest, wave};
use crate::thing::Turn;
use crate::weapon::{Answer, Force, Zone, shot};
use crate::{Angler, Behaviour, Entity, EventKind, Foe, Fx, Hero, Mind, Point, Rect, TILE, Ticks};
use crate::{Vector, World};

const DARTING: u8 = 36;
/// How far above the pool it notices a hero, and how far below the surface its back stays.
const NOTICE: i32 = 8 * TILE;
const DRAUGHT: i32 = 14;

impl Entity {
    /// The boss's lure, while it is held up above the water. It sways with the fish's speed.
    pub fn lure(&self, world: &World) -> Option<Rect> {
        let (_, angler) = self.as_angler(world).filter(|_| self.mood() == Mood::Hunting)?;
        let x = self.body.at.x + nearest(self.body.velocity.x * 24);
        let y = self.placement(world).area.top - angler.lure_height;
        Some(Rect::around(Point::new(x, y + wave(self.timer.0.into(), 120, 5)), 9))
    }

    /// Whether the lure is about to shoot.
    pub fn is_lure_charging(&self, world: &World) -> bool {
        self.as_angler(world).is_some_and(|(_, Angler { reload, warning, .. })| {
            self.mood() == Mood::Hunting && self.timer.0 % reload.0 >= reload.0 - warning.0
        })
    }

    fn as_angler<'w>(&self, world: &'w World) -> Option<(&'w Foe, &'w Angler)> {
        match &world[self.kind].behaviour {
            Behaviour::Foe(foe @ Foe { mind: Mind::Angler(angler), .. }) => Some((foe, angler)),
            _ => None,
        }
    }
}

pub(super) fn fight(turn: &mut Turn, foe: &Foe, angler: &Angler) {
    let (world, pool) = (turn.tick.world, turn.placed().area);
    let (phase, mood, time) = (turn.me().phase(world), turn.me().mood(), turn.me().timer);
    let here = turn.area().centre();
    match (mood, phase) {
        _ if turn.me().is_on() => swim_to(turn, Point { y: pool.bottom, ..here }, angler.speed),
        (Mood::Calm, _) => boss::wake_for_company(turn, arena(turn)),
        (Mood::Hunting, _) => hunt(turn, angler),
        (Mood::Warning, _) if time >= angler.warning => attack(turn, angler),
        (Mood::Warning, Some(Phase::Two)) => {
            // It takes aim at first, and then holds still, so that there is time to dodge.
            let pip = turn.tick.hitbox(Hero::Pip).centre();
            let y = if time.0 < angler.warning.0 / 2 { pip.y } else { here.y };
            swim_to(turn, Point { y, ..here }, angler.speed * 2);
        }
        (Mood::Warning, _) => swim_to(turn, Point { y: pool.top, ..here }, angler.speed * 2),
        (Mood::Attacking, Some(Phase::Two)) => charge(turn, angler),
        (Mood::Attacking, _) => leap(turn, angler),
        (Mood::Stunned, _) if time >= angler.daze => recover(turn),
        (Mood::Stunned, Some(Phase::Two)) => {
            boss::steer_to(turn, Point { y: pool.top - 2, ..here }, angler.speed * 2, arena(turn));
        }
        (Mood::Stunned, _) => swim_to(turn, here, ZERO),
    }

    let bites = mood == Mood::Attacking || (mood != Mood::Stunned && time > RECOVERY);
    if bites && turn.me().mood() != Mood::Calm {
        boss::bite(turn, foe);
    }
}

fn arena(turn: &Turn) -> Rect {
    let pool = turn.placed().area;
    Rect { top: pool.top - NOTICE, ..pool }
}

fn hunt(turn: &mut Turn, angler: &Angler) {
    let (world, me) = (turn.tick.world, *turn.me());
    let (pool, phase) = (turn.placed().area, me.phase(world));
    let near = |wanted| turn.prey(|hero, at| hero == wanted && arena(turn).touches(at));
    let (pip, gable) = (near(Hero::Pip), near(Hero::Gable));
    let quarry = if phase == Some(Phase::Three) { gable.or(pip) } else { pip };
    let patrol =
        pool.centre().moved(wave(me.timer.0.into(), 600, pool.width() / 4) * turn.inwards(), 0);
    let target = quarry.unwrap_or(patrol);
    if (target.x - me.body.at.x).abs() > TILE {
        turn.turn_to(target);
    }
    swim_to(turn, target, angler.speed);

    let is_provoked = match phase {
        Some(Phase::Two) => pip.is_some() && turn.tick.state.pip.is_under_water(),
        Some(Phase::Three) => quarry.is_some(),
        _ => false,
    };
    if is_provoked && me.timer >= angler.patience {
        turn.turn_to(target);
        boss::warn(turn);
    } else if me.timer.0.is_multiple_of(angler.reload.0)
        && let Some((lure, prey)) = me.lure(world).zip(gable.or(pip))
    {
        shot::fire(turn.tick, me.room, &angler.shot, lure.centre(), prey);
        turn.announce(EventKind::FoeFired);
    }
    // Its timer would stop at the largest number, and the lure with it.
    if me.timer == Ticks(u16::MAX) {
        turn.me().timer = angler.patience;
    }
}

fn attack(turn: &mut Turn, angler: &Angler) {
    let world = turn.tick.world;
    let me = turn.me();
    me.enter(Mood::Attacking);
    if me.phase(world) == Some(Phase::Two) {
        return turn.announce(EventKind::FoeCharged);
    }
    me.body.velocity = Vector { x: angler.speed * me.facing(), y: -angler.leap_speed };
    turn.announce(EventKind::BossLeapt);
}

fn charge(turn: &mut Turn, angler: &Angler) {
    let me = turn.me();
    me.body.velocity = Vector { x: angler.charge_speed * me.facing(), y: ZERO };
    if !boss::glide_within(turn, arena(turn)) {
        turn.me().body.velocity.x = -angler.charge_speed * turn.me().facing();
        turn.announce(EventKind::FoeCrashed);
        daze(turn);
    }
}

fn leap(turn: &mut Turn, angler: &Angler) {
    let speed = &mut turn.me().body.velocity.y;
    *speed = approach(*speed, angler.leap_speed, angler.leap_gravity);
    boss::glide_within(turn, arena(turn));
    if turn.me().body.velocity.y >= ZERO && turn.area().top > turn.placed().area.top {
        recover(turn);
    }
}

/// Steers its middle towards `target`, but stays under water.
fn swim_to(turn: &mut Turn, target: Point, speed: Fx) {
    let shallowest = turn.placed().area.top + DRAUGHT + turn.area().height() / 2;
    // Back in after a leap or a daze it goes at its own pace, whatever was asked.
    let speed = if turn.area().centre().y + TILE < shallowest { Fx::from_num(3) } else { speed };
    boss::steer_to(turn, Point { y: target.y.max(shallowest), ..target }, speed, arena(turn));
}

pub(super) fn answer(turn: &mut Turn, foe: &Foe, angler: &Angler, zone: &Zone) -> Answer {
    let (world, me) = (turn.tick.world, *turn.me());
    let on_the_lure = me.lure(world).is_some_and(|lure| lure.overlaps(zone.area));
    let on_the_body = zone.area.overlaps(turn.area());
    let is_harmless = zone.force == Force::Sun || (zone.damage == 0 && zone.force != Force::Frost);
    if me.is_on() || me.is_reeling() || is_harmless || !(on_the_lure || on_the_body) {
        return Answer::Missed;
    }
    let is_in_the_air = me.mood() == Mood::Attacking && turn.area().top < turn.placed().area.top;
    let is_dazed = on_the_body && me.mood() == Mood::Stunned;
    match (me.phase(world), zone.force) {
        (Some(Phase::One), Force::Blade | Force::Spell) if on_the_lure && me.timer > RECOVERY => {
            turn.me().progress = me.progress.saturating_add(1);
            wound(turn, 0);
            if turn.me().progress >= angler.lure_hits {
                daze(turn);
            } else {
                // It darts for open water, so that the lure has to be chased.
                let away = (turn.placed().area.centre().x - me.body.at.x).signum();
                turn.me().body.velocity.x =
                    angler.speed * 3 * if away == 0 { me.facing() } else { away };
                turn.me().flinch = DARTING;
            }
        }
        (Some(Phase::Three), Force::Frost) if is_in_the_air && !me.is_frozen() => {
            freeze(turn, angler.freeze);
        }
        (Some(Phase::One), Force::Drill) if is_dazed => {
            _ = boss::suffer(turn, foe, angler.opening, zone.damage)
        }
        (Some(Phase::Two), Force::Blade) if is_dazed => {
            _ = boss::suffer(turn, foe, angler.opening, zone.damage)
        }
        (Some(Phase::Three), Force::Drill) if me.is_frozen() => {
            _ = boss::suffer(turn, foe, angler.opening, zone.damage);
        }
        _ => return shrug_off(turn),
    }
    Answer::Stood
}
