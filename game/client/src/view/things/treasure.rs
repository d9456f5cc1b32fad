//! The relics on their pedestals, keepsakes, and the fallen stars.

use crate::view::picture::Quads;
use crate::view::{Scene, Shot, TICKS_PER_SECOND, place_of};
use macroquad::prelude::*;
use std::f32::consts::TAU;
use wishfall_sim::{Behaviour, Entity};

/// From a thing's feet.
const RELIC_HOVER: f32 = 28.0;
const STAR_HOVER: f32 = 28.0;
/// Once wished on, the star rises this far in this long. Later it goes home to the sky.
const STAR_RISE: f32 = 40.0;
const STAR_RISE_SECONDS: f32 = 1.6;
const STAR_LEAVES_AFTER: f32 = 8.0;
const STAR_LEAVING_SECONDS: f32 = 2.5;
const STAR_FLIGHT: f32 = 260.0;

const RELIC_RAYS: u32 = 8;
const RELIC_SHINE: Color = Color::from_hex(0xFFF0B0);

pub fn relic_middle(shot: &Shot, relic: &Entity) -> Vec2 {
    (place_of(relic.body.at) - Vec2::Y * (RELIC_HOVER + 2.0 * (shot.clock * 2.2).sin())).round()
}

pub fn draw_relic(shot: &Shot, relic: &Entity) {
    let (art, middle) = (shot.scene.art, relic_middle(shot, relic));
    let pedestal = art.animation("pedestal", if relic.is_on() { "empty" } else { "lit" });
    if !relic.is_on() {
        let (mut rays, bright, gone) =
            (Quads::untextured(), RELIC_SHINE.with_alpha(0.7), RELIC_SHINE.with_alpha(0.0));
        for ray in 0..RELIC_RAYS {
            let angle = TAU * ray as f32 / RELIC_RAYS as f32 + shot.clock * 0.5;
            let length = 32.0 + 6.0 * (shot.shimmer * 2.0 + 2.4 * ray as f32).sin();
            let [one, other] =
                [-0.17, 0.17].map(|side| middle + Vec2::from_angle(angle + side) * length);
            rays.add(Rect::default(), [middle, one, other, middle], [bright, gone, gone, bright]);
        }
    }
    pedestal.frame(0).draw(place_of(relic.body.at));
    if !relic.is_on() {
        let shine = art.animation(&shot.scene.content.world[relic.kind].name, "shine");
        shine.at(shot.shimmer * TICKS_PER_SECOND).draw(middle);
    }
}

pub fn draw_keepsake(shot: &Shot, keepsake: &Entity) {
    if !keepsake.is_on() {
        let still =
            shot.scene.art.animation(&shot.scene.content.world[keepsake.kind].name, "still");
        let lift = Vec2::Y * 1.5 * (1.0 + (shot.clock * 2.2).sin());
        still.at(shot.clock * TICKS_PER_SECOND).draw(place_of(keepsake.body.at) - lift);
    }
}

/// `None` until the star has been wished on.
pub fn seconds_wished(scene: &Scene, star: &Entity) -> Option<f32> {
    let (state, world) = (scene.state, &scene.content.world);
    let ticks = match world[star.kind].behaviour {
        Behaviour::LastStar => state.ticks_since_the_ending(world).unwrap_or(u16::MAX).into(),
        _ => state.tick.saturating_sub(state.wished_after),
    };
    star.is_on().then_some(ticks as f32 / TICKS_PER_SECOND)
}

/// The star's middle, and how much of it is still there. `None` once it has gone.
pub fn star(shot: &Shot, star: &Entity) -> Option<(Vec2, f32)> {
    let wished = seconds_wished(shot.scene, star).unwrap_or(0.0);
    let to_go = 1.0 - (wished / STAR_RISE_SECONDS).min(1.0);
    let gone = ((wished - STAR_LEAVES_AFTER) / STAR_LEAVING_SECONDS).max(0.0).powi(3);
    let lift =
        STAR_RISE * (1.0 - to_go.powi(3)) + 3.0 * (shot.clock * 2.0).sin() + STAR_FLIGHT * gone;
    let middle = place_of(star.body.at) - Vec2::Y * (STAR_HOVER + lift);
    (gone < 1.0).then_some((middle.round(), 1.0 - gone))
}

pub fn draw_star(shot: &Shot, thing: &Entity) {
    let Some((middle, left)) = star(shot, thing) else { return };
    let shine = shot.scene.art.animation(&shot.scene.content.world[thing.kind].name, "shine");
    let sprite = shine.at(shot.shimmer * TICKS_PER_SECOND).about_its_middle();
    sprite.draw_scaled(middle, Vec2::splat(left), WHITE);
}

/// The cage opens at the last wish, and stays behind.
pub fn draw_cage(shot: &Shot, star: &Entity) {
    let ticks = seconds_wished(shot.scene, star).unwrap_or(0.0) * TICKS_PER_SECOND;
    shot.scene.art.animation("star_cage", "opening").at(ticks).draw(place_of(star.body.at));
}
