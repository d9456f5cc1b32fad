//! Whole-pixel places and boxes, in world coordinates. `y` grows downwards.

use crate::{Fx, Vector};
use bytemuck::{Pod, Zeroable};
use core::ops::Range;
use serde::{Deserialize, Serialize};

/// The side of a tile, in pixels.
pub const TILE: i32 = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn moved(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y)
    }

    pub fn distance_to(self, other: Self) -> i32 {
        let [x, y] = [self.x - other.x, self.y - other.y].map(i64::from);
        (x * x + y * y).isqrt() as i32
    }
}

/// The size of a box. Widths are even, so that a box has an exact middle to mirror about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub(crate) fn numbered(number: u8) -> Self {
        [Self::Up, Self::Right, Self::Down, Self::Left][usize::from(number % 4)]
    }

    /// By so many quarters, clockwise.
    pub fn turned(self, quarters: i32) -> Self {
        Self::numbered((self as i32 + quarters).rem_euclid(4) as u8)
    }

    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    /// One pixel this way.
    pub fn step(self) -> Point {
        let (x, y) = [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize];
        Point::new(x, y)
    }

    pub fn at_speed(self, speed: Fx) -> Vector {
        Vector { x: speed * self.step().x, y: speed * self.step().y }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Disc {
    pub centre: Point,
    pub radius: i32,
}

impl Disc {
    pub fn bounds(self) -> Rect {
        Rect::around(self.centre, self.radius)
    }

    pub fn holds(self, Rect { left, top, right, bottom }: Rect) -> bool {
        let corners = [(left, top), (left, bottom), (right, top), (right, bottom)];
        corners.into_iter().all(|(x, y)| self.overlaps(Rect::around(Point::new(x, y), 0)))
    }

    pub fn overlaps(self, area: Rect) -> bool {
        let nearest = area.nearest_to(self.centre);
        let [x, y] = [nearest.x - self.centre.x, nearest.y - self.centre.y].map(i64::from);
        x * x + y * y < i64::from(self.radius).pow(2)
    }
}

/// The pixels from `left` and `top` up to, but not including, `right` and `bottom`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    /// The box whose bottom centre is `feet`.
    pub fn standing_at(feet: Point, size: Size) -> Self {
        let half = size.width / 2;
        Self {
            left: feet.x - half,
            top: feet.y - size.height,
            right: feet.x + half,
            bottom: feet.y,
        }
    }

    pub fn around(middle: Point, radius: i32) -> Self {
        Self { left: middle.x, top: middle.y, right: middle.x, bottom: middle.y }.grown(radius)
    }

    pub fn width(self) -> i32 {
        self.right - self.left
    }

    pub fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub fn feet(self) -> Point {
        Point::new(self.left + self.width() / 2, self.bottom)
    }

    pub fn centre(self) -> Point {
        Point::new(self.feet().x, self.top + self.height() / 2)
    }

    pub fn moved(self, x: i32, y: i32) -> Self {
        Self {
            left: self.left + x,
            top: self.top + y,
            right: self.right + x,
            bottom: self.bottom + y,
        }
    }

    pub fn grown(self, by: i32) -> Self {
        Self {
            left: self.left - by,
            top: self.top - by,
            right: self.right + by,
            bottom: self.bottom + by,
        }
    }

    /// The strip as wide as this box that lies so many `pixels` beyond one of its sides.
    pub fn ahead(self, way: Direction, pixels: Range<i32>) -> Self {
        let Range { start, end } = pixels;
        match way {
            Direction::Up => Self { top: self.top - end, bottom: self.top - start, ..self },
            Direction::Down => Self { top: self.bottom + start, bottom: self.bottom + end, ..self },
            Direction::Left => Self { left: self.left - end, right: self.left - start, ..self },
            Direction::Right => Self { left: self.right + start, right: self.right + end, ..self },
        }
    }

    /// From one side of this box to the near side of another.
    pub fn gap_to(self, other: Self, way: Direction) -> i32 {
        -other.side(way.opposite()) - self.side(way)
    }

    /// From one side of this box to the same side of one around it.
    pub fn room_in(self, around: Self, way: Direction) -> i32 {
        around.side(way) - self.side(way)
    }

    /// How far that way the side is.
    fn side(self, way: Direction) -> i32 {
        [-self.top, self.right, self.bottom, -self.left][way as usize]
    }

    /// The smallest box that holds both.
    pub fn joined(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.shares_columns(other) && self.shares_rows(other)
    }

    pub fn shares_rows(self, other: Self) -> bool {
        self.top.max(other.top) < self.bottom.min(other.bottom)
    }

    pub fn shares_columns(self, other: Self) -> bool {
        self.left.max(other.left) < self.right.min(other.right)
    }

    /// The point inside or on an edge that is nearest to `point`.
    pub fn nearest_to(self, point: Point) -> Point {
        Point::new(point.x.min(self.right).max(self.left), point.y.min(self.bottom).max(self.top))
    }

    /// The squares of the tile grid that it overlaps, row by row.
    pub fn tiles(self) -> impl Iterator<Item = Self> {
        let lines = |from: i32, to: i32| (from - from.rem_euclid(TILE)..to).step_by(TILE as usize);
        lines(self.top, self.bottom).flat_map(move |top| {
            let square = move |left| Self { left, top, right: left + TILE, bottom: top + TILE };
            lines(self.left, self.right).map(square)
        })
    }

    /// Whether the point is inside or on any edge.
    pub fn touches(self, point: Point) -> bool {
        (self.left..=self.right).contains(&point.x) && (self.top..=self.bottom).contains(&point.y)
    }
}
