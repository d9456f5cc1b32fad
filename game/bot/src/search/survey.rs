//! What each tile around a hero is like for them: whether they fit, and how hard it is to get to.

use super::Build;
use crate::sight;
use rustc_hash::FxHashMap;
use wishfall_sim::{
    Behaviour, Direction, Input, Light, Point, Rect, Relic, RoomId, State, Sunshine, TILE, Terrain,
    Weather, World, step,
};

/// A tile is within a jump of some floor while its strain is at most this.
const EASY: u8 = 100;
const STRAIN_OF_A_FULL_RISE: u8 = 84;
/// Where the light moves it is looked at so many times, this many ticks apart.
const GLANCES: u32 = 8;
const TICKS_BETWEEN_GLANCES: u32 = 83;

#[derive(Clone, Copy)]
struct Cell {
    terrain: Terrain,
    is_wet: bool,
    /// By the sun or a beam, and not only now and then.
    is_lit: bool,
    /// The way of a wind that is hard to go against.
    wind: (i8, i8),
    is_shut: bool,
    /// Something other than terrain can be stood on here.
    has_foothold: bool,
    strain: u8,
}

const OUTSIDE: Cell = Cell {
    terrain: Terrain::Rock,
    is_wet: false,
    is_lit: false,
    wind: (0, 0),
    is_shut: false,
    has_foothold: false,
    strain: u8::MAX,
};

/// Tiles are counted from the corner of the window.
pub(super) struct Survey {
    build: Build,
    /// The Hollow's ways are long, and have few waypoints. So a climb that is just too high must
    /// look worse there than any way round.
    is_strict: bool,
    corner: Point,
    columns: i32,
    rows: i32,
    cells: Vec<Cell>,
}

impl Survey {
    pub fn new(world: &World, state: &State, build: Build, window: Rect) -> Self {
        let [left, top] = [window.left, window.top].map(|edge| edge - edge.rem_euclid(TILE));
        let (columns, rows) = ((window.right - left) / TILE + 1, (window.bottom - top) / TILE + 1);
        let cells = vec![OUTSIDE; (columns * rows) as usize];
        let is_strict = sight::is_in_the_hollow(world, state);
        let mut survey =
            Self { build, is_strict, corner: Point::new(left, top), columns, rows, cells };
        survey.note_terrain(world, state, window);
        survey.note_things(world, state);
        survey.spread_strain();
        survey
    }

    fn note_terrain(&mut self, world: &World, state: &State, window: Rect) {
        for room in world.room_ids().filter(|&room| world[room].bounds().overlaps(window)) {
            let (ground, fears_the_sun) = (state.ground(world, room), self.build.fears_the_sun);
            self.mark(world[room].bounds(), |cell, middle| {
                cell.terrain = ground.at(middle);
                if !cell.terrain.is_solid() {
                    (cell.is_wet, cell.is_lit) = (ground.is_deep(middle), fears_the_sun);
                }
            });
            if fears_the_sun {
                self.note_shade(world, state, room);
            }
            if fears_the_sun && state.is_running(room) && sight::is_changeable(world, room) {
                for glance in 1..GLANCES {
                    // Clouds, lamps and orbits keep time by the tick.
                    let mut later = *state;
                    later.tick = later.tick.wrapping_add(glance * TICKS_BETWEEN_GLANCES);
                    step(world, &mut later, [Input::empty(); 2]);
                    self.note_shade(world, &later, room);
                }
            }
            self.note_wind(world, state, room);
        }
    }

    fn note_shade(&mut self, world: &World, state: &State, room: RoomId) {
        let (light, beams) =
            (Light::of(world, state, room), Sunshine::of(world, state, room).beams);
        // Following a ray is dear, so neighbours share one.
        let mut reaches = FxHashMap::default();
        let mut is_lit = |light: &Light, Point { x, y }: Point| {
            let ray = x - light.drift(y);
            y < *reaches.entry(ray.div_euclid(TILE / 2)).or_insert_with(|| light.reach(ray))
        };
        self.mark(world[room].bounds(), |cell, middle| {
            cell.is_lit = cell.is_lit
                && (beams.iter().any(|beam| beam.area.overlaps(Rect::around(middle, TILE / 4)))
                    || light.as_ref().is_some_and(|light| is_lit(light, middle)));
        });
    }

    fn note_wind(&mut self, world: &World, state: &State, room: RoomId) {
        let weather = Weather::of(world, state, room);
        let sail = if self.build.sails { 2 } else { i32::from(!self.build.rams) };
        for wind in &weather.winds {
            self.mark(wind.area, |cell, middle| {
                let air = weather.blows_on(Rect::around(middle, 1));
                let hard = |speed: i32| (speed * sail / 5).signum() as i8;
                cell.wind = (hard(air.x.to_num()), hard(air.y.to_num()));
            });
        }
    }

    fn note_things(&mut self, world: &World, state: &State) {
        let top_of = |area: Rect| Rect { top: area.top - 1, bottom: area.top, ..area };
        for thing in state.live_entities() {
            let foothold = match world[thing.kind].behaviour {
                Behaviour::Door { .. } if thing.is_on() == thing.placement(world).inverted => {
                    self.mark(thing.placement(world).area, |cell, _| cell.is_shut = true);
                    top_of(thing.placement(world).area)
                }
                Behaviour::Platform { .. } => {
                    let placed = thing.placement(world);
                    let home = top_of(placed.area);
                    home.joined(home.moved(placed.travel.x, placed.travel.y))
                }
                Behaviour::Wind { .. }
                    if self.build.sails && thing.placement(world).way == Direction::Up =>
                {
                    thing.area(world)
                }
                Behaviour::EchoLedge { .. } if state.bag.has(Relic::EchoEars) => {
                    top_of(thing.area(world))
                }
                Behaviour::DreamLedge if thing.is_on() => top_of(thing.area(world)),
                _ if thing.is_airborne() || thing.is_spent() => continue,
                Behaviour::Crate { .. } => top_of(thing.area(world)),
                _ if thing.is_frozen() => top_of(thing.area(world)),
                _ => continue,
            };
            self.mark(foothold, |cell, _| cell.has_foothold = true);
        }
        // He is a step for her, and his arms are a floor to jump from.
        if self.build.crawls {
            let gable = state.gable.hitbox(&world.tuning);
            self.mark(top_of(gable).joined(gable), |cell, _| cell.has_foothold = true);
        }
    }

    /// Calls `change` with each cell that `area` overlaps, and its middle.
    fn mark(&mut self, area: Rect, mut change: impl FnMut(&mut Cell, Point)) {
        let (left, top) = self.tile_of(Point::new(area.left, area.top + 1));
        let (right, bottom) = self.tile_of(Point::new(area.right - 1, area.bottom));
        for row in top.max(0)..=bottom.min(self.rows - 1) {
            for column in left.max(0)..=right.min(self.columns - 1) {
                let middle = self.feet_in((column, row)).moved(0, -TILE / 2);
                change(&mut self.cells[(row * self.columns + column) as usize], middle);
            }
        }
    }

    /// Strain is nothing on a floor, and grows upwards and sideways from there.
    fn spread_strain(&mut self) {
        let upwards = self.strain_of_a_tile_up();
        let sideways = if self.build.glides { 0 } else { 8 };
        for row in (0..self.rows).rev() {
            for column in 0..self.columns {
                let (here, below) = (self.cell((column, row)), self.cell((column, row + 1)));
                let is_floor = below.terrain.is_solid()
                    || below.terrain == Terrain::Ledge
                    || here.has_foothold
                    || (here.is_wet && !self.build.sinks)
                    || self.build.rise.is_none();
                let strain = if is_floor { 0 } else { below.strain.saturating_add(upwards) };
                self.ease((column, row), strain);
            }
            let rightwards = (0..self.columns).map(|column| (column, column - 1));
            let leftwards = (0..self.columns).rev().map(|column| (column, column + 1));
            for (column, from) in rightwards.chain(leftwards) {
                self.ease((column, row), self.cell((from, row)).strain.saturating_add(sideways));
            }
        }
    }

    fn strain_of_a_tile_up(&self) -> u8 {
        self.build.rise.map_or(0, |tiles| STRAIN_OF_A_FULL_RISE / tiles)
    }

    fn ease(&mut self, tile: (i32, i32), strain: u8) {
        if let Some(index) = self.index(tile).filter(|_| self.is_passable(tile)) {
            self.cells[index].strain = self.cells[index].strain.min(strain);
        }
    }

    /// In pixels, for a move of one tile.
    pub fn cost_of_entering(&self, tile: (i32, i32), (across, down): (i32, i32)) -> i32 {
        let cell = self.cell(tile);
        let is_submerged = cell.is_wet && self.cell((tile.0, tile.1 - 1)).is_wet;
        let floats = !self.build.dives && !self.build.sinks;
        let from_below =
            self.cell((tile.0, tile.1 + 1)).strain.saturating_add(self.strain_of_a_tile_up());
        let tolls = [
            (self.is_strict && from_below > EASY && down < 0, 24),
            (cell.strain > EASY && down < 0, 8),
            (cell.strain > EASY && down == 0, 1),
            (is_submerged && floats && down >= 0, 4),
            (i32::from(cell.wind.0) * across + i32::from(cell.wind.1) * down < 0, 2),
            (cell.is_shut, 30),
        ];
        let tiles: i32 = tolls.into_iter().filter_map(|(due, toll)| due.then_some(toll)).sum();
        TILE * (1 + tiles) + self.danger(cell)
    }

    /// What it costs, in pixels, to use a relic from a tile.
    pub fn discomfort(&self, tile: (i32, i32)) -> i32 {
        self.danger(self.cell(tile)) + if self.cell(tile).is_shut { 30 * TILE } else { 0 }
    }

    fn danger(&self, cell: Cell) -> i32 {
        TILE * (5 * i32::from(cell.is_lit)
            + 6 * i32::from(cell.terrain == Terrain::Thorns && !self.build.rams))
    }

    pub fn fits(&self, (column, row): (i32, i32)) -> bool {
        self.is_passable((column, row))
            && (self.build.crawls || self.is_passable((column, row - 1)))
    }

    fn is_passable(&self, tile: (i32, i32)) -> bool {
        match self.cell(tile).terrain {
            Terrain::Cracked => self.build.drills || self.build.rams,
            Terrain::Slag => self.build.rams,
            terrain => !terrain.is_solid(),
        }
    }

    pub fn is_open(&self, tile: (i32, i32)) -> bool {
        !self.cell(tile).terrain.is_solid()
    }

    pub fn is_breakable(&self, tile: (i32, i32)) -> bool {
        self.cell(tile).terrain.is_breakable()
    }

    fn cell(&self, tile: (i32, i32)) -> Cell {
        self.index(tile).map_or(OUTSIDE, |index| self.cells[index])
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn index(&self, (column, row): (i32, i32)) -> Option<usize> {
        let is_inside = (0..self.columns).contains(&column) && (0..self.rows).contains(&row);
        is_inside.then(|| (row * self.columns + column) as usize)
    }

    pub fn tile_of(&self, feet: Point) -> (i32, i32) {
        ((feet.x - self.corner.x).div_euclid(TILE), (feet.y - 1 - self.corner.y).div_euclid(TILE))
    }

    pub fn feet_in(&self, (column, row): (i32, i32)) -> Point {
        self.corner.moved(column * TILE + TILE / 2, (row + 1) * TILE)
    }
}
