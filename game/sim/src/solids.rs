//! Everything in one room that stops a body.
//!
//! Walls and doors are hard: nothing is ever inside one. Footholds only stop a body that comes at
//! them from outside, so one that moves into a hero can neither crush nor trap them.

use crate::{Behaviour, Ground, Make, Point, Rect, RoomId, State, TILE, Terrain, World};
use arrayvec::ArrayVec;

/// The most doors that a room may have.
pub const MAX_DOORS: usize = 16;
/// The most platforms, echo or dream ledges, crates, kegs and rafts that a room may have.
pub const MAX_FOOTHOLDS: usize = 16;
/// Frozen foes, blocks, and crates from other rooms. Any past these are fallen through.
const MAX_GUESTS: usize = 24;

pub(crate) struct Solids<'w> {
    pub ground: Ground<'w>,
    pub doors: ArrayVec<Rect, MAX_DOORS>,
    pub footholds: ArrayVec<(Rect, Foothold), { MAX_FOOTHOLDS + MAX_GUESTS }>,
    /// Whether ledges hold a body up.
    pub on_ledges: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Foothold {
    Platform,
    /// It also stops a body from the side.
    Crate,
}

impl<'w> Solids<'w> {
    pub fn of(world: &'w World, state: &State, room: RoomId) -> Self {
        let mut solids = Self {
            ground: state.ground(world, room),
            doors: ArrayVec::new(),
            footholds: ArrayVec::new(),
            on_ledges: true,
        };
        for thing in state.things_in(room) {
            let foothold = match world[thing.kind].behaviour {
                Behaviour::Door { .. } => {
                    _ = solids.doors.try_push(thing.area(world));
                    continue;
                }
                _ if thing.is_airborne() || thing.is_spent() => continue,
                Behaviour::Crate { make: Make::Raft, .. } | Behaviour::Platform { .. } => {
                    Foothold::Platform
                }
                Behaviour::Crate { .. } => Foothold::Crate,
                Behaviour::EchoLedge { .. } | Behaviour::DreamLedge if thing.is_on() => {
                    Foothold::Platform
                }
                _ if thing.is_frozen() => Foothold::Platform,
                _ => continue,
            };
            _ = solids.footholds.try_push((thing.area(world), foothold));
        }
        solids
    }

    /// Only what is hard, for whatever flies past footholds.
    pub fn hard(&self) -> Self {
        let (ground, doors) = (self.ground, self.doors.clone());
        Self { ground, doors, footholds: ArrayVec::new(), on_ledges: false }
    }

    /// Whether anything hard is in `area`.
    pub fn block(&self, area: Rect) -> bool {
        self.ground.is_solid_in(area) || self.doors.iter().any(|door| door.overlaps(area))
    }

    pub fn support(&self, area: Rect) -> bool {
        self.clearance(area, 0, 1) == 0
    }

    /// How many of `x` pixels sideways, or `y` pixels down, a box can go. One of the two is zero.
    pub fn clearance(&self, area: Rect, x: i32, y: i32) -> i32 {
        let (x, y) = (self.until_a_crate(area, x), self.until_a_foothold(area, y));
        let wanted = x + y;
        if wanted == 0 || !self.block(area.joined(area.moved(x, y))) {
            return wanted;
        }
        let is_free =
            |&pixels: &i32| !self.block(area.moved(pixels * x.signum(), pixels * y.signum()));
        (1..wanted.abs()).take_while(is_free).last().unwrap_or(0) * wanted.signum()
    }

    /// The last free point on the straight line between two.
    pub fn trace(&self, from: Point, to: Point) -> Point {
        const STRIDE: i32 = 4;
        let (x, y) = (to.x - from.x, to.y - from.y);
        let strides = (x.abs().max(y.abs()) / STRIDE).max(1);
        let points = (1..=strides).map(|n| from.moved(x * n / strides, y * n / strides));
        points.take_while(|&point| !self.block(Rect::around(point, 1))).last().unwrap_or(from)
    }

    fn until_a_crate(&self, area: Rect, x: i32) -> i32 {
        let crates = self.footholds.iter().filter(|(_, kind)| *kind == Foothold::Crate);
        let gaps = crates.filter(|(other, _)| other.shares_rows(area)).map(|(other, _)| {
            if x > 0 { other.left - area.right } else { area.left - other.right }
        });
        gaps.filter(|&gap| gap >= 0).fold(x.abs(), i32::min) * x.signum()
    }

    fn until_a_foothold(&self, area: Rect, y: i32) -> i32 {
        if y <= 0 {
            return y;
        }
        let below = self.footholds.iter().filter(|(other, _)| other.shares_columns(area));
        let gaps = below.map(|(other, _)| other.top - area.bottom).filter(|&gap| gap >= 0);
        let y = gaps.fold(y, i32::min);

        let is_ledge = |gap: &i32| {
            let top = area.bottom + gap;
            self.on_ledges && self.ground.has(Terrain::Ledge, Rect { top, bottom: top + 1, ..area })
        };
        ((-area.bottom).rem_euclid(TILE)..y).step_by(TILE as usize).find(is_ledge).unwrap_or(y)
    }
}
