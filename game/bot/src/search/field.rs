//! How far each tile is from a goal, for one build of hero: the search's sense of direction.
//!
//! What the hero cannot do, such as rising far above any floor, is dear and not forbidden. So a
//! wrong guess here slows the search down, but never hides a way from it.

use super::Build;
use super::survey::Survey;
use crate::sight;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use wishfall_sim::{Point, Rect, State, TILE, World};

/// How far beyond the hero and the goal a way may wander, in tiles.
const MARGIN: i32 = 26;
const UNREACHED: i32 = 1 << 20;
const SIDES: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
const DIAGONALS: [(i32, i32); 4] = [(1, 1), (-1, 1), (1, -1), (-1, -1)];

/// How far a doorway may throw a hero, in tiles.
const THROW: i32 = 8;

type Tile = (i32, i32);

/// From where the goal can be dealt with.
pub(crate) enum Vantage {
    /// Along a clear line of up to so many tiles, eight ways. With none, only at the goal.
    InLine(i32),
    /// Within so many tiles, walls or none.
    Within(i32),
    Spots(Vec<Point>),
}

pub(crate) struct Field {
    /// Whether waiting may open a way.
    pub is_changeable: bool,
    /// A tile that a doorway can put a hero in, and the tile of its twin.
    short_cuts: Vec<(Tile, Tile)>,
    survey: Survey,
    /// Where the feet are wanted, or were when the field was made.
    goal: Point,
    pixels: Vec<i32>,
}

impl Field {
    pub fn new(
        world: &World,
        state: &State,
        build: Build,
        from: Point,
        goal: Point,
        vantage: Vantage,
    ) -> Self {
        let window = Rect::around(from, MARGIN * TILE).joined(Rect::around(goal, MARGIN * TILE));
        let survey = Survey::new(world, state, build, window);
        let is_changeable = state.running_rooms().any(|room| sight::is_changeable(world, room));
        let short_cuts = short_cuts(state, &survey);
        let pixels = vec![UNREACHED; survey.len()];
        let mut field = Self { is_changeable, short_cuts, pixels, survey, goal };
        field.flood(match vantage {
            Vantage::InLine(range) => field.in_line(range),
            Vantage::Within(range) => {
                let around = Rect::around(goal, range * TILE).tiles().map(Rect::feet);
                field.among(around.filter(|feet| feet.distance_to(goal) <= range * TILE))
            }
            Vantage::Spots(spots) => field.among(spots.into_iter()),
        });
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
        if now == self.goal && !self.short_cuts.is_empty() {
            return self.way_from(feet);
        }
        (self.way_from(feet) - self.goal.distance_to(now)).max(feet.distance_to(now))
    }

    fn among(&self, spots: impl Iterator<Item = Point>) -> Vec<(Tile, i32)> {
        let tiles =
            spots.map(|feet| self.survey.tile_of(feet)).filter(|&tile| self.survey.fits(tile));
        tiles.map(|tile| (tile, self.survey.discomfort(tile))).collect()
    }

    fn in_line(&self, range: i32) -> Vec<((i32, i32), i32)> {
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
            let doorways = self.short_cuts.iter().filter(|&&(out, _)| out == tile);
            open.extend(doorways.map(|&(_, twin)| Reverse((pixels + 2 * TILE, twin))));
            for (x, y) in SIDES {
                let from = (tile.0 - x, tile.1 - y);
                let is_new = self.survey.index(from).is_some_and(|at| self.pixels[at] == UNREACHED);
                if is_new && self.survey.fits(from) {
                    open.push(Reverse((pixels + self.survey.cost_of_entering(tile, (x, y)), from)));
                }
            }
        }
    }
}

fn short_cuts(state: &State, survey: &Survey) -> Vec<(Tile, Tile)> {
    let pairs = state.linked_doorways().into_iter().flat_map(|[a, b]| [(a, b), (b, a)]);
    let throws = pairs.flat_map(|(entry, exit)| {
        let ((column, row), way) = (survey.tile_of(exit.at), exit.way().step());
        // Sideways, a hero who walks in only walks out.
        let line = (0..=if way.y < 0 { THROW } else { 0 }).map(move |tiles| (column, row - tiles));
        line.take_while(|&tile| survey.is_open(tile))
            .map(move |tile| (tile, survey.tile_of(entry.at)))
    });
    throws.collect()
}
