//! The plan of a floor: a grid of cells, the ways between them, and what each is for.
//!
//! A random tree joins all the cells. Gates on its way to the stairs cut it into zones, and each
//! zone has the seal that opens the next. Loops are added only within a zone, so none skips a gate.

use super::piece::{Role, WAYS};
use std::cmp::Reverse;
use wishfall_sim::{Direction, Floor, Random, RoomId};

/// From which floor on: columns, rows and seals. Past the last only the foes grow.
const SIZES: [(u16, i32, i32, u8); 6] =
    [(1, 3, 2, 1), (2, 4, 2, 2), (3, 3, 3, 2), (5, 4, 3, 3), (8, 5, 3, 3), (12, 5, 4, 4)];
const CELLS_PER_LOOP: usize = 5;
const CELLS_PER_HOARD: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub floor: Floor,
    /// Each is the room with its index. Rooms after them are afterlives.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
    pub role: Role,
    /// The name of its piece.
    pub piece: String,
    pub is_mirrored: bool,
    pub exits: Vec<(Direction, RoomId)>,
    /// The exit that a gate bars, and that gate's rune.
    pub gate: Option<(Direction, u8)>,
    /// Of its seal or its stairs. Seals can be lit in the order of their runes, from 1.
    pub rune: u8,
}

impl Cell {
    pub(super) fn new(column: i32, row: i32, role: Role) -> Self {
        let (piece, exits) = Default::default();
        Self { column, row, role, piece, is_mirrored: false, exits, gate: None, rune: 0 }
    }
}

impl Maze {
    /// Its cells have no pieces yet.
    pub(super) fn plan(floor: Floor, random: &mut Random) -> Self {
        let Some((_, columns, rows, seals)) = SIZES.into_iter().rfind(|size| size.0 <= floor.depth)
        else {
            return Self { floor, cells: vec![Cell::new(0, 0, Role::Camp)] };
        };
        let cells = (0..columns * rows).map(|at| Cell::new(at % columns, at / columns, Role::Hall));
        let mut maze = Self { floor, cells: cells.collect() };
        let landing = random.below(columns.cast_unsigned()) as usize;
        let tree = maze.grow_tree(landing, random);
        let stairs =
            maze.indices().max_by_key(|&cell| tree.way_to(cell).count()).unwrap_or(landing);
        (maze.cells[landing].role, maze.cells[stairs].role) = (Role::Landing, Role::Stairs);

        let zones = maze.set_gates(&tree, stairs, seals, random);
        maze.cells[stairs].rune = zones[stairs] + 1;
        for zone in 0..=zones[stairs] {
            if let Some(cell) = maze.most_out_of_the_way(|cell| zones[cell] == zone, random) {
                (maze.cells[cell].role, maze.cells[cell].rune) = (Role::Seal, zone + 1);
            }
        }
        for _ in 0..maze.cells.len() / CELLS_PER_HOARD {
            if let Some(cell) = maze.most_out_of_the_way(|_| true, random) {
                maze.cells[cell].role = Role::Hoard;
            }
        }
        maze.add_loops(&zones, random);
        maze
    }

    pub(super) fn join(&mut self, from: usize, way: Direction, to: usize) {
        self.cells[from].exits.push((way, RoomId(to as u16)));
        self.cells[to].exits.push((way.opposite(), RoomId(from as u16)));
    }

    fn indices(&self) -> std::ops::Range<usize> {
        0..self.cells.len()
    }

    fn neighbours(&self, of: usize) -> impl Iterator<Item = (Direction, usize)> + Clone {
        WAYS.into_iter().filter_map(move |way| {
            let (column, row) =
                (self.cells[of].column + way.step().x, self.cells[of].row + way.step().y);
            Some((way, self.cells.iter().position(|it| (it.column, it.row) == (column, row))?))
        })
    }

    /// It mostly grows from its newest cell, which makes long ways, and otherwise branches.
    fn grow_tree(&mut self, root: usize, random: &mut Random) -> Tree {
        let (mut tree, mut growing) = (Tree(vec![None; self.cells.len()]), vec![root]);
        while !growing.is_empty() {
            let any = random.below(growing.len() as u32) as usize;
            let at = if random.below(3) == 0 { any } else { growing.len() - 1 };
            let is_new = |&(_, cell): &(_, usize)| cell != root && tree.0[cell].is_none();
            let from = growing[at];
            if let Some((way, to)) = random.choice(self.neighbours(from).filter(is_new)) {
                self.join(from, way, to);
                tree.0[to] = Some((from, way));
                growing.push(to);
            } else {
                growing.remove(at);
            }
        }
        tree
    }

    /// Returns how many gates lie before each cell. The last seal opens the stairs, and needs none.
    fn set_gates(&mut self, tree: &Tree, stairs: usize, seals: u8, random: &mut Random) -> Vec<u8> {
        let zones_with = |gated: &[usize]| -> Vec<u8> {
            let gates_before =
                |cell| tree.way_to(cell).filter(|it| gated.contains(it)).count() as u8;
            self.indices().map(gates_before).collect()
        };
        // The cells whose way in is barred.
        let mut gated = Vec::new();
        for count in 1..seals {
            let suits = |&cell: &usize| {
                let zones = zones_with(&[&gated[..], &[cell]].concat());
                let has_a_hall = |zone| self.halls().any(|hall| zones[hall] == zone);
                tree.0[cell].is_some_and(|(_, way)| way.step().y == 0)
                    && (0..=count).all(has_a_hall)
            };
            let chosen = random.choice(tree.way_to(stairs).filter(suits));
            gated.extend(chosen);
        }
        let zones = zones_with(&gated);
        for (cell, (before, way)) in gated.into_iter().filter_map(|it| Some((it, tree.0[it]?))) {
            self.cells[before].gate = Some((way, zones[cell]));
        }
        zones
    }

    fn halls(&self) -> impl Iterator<Item = usize> + Clone {
        self.indices().filter(|&cell| self.cells[cell].role == Role::Hall)
    }

    /// A dead end, if one is left.
    fn most_out_of_the_way(
        &self,
        suits: impl Fn(usize) -> bool,
        random: &mut Random,
    ) -> Option<usize> {
        let halls = self.halls().filter(|&cell| suits(cell));
        halls.max_by_key(|&cell| (Reverse(self.cells[cell].exits.len()), random.below(u32::MAX)))
    }

    fn add_loops(&mut self, zones: &[u8], random: &mut Random) {
        for _ in 0..self.cells.len() / CELLS_PER_LOOP {
            let walls =
                self.indices().flat_map(|from| self.neighbours(from).map(move |it| (from, it)));
            let within_a_zone = walls.filter(|&(from, (way, to))| {
                zones[from] == zones[to] && self.cells[from].exits.iter().all(|exit| exit.0 != way)
            });
            if let Some((from, (way, to))) = random.choice(within_a_zone) {
                self.join(from, way, to);
            }
        }
    }
}

/// For each cell but the root, the one that it grew from, and which way.
struct Tree(Vec<Option<(usize, Direction)>>);

impl Tree {
    /// The cells from this one back to the root.
    fn way_to(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        std::iter::successors(Some(cell), |&cell| Some(self.0[cell]?.0))
    }
}
