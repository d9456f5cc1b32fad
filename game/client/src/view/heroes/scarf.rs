//! Pip's scarf: a chain of points, each of which is blown about and then pulled after the last.

use super::pose::Pose;
use crate::art::{Art, Dye};
use crate::view::chance::wind;
use crate::view::{Scene, pixel_at};
use macroquad::prelude::*;

const LINKS: usize = 9;
const LINK_LENGTH: f32 = 1.8;
/// Pixels a second: it sinks, streams out behind her, and ripples.
const SINKING: f32 = 20.0;
const STREAMING: f32 = 34.0;
const RIPPLE: f32 = 46.0;
/// Pixels a second, for each pixel a tick of wind.
const IN_A_GALE: f32 = 40.0;
/// A knot that moves farther than this in a frame has been teleported.
const LONGEST_STRIDE: f32 = 40.0;

const OUTLINE: u32 = 0x2A1A33;
const CLOTH: u32 = 0xFFD23F;
const FOLD: u32 = 0xE09A2A;

/// Where it is tied, from her feet, while she faces right.
pub fn knot_in(pose: &Pose) -> Vec2 {
    match (pose.sheet, pose.name) {
        (_, "crawl" | "crouch" | "downed") => vec2(-2.0, -8.0),
        (_, "throw") => vec2(-2.0, -11.0),
        (_, "cradled") => vec2(0.0, -15.0),
        (_, "rest" | "push") | ("mermaid", "idle" | "run") => vec2(-3.0, -10.0),
        (_, name) if name.starts_with("swim") || name.starts_with("drill") => vec2(-1.0, -10.0),
        _ => vec2(-3.0, -12.0),
    }
}

#[derive(Default)]
pub struct Scarf {
    /// The first is the knot.
    points: [Vec2; LINKS],
}

impl Scarf {
    pub fn update(&mut self, scene: &Scene, knot: Vec2, gale: Vec2, clock: f32, seconds: f32) {
        let behind = -scene.state.pip.facing() as f32;
        let stride = knot.distance(self.points[0]);
        if stride > LONGEST_STRIDE {
            self.points = std::array::from_fn(|link| knot + vec2(behind, 0.5) * link as f32);
        }
        let terrain = scene.state.ground(&scene.content.world, scene.state.pip.room);
        let gust = 1.0 + 0.5 * wind(knot.x, clock);
        self.points[0] = knot;
        for link in 1..LINKS {
            let looseness = link as f32 / LINKS as f32;
            let flutter = RIPPLE * seconds + 0.5 * stride.min(3.0);
            let flutter = if scene.reduced_motion { 0.0 } else { flutter };
            let ripple = (clock * 11.0 - link as f32 * 0.9).sin() * looseness * flutter;
            let drift = vec2(behind * STREAMING, SINKING) + gale * IN_A_GALE;
            let blown = drift * vec2(gust, 1.0) * seconds + Vec2::Y * ripple;
            let mut point = self.points[link] + blown;
            if terrain.at(pixel_at(point + Vec2::Y)).is_solid() {
                point.y = point.y.min(self.points[link - 1].y);
            }
            let last = self.points[link - 1];
            self.points[link] = last + (point - last).clamp_length_max(LINK_LENGTH);
        }
    }

    pub fn draw(&self, art: &Art, knot: Vec2, dye: Option<Dye>, alpha: f32) {
        let dyed = |colour| Color::from_hex(dye.map_or(colour, |dye| dye.of(colour, UVec2::ZERO)));
        // Its dots overlap, so each must be fainter than the whole.
        let [outline, fold, cloth] =
            [OUTLINE, FOLD, CLOTH].map(|it| dyed(it).with_alpha(alpha * alpha));
        let dots = self.points.map(|point| (point - self.points[0] + knot).round() - 1.0);
        for dot in dots {
            art.fill(Rect::new(dot.x - 1.0, dot.y, 4.0, 2.0), outline);
            art.fill(Rect::new(dot.x, dot.y - 1.0, 2.0, 4.0), outline);
        }
        for dot in dots {
            art.fill(Rect::new(dot.x, dot.y, 2.0, 2.0), fold);
        }
        for dot in dots {
            art.fill(Rect::new(dot.x, dot.y, 2.0, 1.0), cloth);
        }
    }
}
