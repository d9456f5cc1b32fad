//! The tiles of all rooms as one endless map.

use super::{CHUNK, grid};
use crate::view::region::Region;
use macroquad::prelude::*;
use std::cell::RefCell;
use wishfall_content::Content;
use wishfall_sim::{FlagId, Point, RoomId, State, TILE, Terrain};

/// Tiles this many pixels around a chunk are looked at often, so they are copied.
const MARGIN: i32 = 3 * TILE;
const SIDE: i32 = (CHUNK + 2 * MARGIN) / TILE;
/// Outside all rooms, one above or below counts as nearer than one beside, so that a tall room's
/// edge does not spill into the sky over a low neighbour.
const SIDEWAYS_COST: i32 = 64;

pub const ABOVE: IVec2 = ivec2(0, -TILE);
pub const BELOW: IVec2 = ivec2(0, TILE);
pub const LEFT: IVec2 = ivec2(-TILE, 0);
pub const RIGHT: IVec2 = ivec2(TILE, 0);

#[derive(Clone, Copy)]
pub struct Tile {
    pub kind: Terrain,
    /// Sky, cave or water. For rock and masonry it is the kind itself.
    pub behind: Terrain,
    pub region: Region,
    piece: Option<FlagId>,
}

impl Tile {
    /// As the designer painted it. Beyond all rooms, the nearest room's edge goes on.
    pub fn painted(content: &Content, pixel: IVec2) -> Self {
        let world = &content.world;
        let nearest_in = |room: RoomId| {
            let bounds = world[room].bounds();
            pixel.clamp(ivec2(bounds.left, bounds.top), ivec2(bounds.right, bounds.bottom) - 1)
        };
        let distance = |&room: &_| (nearest_in(room) - pixel).abs().dot(ivec2(SIDEWAYS_COST, 1));
        let room = world.room_ids().min_by_key(distance).unwrap_or(world.start.room);
        let (nearest, region) = (nearest_in(room), Region::of(content, room));
        let (terrain, at) = (&world[room].terrain, Point::new(nearest.x, nearest.y));
        // Under the ground there is no view of the mountains: skylights are shafts in the rock.
        let indoors = |kind| match (kind, region) {
            (Terrain::Sky, Region::Grotto | Region::Mine) => Terrain::Cave,
            (Terrain::Sky, _) if region.is_hollow() => Terrain::Cave,
            _ => kind,
        };
        let [kind, behind] = [terrain.at(at), terrain.behind(at)].map(indoors);
        Self { kind, behind, region, piece: terrain.tile(at).piece }
    }

    /// Whose backdrop shows behind it. The dome opens on the mountain's sky, and the village
    /// stands in Dawnfield.
    pub fn vista(self) -> Region {
        match (self.region, self.behind) {
            (Region::Dome, Terrain::Sky) => Region::Observatory,
            (Region::Village, _) => Region::Dawnfield,
            (region, _) => region,
        }
    }

    /// What shapes the land. Ledges, thorns and vines are only put in front of it.
    fn land(self) -> Terrain {
        match self.kind {
            Terrain::Ledge | Terrain::Thorns | Terrain::Vines => self.behind,
            kind => kind,
        }
    }
}

/// The breakable pieces that a painting depends on.
#[derive(Default)]
pub struct Pieces(Vec<Piece>);

#[derive(PartialEq)]
struct Piece {
    flag: FlagId,
    was_broken: bool,
    /// Whether it lies in the chunk. The others only shade it.
    is_inside: bool,
}

impl Pieces {
    pub fn are_as_in(&self, state: &State) -> bool {
        self.0.iter().all(|piece| is_broken(state, piece.flag) == piece.was_broken)
    }

    pub fn inside_are_as_in(&self, state: &State) -> bool {
        let mut inside = self.0.iter().filter(|piece| piece.is_inside);
        inside.all(|piece| is_broken(state, piece.flag) == piece.was_broken)
    }
}

fn is_broken(state: &State, piece: FlagId) -> bool {
    state.flags.has(piece)
}

/// The map as it is now, for painting one chunk. A tile is named by any of its pixels.
pub struct Tiles<'w> {
    content: &'w Content,
    state: &'w State,
    first: IVec2,
    nearby: Vec<Tile>,
    /// [`Tile::land`] of each, which is asked for many times a pixel.
    land: Vec<Terrain>,
    /// The region of all that are nearby, if they share one.
    pub only_region: Option<Region>,
    consulted: RefCell<Pieces>,
}

impl<'w> Tiles<'w> {
    pub fn around(content: &'w Content, state: &'w State, chunk: IVec2) -> Self {
        let (first, consulted) = (chunk - MARGIN, RefCell::default());
        let (nearby, land) = (Vec::new(), Vec::new());
        let mut tiles = Self { content, state, first, nearby, land, only_region: None, consulted };
        tiles.nearby = tiles.corners().map(|tile| tiles.look_up(tile)).collect();
        tiles.land = tiles.nearby.iter().map(|tile| tile.land()).collect();
        let region = tiles.nearby[0].region;
        tiles.only_region = tiles.nearby.iter().all(|tile| tile.region == region).then_some(region);
        tiles
    }

    /// Every piece that has been looked at, however far from the chunk.
    pub fn into_pieces(self) -> Pieces {
        self.consulted.into_inner()
    }

    /// The top left pixel of each tile in and around the chunk.
    pub fn corners(&self) -> impl Iterator<Item = IVec2> + use<> {
        grid(self.first, self.first + SIDE * TILE, TILE)
    }

    pub fn any_nearby(&self, test: impl Fn(Terrain) -> bool) -> bool {
        self.land.iter().copied().any(test)
    }

    pub fn tile(&self, pixel: IVec2) -> Tile {
        self.index(pixel).map_or_else(|| self.look_up(pixel), |index| self.nearby[index])
    }

    /// The land, which is never a ledge, thorns or vines.
    pub fn at(&self, pixel: IVec2) -> Terrain {
        self.index(pixel).map_or_else(|| self.look_up(pixel).land(), |index| self.land[index])
    }

    pub fn is_solid(&self, pixel: IVec2) -> bool {
        self.at(pixel).is_solid()
    }

    pub fn is_floor(&self, pixel: IVec2) -> bool {
        self.is_solid(pixel) && !self.is_solid(pixel + ABOVE)
    }

    /// How many open tiles follow `pixel`'s in the direction of `step`, counting up to `most`.
    pub fn clearance(&self, pixel: IVec2, step: IVec2, most: i32) -> i32 {
        (0..most).find(|&tiles| self.is_solid(pixel + step * (tiles + 1))).unwrap_or(most)
    }

    /// The share of a tile-sized box around `pixel` that passes `test`.
    pub fn cover(&self, pixel: IVec2, test: impl Fn(Terrain) -> bool) -> f32 {
        let corner = pixel - TILE / 2;
        let share = corner.rem_euclid(IVec2::splat(TILE)).as_vec2() / TILE as f32;
        let passes = |at| f32::from(test(self.at(at)));
        let row = |left| passes(left).lerp(passes(left + RIGHT), share.x);
        row(corner).lerp(row(corner + BELOW), share.y)
    }

    #[inline]
    fn index(&self, pixel: IVec2) -> Option<usize> {
        let (x, y) = (pixel.x - self.first.x, pixel.y - self.first.y);
        let is_nearby = (0..SIDE * TILE).contains(&x) && (0..SIDE * TILE).contains(&y);
        is_nearby.then_some((y / TILE * SIDE + x / TILE) as usize)
    }

    fn look_up(&self, pixel: IVec2) -> Tile {
        let tile = Tile::painted(self.content, pixel);
        let Some(piece) = tile.piece else { return tile };
        let (broken, mut consulted) = (is_broken(self.state, piece), self.consulted.borrow_mut());
        let is_inside =
            (pixel - self.first - MARGIN).div_euclid(IVec2::splat(CHUNK)) == IVec2::ZERO;
        let piece = Piece { flag: piece, was_broken: broken, is_inside };
        if !consulted.0.contains(&piece) {
            consulted.0.push(piece);
        }
        if broken { Tile { kind: tile.behind, ..tile } } else { tile }
    }
}
