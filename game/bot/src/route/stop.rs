//! A step, fitted to a world.

use crate::{Step, Tile};
use wishfall_sim::{Behaviour, PlacementId, Point, Rect, RoomId, State, TILE, Terrain, World};

/// How far outside its room a step's place may be, in tiles.
const FURTHEST: u32 = 1024;

/// A step, with its room and its thing looked up.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub step: Step,
    pub room: RoomId,
    /// Its place in its leg, from 1.
    pub number: usize,
    pub thing: Option<PlacementId>,
}

impl Stop {
    pub fn name(&self, world: &World) -> String {
        format!("{} step {}, {:?}", world[self.room].name, self.number, self.step)
    }

    pub fn feet_in(&self, world: &World, (column, row): Tile) -> Point {
        let bounds = world[self.room].bounds();
        Point::new(bounds.left + column * TILE + TILE / 2, bounds.top + (row + 1) * TILE)
    }

    pub fn tile_of(&self, world: &World, feet: Point) -> Tile {
        let bounds = world[self.room].bounds();
        ((feet.x - bounds.left).div_euclid(TILE), (feet.y - 1 - bounds.top).div_euclid(TILE))
    }

    /// The room that a tile is really in.
    pub fn room_of(&self, world: &World, tile: Tile) -> Option<RoomId> {
        world.room_at(self.feet_in(world, tile).moved(0, -TILE / 2))
    }

    pub fn find_thing(&self, world: &World) -> Result<Option<PlacementId>, String> {
        use Behaviour::*;
        let is_in_a_room = |&(column, row): &Tile| {
            column.unsigned_abs().max(row.unsigned_abs()) <= FURTHEST
                && self.room_of(world, (column, row)).is_some()
        };
        if let Some(tile) = self.step.tiles().find(|tile| !is_in_a_room(tile)) {
            return Err(format!("{tile:?} is in no room"));
        }
        let tile = self.step.tiles().next().unwrap_or((0, 0));
        let (feet, room) =
            (self.feet_in(world, tile), self.room_of(world, tile).unwrap_or(self.room));
        let terrain = world[room].terrain.at(feet.moved(0, -1));
        if let Step::Draw(.., way) | Step::Point(.., way) | Step::PointFromAfar(.., way) = self.step
            && way.direction().is_none()
        {
            return Err("it can point only Up, Down, Left or Right".to_owned());
        }
        if let Some(person) = self.step.person() {
            let first = self.homes(world).next();
            return first.map(Some).ok_or(format!("the room has no {person:?}"));
        }
        let (wanted, within, fits): (_, _, fn(&Behaviour) -> bool) = match self.step {
            Step::Lantern(..) | Step::Travel(..) => ("lantern", 1, |it| *it == Lantern),
            Step::Break(..) if matches!(terrain, Terrain::Cracked | Terrain::Vines) => {
                return Ok(None);
            }
            Step::AwaitBroken(..) | Step::SkipIfDone(..) if terrain.is_breakable() => {
                return Ok(None);
            }
            Step::AwaitBroken(..) => return Err("that tile cannot be broken".to_owned()),
            Step::Mine(..) if terrain.is_solid() && terrain != Terrain::Rubble => {
                return Err("that tile is not rubble".to_owned());
            }
            Step::SkipIfDone(..) => ("thing that stays on", 1, |it| {
                matches!(
                    it,
                    Lock { .. } | Chest { .. } | Lever | Relic(_) | Pinwheel { .. } | Brazier
                ) || *it == Keepsake
            }),
            Step::Break(..) => return Err("that tile is neither cracked rock nor vines".to_owned()),
            Step::Switch(..) => ("lock, chest, lever, relic, keepsake or pinwheel", 1, |it| {
                matches!(it, Lock { .. } | Chest { .. } | Lever | Relic(_) | Pinwheel { .. })
                    || *it == Keepsake
            }),
            Step::Shoot(..) => ("lever", 1, |it| *it == Lever),
            Step::Enter(..) => ("entrance", 1, |it| *it == Entrance),
            Step::Push(..) => ("crate or raft", 1, |it| matches!(it, Crate { .. })),
            Step::Drive(..) => {
                ("crate, raft or cloud", 1, |it| matches!(it, Crate { .. } | Cloud { .. }))
            }
            Step::Ring(..) => {
                ("chime or echo ledge", 1, |it| matches!(it, Chime { .. } | EchoLedge { .. }))
            }
            Step::Light(..) => {
                ("brazier, fuse or keg", 1, |it| matches!(it, Brazier | Fuse) || it.is_keg())
            }
            _ if self.names_a_load() => ("load", 1, Behaviour::is_liftable),
            Step::Board(..) => ("cart", 1, |it| *it == Cart),
            Step::Point(..) | Step::PointFromAfar(..) => ("mirror", 1, |it| *it == Mirror),
            Step::Wish(..) => ("star", 1, |it| matches!(it, Star | LastStar)),
            Step::Fight(..) | Step::Repel(..) => ("foe", 8, |it| matches!(it, Foe(_))),
            Step::Await(..) | Step::AwaitOff(..) => {
                ("thing", 1, |it| !matches!(it, Foe(_) | Crate { .. } | Entrance))
            }
            Step::Read(..) => ("board", 1, |it| matches!(it, Noticeboard | Readable)),
            Step::Dream(..) => ("dreamcap", 1, |it| *it == Dreamcap),
            Step::Stairs(..) => ("gate, ladder or stairs", 1, |it| matches!(it, Passage(_))),
            Step::AwaitSeal => ("seal", FURTHEST as i32, |it| *it == Seal),
            Step::Boss => ("boss", FURTHEST as i32, Behaviour::is_boss),
            _ => return Ok(None),
        };
        let middle = feet.moved(0, -TILE / 2);
        let gap = |area: Rect| area.nearest_to(middle).distance_to(middle);
        let placed =
            (0..).zip(&world[room].placements).filter(|(_, it)| fits(&world[it.kind].behaviour));
        let nearest =
            placed.min_by_key(|(_, it)| (gap(it.area), it.area.centre().distance_to(middle)));
        match nearest {
            Some((index, it)) if gap(it.area) <= within * TILE => {
                Ok(Some(PlacementId { room, index }))
            }
            // A block has no placement.
            _ if self.names_a_load() => Ok(None),
            Some((_, it)) => {
                let tile = self.tile_of(world, it.area.feet());
                Err(format!("no {wanted} is placed there, and the nearest is at {tile:?}"))
            }
            None => Err(format!("the room has no {wanted}")),
        }
    }

    /// Each placement in its room of the person whom it is about.
    pub fn homes(&self, world: &World) -> impl Iterator<Item = PlacementId> {
        let (room, class) = (self.room, self.step.person().map(|it| format!("{it:?}")));
        let ids =
            (0..world[room].placements.len() as u16).map(move |index| PlacementId { room, index });
        ids.filter(move |&id| {
            class
                .as_ref()
                .is_some_and(|class| world[world[id].kind].name.eq_ignore_ascii_case(class))
        })
    }

    fn names_a_load(&self) -> bool {
        matches!(self.step, Step::Fetch(..) | Step::Bring(..) | Step::Fling(..) | Step::Hurl(..))
    }

    /// Whether what it names is opened or broken for good in the end, and has not been yet.
    pub fn is_undone(&self, world: &World, state: &State) -> bool {
        match (self.step, self.thing.map(|thing| &world[thing])) {
            (
                Step::Switch(..)
                | Step::Shoot(..)
                | Step::Boss
                | Step::SkipIfDone(..)
                | Step::Light(..)
                | Step::Wish(..),
                Some(placed),
            ) => {
                let runs_down = placed.lasts.is_some()
                    || matches!(
                        world[placed.kind].behaviour,
                        Behaviour::Pinwheel { .. } | Behaviour::Fuse | Behaviour::Crate { .. }
                    );
                !runs_down && !state.flags.has(placed.flag)
            }
            (
                Step::Break(column, row)
                | Step::Mine(column, row)
                | Step::AwaitBroken(column, row)
                | Step::SkipIfDone(column, row, _),
                _,
            ) => {
                let room = self.room_of(world, (column, row)).unwrap_or(self.room);
                let pixel = self.feet_in(world, (column, row)).moved(0, -1);
                state.ground(world, room).at(pixel).is_breakable()
            }
            _ => false,
        }
    }
}
