//! The eight directions as five rows of a sheet, which is mirrored for the other three.

use macroquad::prelude::*;
use std::f32::consts::FRAC_PI_4;
use wishfall_sim::{Aim, Direction, Vector};

/// Of five rows that go from straight up to straight down, the one nearest to `way`.
pub fn row_towards(way: Vec2, rows: [&'static str; 5]) -> &'static str {
    rows[(way.y.atan2(way.x.abs()) / FRAC_PI_4 + 2.0).round() as usize]
}

pub const HEADINGS: [&str; 5] = ["up", "rising", "level", "diving", "down"];

pub fn way_of(aim: Aim) -> Vec2 {
    vec2(aim.x.into(), aim.y.into()).normalize_or_zero()
}

pub fn along(way: Direction) -> Vec2 {
    super::place_of(way.step())
}

/// In pixels a tick.
pub fn speed_of(velocity: Vector) -> Vec2 {
    vec2(velocity.x.to_num(), velocity.y.to_num())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn left_and_right_share_a_row_and_standing_still_is_level() {
        let row = |x, y| row_towards(vec2(x, y), HEADINGS);
        assert_eq!([row(0.0, -3.0), row(0.3, 4.0), row(0.0, 0.0)], ["up", "down", "level"]);
        assert_eq!(
            [row(2.0, -2.0), row(-2.0, -2.0), row(-1.0, 1.0)],
            ["rising", "rising", "diving"]
        );
    }
}
