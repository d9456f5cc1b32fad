//! The Eclipse, the Astronomer's shadow. Blades pass through it until light or shade has pinned it.
//!
//! 1. Pip turns the mirrors on it, and Gable slashes it.
//! 2. It swallows a sun and blazes. Gable flies Pip's shade into it, and either strikes.
//! 3. It keeps to corners that no mirror reaches, and floods the hall with glare. Pip shelters them,
//!    Gable brings a beam through doorways, and Pip drills it where it falls.
//!
//! Its placement is the hall, whose bottom is the floor. It minds no walls.

use super::{Mood, Phase, boss, shrug_off};
use crate::hero::health;
use crate::number::wave;
use crate::thing::{self, Turn};
use crate::weapon::{Answer, Force, Zone, shot};
use crate::{Behaviour, Condition, Disc, Eclipse, Entity, EventKind, Foe, Hero, Mind, Point};
use crate::{TILE, Vector, World};

/// How far to each side of its aim the outer orbs of a volley go, as a share of the distance.
const FAN: i32 = 3;

impl Entity {
    /// The Eclipse's own sunlight, which only the Shade Lantern keeps off.
    pub fn glare(&self, world: &World) -> Option<Disc> {
        let (_, eclipse) = self.as_eclipse(world)?;
        let time = i32::from(self.timer.0);
        let radius = match (self.phase(world)?, self.mood()) {
            (Phase::Two, Mood::Hunting) => (time - i32::from(eclipse.warning.0)).min(eclipse.blaze),
            (Phase::Three, Mood::Attacking) => time * eclipse.flare_speed,
            _ => 0,
        };
        (radius > 0).then(|| Disc { centre: self.area(world).centre(), radius })
    }

    /// Where the Eclipse hovers until it has been hurt. It changes sides each time.
    pub fn station(&self, world: &World) -> Option<Point> {
        let (_, eclipse) = self.as_eclipse(world)?;
        let hall = self.placement(world).area;
        let openings_left = i32::from(self.health.div_ceil(eclipse.opening));
        let side = world.inwards_from(self.placement_id()) * (1 - 2 * (openings_left % 2));
        let (aside, y) = match self.phase(world)? {
            Phase::One => (hall.width() / 4, hall.bottom - 8 * TILE),
            Phase::Two => (hall.width() / 6, hall.bottom - 6 * TILE),
            Phase::Three => (hall.width() / 2 - 3 * TILE, hall.top + 3 * TILE),
        };
        Some(Point::new(hall.centre().x + side * aside, y))
    }

    fn as_eclipse<'w>(&self, world: &'w World) -> Option<(&'w Foe, &'w Eclipse)> {
        match &world[self.kind].behaviour {
            Behaviour::Foe(foe @ Foe { mind: Mind::Eclipse(eclipse), .. }) => Some((foe, eclipse)),
            _ => None,
        }
    }
}

pub(super) fn fight(turn: &mut Turn, foe: &Foe, eclipse: &Eclipse) {
    let (world, me, hall) = (turn.tick.world, *turn.me(), turn.placed().area);
    let (phase, here) = (me.phase(world), turn.area().centre());
    let floor = Point { y: hall.bottom, ..here };
    match me.mood() {
        _ if me.is_on() => boss::steer_to(turn, hall.feet(), eclipse.speed / 3, hall),
        Mood::Calm => {
            boss::steer_to(turn, hall.centre(), eclipse.speed, hall);
            boss::wake_for_company(turn, hall);
        }
        Mood::Hunting => haunt(turn, eclipse),
        Mood::Warning if me.timer < eclipse.warning => take_aim(turn, eclipse),
        Mood::Warning => {
            turn.me().enter(Mood::Attacking);
            let swoop = quarry(turn).filter(|_| phase == Some(Phase::One)).unwrap_or(here);
            turn.me().body.velocity = Vector::between(here, swoop, eclipse.swoop_speed);
            turn.announce(if swoop == here {
                EventKind::BossFlared
            } else {
                EventKind::FoeCharged
            });
        }
        Mood::Attacking if me.timer >= eclipse.attack => boss::recover(turn),
        Mood::Attacking => _ = boss::glide_within(turn, hall),
        Mood::Stunned if me.timer >= eclipse.daze => recover(turn),
        Mood::Stunned if phase == Some(Phase::One) => {
            boss::steer_to(turn, here, eclipse.speed, hall)
        }
        Mood::Stunned => boss::steer_to(turn, floor, eclipse.speed, hall),
    }
    if turn.me().mood() == Mood::Attacking {
        boss::bite(turn, foe);
    }
    scorch_or_be_snuffed(turn, eclipse);
}

fn quarry(turn: &Turn) -> Option<Point> {
    turn.prey(|_, at| turn.placed().area.touches(at))
}

fn haunt(turn: &mut Turn, eclipse: &Eclipse) {
    let (world, me, hall) = (turn.tick.world, *turn.me(), turn.placed().area);
    let station = me.station(world).unwrap_or(hall.centre());
    let bob = wave(turn.tick.state.tick, 150, 6);
    boss::steer_to(turn, station.moved(0, bob), eclipse.speed, hall);
    let Some(quarry) = quarry(turn) else { return };
    turn.turn_to(quarry);
    let blazes = me.phase(world) == Some(Phase::Two);
    if me.timer >= eclipse.patience && !blazes {
        boss::warn(turn);
    } else if turn.tick.state.tick.is_multiple_of(eclipse.reload.0.into()) && boss::is_ready(&me) {
        let from = turn.area().centre();
        let (x, y) = ((quarry.x - from.x) / FAN, (quarry.y - from.y) / FAN);
        for side in [-me.facing(), 0, me.facing()] {
            shot::fire(turn.tick, me.room, &eclipse.shot, from, quarry.moved(-y * side, x * side));
        }
        turn.announce(EventKind::FoeFired);
    }
}

fn take_aim(turn: &mut Turn, eclipse: &Eclipse) {
    let (here, hall) = (turn.area().centre(), turn.placed().area);
    quarry(turn).into_iter().for_each(|quarry| turn.turn_to(quarry));
    boss::steer_to(turn, here, eclipse.speed, hall);
}

fn scorch_or_be_snuffed(turn: &mut Turn, eclipse: &Eclipse) {
    let (world, me, pip) = (turn.tick.world, *turn.me(), turn.tick.hitbox(Hero::Pip));
    let Some(glare) = me.glare(world) else { return };
    if !turn.tick.state.pip.is(Condition::SHADING)
        && glare.overlaps(pip)
        && turn.placed().area.overlaps(pip)
    {
        health::hit(turn.tick, Hero::Pip, eclipse.scorch, glare.centre);
    }
    let heart = crate::Rect::around(glare.centre, 1);
    let is_shaded = turn.tick.state.shade(&world.tuning).is_some_and(|shade| shade.overlaps(heart));
    turn.me().progress = if is_shaded { me.progress.saturating_add(1) } else { 0 };
    if me.phase(world) == Some(Phase::Two) && me.progress >= eclipse.snuffing.0 {
        boss::daze(turn);
    }
}

/// It knocks every mirror back, so that the next opening has to be made afresh.
fn recover(turn: &mut Turn) {
    boss::recover(turn);
    let room = turn.me().room;
    thing::each_in(turn.tick, room, |other| {
        if other.kind().behaviour == Behaviour::Mirror && core::mem::take(&mut other.me().mood) != 0
        {
            other.announce(EventKind::MirrorTurned);
        }
    });
}

pub(super) fn answer(turn: &mut Turn, foe: &Foe, eclipse: &Eclipse, zone: &Zone) -> Answer {
    let (world, me, middle) = (turn.tick.world, *turn.me(), turn.area().centre());
    if me.is_on() || me.is_reeling() || zone.damage == 0 || !zone.reaches(turn.area()) {
        return Answer::Missed;
    }
    // On its way it slips through any beam.
    let is_at_its_station =
        me.station(world).is_some_and(|station| station.distance_to(middle) <= TILE);
    let is_pinned = me.mood() == Mood::Stunned;
    match (me.phase(world), zone.force) {
        (Some(Phase::One | Phase::Three), Force::Sun)
            if !is_pinned && is_at_its_station && boss::is_ready(&me) =>
        {
            boss::daze(turn);
        }
        (_, Force::Sun) => return Answer::Missed,
        (Some(Phase::One | Phase::Two), Force::Blade)
        | (Some(Phase::Two | Phase::Three), Force::Drill)
            if is_pinned =>
        {
            if boss::suffer(turn, foe, eclipse.opening, zone.damage) && !turn.me().is_on() {
                recover(turn);
            }
        }
        _ => return shrug_off(turn),
    }
    Answer::Stood
}
