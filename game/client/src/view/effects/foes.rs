//! Effects of foes, the boss and shots.

use super::look::Look;
use super::particles::{Particles, Spray};
use super::sprays::*;
use crate::view::foes::{BURSTS_AFTER_SECONDS, DANGER, FROST, TURNED, body_at, nearest_hero};
use crate::view::{Scene, grown, place_of};
use macroquad::prelude::*;
use wishfall_sim::{Behaviour, Event, EventKind, Force, Relic, Source};

/// A beaten boss is rocked by so many blasts before it bursts.
const DEATH_THROES: u32 = 14;

pub fn present(particles: &mut Particles, scene: &Scene, event: Event, lure: Option<Vec2>) {
    let (Source::Entity(slot), Some(kind)) = (event.source, event.thing) else { return };
    let behaviour = &scene.content.world[kind].behaviour;
    let (feet, lure) = (place_of(event.at), lure.filter(|_| behaviour.is_boss()));
    let body = body_at(scene, kind, feet);
    let (middle, size) = (body.center(), body.w);
    let ahead = Vec2::X * scene.state.entities[usize::from(slot)].facing() as f32;
    let attacker = nearest_hero(scene, middle);
    let nearest_part = attacker.clamp(body.point(), body.point() + body.size());
    // The larger it is, the more flies off it.
    let many = |count: u32| count * (size / 16.0).max(1.0) as u32;
    let is_shadow = matches!(behaviour, Behaviour::Foe(foe) if foe.yields_to.contains(&Force::Sun));
    match event.kind {
        EventKind::FoeHurt if is_shadow => {
            particles.strew(Spray { gravity: -200.0, ..sparks(FLAME) }, many(10), body, UP);
            particles.flash(middle, 50.0 + size, GOLDEN);
        }
        // There is nothing in it for a blow to ring on.
        EventKind::Clanked if is_shadow => {
            particles.burst(Spray { look: Look::Smoke(SHADE), ..DUST }, many(5), middle);
        }
        EventKind::FoeDied if is_shadow => particles.blast("fire", middle),
        EventKind::FoeHurt => match lure.filter(|_| event.amount == 0) {
            Some(lure) => {
                wound(particles, scene, lure);
                particles.burst(Spray { gravity: 300.0, speed: 180.0, ..sparks(GOLDEN) }, 14, lure);
            }
            None => wound(particles, scene, nearest_part.lerp(middle, 0.4)),
        },
        EventKind::Clanked => {
            let is_nearer = |lure: &Vec2| {
                nearest_hero(scene, *lure).distance(*lure) < attacker.distance(nearest_part)
            };
            let at = lure.filter(is_nearer).unwrap_or(nearest_part);
            particles.ring(at, 10.0, STEEL);
            let glancing = Spray { gravity: 500.0, ..streaks(STEEL, 260.0) };
            particles.fan(glancing, 9, at, (attacker - middle).normalize_or_zero() + UP);
        }
        EventKind::FoeDied => {
            particles.after(0.1, |particles| {
                particles.blast("smoke", middle);
                particles.ring(middle, 24.0, STARLIGHT);
                particles.burst(sparks(GOLDEN), 8, middle);
                particles.burst(BUBBLES, 6, middle);
            });
        }
        EventKind::FoeAlerted | EventKind::FoeWarned => particles.ring(middle, size + 6.0, DANGER),
        EventKind::FoeFired => {
            let at = lure.unwrap_or(middle);
            particles.ring(at, 16.0, DANGER);
            particles.fan(streaks(FLAME, 170.0), 6, at, nearest_hero(scene, at) - at);
            particles.flash(at, 60.0, DANGER);
        }
        EventKind::FoeCharged => {
            particles.fan(Spray { speed: 130.0, ..DUST }, 5, feet, UP * 0.3 - ahead);
            particles.strew(Spray { speed: 200.0, ..BUBBLES }, many(5), body, -ahead);
        }
        EventKind::FoeCrashed => {
            let nose = middle + ahead * size / 2.0;
            particles.blast("grit", nose);
            particles.blast("spark", nose);
            particles.ring(nose, size, STARLIGHT);
            particles.fan(PEBBLES, many(5), nose - ahead * 3.0, UP - ahead);
            particles.burst(Spray { speed: 200.0, ..BUBBLES }, many(6), nose - ahead * 8.0);
        }
        EventKind::Froze => {
            particles.ring(middle, size + 8.0, FROST);
            particles.burst(Spray { speed: 100.0 + size, ..FLAKES }, many(7), middle);
            particles.flash(middle, 50.0 + size, FROST);
        }
        EventKind::Unfroze => particles.strew(SHARDS, many(9), grown(body, 4.0), UP),
        EventKind::ShotBurst
            if matches!(behaviour, Behaviour::Shot { force: Force::Frost, .. }) =>
        {
            particles.burst(FLAKES, 5, middle);
            particles.burst(streaks(FROST, 150.0), 7, middle);
        }
        EventKind::ShotBurst => {
            particles.ring(middle, 13.0, FLAME);
            particles.burst(Spray { seconds: 0.35, speed: 140.0, ..sparks(FLAME) }, 10, middle);
        }
        EventKind::ShotTurned => {
            particles.ring(middle, 20.0, TURNED);
            particles.burst(streaks(TURNED, 170.0), 8, middle);
        }
        _ => present_boss(particles, event.kind, body),
    }
}

fn wound(particles: &mut Particles, scene: &Scene, at: Vec2) {
    let gable = &scene.state.gable;
    let away = (at - nearest_hero(scene, at)).normalize_or_zero() + UP * 0.5;
    let is_cut = gable.act().is_some_and(|act| act.relic == Relic::InkSword)
        && place_of(gable.body.at).distance(at) < 64.0;
    if is_cut {
        particles.blast("ink", at);
        particles.fan(INK, 7, at, away);
    }
    particles.blast("spark", at);
    particles.fan(streaks(STARLIGHT, 260.0), 6, at, away);
}

fn present_boss(particles: &mut Particles, kind: EventKind, body: Rect) {
    let middle = body.center();
    let roar = |particles: &mut Particles, colour| {
        for beat in 0..3 {
            particles.after(0.16 * beat as f32, |particles| {
                particles.ring(middle, 150.0 - 35.0 * beat as f32, colour);
                particles.burst(Spray { speed: 330.0, ..BUBBLES }, 16, middle);
            });
        }
        particles.flash(middle, 220.0, colour);
    };
    match kind {
        EventKind::BossWoke => roar(particles, GOLDEN),
        EventKind::BossEnraged => {
            roar(particles, DANGER);
            particles.strew(debris("rubble", 240.0), 10, body, UP);
        }
        EventKind::BossFlared => {
            particles.ring(middle, 110.0, STARLIGHT);
            particles.burst(Spray { seconds: 0.6, ..streaks(GOLDEN, 520.0) }, 24, middle);
            particles.flash(middle, 260.0, GOLDEN);
        }
        EventKind::BossDazed => {
            particles.ring(middle, 60.0, GOLDEN);
            particles.strew(BUBBLES, 16, body, UP);
        }
        EventKind::BossLeapt => particles.strew(Spray { speed: 220.0, ..BUBBLES }, 24, body, -UP),
        EventKind::BossDefeated => defeat(particles, body),
        _ => {}
    }
}

fn defeat(particles: &mut Particles, body: Rect) {
    let middle = body.center();
    particles.flash(middle, 200.0, STARLIGHT);
    for throe in 0..DEATH_THROES {
        // They come faster and faster.
        let seconds = 0.8 * BURSTS_AFTER_SECONDS * (throe as f32 / DEATH_THROES as f32).powf(0.8);
        let at = particles.somewhere_in(grown(body, 6.0));
        particles.after(seconds, |particles| {
            particles.blast(if throe % 3 == 2 { "ink" } else { "fire" }, at);
            particles.burst(streaks(GOLDEN, 220.0), 5, at);
        });
    }
    particles.after(BURSTS_AFTER_SECONDS - 0.4, |it| it.gather(STARLIGHT, 30, middle, 80.0));
    particles.after(BURSTS_AFTER_SECONDS - 0.03, |particles| {
        particles.flash(middle, 380.0, STARLIGHT);
        for puff in 0..12 {
            let out = Vec2::from_angle(puff as f32 * 2.4) * vec2(12.0, 8.0) * (puff as f32).sqrt();
            particles.after(0.012 * puff as f32, |it| {
                it.blast(["fire", "smoke"][puff % 2], middle + out)
            });
        }
        particles.burst(
            Spray { speed: 420.0, gravity: 30.0, seconds: 1.6, ..SPARKLES },
            32,
            middle,
        );
        for (colour, radius) in [(GOLDEN, 240.0), (TIDE, 160.0), (FLAME, 90.0)] {
            particles.ring(middle, radius, colour);
            particles.burst(
                Spray { speed: 520.0, gravity: 60.0, seconds: 3.2, ..sparks(colour) },
                50,
                middle,
            );
            particles.burst(Spray { seconds: 0.8, ..streaks(colour, 640.0) }, 10, middle);
        }
    });
}
