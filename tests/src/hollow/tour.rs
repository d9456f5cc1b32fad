//! Writes a route through a floor, from hub to hub.

use super::solutions::{Solution, Solutions};
use std::collections::VecDeque;
use wishfall_bot::{Route, Step, Tile};
use wishfall_content::{Cell, Content, Role};
use wishfall_sim::{Behaviour, Direction, Leads, PlacementId, RoomId, State, TILE};

pub(super) struct Tour<'a> {
    floor: &'a Content,
    solutions: &'a Solutions,
    /// Where the steps so far leave the heroes, and which rooms' seals are lit by then.
    here: RoomId,
    solved: Vec<RoomId>,
    legs: Vec<(RoomId, Vec<Step>)>,
    unknown_piece: Option<&'a str>,
}

impl<'a> Tour<'a> {
    pub fn from_the_lantern(floor: &'a Content, solutions: &'a Solutions, state: &State) -> Self {
        let (world, here) = (&floor.world, state.lantern.room);
        let is_lit = |&room: &RoomId| {
            let seal = world.first_in(room, &Behaviour::Seal);
            seal.is_some_and(|seal| state.flags.has(world[seal].flag))
        };
        let solved = world.room_ids().filter(is_lit).collect();
        let mut tour =
            Self { floor, solutions, here, solved, legs: Vec::new(), unknown_piece: None };
        tour.meet_at_the_hub();
        tour
    }

    fn cells(&self) -> &'a [Cell] {
        self.floor.maze.as_ref().map_or(&[], |maze| &maze.cells)
    }

    pub fn cell(&self, room: RoomId) -> &'a Cell {
        &self.cells()[usize::from(room.0)]
    }

    pub fn rooms_for(&self, role: Role) -> impl Iterator<Item = RoomId> + use<'a> {
        (0..).zip(self.cells()).filter(move |(_, cell)| cell.role == role).map(|it| RoomId(it.0))
    }

    pub fn is_solved(&self, room: RoomId) -> bool {
        self.solved.contains(&room)
    }

    /// By the fewest rooms, and through no gate that is still shut.
    pub fn go_to(&mut self, goal: RoomId) {
        let mut ways = VecDeque::from([(self.here, Vec::new())]);
        let mut seen = vec![self.here];
        while let Some((room, way)) = ways.pop_front() {
            if room == goal {
                return way.into_iter().for_each(|(exit, next)| self.cross(exit, next));
            }
            for &(exit, next) in &self.cell(room).exits {
                if !seen.contains(&next) && !self.is_barred(room, exit) {
                    seen.push(next);
                    ways.push_back((next, [&way[..], &[(exit, next)]].concat()));
                }
            }
        }
    }

    fn is_barred(&self, room: RoomId, exit: Direction) -> bool {
        let is_lit = |rune| self.solved.iter().any(|&seal| self.cell(seal).rune == rune);
        self.cell(room).gate.is_some_and(|(way, rune)| way == exit && !is_lit(rune))
    }

    fn cross(&mut self, exit: Direction, next: RoomId) {
        self.leave_by(exit, next);
        self.come_in_by(exit.opposite());
    }

    /// Just into the next room, and back to the hub. Both heroes leave, so the room starts afresh.
    pub fn look_out_of(&mut self, exit: Direction, next: RoomId) {
        let home = self.here;
        self.leave_by(exit, next);
        self.here = home;
        self.meet_at(threshold(exit));
        self.come_in_by(exit);
    }

    fn leave_by(&mut self, exit: Direction, next: RoomId) {
        let drawn = self.as_drawn(exit);
        self.follow(|solution| solution.ways(drawn).1);
        self.meet_at(threshold(exit));
        self.here = next;
        self.meet_at(threshold(exit.opposite()));
    }

    fn come_in_by(&mut self, exit: Direction) {
        let drawn = self.as_drawn(exit);
        // Foes are back with each visit, and nothing but a boon or the stairs heals.
        self.add([Step::Sweep]);
        self.follow(|solution| solution.ways(drawn).0);
        self.meet_at_the_hub();
    }

    /// Does what the room is for. Where there are stairs, it ends near them.
    pub fn work(&mut self) {
        let role = self.cell(self.here).role;
        self.follow(|solution| &solution.work);
        match role {
            Role::Camp | Role::Stairs => return,
            Role::Landing => self.add([Step::Boons]),
            Role::Seal => {
                self.add([Step::AwaitSeal]);
                self.solved.push(self.here);
            }
            Role::Hall | Role::Hoard => {}
        }
        self.follow(|solution| &solution.back);
        self.meet_at_the_hub();
    }

    pub fn take_the_stairs(&mut self) {
        let stairs = self.floor.world.first_in(self.here, &Behaviour::Passage(Leads::Down));
        let tile = stairs.map(|stairs| self.tile_of(stairs));
        self.add(tile.map(|(column, row)| Step::Stairs(column, row)));
    }

    pub fn tile_of(&self, thing: PlacementId) -> Tile {
        let world = &self.floor.world;
        let (feet, bounds) = (world[thing].area.feet(), world[thing.room].bounds());
        ((feet.x - bounds.left) / TILE, (feet.y - 1 - bounds.top) / TILE)
    }

    pub fn meet_at(&mut self, (column, row): Tile) {
        self.add([Step::Meet(column, row)]);
    }

    pub fn route(&self) -> Result<Route, String> {
        if let Some(piece) = self.unknown_piece {
            return Err(format!("{piece} has no solution; add one to tests/solutions."));
        }
        let world = &self.floor.world;
        Route::new(world, self.legs.iter().map(|(room, steps)| (&*world[*room].name, &steps[..])))
    }

    fn meet_at_the_hub(&mut self) {
        let hub = self.solution().map(|solution| Step::Meet(solution.hub.0, solution.hub.1));
        self.add_as_laid(hub.as_slice());
    }

    fn follow(&mut self, part: impl Fn(&'a Solution) -> &'a [Step]) {
        let steps = self.solution().map_or(&[][..], part);
        self.add_as_laid(steps);
    }

    fn solution(&mut self) -> Option<&'a Solution> {
        let piece = &self.cell(self.here).piece;
        let solution = self.solutions.of(piece);
        if solution.is_none() {
            self.unknown_piece = Some(piece);
        }
        solution
    }

    fn as_drawn(&self, exit: Direction) -> Direction {
        let is_flipped = self.cell(self.here).is_mirrored && exit.step().x != 0;
        if is_flipped { exit.opposite() } else { exit }
    }

    fn add_as_laid(&mut self, steps: &[Step]) {
        let columns = self.floor.world[self.here].bounds().width() / TILE;
        let is_mirrored = self.cell(self.here).is_mirrored;
        self.add(steps.iter().map(|&step| if is_mirrored { step.mirrored(columns) } else { step }));
    }

    fn add(&mut self, steps: impl IntoIterator<Item = Step>) {
        match self.legs.last_mut().filter(|(room, _)| *room == self.here) {
            Some((_, leg)) => leg.extend(steps),
            None => self.legs.push((self.here, steps.into_iter().collect())),
        }
    }
}

/// Where both stand just inside an exit.
fn threshold(exit: Direction) -> Tile {
    match exit {
        Direction::Left => (2, 20),
        Direction::Right => (37, 20),
        Direction::Up => (19, 0),
        Direction::Down => (19, 20),
    }
}
