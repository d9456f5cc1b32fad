//! What all bosses share: three phases, and openings that are each worth only so much. One hero
//! makes an opening, and it takes the other to use it.

use super::{Mood, wound};
use crate::hero::health;
use crate::number::approach;
use crate::thing::{Turn, loot};
use crate::{Behaviour, Entity, EventKind, Foe, Fx, Hero, Point, Rect, Ticks, Vector, World};

/// For this long after an opening it gives no other, so that both sides part.
pub(super) const RECOVERY: Ticks = Ticks(60);

/// Each third of a boss's health.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    One,
    Two,
    Three,
}

impl Entity {
    /// `None` for all but a boss.
    pub fn phase(&self, world: &World) -> Option<Phase> {
        let Behaviour::Foe(foe) = &world[self.kind].behaviour else { return None };
        foe.mind.is_boss().then(|| match (3 * u32::from(self.health)).div_ceil(foe.health.into()) {
            3.. => Phase::One,
            2 => Phase::Two,
            _ => Phase::Three,
        })
    }
}

pub(super) fn is_ready(boss: &Entity) -> bool {
    boss.mood() != Mood::Calm && (boss.mood() != Mood::Hunting || boss.timer > RECOVERY)
}

pub(super) fn wake_for_company(turn: &mut Turn, arena: Rect) {
    if turn.prey(|_, at| arena.touches(at)).is_some() {
        turn.me().enter(Mood::Hunting);
        turn.announce(EventKind::BossWoke);
    }
}

pub(super) fn warn(turn: &mut Turn) {
    turn.me().enter(Mood::Warning);
    turn.announce(EventKind::FoeWarned);
}

pub(super) fn daze(turn: &mut Turn) {
    turn.me().enter(Mood::Stunned);
    turn.announce(EventKind::BossDazed);
}

pub(super) fn recover(turn: &mut Turn) {
    let me = turn.me();
    (me.progress, me.frozen) = (0, Ticks::NONE);
    me.enter(Mood::Hunting);
}

pub(super) fn bite(turn: &mut Turn, foe: &Foe) {
    let jaws = turn.area().grown(-6);
    for hero in Hero::BOTH {
        if turn.wounds(hero, jaws) {
            health::hit(turn.tick, hero, foe.damage, jaws.centre());
        }
    }
}

/// Eases its middle towards `target`.
pub(super) fn steer_to(turn: &mut Turn, target: Point, speed: Fx, arena: Rect) {
    let here = turn.area().centre();
    let speed = speed.min(Fx::from_num(here.distance_to(target).min(256)) / 12);
    let (wanted, grip) = (Vector::between(here, target, speed), Fx::from_num(1) / 12);
    let velocity = &mut turn.me().body.velocity;
    *velocity =
        Vector { x: approach(velocity.x, wanted.x, grip), y: approach(velocity.y, wanted.y, grip) };
    glide_within(turn, arena);
}

/// Moves by its velocity. Returns whether it stayed clear of the arena's ends.
pub(super) fn glide_within(turn: &mut Turn, arena: Rect) -> bool {
    let half = turn.area().width() / 2;
    let top = arena.top.max(turn.tick.world[turn.me().room].bounds().top);
    let range = Rect { left: arena.left + half, right: arena.right - half, top, ..arena };
    let body = &mut turn.me().body;
    body.drift();
    let free = body.at;
    body.at = range.nearest_to(free);
    if body.at.y != free.y {
        body.stop_y();
    }
    body.at.x == free.x
}

/// Returns whether it has lost all that an `opening` is worth, and so has shaken itself free.
pub(super) fn suffer(turn: &mut Turn, foe: &Foe, opening: u16, damage: u16) -> bool {
    let (world, before) = (turn.tick.world, *turn.me());
    let left_in_opening = before.health.saturating_sub(1) % opening + 1;
    wound(turn, damage.min(left_in_opening));
    if damage < left_in_opening {
        return false;
    }
    recover(turn);
    turn.me().body.velocity = Vector::default();
    if turn.me().health == 0 {
        turn.me().enter(Mood::Calm);
        turn.switch_on_for_good();
        turn.announce(EventKind::BossDefeated);
        let state = &mut *turn.tick.state;
        let earlier = state.bosses_beaten(world).saturating_sub(1);
        if let Some(time) = state.life.records.bosses.get_mut(earlier) {
            *time = state.tick;
        }
        loot::spray(turn, &foe.drops);
    } else if turn.me().phase(world) != before.phase(world) {
        turn.announce(EventKind::BossEnraged);
    }
    true
}
