//! Pip's scarf: a chain of points, each of which is blown about and then pulled after the last.

use crate::art::Art;
use crate::view::chance::wind;
use crate::view::{Scene, pixel_at};
use macroquad::prelude::*;

/// Where it is tied, from her feet, while she faces right.
pub const KNOT: Vec2 = vec2(-3.0, -12.0);
pub const KNOT_CRAWLING: Vec2 = vec2(-2.0, -8.0);
pub const KNOT_CRADLED: Vec2 = vec2(0.0, -15.0);

const LINKS: usize = 9;
const LINK_LENGTH: f32 = 1.8;
/// Pixels a second: it sinks, streams out behind her, and ripples.
const SINKING: f32 = 20.0;
const STREAMING: f32 = 34.0;
const RIPPLE: f32 = 46.0;
/// A knot that moves farther than this in a frame has been teleported.
const LONGEST_STRIDE: f32 = 40.0;

const OUTLINE: Color = Color::from_hex(0x2A1A33);
const CLOTH: Color = Color::from_hex(0xFFD23F);
const FOLD: Color = Color::from_hex(0xE09A2A);

#[derive(Default)]
pub struct Scarf {
    /// The first is the knot.
    points: [Vec2; LINKS],
}

impl Scarf {
    pub fn update(&mut self, scene: &Scene, knot: Vec2, clock: f32, seconds: f32) {
        let behind = -scene.state.pip.facing() as f32;
        let stride = knot.distance(self.points[0]);
        if stride > LONGEST_STRIDE {
            self.points = std::array::from_fn(|link| knot + vec2(behind, 0.5) * link as f32);
        }
        let terrain = &scene.content.world[scene.state.pip.room].terrain;
        let gust = 1.0 + 0.5 * wind(knot.x, clock);
        self.points[0] = knot;
        for link in 1..LINKS {
            let looseness = link as f32 / LINKS as f32;
            let flutter = RIPPLE * seconds + 0.5 * stride.min(3.0);
            let flutter = if scene.reduced_motion { 0.0 } else { flutter };
            let ripple = (clock * 11.0 - link as f32 * 0.9).sin() * looseness * flutter;
            let blown = vec2(behind * STREAMING * gust, SINKING) * seconds + Vec2::Y * ripple;
            let mut point = self.points[link] + blown;
            if terrain.at(pixel_at(point + Vec2::Y)).is_solid() {
                point.y = point.y.min(self.points[link - 1].y);
            }
            let last = self.points[link - 1];
            self.points[link] = last + (point - last).clamp_length_max(LINK_LENGTH);
        }
    }

    pub fn draw(&self, art: &Art, knot: Vec2) {
        let dots = self.points.map(|point| (point - self.points[0] + knot).round() - 1.0);
        for dot in dots {
            art.fill(Rect::new(dot.x - 1.0, dot.y, 4.0, 2.0), OUTLINE);
            art.fill(Rect::new(dot.x, dot.y - 1.0, 2.0, 4.0), OUTLINE);
        }
        for dot in dots {
            art.fill(Rect::new(dot.x, dot.y, 2.0, 2.0), FOLD);
        }
        for dot in dots {
            art.fill(Rect::new(dot.x, dot.y, 2.0, 1.0), CLOTH);
        }
    }
}
