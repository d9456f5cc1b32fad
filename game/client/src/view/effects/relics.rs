//! Effects of finding a relic, and of using one.

use super::particles::{Particles, Spray};
use super::sprays::*;
use crate::view::foes::FROST;
use crate::view::heading::way_of;
use crate::view::heroes::POLES;
use crate::view::{Scene, pixel_at, place_of};
use macroquad::prelude::*;
use wishfall_sim::{Condition, Event, EventKind, Hero, Relic};

const INK_BLUE: u32 = 0x8CA0FF;
const ECHO: u32 = 0xA0ECFF;
const FIN_PINK: u32 = 0xFF9CC0;
/// A gust is this many lines of wind, spread over this width.
const GUST_LINES: u32 = 9;
const GUST_WIDTH: f32 = 28.0;
/// The speed that carries a wisp one pixel before it fades.
const WISP_SPEED_PER_PIXEL: f32 = 4.4;

pub fn present(particles: &mut Particles, scene: &Scene, hero: Hero, event: Event) {
    let (me, middle) = (&scene.state[hero], place_of(event.at) + super::CHEST_HEIGHT);
    let aim = way_of(me.hand.aim);
    let is_wet = me.is(Condition::SWIMMING);
    match event.kind {
        EventKind::TailGrown | EventKind::TailShed => {
            particles.ring(middle, 22.0, TIDE);
            particles.burst(sparks(TIDE), 12, middle - UP * 5.0);
            particles.burst(sparks(FIN_PINK), 8, middle - UP * 5.0);
            particles.burst(if is_wet { BUBBLES } else { DROPLETS }, 10, middle);
            particles.flash(middle, 60.0, TIDE);
        }
        EventKind::Drilled => {
            particles.ring(middle, 17.0, GOLDEN);
            particles.fan(streaks(STARLIGHT, 220.0), 7, middle, -aim);
            particles.fan(if is_wet { BUBBLES } else { DUST }, 5, middle - aim * 6.0, -aim);
        }
        EventKind::Slashed => {
            particles.after(0.06, |it| it.fan(INK, 3, middle + aim * 24.0, aim + UP * 0.4))
        }
        EventKind::Lunged => particles.after(0.06, |particles| {
            particles.fan(Spray { speed: 270.0, ..INK }, 8, middle + aim * 28.0, aim + UP * 0.4);
            particles.flash(middle + aim * 20.0, 60.0, INK_BLUE);
        }),
        EventKind::FrostCast => {
            particles.fan(Spray { speed: 130.0, ..FLAKES }, 5, middle + aim * 16.0, aim);
            particles.flash(middle + aim * 16.0, 44.0, FROST);
        }
        EventKind::EmberCast => {
            particles.fan(Spray { speed: 150.0, ..sparks(FLAME) }, 8, middle + aim * 16.0, aim);
            particles.flash(middle + aim * 16.0, 70.0, FLAME);
        }
        EventKind::Gusted => blow(particles, scene, middle, aim),
        EventKind::PickSwung => {
            let world = &scene.content.world;
            let square = scene.state.pick_target(world, me.hand.aim);
            if scene.state.ground(world, me.room).at(square.centre()).is_solid() {
                particles.fan(CINDERS, 6, place_of(square.centre()) - aim * 8.0, UP - aim);
            }
        }
        EventKind::EchoSent => particles.burst(streaks(ECHO, 200.0), 10, middle + UP * 12.0),
        EventKind::ShadeLit => {
            particles.ring(middle, scene.content.world.tuning.relics.shade.radius as f32, SHADE);
            particles.burst(Spray { speed: 170.0, ..sparks(SHADE) }, 14, middle);
        }
        EventKind::ShadeSnuffed => {
            particles.gather(
                SHADE,
                16,
                middle,
                scene.content.world.tuning.relics.shade.radius as f32,
            );
            particles.fan(SOOT, 2, middle, UP);
        }
        EventKind::Fumbled => {
            particles.fan(SOOT, 2, middle + Vec2::X * 10.0 * me.facing() as f32, UP)
        }
        _ => {}
    }
}

/// The wind goes as far as the rules let it.
fn blow(particles: &mut Particles, scene: &Scene, from: Vec2, aim: Vec2) {
    let world = &scene.content.world;
    let ground = scene.state.ground(world, scene.state.gable.room);
    let is_free = |&pixels: &i32| !ground.at(pixel_at(from + aim * pixels as f32)).is_solid();
    let reach = (0..world.tuning.relics.gust.reach).take_while(is_free).count() as f32;
    let wisps = Spray { speed: reach * WISP_SPEED_PER_PIXEL, ..WISPS };
    for line in 0..GUST_LINES {
        let aside =
            aim.perp() * GUST_WIDTH * ((line * 4 % GUST_LINES) as f32 / GUST_LINES as f32 - 0.45);
        particles.after(0.02 + 0.016 * line as f32, |particles| {
            particles.shoot(wisps, from + aim * 14.0 + aside, aim);
            particles.shoot(streaks(AIR, wisps.speed * 1.3), from + aim * 20.0 - aside, aim);
        });
    }
    particles.ring(from + aim * 16.0, 15.0, AIR);
    particles.fan(Spray { speed: wisps.speed, ..BUBBLES }, 8, from, aim);
}

pub fn fanfare(particles: &mut Particles, relic: Relic, feet: Vec2) {
    let at = feet + UP * 24.0;
    let colour = match relic {
        Relic::InkSword => INK_BLUE,
        Relic::DrillBracers | Relic::EmberInk => FLAME,
        Relic::TideSash => TIDE,
        Relic::FrostInk => FROST,
        Relic::Gust => AIR,
        Relic::MasonsPick => STEEL,
        Relic::EchoEars => ECHO,
        Relic::Lodestone => POLES[0],
        Relic::ShadeLantern => SHADE,
        Relic::DoorQuill => GABLE_VIOLET,
    };
    particles.flash(at, 240.0, STARLIGHT);
    particles.burst(Spray { speed: 260.0, gravity: 30.0, seconds: 1.2, ..SPARKLES }, 20, at);
    for (beat, (colour, radius)) in
        [(colour, 130.0), (GOLDEN, 90.0), (colour, 56.0)].into_iter().enumerate()
    {
        particles.after(0.18 * beat as f32, |particles| {
            particles.ring(at, radius, colour);
            particles.burst(Spray { seconds: 0.6, ..streaks(colour, 480.0) }, 12, at);
            particles.burst(
                Spray { speed: 330.0, gravity: 60.0, seconds: 2.2, ..sparks(colour) },
                28,
                at,
            );
        });
    }
}
