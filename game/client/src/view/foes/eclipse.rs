//! The Eclipse and its glare. Once beaten it fades, and leaves the small man whose shadow it was.

use super::{Boss, body_of, nearest_hero, ticks_of};
use crate::view::heading::speed_of;
use crate::view::light::Glow;
use crate::view::{Shot, place_of};
use macroquad::prelude::*;
use wishfall_sim::{Disc, Eclipse, Entity, Mood, Phase};

const SUN: u32 = 0xFFB838;
const GLOOM: u32 = 0x9070F0;
const GLARE_OPACITY: f32 = 0.5;
const RINGS: u32 = 3;

pub(super) fn draw(shot: &Shot, boss: &Boss, me: &Entity, eclipse: &Eclipse) {
    let (scene, art, ticks) = (shot.scene, shot.scene.art, ticks_of(shot.scene));
    if boss.is_gone(me) {
        let feet = scene.feet_of(me);
        let side = vec2((nearest_hero(scene, feet).x - feet.x).signum(), 1.0);
        return art.animation("astronomer", "stand").at(ticks).draw_scaled(feet, side, WHITE);
    }
    let until_a_volley = eclipse.reload.0 - (scene.state.tick % u32::from(eclipse.reload.0)) as u16;
    let row = match me.mood() {
        _ if me.is_on() => "pinned",
        Mood::Stunned => "pinned",
        Mood::Warning | Mood::Attacking => "cast",
        Mood::Hunting if until_a_volley < eclipse.warning.0 / 2 => "cast",
        Mood::Calm | Mood::Hunting => "hover",
    };
    let (sprite, feet) = (art.animation("eclipse", row).at(ticks), boss.feet(scene, me));
    let (speed, scale) = (speed_of(me.body.velocity), vec2(me.facing() as f32, 1.0));
    for behind in [6.0, 3.0].into_iter().filter(|_| speed.length() > 1.0 && !scene.reduced_motion) {
        sprite.draw_scaled(feet - speed * behind, scale, WHITE.with_alpha(0.9 / behind));
    }
    sprite.draw_scaled(feet, scale, boss.tint());
}

/// Its glare, row by row and with the shade left out, or the rings that gather before a flare.
pub(super) fn draw_glare(shot: &Shot, me: &Entity) {
    let (scene, world) = (shot.scene, &shot.scene.content.world);
    let (middle, sun) = (body_of(scene, me).center(), Color::from_hex(SUN));
    if me.mood() == Mood::Warning && me.phase(world) == Some(Phase::Three) {
        for ring in 0..RINGS {
            let closed = (f32::from(me.timer.0) / 35.0 + ring as f32 / RINGS as f32).fract();
            let radius = 24.0 + 260.0 * (1.0 - closed);
            draw_poly_lines(middle.x, middle.y, 64, radius, 0.0, 2.0, sun.with_alpha(closed));
        }
    }
    let Some(glare) = me.glare(world) else { return };
    let shade = scene.state.shade(&world.tuning);
    let strength = if scene.reduced_flashing { GLARE_OPACITY / 2.0 } else { GLARE_OPACITY };
    for y in shot.sight.top() as i32..=shot.sight.bottom() as i32 {
        let Some((left, right)) = chord(glare, y) else { continue };
        let (from, to) = shade.and_then(|shade| chord(shade, y)).unwrap_or((right, right));
        for (left, right) in
            [(left, right.min(from)), (left.max(to), right)].into_iter().filter(|it| it.0 < it.1)
        {
            scene.art.fill(Rect::new(left, y as f32, right - left, 1.0), sun.with_alpha(strength));
            for edge in [left, right - 1.0] {
                scene.art.fill(Rect::new(edge, y as f32, 1.0, 1.0), sun);
            }
        }
    }
}

/// Where a row of pixels enters and leaves a disc.
fn chord(disc: Disc, y: i32) -> Option<(f32, f32)> {
    let centre = place_of(disc.centre);
    let half = ((disc.radius as f32).powi(2) - (y as f32 + 0.5 - centre.y).powi(2)).sqrt();
    (half > 0.0).then(|| ((centre.x - half).round(), (centre.x + half).round()))
}

pub(super) fn glow(shot: &Shot, me: &Entity) -> Glow {
    let middle = body_of(shot.scene, me).center();
    match me.glare(&shot.scene.content.world) {
        Some(glare) => Glow::new(middle, glare.radius.min(300) as f32 + 40.0, SUN, 1.2),
        None => Glow::new(middle, 130.0, GLOOM, 1.1).with_halo(50.0),
    }
}
