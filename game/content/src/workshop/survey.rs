//! All of a world's tiles on one sheet, with what can be done from each.

use std::collections::HashMap;
use wishfall_sim::{Behaviour, PlacementId, Point, Rect, RoomId, TILE, Terrain, World};

/// A tile's column and row in the world.
pub(super) type Spot = (i32, i32);

pub(super) struct Cell {
    pub room: RoomId,
    /// Solid for good, or for as long as there are `obstacles`: doors, and terrain that breaks.
    pub is_wall: bool,
    pub obstacles: u16,
    /// Water in which the statue cannot sink, since no sun can come there.
    pub is_shaded_water: bool,
    pub in_reach: Vec<Target>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Target {
    Thing(PlacementId),
    /// By its flag.
    Piece(Terrain, u16),
}

pub(super) struct Survey {
    pub cells: HashMap<Spot, Cell>,
    /// The tiles of each piece, by its flag.
    pub pieces: HashMap<u16, Vec<Spot>>,
}

impl Survey {
    pub fn of(world: &World) -> Self {
        let mut survey = Self { cells: HashMap::new(), pieces: HashMap::new() };
        world.room_ids().for_each(|room| survey.add_tiles(world, room));
        for room in world.room_ids() {
            for piece in &world[room].pieces {
                // The drill starts beside the rock. The sword reaches further.
                let reach = if piece.terrain == Terrain::Vines { 2 } else { 1 };
                for spot in survey.pieces.get(&piece.flag.0).cloned().unwrap_or_default() {
                    survey.offer(around(spot, reach), Target::Piece(piece.terrain, piece.flag.0));
                }
            }
            for (index, placed) in (0..).zip(&world[room].placements) {
                let target = Target::Thing(PlacementId { room, index });
                match world[placed.kind].behaviour {
                    Behaviour::Door { .. } => survey.add_door(placed.area),
                    Behaviour::Platform { .. }
                    | Behaviour::Wind { .. }
                    | Behaviour::Cloud { .. } => {}
                    Behaviour::Lever | Behaviour::Lock { .. } => {
                        survey.offer(touched_by(placed.area.grown(TILE / 2)), target);
                    }
                    _ => survey.offer(touched_by(placed.area), target),
                }
            }
        }
        survey
    }

    fn add_tiles(&mut self, world: &World, room: RoomId) {
        let (terrain, bounds) = (&world[room].terrain, world[room].bounds());
        // Whatever the hour, a ray goes at most one column aside for each row down.
        let mut lit_above = vec![world[room].sun.is_some(); (bounds.width() / TILE) as usize];
        for y in (bounds.top..bounds.bottom).step_by(TILE as usize) {
            let mut lit_here = Vec::with_capacity(lit_above.len());
            for (column, x) in (bounds.left..bounds.right).step_by(TILE as usize).enumerate() {
                let (tile, spot) = (terrain.tile(Point::new(x, y)), spot_of(Point::new(x, y)));
                let is_wall = tile.terrain.is_solid() && tile.piece.is_none();
                let mut sources = lit_above.iter().take(column + 2).skip(column.saturating_sub(1));
                let is_lit = !is_wall && sources.any(|&lit| lit);
                lit_here.push(is_lit);
                let cell = Cell {
                    room,
                    is_wall,
                    obstacles: tile.piece.is_some().into(),
                    is_shaded_water: tile.behind == Terrain::Water && !is_lit,
                    in_reach: Vec::new(),
                };
                self.cells.insert(spot, cell);
                if let Some(flag) = tile.piece {
                    self.pieces.entry(flag.0).or_default().push(spot);
                }
            }
            lit_above = lit_here;
        }
    }

    fn add_door(&mut self, area: Rect) {
        for spot in filled_by(area) {
            self.cells.entry(spot).and_modify(|cell| cell.obstacles += 1);
        }
    }

    fn offer(&mut self, from: impl Iterator<Item = Spot>, target: Target) {
        for spot in from {
            if let Some(cell) = self.cells.get_mut(&spot)
                && cell.in_reach.last() != Some(&target)
            {
                cell.in_reach.push(target);
            }
        }
    }
}

pub(super) fn spot_of(pixel: Point) -> Spot {
    (pixel.x.div_euclid(TILE), pixel.y.div_euclid(TILE))
}

pub(super) fn around((column, row): Spot, by: i32) -> impl Iterator<Item = Spot> {
    (-by..=by).flat_map(move |down| (-by..=by).map(move |right| (column + right, row + down)))
}

/// The tiles whose middles a door covers. A hero may get through the others.
pub(super) fn filled_by(door: Rect) -> impl Iterator<Item = Spot> {
    let middle = |(column, row): Spot| Point::new(column * TILE + TILE / 2, row * TILE + TILE / 2);
    touched_by(door).filter(move |&spot| door.touches(middle(spot)))
}

fn touched_by(area: Rect) -> impl Iterator<Item = Spot> {
    let (left, top) = spot_of(Point::new(area.left, area.top));
    let (right, bottom) = spot_of(Point::new(area.right - 1, area.bottom - 1));
    (top..=bottom).flat_map(move |row| (left..=right).map(move |column| (column, row)))
}
