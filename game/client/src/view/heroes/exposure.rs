//! What the weather does to a hero's looks: wind bends them, and snow settles on Gable.

use crate::art::{Head, Sprite};
use crate::view::Scene;
use crate::view::heading::speed_of;
use macroquad::prelude::*;
use wishfall_sim::{Condition, Hero, Weather};

/// Pixels aside for each pixel up, at a push of one pixel a tick, and at most.
const LEAN: f32 = 0.13;
const MOST_LEAN: f32 = 0.24;
const LEAN_LEFT_AFTER_A_SECOND: f32 = 0.002;
/// A leaning hero is drawn in slices of this height.
const SLICE: f32 = 2.0;
const PILING_SECONDS: f32 = 1.0;

#[derive(Default)]
pub struct Exposure {
    /// In pixels a tick.
    pub wind: Vec2,
    lean: f32,
    /// From none at 0 to a full cap at 1.
    snow: f32,
}

impl Exposure {
    pub fn update(&mut self, scene: &Scene, hero: Hero, seconds: f32) {
        let (world, me) = (&scene.content.world, &scene.state[hero]);
        let weather = Weather::of(world, scene.state, me.room);
        self.wind = speed_of(weather.blows_on(me.hitbox(&world.tuning)));
        // On a floor they brace against it, and in the air they are bowled over.
        let bracing = if me.is(Condition::GROUNDED) { -1.0 } else { 1.0 };
        let push = self.wind.x * scene.state.sail_of(world, hero).to_num::<f32>();
        let wanted = (bracing * push * LEAN).clamp(-MOST_LEAN, MOST_LEAN);
        self.lean = wanted.lerp(self.lean, LEAN_LEFT_AFTER_A_SECOND.powf(seconds));

        let piling = if hero == Hero::Gable && me.is(Condition::CHILLED) { 1.0 } else { -2.0 };
        self.snow = (self.snow + piling * seconds / PILING_SECONDS).clamp(0.0, 1.0);
    }

    /// Where a point that is `from_feet` has been bent to.
    pub fn bent(&self, from_feet: Vec2) -> Vec2 {
        from_feet - Vec2::X * (self.lean * from_feet.y).round()
    }

    pub fn draw_bent(&self, body: Sprite, feet: Vec2, scale: Vec2, tint: Color) {
        // Squashed slices would not meet.
        if self.lean.abs() < 0.02 || scale.y != 1.0 {
            return body.draw_scaled(feet, scale, tint);
        }
        for top in (0..body.source.h as u32).step_by(SLICE as usize).map(|row| row as f32) {
            let slice = Rect::new(0.0, top, body.source.w, SLICE.min(body.source.h - top));
            let aside = self.bent(Vec2::Y * (top - body.anchor.y)).x;
            body.part(slice).draw_scaled(feet + Vec2::X * aside, scale, tint);
        }
    }

    pub fn draw_snow(&self, scene: &Scene, crown: Head) {
        // A tumble shakes it off.
        if self.snow > 0.0 && crown.radians == 0.0 {
            let cap = scene.art.animation("snowcap", "piling").through(self.snow);
            cap.draw(crown.at);
        }
    }
}
