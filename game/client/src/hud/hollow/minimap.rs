//! The maze as far as it is known: visited rooms, the ways out of them, and what they hold.

use super::standing::draw_rune;
use crate::art::Art;
use crate::view::{area_of, place_of, rune_colour};
use crate::widgets::{self, BORDER, CREAM, GOLD, INK, MIST};
use macroquad::prelude::*;
use wishfall_content::{Cell, Content, Maze};
use wishfall_sim::{Behaviour, Hero, Placement, State, World};

const CELL: Vec2 = vec2(18.0, 12.0);
const GAP: f32 = 4.0;
const ROOM: Color = Color::from_hex(0x3e3468);
const HEROES: [Color; 2] = [Color::from_hex(0xff8a4c), Color::from_hex(0xd8c4ff)];

pub(super) fn size_of(maze: &Maze) -> Vec2 {
    maze.cells.iter().map(corner_of).fold(Vec2::ZERO, Vec2::max) + CELL + GAP
}

fn corner_of(cell: &Cell) -> Vec2 {
    vec2(cell.column as f32, cell.row as f32) * (CELL + GAP) + GAP
}

struct Pen<'a> {
    art: &'a Art,
    origin: Vec2,
    opacity: f32,
}

impl Pen<'_> {
    fn fill(&self, middle: Vec2, size: Vec2, colour: Color) {
        let corner = (self.origin + middle - size / 2.0).round();
        let area = Rect::new(corner.x, corner.y, size.x, size.y);
        self.art.fill(area, colour.with_alpha(colour.a * self.opacity));
    }
}

pub(super) fn draw(
    art: &Art,
    content: &Content,
    maze: &Maze,
    state: &State,
    area: Rect,
    opacity: f32,
) {
    let (world, pen) = (&content.world, Pen { art, origin: area.point(), opacity });
    widgets::rounded(art, area, INK.with_alpha(0.8 * opacity));
    let rooms = || world.room_ids().zip(&maze.cells);
    let middle_of = |cell| corner_of(cell) + CELL / 2.0;
    let way_of = |step: wishfall_sim::Point| place_of(step) * (CELL + GAP) / 2.0;
    let visited = || rooms().filter(|(room, _)| state.visited.has(room.flag()));
    rooms().for_each(|(_, cell)| pen.fill(middle_of(cell), Vec2::splat(2.0), BORDER));
    for (room, cell) in visited() {
        if state.is_running(room) {
            pen.fill(middle_of(cell), CELL + 2.0, GOLD);
        }
        pen.fill(middle_of(cell), CELL, ROOM);
        for &(way, beyond) in &cell.exits {
            // A way that has not been taken is brighter, and reaches into the unknown.
            let (reach, colour) =
                if state.visited.has(beyond.flag()) { (0.0, MIST) } else { (2.0, CREAM) };
            let along = place_of(way.step());
            let size = along.abs() * (GAP + 2.0 * reach - 2.0) + 2.0;
            pen.fill(middle_of(cell) + way_of(way.step()) + along * reach, size, colour);
        }
    }
    for (room, cell) in visited() {
        for placed in &world[room].placements {
            if let Some((way, _)) = cell.gate.filter(|_| is_shut_gate(world, state, placed)) {
                let at = middle_of(cell) + way_of(way.step());
                pen.fill(at, vec2(GAP, CELL.y - 2.0), Color::from_hex(rune_colour(placed)));
            }
            draw_mark(&pen, world, state, placed, middle_of(cell));
        }
    }
    for hero in Hero::BOTH {
        if let Some((room, cell)) = rooms().find(|(room, _)| *room == state[hero].room) {
            let bounds = area_of(world[room].bounds());
            let share = (place_of(state[hero].body.at) - bounds.center()) / bounds.size();
            let at = (middle_of(cell) + share * (CELL - 4.0)).round();
            pen.fill(at, Vec2::splat(6.0), INK);
            pen.fill(at, Vec2::splat(4.0), HEROES[hero.index()]);
        }
    }
}

fn is_shut_gate(world: &World, state: &State, placed: &Placement) -> bool {
    let is_door = matches!(world[placed.kind].behaviour, Behaviour::Door { .. });
    is_door && placed.rune > 0 && !state.flags.has(placed.flag)
}

fn draw_mark(pen: &Pen, world: &World, state: &State, placed: &Placement, middle: Vec2) {
    let is_done = state.flags.has(placed.flag);
    match world[placed.kind].behaviour {
        Behaviour::Seal => draw_rune(pen.art, state, placed, pen.origin + middle, pen.opacity),
        Behaviour::Passage(_) => {
            let colour = if is_done { CREAM } else { Color::from_hex(rune_colour(placed)) };
            for step in [-1.0, 0.0, 1.0] {
                pen.fill(
                    middle + vec2(4.0 * step, 1.0 + step),
                    vec2(4.0, 6.0 - 2.0 * step),
                    colour,
                );
            }
        }
        Behaviour::Chest { .. } if !is_done => {
            pen.fill(middle + vec2(6.0, 3.0), vec2(4.0, 4.0), GOLD)
        }
        _ => {}
    }
}
