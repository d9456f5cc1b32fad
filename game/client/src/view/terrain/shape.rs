//! The square tiles as smooth fields. They are measured on a coarse lattice and blended in between,
//! which is many times cheaper than measuring at each pixel.

use super::tiles::{ABOVE, LEFT, Tiles};
use super::{CHUNK, grid};
use crate::view::chance::patches;
use crate::view::region::Region;
use macroquad::prelude::*;
use wishfall_sim::{TILE, Terrain};

const STEP: i32 = 4;
/// The middle of a stone may lie this far outside the chunk.
const MARGIN: i32 = 12;
/// And that of a puff of cloud this far.
const CLOUD_MARGIN: i32 = 20;
/// Distances are measured up to here, which is as far as the nearby tiles can tell.
pub const FARTHEST: f32 = 36.0;

/// The outline is exact at a floor, and fully ragged this far from one.
const RAGGED_FROM: f32 = 9.0;
/// Rock may swell by this much, but only well above a floor, so that crawl gaps stay open.
const SWELL: f32 = 5.0;
const SWELL_FROM: f32 = 20.0;

/// The wall ends more abruptly at its side than at its top, for there Gable walks out into the sun
/// and needs a wall to see its edge on.
const CAVE_MOUTH_SCALE: Vec2 = vec2(2.5, 1.0);

pub struct Shape {
    first: IVec2,
    /// How many points each side of the lattice has.
    side: i32,
    lattice: Vec<Vec4>,
}

pub struct Spot {
    /// Pixels into the solid tiles; negative in the open.
    pub depth: f32,
    /// The same for the rounded, swollen shape that is shown.
    pub shown_depth: f32,
    /// From 0 where the outline must be exact to 1 where stones may stick out.
    pub raggedness: f32,
    pub to_cave_mouth: f32,
}

/// A tile's side that parts one kind of place from another.
struct Edge {
    from: Vec2,
    to: Vec2,
    border: Border,
}

#[derive(Clone, Copy, PartialEq)]
enum Border {
    Floor,
    WallOrCeiling,
    /// Between cave and sky.
    CaveMouth,
}

impl Shape {
    pub fn of(tiles: &Tiles, chunk: IVec2) -> Self {
        let margin = if tiles.only_region == Some(Region::Bright) { CLOUD_MARGIN } else { MARGIN };
        let (first, side, edges) = (chunk - margin, (CHUNK + 2 * margin) / STEP + 1, edges(tiles));
        let points = grid(first, first + side * STEP, STEP);
        Self { first, side, lattice: points.map(|point| measure(tiles, &edges, point)).collect() }
    }

    pub fn at(&self, pixel: IVec2) -> Spot {
        let local =
            (pixel - self.first).clamp(IVec2::ZERO, IVec2::splat((self.side - 1) * STEP - 1));
        let share = ((local % STEP).as_vec2() + 0.5) / STEP as f32;
        let index = (local.y / STEP * self.side + local.x / STEP) as usize;
        let row = |left: usize| self.lattice[left].lerp(self.lattice[left + 1], share.x);
        let blend = row(index).lerp(row(index + self.side as usize), share.y);
        Spot { depth: blend.x, shown_depth: blend.y, raggedness: blend.z, to_cave_mouth: blend.w }
    }
}

fn edges(tiles: &Tiles) -> Vec<Edge> {
    let mut edges = Vec::new();
    for tile in tiles.corners() {
        for (neighbour, along) in [(ABOVE, IVec2::X), (LEFT, IVec2::Y)] {
            let (here, there) = (tiles.at(tile), tiles.at(tile + neighbour));
            let border = match (here.is_solid(), there.is_solid()) {
                (true, false) if neighbour == ABOVE => Border::Floor,
                (true, false) | (false, true) => Border::WallOrCeiling,
                (false, false) if (here == Terrain::Sky) != (there == Terrain::Sky) => {
                    Border::CaveMouth
                }
                _ => continue,
            };
            edges.push(Edge { from: tile.as_vec2(), to: (tile + along * TILE).as_vec2(), border });
        }
    }
    edges
}

/// The fields of a [`Spot`], in their order.
fn measure(tiles: &Tiles, edges: &[Edge], point: IVec2) -> Vec4 {
    let place = point.as_vec2();
    let mut squares = [FARTHEST * FARTHEST; 3];
    for edge in edges {
        let scale = if edge.border == Border::CaveMouth { CAVE_MOUTH_SCALE } else { Vec2::ONE };
        let away = (place - place.clamp(edge.from, edge.to)) * scale;
        let nearest = &mut squares[edge.border as usize];
        *nearest = nearest.min(away.length_squared());
    }
    let [to_floor, to_wall_or_ceiling, to_cave_mouth] = squares.map(f32::sqrt);
    let to_edge = to_floor.min(to_wall_or_ceiling);
    let depth = if tiles.is_solid(point) { to_edge } else { -to_edge };
    if to_edge > TILE as f32 {
        return vec4(depth, depth, 0.0, to_cave_mouth);
    }

    let built = tiles.cover(point, |tile| tile.is_solid() && tile != Terrain::Rock);
    let raggedness = (to_floor / RAGGED_FROM).min(1.0) * (1.0 - 4.0 * built).max(0.0);
    // Blurring cuts outer corners and fills inner ones.
    let blur = |offset| tiles.cover(point + offset, Terrain::is_solid);
    let blurred = [ivec2(-5, -5), ivec2(5, -5), ivec2(-5, 5), ivec2(5, 5)].map(blur);
    let rounded = (blurred.iter().sum::<f32>() / 4.0 - 0.5) * 1.2 * TILE as f32;
    let overhead = (blurred[0] + blurred[1] - blurred[2] - blurred[3]).clamp(0.3, 1.0);
    let headroom = ((to_floor - SWELL_FROM) / (FARTHEST - SWELL_FROM)).max(0.0);
    let swell = SWELL * headroom * overhead * patches(point, 18);
    vec4(depth, depth.lerp(rounded + swell, raggedness), raggedness, to_cave_mouth)
}
