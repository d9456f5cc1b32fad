//! Turns a plan into a world: a piece for each cell, moved into place and joined like any rooms.

use super::maze::{Cell, Maze};
use super::piece::{self, Piece, Pieces, Role, WAYS, corridor, mirror_of};
use super::{Quarry, furnish};
use crate::objects::plain_placement;
use crate::room::Draft;
use crate::tables::Tables;
use crate::{Content, assemble};
use wishfall_sim::{Behaviour, Direction, Floor, KindId, Placement, Point, Random, Rect, RoomId};
use wishfall_sim::{TILE, Terrain, World};

/// Floors look like each of these in turn.
const STRATA: [&str; 3] = ["roots", "geodes", "embers"];
/// A seed deals its pieces into so many hands, and each floor prefers the next hand's.
const HANDS: u32 = 3;
/// Higher than any that Tiled would give.
const GATE_OBJECT: u32 = u32::MAX;
/// Far enough above the maze, and from each other, never to be in sight.
const AFTERLIFE_SPACING: i32 = 512 * TILE;

pub(super) fn floor(surface: &Content, floor: Floor) -> Content {
    let mut random = Random::seeded(floor.seed.into(), floor.depth.into());
    let mut maze = Maze::plan(floor, &mut random);
    choose_pieces(&mut maze, surface.quarry.pieces(), &mut random);
    from_plan(surface, maze, &mut random)
}

pub(super) fn around_one(
    surface: &Content,
    name: &str,
    is_mirrored: bool,
    depth: u16,
) -> Option<Content> {
    let pieces = surface.quarry.pieces();
    let piece = pieces.all.iter().find(|piece| piece.name() == name)?;
    let rune = u8::from(piece.role == Role::Seal);
    let middle = Cell { piece: name.to_owned(), is_mirrored, rune, ..Cell::new(1, 1, piece.role) };
    let mut maze = Maze { floor: Floor { seed: 0, depth }, cells: vec![middle] };
    for way in WAYS.into_iter().filter(|&way| piece.has_exit(way, is_mirrored)) {
        maze.cells.push(Cell::new(1 + way.step().x, 1 + way.step().y, Role::Landing));
        maze.join(0, way, maze.cells.len() - 1);
    }
    let mut random = Random::seeded(0, depth.into());
    choose_pieces(&mut maze, pieces, &mut random);
    Some(from_plan(surface, maze, &mut random))
}

fn choose_pieces(maze: &mut Maze, pieces: &Pieces, random: &mut Random) {
    let Floor { seed, depth } = maze.floor;
    for at in 0..maze.cells.len() {
        let cell = &maze.cells[at];
        let both_ways = (0..).zip(&pieces.all).flat_map(|it| [(it, false), (it, true)]);
        let fitting = both_ways.filter(|&((_, piece), is_mirrored)| {
            piece.role == cell.role
                && piece.draft.depth <= depth.max(1)
                && !(is_mirrored && cell.role == Role::Camp)
                && cell.exits.iter().all(|&(way, _)| piece.has_exit(way, is_mirrored))
        });
        let freshest = fitting.min_by_key(|&((nth, piece), _)| {
            let uses = maze.cells.iter().filter(|cell| cell.piece == piece.name()).count();
            let hand = Random::seeded(!u64::from(seed), nth).below(HANDS);
            // One with few exits seldom fits, so it is favoured when it does.
            let handicap = 1 + piece.exits.len().saturating_sub(cell.exits.len()) as u32;
            (uses, hand != u32::from(depth) % HANDS, random.below(1 << 16) * handicap * handicap)
        });
        if let Some(((_, piece), is_mirrored)) = freshest.filter(|_| cell.piece.is_empty()) {
            (maze.cells[at].piece, maze.cells[at].is_mirrored) =
                (piece.name().to_owned(), is_mirrored);
        }
    }
}

fn from_plan(surface: &Content, maze: Maze, random: &mut Random) -> Content {
    let (World { kinds, tuning, missions, .. }, depth) = (&surface.world, maze.floor.depth);
    let kinds = furnish::hardened(kinds, &tuning.life.hollow, depth);
    let tables = Tables { kinds, tuning: tuning.clone(), missions: missions.clone() };
    let mut drafts = Vec::new();
    for cell in &maze.cells {
        let piece = surface.quarry.pieces().all.iter().find(|piece| piece.name() == cell.piece);
        let mut draft =
            fitted(piece.expect("each role has a piece that fits anywhere"), cell, &tables);
        furnish::stock(&mut draft, &tables.kinds, depth, random);
        draft.scenery.region = STRATA[usize::from(depth.max(1) - 1) % STRATA.len()].to_owned();
        drafts.push(draft);
    }
    for (nth, afterlife) in (1..).zip(&surface.quarry.afterlives) {
        let Rect { left, top, .. } = afterlife.bounds;
        drafts.push(moved(afterlife.clone(), Point::new(-left, -top - nth * AFTERLIFE_SPACING)));
    }

    let mut world = assemble::lay_out(&drafts, tables);
    let is_start = |cell: &Cell| matches!(cell.role, Role::Camp | Role::Landing);
    let start = RoomId(maze.cells.iter().position(is_start).unwrap_or(0) as u16);
    world.start = world.lantern_in(start).unwrap_or(world.start);
    share_flags_by_rune(&mut world);
    let scenery = drafts.into_iter().map(|draft| draft.scenery).collect();
    Content { world, scenery, source: None, maze: Some(maze), quarry: Quarry::default() }
}

fn fitted(piece: &Piece, cell: &Cell, tables: &Tables) -> Draft {
    let mut draft = piece.draft.clone();
    if cell.is_mirrored {
        mirror(&mut draft);
    }
    let is_unused = |way: &Direction| cell.exits.iter().all(|exit| exit.0 != *way);
    for way in WAYS.iter().filter(|way| piece.has_exit(**way, cell.is_mirrored) && is_unused(way)) {
        wall_up(&mut draft, corridor(*way));
    }
    for placed in &mut draft.placements {
        if matches!(
            tables.kinds[usize::from(placed.kind.0)].behaviour,
            Behaviour::Seal | Behaviour::Passage(_)
        ) {
            placed.rune = cell.rune;
        }
    }
    if let Some(((way, rune), gate)) = cell.gate.zip(KindId::named(&tables.kinds, "gate")) {
        let Rect { left, right, .. } = corridor(way);
        let left = if way == Direction::Left { right - TILE } else { left };
        let area = Rect { left, right: left + TILE, ..corridor(way) };
        let plain = plain_placement(&tables.kinds, gate, area);
        draft.placements.push(Placement { object: GATE_OBJECT, rune, ..plain });
    }
    // A piece may be on a floor twice, and saves tell rooms apart by name.
    draft.file = format!("{}-{}-{}", cell.column, cell.row, draft.file);
    moved(draft, Point::new(cell.column * piece::SIZE.width, cell.row * piece::SIZE.height))
}

fn wall_up(draft: &mut Draft, corridor: Rect) {
    for square in corridor.tiles() {
        if let Some(index) = draft.index_of(square.centre()) {
            draft.tiles[index] = Terrain::Rock;
        }
    }
    draft.scenery.decor.retain(|decor| !corridor.touches(decor.at));
}

fn mirror(draft: &mut Draft) {
    let width = draft.bounds.width();
    draft.tiles.chunks_mut((width / TILE) as usize).for_each(<[_]>::reverse);
    for placed in &mut draft.placements {
        (placed.way, placed.travel.x) = (mirror_of(placed.way), -placed.travel.x);
    }
    reshape(draft, |area| Rect { left: width - area.right, right: width - area.left, ..area });
}

fn moved(mut draft: Draft, by: Point) -> Draft {
    draft.bounds = draft.bounds.moved(by.x, by.y);
    draft.notes.origin = draft.notes.origin.moved(by.x, by.y);
    reshape(&mut draft, |area| area.moved(by.x, by.y));
    draft
}

fn reshape(draft: &mut Draft, change: impl Fn(Rect) -> Rect) {
    draft.placements.iter_mut().for_each(|placed| placed.area = change(placed.area));
    draft.scenery.lines.iter_mut().for_each(|line| line.area = change(line.area));
    for decor in &mut draft.scenery.decor {
        decor.area = change(decor.area);
        decor.at = decor.area.feet();
    }
}

/// A gate or the stairs remember being open in the flag of their seal.
fn share_flags_by_rune(world: &mut World) {
    let all = world.rooms.iter().flat_map(|room| &room.placements);
    let seals =
        all.filter(|placed| placed.rune > 0 && world[placed.kind].behaviour == Behaviour::Seal);
    for (rune, flag) in seals.map(|seal| (seal.rune, seal.flag)).collect::<Vec<_>>() {
        let all = world.rooms.iter_mut().flat_map(|room| &mut room.placements);
        all.filter(|placed| placed.rune == rune).for_each(|placed| placed.flag = flag);
    }
}
