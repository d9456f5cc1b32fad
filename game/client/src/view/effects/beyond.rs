//! Effects of the afterlives, of dreams and of the Hollow.

use super::look::Look;
use super::particles::{Particles, Spray};
use super::sprays::*;
use super::things::placed_source;
use super::tokens::{SOUL_FALL_SECONDS, Token, Tokens};
use super::trails::Emitter;
use crate::hud::doer_of;
use crate::view::foes::{body_at, body_of};
use crate::view::heroes::grade_of;
use crate::view::things::{GATE_MIDDLE, HOLLOW_LIGHT, SEAL_MIDDLE};
use crate::view::things::{boon_colour, rune_colour, soul_of};
use crate::view::{Scene, area_of, grown, place_of};
use macroquad::prelude::*;
use wishfall_sim::{Afterlife, Behaviour, Entity, Event, EventKind, Hero};

const SPORE_COLOURS: [u32; 3] = [0xFF84C4, 0x70F0D0, 0xC8A8FF];
const SPIRIT: u32 = 0xB8ECFF;
const RAIN: Spray = Spray { seconds: 0.25, ..streaks(0x9CB0F0, 70.0) };

pub fn present_hero(
    particles: &mut Particles,
    tokens: &mut Tokens,
    scene: &Scene,
    hero: Hero,
    event: Event,
) {
    let feet = place_of(event.at);
    let middle = feet + super::CHEST_HEIGHT;
    match event.kind {
        EventKind::Passed | EventKind::Returned => {
            let colour = soul_of(scene.state.fate(hero)).1;
            pillar(particles, feet, colour, -UP);
            particles.ring(middle, 40.0, colour);
            particles.after(0.12, |particles| particles.ring(middle, 26.0, STARLIGHT));
            particles.burst(SPARKLES, 8, middle);
        }
        EventKind::Blessed => {
            tokens.show(Token::Soul(Afterlife::Bright), hero);
            pillar(particles, feet, SPIRIT, -UP);
            particles.after(SOUL_FALL_SECONDS, |particles| particles.ring(middle, 26.0, SPIRIT));
        }
        EventKind::Avenged => {
            tokens.show(Token::Soul(Afterlife::Dim), hero);
            let reach = scene.content.world.tuning.life.afterlife.smite_radius as f32;
            particles.ring(middle, reach, FLAME);
            particles.stand(Look::Shock { radius: reach / 3.0, colour: FLAME }, middle, 0.3);
            particles.burst(streaks(FLAME, 4.0 * reach), 36, middle);
            particles.flash(middle, reach, FLAME);
        }
        EventKind::DreamEnded => {
            particles.ring(middle, 20.0, SPORE_COLOURS[0]);
            puff_spores(particles, middle, 4, 60.0);
        }
        EventKind::SeedChosen => {
            particles.gather(HOLLOW_LIGHT, 16, middle, 36.0);
            particles.fan(Spray { look: Look::Leaf, ..sparks(HOLLOW_LIGHT) }, 6, middle, UP);
        }
        EventKind::PassageTaken | EventKind::RunEnded => {
            scene.heroes.into_iter().for_each(|feet| pillar(particles, feet, HOLLOW_LIGHT, UP));
        }
        _ => {}
    }
}

/// Where a hero lay before they passed.
pub fn depart(
    particles: &mut Particles,
    tokens: &mut Tokens,
    scene: &Scene,
    hero: Hero,
    feet: Vec2,
) {
    let fate = scene.state.fate(hero);
    let (colour, way) = (soul_of(fate).1, if fate == Afterlife::Bright { UP } else { -UP });
    tokens.show(Token::Departing(fate, feet), hero);
    pillar(particles, feet, colour, way);
    particles.ring(feet, 30.0, colour);
    particles.skirt(smoke(colour), 6, feet);
}

pub fn present_thing(particles: &mut Particles, tokens: &mut Tokens, scene: &Scene, event: Event) {
    let (Some(kind), feet) = (event.thing, place_of(event.at)) else { return };
    let (world, body) = (&scene.content.world, body_at(scene, kind, feet));
    match (event.kind, &world[kind].behaviour) {
        (EventKind::SoulTaken, &Behaviour::Soul(of)) => {
            let colour = soul_of(of).1;
            particles.ring(body.center(), 22.0, colour);
            particles.fan(streaks(colour, 420.0), 10, body.center(), UP);
            particles.burst(SPARKLES, 5, body.center());
            particles.flash(body.center(), 80.0, colour);
        }
        (EventKind::GateOpened, &Behaviour::AfterlifeGate(of)) => {
            ring_out(particles, feet + GATE_MIDDLE, soul_of(of).1);
        }
        (EventKind::DreamBegan, _) => {
            particles.ring(body.center(), 44.0, SPORE_COLOURS[0]);
            puff_spores(particles, feet.with_y(body.y), 16, 170.0);
        }
        (EventKind::SealLit, _) => {
            let seal = placed_source(scene, event).map(|seal| seal.placement(world));
            ring_out(particles, feet + SEAL_MIDDLE, seal.map_or(GOLDEN, rune_colour));
        }
        (EventKind::BoonTaken, &Behaviour::Boon(boon)) => {
            let (Some(hero), colour) = (doer_of(&event), boon_colour(boon)) else { return };
            let middle = scene.heroes[hero.index()] + super::CHEST_HEIGHT;
            tokens.show(Token::Took(kind), hero);
            particles.gather(colour, 20, middle, 40.0);
            particles.after(0.2, |particles| {
                particles.ring(middle, 34.0, colour);
                particles.burst(SPARKLES, 7, middle);
                particles.flash(middle, 100.0, colour);
            });
        }
        _ => {}
    }
}

pub fn follow_hero(emitter: &mut Emitter, scene: &Scene, hero: Hero) {
    let feet = scene.heroes[hero.index()];
    let around = |height: f32, reach| grown(Rect::new(feet.x, feet.y - height, 0.0, 0.0), reach);
    if scene.state.is_spirit(&scene.content.world, hero) {
        emitter.emit(16.0, drifting(SPIRIT), around(5.0, 6.0), UP);
    }
    if scene.state[hero].dream.is_running() {
        for colour in SPORE_COLOURS {
            emitter.emit(4.0, drifting(colour), around(20.0, 10.0), UP);
        }
    }
    let karma = scene.state.life[hero].karma;
    let grade = grade_of(karma).unwrap_or(0) as f32;
    if karma > 0 {
        emitter.emit(2.0 * grade, drifting(GOLDEN), around(24.0, 9.0), UP);
    } else {
        emitter.emit(6.0 * grade, RAIN, around(26.0, 6.0), -UP);
    }
}

pub fn follow_thing(emitter: &mut Emitter, scene: &Scene, thing: &Entity) {
    let (world, body) = (&scene.content.world, body_of(scene, thing));
    match (&world[thing.kind].behaviour, thing.is_on()) {
        (&Behaviour::Soul(of), _) => emitter.emit(3.0, drifting(soul_of(of).1), body, UP),
        (&Behaviour::AfterlifeGate(of), true) => {
            emitter.emit(24.0, Spray { gravity: -120.0, ..drifting(soul_of(of).1) }, body, UP);
        }
        (Behaviour::Dreamcap, _) => emitter.emit(3.0, drifting(SPORE_COLOURS[0]), body, UP),
        (Behaviour::DreamLedge, true) => {
            emitter.emit(4.0, drifting(SPORE_COLOURS[2]), area_of(thing.area(world)), -UP);
        }
        (Behaviour::Keepsake, false) => {
            emitter.emit(2.0, Spray { speed: 12.0, ..SPARKLES }, grown(body, 4.0), UP);
        }
        (Behaviour::Passage(_), true) => emitter.emit(5.0, drifting(HOLLOW_LIGHT), body, UP),
        (Behaviour::Seal, true) => {
            emitter.emit(8.0, drifting(rune_colour(thing.placement(world))), body, UP);
        }
        _ => {}
    }
}

const fn drifting(colour: u32) -> Spray {
    Spray { speed: 16.0, seconds: 1.2, ..sparks(colour) }
}

/// A column of light that streams one way.
fn pillar(particles: &mut Particles, feet: Vec2, colour: u32, way: Vec2) {
    let column = Rect::new(feet.x - 9.0, feet.y - 64.0, 18.0, 60.0);
    for wave in 0..particles.restraint.limit(40) {
        let at = particles.somewhere_in(column);
        let ray = Spray { seconds: 0.4, ..streaks(colour, 300.0) };
        particles.after(0.01 * wave as f32, |particles| particles.shoot(ray, at, way));
    }
    particles.flash(feet + super::CHEST_HEIGHT, 110.0, colour);
}

fn ring_out(particles: &mut Particles, at: Vec2, colour: u32) {
    for (delay, radius) in [(0.0, 40.0), (0.15, 90.0), (0.3, 150.0)] {
        particles.after(delay, |particles| particles.ring(at, radius, colour));
    }
    particles.burst(Spray { speed: 200.0, seconds: 1.1, ..sparks(colour) }, 30, at);
    particles.burst(SPARKLES, 8, at);
    particles.flash(at, 180.0, colour);
}

fn puff_spores(particles: &mut Particles, at: Vec2, count: u32, speed: f32) {
    for colour in SPORE_COLOURS {
        particles.burst(Spray { speed, seconds: 1.8, ..sparks(colour) }, count, at);
        particles.fan(Spray { speed: speed / 2.0, ..smoke(colour) }, count / 4, at, UP);
    }
}
