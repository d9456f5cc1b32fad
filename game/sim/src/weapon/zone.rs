//! A box that strikes whatever is in it. The weapon says with what force, and each thing answers.

use crate::solids::Solids;
use crate::{
    Aim, Event, EventKind, Hero, Point, Rect, RoomId, Source, Terrain, Tick, Vector, thing,
};

/// Half the thickness of what a hero swings or blows.
const HALF_WIDTH: i32 = 13;

#[derive(Clone, Copy)]
pub(crate) struct Zone {
    pub room: RoomId,
    pub area: Rect,
    pub force: Force,
    pub damage: u16,
    /// The speed that it gives to what it hits.
    pub push: Vector,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Force {
    Blade,
    Drill,
    /// Pip's heels, or the statue.
    Weight,
    Wind,
    Frost,
    /// A foe's own shot, turned back.
    Spell,
}

/// What came of a strike, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Answer {
    Missed,
    /// It was hit, and is out of the way.
    Yielded,
    /// It was hit, and is still there.
    Stood,
    /// It took all of the force.
    Absorbed,
}

impl Zone {
    /// The box from a hero's chest along their aim, as far as `length` or just into a wall.
    pub fn reach_of(tick: &Tick, hero: Hero, aim: Aim, length: i32) -> Rect {
        const INTO_THE_WALL: i32 = 6;
        let (middle, [x, y]) = (tick.hitbox(hero).centre(), [aim.x, aim.y].map(i32::from));
        let length = if x != 0 && y != 0 { length * 7 / 10 } else { length };
        let solids = Solids::of(tick.world, tick.state, tick.state[hero].room);
        let end = solids.trace(middle, middle.moved(x * length, y * length));
        let line = Rect::around(middle, 0).joined(Rect::around(end, INTO_THE_WALL));
        match (x, y) {
            // Down to his feet and no further, so that the floor is spared.
            (_, 0) => {
                let bottom = tick.hitbox(hero).bottom;
                Rect { top: bottom - 2 * HALF_WIDTH, bottom, ..line }
            }
            (0, _) => Rect { left: middle.x - HALF_WIDTH, right: middle.x + HALF_WIDTH, ..line },
            _ => line,
        }
    }

    pub fn strike(&self, tick: &mut Tick) -> Answer {
        match self.force {
            Force::Blade => self.break_terrain(tick, Terrain::Vines, EventKind::VinesCut),
            Force::Drill => self.break_terrain(tick, Terrain::Cracked, EventKind::RockBroke),
            _ => {}
        }
        thing::strike_all(tick, self)
    }

    fn break_terrain(&self, tick: &mut Tick, terrain: Terrain, kind: EventKind) {
        for square in self.area.tiles() {
            let tile = tick.world[self.room].terrain.tile(Point::new(square.left, square.top));
            if let Some(flag) = tile.piece
                && tile.terrain == terrain
                && !tick.state.flags.has(flag)
            {
                tick.state.flags.set(flag);
                tick.events.push(Event::new(Source::Piece(flag), kind, square.feet()));
            }
        }
    }
}
