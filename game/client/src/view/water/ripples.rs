//! Rings that spread over a surface from what has touched it.

use super::surface_near;
use crate::view::{Scene, place_of};
use macroquad::prelude::*;
use wishfall_sim::{Event, EventKind};

const SECONDS: f32 = 1.3;
/// Pixels a second.
const SPEED: f32 = 42.0;
/// How far a ripple reaches to each side of its front.
const BREADTH: f32 = 13.0;

#[derive(Clone, Copy)]
pub struct Ripple {
    pub at: Vec2,
    pub height: f32,
    pub seconds: f32,
}

#[derive(Default)]
pub struct Ripples(pub(super) Vec<Ripple>);

impl Ripples {
    pub fn present(&mut self, scene: &Scene, event: Event) {
        let height = match event.kind {
            _ if scene.reduced_motion => return,
            EventKind::Waded | EventKind::Stroked => 1.8,
            EventKind::Splashed | EventKind::Leapt => 3.6,
            EventKind::BossLeapt | EventKind::BossWoke => 7.0,
            _ => return,
        };
        let feet = place_of(event.at);
        let at = surface_near(&scene.content.world, feet);
        // What stirs far below leaves the surface still.
        if feet.y - at.y < 12.0 * height {
            self.0.push(Ripple { at, height, seconds: 0.0 });
        }
    }

    pub fn update(&mut self, seconds: f32) {
        self.0.iter_mut().for_each(|ripple| ripple.seconds += seconds);
        self.0.retain(|ripple| ripple.seconds < SECONDS);
    }
}

impl Ripple {
    pub fn reaches(&self, surface: f32, stretch: Rect) -> bool {
        let away = (stretch.center().x - self.at.x).abs() - stretch.w / 2.0;
        self.at.y == surface && self.seconds < SECONDS && away < SPEED * self.seconds + BREADTH
    }

    pub fn lift_at(&self, x: f32) -> f32 {
        let past_front = (x - self.at.x).abs() - SPEED * self.seconds;
        let nearness = (1.0 - past_front.abs() / BREADTH).max(0.0);
        self.height * (1.0 - self.seconds / SECONDS) * nearness * (past_front * 0.45).cos()
    }
}
