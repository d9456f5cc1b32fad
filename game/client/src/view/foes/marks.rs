//! What shows over a foe: that it is about to strike and where, that it is stunned or asleep,
//! or whose friend it is.

use super::{body_of, ticks_of};
use crate::view::{Scene, area_of, pixel_at};
use macroquad::prelude::*;
use std::f32::consts::TAU;
use wishfall_sim::{Entity, Foe, Hero, Mind, Mood, Phase};

const ALARM_HEIGHT: f32 = 15.0;
const CHEVRON_SPACING: f32 = 14.0;
/// How far ahead of a charger its path is marked.
const CHARGERS_LANE: f32 = 84.0;
const STARS: u32 = 3;

pub fn draw(scene: &Scene, entity: &Entity, foe: &Foe) {
    if entity.is_frozen() || entity.is_airborne() || entity.health == 0 {
        return;
    }
    let (body, world) = (body_of(scene, entity), &scene.content.world);
    let crown = body.center().with_y(body.y);
    let is_boss = foe.mind.is_boss();
    let head = crown + Vec2::X * entity.facing() as f32 * if is_boss { 12.0 } else { 0.0 };
    match entity.mood() {
        Mood::Warning => {
            let (alarm, size) =
                (scene.art.animation("bits", "alarm"), if is_boss { 2.0 } else { 1.0 });
            let at = crown - Vec2::Y * ALARM_HEIGHT * size;
            let is_charging = match foe.mind {
                Mind::Angler(_) => entity.phase(world) == Some(Phase::Two),
                Mind::Borer(_) => !entity.is_tunnelling(world),
                _ => false,
            };
            if is_charging {
                draw_lane(scene, entity, body, area_of(entity.placement(world).area).w);
            } else if matches!(foe.mind, Mind::Charger(_)) {
                draw_lane(scene, entity, body, CHARGERS_LANE);
            }
            // Before a leap the cue takes its place.
            if entity.phase(world) != Some(Phase::Three) {
                alarm.at(entity.timer.0.into()).draw_scaled(at, Vec2::splat(size), WHITE);
            }
        }
        Mood::Stunned if !matches!(foe.mind, Mind::Chaser(_)) => {
            draw_stars(scene, head - Vec2::Y * 5.0, (body.w * 0.4).min(20.0));
        }
        Mood::Calm if is_boss => draw_snores(scene, head + Vec2::X * entity.facing() as f32 * 18.0),
        _ => draw_friendship(scene, entity, crown),
    }
}

/// A heart, with the face of the one hero whom it leaves alone, unless it is both.
fn draw_friendship(scene: &Scene, foe: &Entity, crown: Vec2) {
    let is_spared = |hero| scene.state.is_spared_by(&scene.content.world, hero, foe);
    let row = match Hero::BOTH.map(is_spared) {
        [true, true] => "friend",
        [true, false] => "pips_friend",
        [false, true] => "gables_friend",
        [false, false] => return,
    };
    scene.art.animation("friends", row).frame(0).draw(crown - Vec2::Y * 5.0);
}

/// Stars that circle over someone's head.
pub fn draw_stars(scene: &Scene, middle: Vec2, radius: f32) {
    let ticks = if scene.reduced_motion { 0.0 } else { ticks_of(scene) };
    for star in 0..STARS {
        let round = Vec2::from_angle(ticks * 0.09 + TAU * star as f32 / STARS as f32);
        let sprite = scene.art.animation("bits", "star").frame(u32::from(round.y < -0.3));
        sprite.draw(middle + round * vec2(radius, radius * 0.3));
    }
}

/// Arrows along the way that it will charge, as far as the first wall.
fn draw_lane(scene: &Scene, entity: &Entity, body: Rect, length: f32) {
    let side = entity.facing() as f32;
    let ground = scene.state.ground(&scene.content.world, entity.room);
    let marched =
        if scene.reduced_motion { 0.0 } else { f32::from(entity.timer.0) % CHEVRON_SPACING };
    let chevron = scene.art.animation("bits", "chevron").frame(0);
    let rows: &[f32] = if body.h > 2.0 * CHEVRON_SPACING { &[-0.3, 0.0, 0.3] } else { &[0.0] };
    for row in rows {
        let start =
            body.center() + vec2(side * (body.w / 2.0 + 8.0 - 20.0 * row.abs()), body.h * row);
        let steps =
            (0..(length / CHEVRON_SPACING) as u32).map(|step| step as f32 * CHEVRON_SPACING);
        for along in steps.map(|step| step + marched) {
            let at = start + Vec2::X * side * along;
            if ground.at(pixel_at(at)).is_solid() {
                break;
            }
            chevron.draw_scaled(at, vec2(side, 1.0), WHITE.with_alpha(1.0 - 0.7 * along / length));
        }
    }
}

fn draw_snores(scene: &Scene, from: Vec2) {
    let ticks = if scene.reduced_motion { 20.0 } else { ticks_of(scene) };
    for snore in 0..3 {
        let age = (ticks / 180.0 + snore as f32 / 3.0).fract();
        let at = from + vec2(4.0 * (age * 8.0).sin(), -34.0 * age);
        let tint = WHITE.with_alpha((4.0 - 4.0 * age).min(1.0));
        scene.art.animation("bits", "snore").through(age).draw_scaled(at, Vec2::ONE, tint);
    }
}
