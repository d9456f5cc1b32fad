//! The Deep Borer, the miners' engine, still digging. Nothing dents it until it has stalled.
//!
//! 1. Pip sets a block in the way of its charge, and Gable feeds a keg to its firebox.
//! 2. It tunnels. Pip's echo flushes it out, and Gable overheats it with embers.
//! 3. Gable flings something into its works, and Pip rams it with the cart.
//!
//! Its placement is the gallery, whose bottom is the floor. It minds no walls.

use super::{Mood, Phase, boss, shrug_off};
use crate::number::{ZERO, approach};
use crate::relic::pick;
use crate::thing::{self, Turn};
use crate::weapon::{Answer, Force, Zone, shot};
use crate::{
    Behaviour, Borer, Entity, EventKind, Foe, Hero, Mind, Point, Rect, TILE, Vector, World,
};

/// A crash shakes cinders loose over each hero, and this far to each side.
const CINDER_SPREAD: i32 = 4 * TILE;

impl Entity {
    /// Whether it is the Borer, and under the floor.
    pub fn is_tunnelling(&self, world: &World) -> bool {
        matches!(world[self.kind].behaviour, Behaviour::Foe(Foe { mind: Mind::Borer(_), .. }))
            && self.phase(world) == Some(Phase::Two)
            && matches!(self.mood(), Mood::Hunting | Mood::Warning)
    }
}

pub(super) fn fight(turn: &mut Turn, foe: &Foe, borer: &Borer) {
    let (world, me, gallery) = (turn.tick.world, *turn.me(), turn.placed().area);
    let tunnels = me.phase(world) == Some(Phase::Two);
    match me.mood() {
        _ if me.is_on() => coast(turn, borer),
        Mood::Calm => boss::wake_for_company(turn, gallery),
        Mood::Hunting if tunnels => tunnel(turn, borer),
        Mood::Hunting => idle(turn, borer),
        Mood::Warning if me.timer < borer.warning => coast(turn, borer),
        Mood::Warning => {
            turn.me().enter(Mood::Attacking);
            turn.me().body.velocity.y = if tunnels { -borer.leap_speed } else { ZERO };
            turn.announce(if tunnels { EventKind::BossLeapt } else { EventKind::FoeCharged });
        }
        Mood::Attacking if tunnels => erupt(turn, borer),
        Mood::Attacking => charge(turn, borer),
        Mood::Stunned if me.timer >= borer.daze => boss::recover(turn),
        Mood::Stunned => {
            coast(turn, borer);
            swallow_kegs(turn, foe, borer);
        }
    }
    if turn.me().mood() == Mood::Attacking {
        boss::bite(turn, foe);
    }
}

fn quarry(turn: &Turn) -> Option<Point> {
    let gallery = turn.placed().area;
    let pip = turn.prey(|hero, at| hero == Hero::Pip && gallery.touches(at));
    pip.or(turn.prey(|_, at| gallery.touches(at)))
}

fn idle(turn: &mut Turn, borer: &Borer) {
    coast(turn, borer);
    if let Some(quarry) = quarry(turn).filter(|_| turn.me().timer >= borer.patience) {
        turn.turn_to(quarry);
        boss::warn(turn);
    }
}

fn tunnel(turn: &mut Turn, borer: &Borer) {
    let Some(quarry) = quarry(turn) else { return coast(turn, borer) };
    let gap = quarry.x - turn.me().body.at.x;
    turn.turn_to(quarry);
    let speed = &mut turn.me().body.velocity.x;
    *speed = approach(*speed, borer.tunnel_speed * (gap / TILE).signum(), borer.friction);
    roll(turn);
    if turn.me().timer >= borer.patience {
        turn.me().body.stop_x();
        boss::warn(turn);
    }
}

fn erupt(turn: &mut Turn, borer: &Borer) {
    coast(turn, borer);
    if turn.me().body.at.y == turn.placed().area.bottom {
        crash(turn, borer);
    }
}

fn charge(turn: &mut Turn, borer: &Borer) {
    let (world, me) = (turn.tick.world, *turn.me());
    turn.me().body.velocity.x = borer.charge_speed * me.facing();
    let is_clear = roll(turn);
    let (front, mut hit_a_block) = (turn.area(), false);
    thing::each_in(turn.tick, me.room, |other| {
        if other.kind().behaviour.is_block() && other.area().overlaps(front) {
            hit_a_block = pick::take(other) != Answer::Missed;
        }
    });
    if hit_a_block && me.phase(world) == Some(Phase::One) {
        turn.announce(EventKind::FoeCrashed);
        stall(turn, borer);
    } else if !is_clear {
        crash(turn, borer);
    }
}

fn crash(turn: &mut Turn, borer: &Borer) {
    let (gallery, room) = (turn.placed().area, turn.me().room);
    turn.announce(EventKind::FoeCrashed);
    turn.me().body.velocity.x = -turn.me().body.velocity.x / 2;
    boss::recover(turn);
    let outwards = turn.me().facing();
    for hero in Hero::BOTH {
        for side in [-outwards, 0, outwards] {
            let from =
                Point::new(turn.tick.state[hero].body.at.x + side * CINDER_SPREAD, gallery.top + 8);
            // Whoever is up by the roof would have no time to dodge.
            let is_fair = turn.tick.hitbox(hero).top - from.y > 3 * TILE;
            if is_fair && gallery.touches(from) && gallery.touches(turn.tick.state[hero].body.at) {
                shot::fire(turn.tick, room, &borer.shot, from, from.moved(0, 1));
            }
        }
    }
}

fn stall(turn: &mut Turn, borer: &Borer) {
    let me = turn.me();
    let rebound = if me.mood() == Mood::Attacking { -me.body.velocity.x / 3 } else { ZERO };
    me.body.velocity = Vector { x: rebound, y: -borer.leap_speed / 2 };
    boss::daze(turn);
}

/// Its open firebox catches any keg that comes near, and takes the whole blast.
fn swallow_kegs(turn: &mut Turn, foe: &Foe, borer: &Borer) {
    let (firebox, room, mut has_swallowed) = (turn.area(), turn.me().room, false);
    thing::each_in(turn.tick, room, |keg| {
        let is_loose = keg.kind().behaviour.is_keg() && !keg.me().is_held() && !keg.me().is_spent();
        if is_loose && keg.area().overlaps(firebox) {
            thing::use_up_keg(keg);
            has_swallowed = true;
        }
    });
    if has_swallowed {
        let (damage, push) = (turn.tick.world.tuning.fire.blast_on_foes, Vector::default());
        answer(turn, foe, borer, &Zone { room, area: firebox, force: Force::Blast, damage, push });
    }
}

/// Slows down and comes to the floor.
fn coast(turn: &mut Turn, borer: &Borer) {
    let speed = &mut turn.me().body.velocity;
    *speed = Vector {
        x: approach(speed.x, ZERO, borer.friction),
        y: approach(speed.y, borer.leap_speed, borer.gravity),
    };
    roll(turn);
}

fn roll(turn: &mut Turn) -> bool {
    let gallery: Rect = turn.placed().area;
    boss::glide_within(turn, gallery)
}

pub(super) fn answer(turn: &mut Turn, foe: &Foe, borer: &Borer, zone: &Zone) -> Answer {
    let (world, me) = (turn.tick.world, *turn.me());
    if me.is_on() || me.is_reeling() || !zone.reaches(turn.area()) {
        return Answer::Missed;
    }
    let (is_stalled, is_ready) = (me.mood() == Mood::Stunned, boss::is_ready(&me));
    match (me.phase(world), zone.force) {
        (_, Force::Sound) if me.is_tunnelling(world) && is_ready => stall(turn, borer),
        _ if me.is_tunnelling(world) || zone.damage == 0 => return Answer::Missed,
        (Some(Phase::Three), Force::Weight | Force::Blast) if !is_stalled && is_ready => {
            stall(turn, borer)
        }
        (Some(Phase::One), Force::Blast)
        | (Some(Phase::Two), Force::Fire)
        | (Some(Phase::Three), Force::Ram)
            if is_stalled =>
        {
            boss::suffer(turn, foe, borer.opening, zone.damage);
        }
        _ => return shrug_off(turn),
    }
    Answer::Stood
}
