//! What heroes, foes and shots leave behind them from moment to moment.

use super::look::Look;
use super::particles::{Particles, Spray};
use super::sprays::*;
use super::{beyond, cart, fire, lodestone};
use crate::view::foes::{DANGER, body_of, shot_colour};
use crate::view::heading::{speed_of, way_of};
use crate::view::{Scene, area_of, grown};
use macroquad::prelude::*;
use wishfall_sim::{Behaviour, Condition, Entity, Foe, Force, Hero, Mind, Mood, Relic};

const SPECKS: Spray = Spray { look: Look::Spark(0xC8E090), speed: 90.0, gravity: 260.0, ..DUST };
/// A hero who runs this fast, in pixels a tick, kicks up specks.
const RUNNING_SPEED: f32 = 1.8;

#[derive(Default)]
pub struct Trails {
    /// How the boss was in the last frame.
    was_out_of_the_water: bool,
    was_frozen: bool,
}

/// Particles, and the length of this frame.
pub struct Emitter<'a>(&'a mut Particles, f32);

impl Emitter<'_> {
    /// The particles, in so many frames each second.
    fn often(&mut self, per_second: f32) -> Option<&mut Particles> {
        self.0.chance(per_second * self.1).then_some(self.0)
    }

    pub fn emit_at(&mut self, per_second: f32, spray: Spray, at: Vec2, towards: Vec2) {
        self.emit(per_second, spray, Rect::new(at.x, at.y, 0.0, 0.0), towards);
    }

    pub fn emit(&mut self, per_second: f32, spray: Spray, from: Rect, towards: Vec2) {
        if let Some(particles) = self.often(per_second) {
            particles.strew(spray, 1, from, towards);
        }
    }
}

impl Trails {
    pub fn update(
        &mut self,
        particles: &mut Particles,
        scene: &Scene,
        seconds: f32,
        lure: Option<Vec2>,
    ) {
        let emitter = &mut Emitter(particles, seconds);
        Hero::BOTH.into_iter().for_each(|hero| follow_hero(emitter, scene, hero));
        for entity in scene.state.live_entities() {
            lodestone::follow(emitter, scene, entity);
            fire::follow(emitter, scene, entity);
            beyond::follow_thing(emitter, scene, entity);
            match &scene.content.world[entity.kind].behaviour {
                &Behaviour::Shot { force, .. } => {
                    let embers =
                        Spray { speed: 15.0, seconds: 0.4, ..sparks(shot_colour(entity, force)) };
                    let spray = if force == Force::Frost {
                        Spray { speed: 20.0, ..FLAKES }
                    } else {
                        embers
                    };
                    emitter.emit(36.0, spray, body_of(scene, entity), UP);
                }
                Behaviour::Foe(foe) => {
                    if matches!(foe.mind, Mind::Angler(_)) {
                        self.follow_boss(emitter, scene, entity, lure);
                    }
                    follow_foe(emitter, scene, entity, foe);
                }
                Behaviour::Cart => cart::follow(emitter, scene, entity),
                _ => {}
            }
        }
    }

    fn follow_boss(
        &mut self,
        emitter: &mut Emitter,
        scene: &Scene,
        boss: &Entity,
        lure: Option<Vec2>,
    ) {
        let (body, world) = (body_of(scene, boss), &scene.content.world);
        let surface = body.center().with_y(area_of(boss.placement(world).area).y + 3.0);
        let is_out = body.y + 10.0 < surface.y && !boss.is_on();
        if std::mem::replace(&mut self.was_out_of_the_water, is_out) != is_out && !boss.is_on() {
            for aside in [-20.0, 0.0, 20.0].map(|x| surface + Vec2::X * x) {
                emitter.0.stand(Look::Plume, aside, 0.55);
                emitter.0.fan(Spray { speed: 340.0, seconds: 0.8, ..DROPLETS }, 10, aside, UP);
            }
        }
        // A drill ends the ice without a thaw.
        if std::mem::replace(&mut self.was_frozen, boss.is_frozen())
            && boss.flinch > 0
            && !boss.is_frozen()
        {
            emitter.0.strew(Spray { speed: 280.0, ..SHARDS }, 36, body, UP);
        }
        if is_out && boss.mood() == Mood::Attacking && !boss.is_frozen() {
            emitter.emit(50.0, Spray { speed: 30.0, ..DROPLETS }, body, -UP);
        }
        if let Some(lure) = lure.filter(|_| boss.is_lure_charging(world))
            && let Some(particles) = emitter.often(40.0)
        {
            particles.gather(DANGER, 1, lure, 30.0);
        }
    }
}

fn follow_hero(emitter: &mut Emitter, scene: &Scene, hero: Hero) {
    let (me, feet) = (&scene.state[hero], scene.heroes[hero.index()]);
    let (speed, soles) = (speed_of(me.body.velocity), Rect::new(feet.x, feet.y, 0.0, 0.0));
    let body = grown(soles.offset(super::CHEST_HEIGHT), 5.0);
    beyond::follow_hero(emitter, scene, hero);
    if me.is(Condition::GROUNDED) && !me.is(Condition::WADING) && speed.x.abs() > RUNNING_SPEED {
        emitter.emit(14.0, SPECKS, soles, UP - Vec2::X * speed.x.signum() * 0.5);
    }
    if me.is_under_water() && !me.is(Condition::STONE) {
        emitter.emit(0.8 + 3.0 * speed.length(), Spray { speed: 20.0, ..BUBBLES }, body, -speed);
    }
    if hero == Hero::Gable && me.is(Condition::CHILLED) && !me.is(Condition::GROUNDED) {
        emitter.emit(9.0, Spray { speed: 25.0, ..FLAKES }, grown(body, 9.0), -UP);
    }
    if me.is(Condition::SHADING) {
        emitter.emit(8.0, Spray { speed: 30.0, ..sparks(SHADE) }, grown(body, 8.0), UP);
    }
    if let Some(act) = me.act().filter(|act| act.relic == Relic::DrillBracers) {
        let aim = way_of(act.aim);
        emitter.emit(60.0, streaks(STARLIGHT, 160.0), body, -aim);
        emitter.emit(
            60.0,
            Spray { seconds: 0.35, ..sparks(GOLDEN) },
            body.offset(aim * 12.0),
            -aim,
        );
    } else if me.pulled.is_running()
        || (me.is(Condition::GUSTED) && speed.length() > 4.0 && speed.y < 0.0)
    {
        emitter.emit(40.0, FEATHERS, body, -speed);
    } else if me.is(Condition::MERMAID) && !me.is(Condition::WADING) && speed.y < -2.0 {
        emitter.emit(40.0, Spray { speed: 30.0, ..DROPLETS }, body, -speed);
    }
}

fn follow_foe(emitter: &mut Emitter, scene: &Scene, foe: &Entity, kind: &Foe) {
    let (body, back) = (body_of(scene, foe), Vec2::X * -foe.facing() as f32);
    let heels = Rect::new(body.center().x + back.x * body.w / 2.0, body.bottom(), 0.0, 0.0);
    let is_shadow = kind.yields_to.contains(&Force::Sun);
    match (foe.mood(), &kind.mind) {
        _ if foe.health == 0 || foe.is_airborne() => {}
        _ if is_shadow && foe.is_reeling() => {
            emitter.emit(60.0, Spray { gravity: -200.0, ..sparks(GOLDEN) }, body, UP);
            emitter.emit(25.0, SOOT, body, UP);
        }
        _ if foe.is_frozen() => {
            emitter.emit(body.w / 6.0, Spray { speed: 15.0, ..FLAKES }, grown(body, 4.0), -UP)
        }
        (Mood::Warning, Mind::Eye(_)) => {
            if let Some(particles) = emitter.often(36.0) {
                particles.gather(FLAME, 1, body.center(), 26.0);
            }
        }
        (Mood::Warning, Mind::Charger(_)) => {
            emitter.emit(14.0, Spray { speed: 110.0, ..DUST }, heels, back + UP * 0.4)
        }
        (Mood::Attacking, Mind::Charger(_)) => {
            emitter.emit(26.0, DUST, heels, back + UP);
            emitter.emit(30.0, FEATHERS, body, back);
        }
        (Mood::Warning | Mood::Attacking, Mind::Angler(_)) => {
            emitter.emit(55.0, BUBBLES, body, back)
        }
        (_, Mind::Chaser(_)) if is_shadow => {
            emitter.emit(12.0, Spray { speed: 20.0, ..sparks(SHADE) }, body, back)
        }
        // Out of the water a bubble is gone before it is seen.
        _ => emitter.emit(body.w / 30.0, Spray { speed: 15.0, ..BUBBLES }, body, UP),
    }
}
