//! Things that move: one axis at a time, by whole pixels, never through a solid.

use crate::number::{ZERO, nearest};
use crate::{Fx, Point, Rect, Size, Vector, solids::Solids};
use bytemuck::{Pod, Zeroable};
use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Body {
    /// The bottom centre.
    pub at: Point,
    /// Motion that has not yet added up to a pixel.
    pub remainder: Vector,
    pub velocity: Vector,
}

impl Body {
    pub fn resting_at(at: Point) -> Self {
        Self { at, ..Self::default() }
    }

    pub fn rect(&self, size: Size) -> Rect {
        Rect::standing_at(self.at, size)
    }

    pub(crate) fn stop_x(&mut self) {
        (self.velocity.x, self.remainder.x) = (ZERO, ZERO);
    }

    pub(crate) fn stop_y(&mut self) {
        (self.velocity.y, self.remainder.y) = (ZERO, ZERO);
    }

    /// Moves by the velocity, whatever is in the way.
    pub(crate) fn drift(&mut self) {
        self.at.x += whole_pixels(&mut self.remainder.x, self.velocity.x);
        self.at.y += whole_pixels(&mut self.remainder.y, self.velocity.y);
    }

    /// Moves by `wind`, which leaves the velocity alone so that steering feels as it always does.
    pub(crate) fn be_blown(&mut self, wind: Vector, size: Size, solids: &Solids) {
        let x = whole_pixels(&mut self.remainder.x, wind.x);
        let y = whole_pixels(&mut self.remainder.y, wind.y);
        self.shift_x(x, size, solids);
        self.shift_y(y, size, solids);
    }

    /// Moves sideways by the velocity. Returns whether the way was clear.
    pub(crate) fn advance_x(&mut self, size: Size, solids: &Solids) -> bool {
        let pixels = whole_pixels(&mut self.remainder.x, self.velocity.x);
        let clear = self.shift_x(pixels, size, solids);
        if !clear {
            self.remainder.x = ZERO;
        }
        clear
    }

    /// Moves up or down by the velocity. Returns whether the way was clear.
    pub(crate) fn advance_y(&mut self, size: Size, solids: &Solids) -> bool {
        let pixels = whole_pixels(&mut self.remainder.y, self.velocity.y);
        let clear = self.shift_y(pixels, size, solids);
        if !clear {
            self.remainder.y = ZERO;
        }
        clear
    }

    /// Moves sideways as far as there is room. Returns whether that was all the way.
    pub(crate) fn shift_x(&mut self, pixels: i32, size: Size, solids: &Solids) -> bool {
        let free = solids.clearance(self.rect(size), pixels, 0);
        self.at.x += free;
        free == pixels
    }

    /// Moves down as far as there is room. Returns whether that was all the way.
    pub(crate) fn shift_y(&mut self, pixels: i32, size: Size, solids: &Solids) -> bool {
        let free = solids.clearance(self.rect(size), 0, pixels);
        self.at.y += free;
        free == pixels
    }
}

fn whole_pixels(remainder: &mut Fx, speed: Fx) -> i32 {
    *remainder += speed;
    let pixels = nearest(*remainder);
    *remainder -= Fx::from_num(pixels);
    pixels
}
