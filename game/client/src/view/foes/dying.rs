//! The last moments of a foe that has left the state: it falls apart, or whirls into a doorway.

use super::{STING_TICKS, body_at, nearest_hero};
use crate::view::Scene;
use macroquad::prelude::*;
use wishfall_sim::KindId;

const BANISHING_TICKS: f32 = 30.0;
const BANISHING_RADIANS: f32 = 11.0;

pub struct Dying {
    pub kind: KindId,
    pub feet: Vec2,
    pub ticks: f32,
    /// The middle of the doorway that banished it.
    pub drain: Option<Vec2>,
}

impl Dying {
    pub fn is_over(&self, scene: &Scene) -> bool {
        let death = scene.art.animation(&scene.content.world[self.kind].name, "die");
        self.ticks >= if self.drain.is_some() { BANISHING_TICKS } else { death.length_in_ticks() }
    }

    pub fn draw(&self, scene: &Scene) {
        let Self { kind, feet, ticks, drain } = *self;
        let animation = |row| scene.art.animation(&scene.content.world[kind].name, row);
        if let Some(drain) = drain {
            let gone = ticks / BANISHING_TICKS;
            let at = body_at(scene, kind, feet).center().lerp(drain, gone.sqrt());
            let angle = f32::from(!scene.reduced_motion) * BANISHING_RADIANS * gone * gone;
            let sprite = animation("stunned").frame(0).about_its_middle();
            return sprite.draw_turned(at, angle, 1.0 - gone * gone, WHITE);
        }
        // Its first frame is the white one.
        let is_spared = scene.reduced_flashing && ticks < STING_TICKS;
        let sprite = if is_spared { animation("die").frame(1) } else { animation("die").at(ticks) };
        let side = (nearest_hero(scene, feet).x - feet.x).signum();
        sprite.draw_scaled(feet, vec2(side, 1.0), WHITE);
    }
}
