//! How far each tile is from a goal, for one build of hero: the search's sense of direction.
//!
//! What the hero cannot do, such as rising far above any floor, is dear and not forbidden. So a
//! wrong guess here slows the search down, but never hides a way from it.

use super::survey::{Build, Survey};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use wishfall_sim::{Point, Rect, State, TILE, World};

/// How far beyond the hero and the goal a way may wander, in tiles.
const MARGIN: i32 = 26;
const UNREACHED: i32 = 1 << 20;
const SIDES: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
const DIAGONALS: [(i32, i32); 4] = [(1, 1), (-1, 1), (1, -1), (-1, -1)];

pub(crate) struct Field {
    survey: Survey,
    /// Where the feet are wanted, or were when the field was made.
    goal: Point,
    pixels: Vec<i32>,
}

impl Field {
    /// With a `range`, in tiles, any place will do that has a clear line to the goal, eight ways.
    pub fn new(
        world: &World,
        state: &State,
        build: Build,
        from: Point,
        goal: Point,
        range: i32,
    ) -> Self {
        let window = Rect::around(from, MARGIN * TILE).joined(Rect::around(goal, MARGIN * TILE));
        let survey = Survey::new(world, state, build, window);
        let mut field = Self { pixels: vec![UNREACHED; survey.len()], survey, goal };
        field.flood(field.vantages(range));
        field
    }

    /// About how many pixels the way is from `feet` to the goal.
    pub fn way_from(&self, feet: Point) -> i32 {
        let (column, row) = self.survey.tile_of(feet);
        let through = |(x, y): (i32, i32)| {
            let tile = (column + x, row + y);
            let rest = self.pixels[self.survey.index(tile)?];
            let middle = self.survey.feet_in(tile);
            Some(rest + (feet.x - middle.x).abs() + (feet.y - middle.y).abs())
        };
        let way = SIDES.into_iter().chain([(0, 0)]).filter_map(through).min();
        way.filter(|&way| way < UNREACHED).unwrap_or(UNREACHED + feet.distance_to(self.goal))
    }

    /// The same, for a goal that has since moved to `now`.
    pub fn way_to_moving(&self, feet: Point, now: Point) -> i32 {
        (self.way_from(feet) - self.goal.distance_to(now)).max(feet.distance_to(now))
    }

    fn vantages(&self, range: i32) -> Vec<((i32, i32), i32)> {
        let (column, row) = self.survey.tile_of(self.goal);
        let mut tiles = vec![((column, row), 0)];
        for (x, y) in SIDES.into_iter().chain(DIAGONALS) {
            let line = (1..=range).map(|steps| (column + x * steps, row + y * steps));
            // A goal inside a wall is looked at from wherever that wall ends.
            let is_walled = !self.survey.is_open((column, row));
            let clear = line
                .skip_while(|&tile| is_walled && self.survey.is_breakable(tile))
                .take_while(|&tile| self.survey.is_open(tile));
            let standing = clear.filter(|&tile| self.survey.fits(tile));
            tiles.extend(standing.map(|tile| (tile, self.survey.discomfort(tile))));
        }
        if range > 0 && tiles.len() > 1 {
            tiles.swap_remove(0);
        }
        tiles
    }

    fn flood(&mut self, sources: Vec<((i32, i32), i32)>) {
        let mut open: BinaryHeap<_> =
            sources.into_iter().map(|(tile, pixels)| Reverse((pixels, tile))).collect();
        while let Some(Reverse((pixels, tile))) = open.pop() {
            let Some(index) = self.survey.index(tile).filter(|&at| pixels < self.pixels[at]) else {
                continue;
            };
            self.pixels[index] = pixels;
            for (x, y) in SIDES {
                let from = (tile.0 - x, tile.1 - y);
                let is_new = self.survey.index(from).is_some_and(|at| self.pixels[at] == UNREACHED);
                if is_new && self.survey.fits(from) {
                    open.push(Reverse((pixels + self.survey.cost_of_entering(tile, y), from)));
                }
            }
        }
    }
}
