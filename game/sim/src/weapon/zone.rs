//! A box that strikes whatever is in it. The weapon says with what force, and each thing answers.

use crate::solids::Solids;
use crate::{
    Aim, Disc, Event, EventKind, Hero, Point, Rect, RoomId, Source, Terrain, Tick, Vector, thing,
};

use serde::{Deserialize, Serialize};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Force {
    Blade,
    Drill,
    /// Pip's heels, the statue, or anything flung.
    Weight,
    Wind,
    Frost,
    /// A foe's own shot, turned back.
    Spell,
    Pick,
    Sound,
    Fire,
    Blast,
    /// A speeding cart.
    Ram,
    Sun,
}

impl Force {
    /// The hero whose doing it usually is.
    pub(crate) fn wielder(self) -> Option<Hero> {
        match self {
            Self::Drill | Self::Pick | Self::Sound => Some(Hero::Pip),
            Self::Blade | Self::Weight | Self::Wind | Self::Frost | Self::Spell | Self::Fire => {
                Some(Hero::Gable)
            }
            Self::Blast | Self::Ram | Self::Sun => None,
        }
    }

    /// What it sounds like, if this force breaks that terrain.
    fn breaks(self, terrain: Terrain) -> Option<EventKind> {
        Some(match (terrain, self) {
            (Terrain::Vines, Self::Blade | Self::Fire | Self::Blast) => EventKind::VinesCut,
            (Terrain::Cracked, Self::Drill | Self::Blast | Self::Ram) => EventKind::RockBroke,
            (Terrain::Slag, Self::Blast | Self::Ram) => EventKind::SlagBroke,
            (Terrain::Rubble, Self::Pick) => EventKind::RubbleMined,
            _ => return None,
        })
    }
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

    /// Sound and blasts fill only the circle inside their box.
    pub fn reaches(&self, other: Rect) -> bool {
        let circle = Disc { centre: self.area.centre(), radius: self.area.width() / 2 };
        let is_round = matches!(self.force, Force::Sound | Force::Blast);
        self.area.overlaps(other) && (!is_round || circle.overlaps(other))
    }

    pub fn strike(&self, tick: &mut Tick) -> Answer {
        if self.damage > 0 && self.force != Force::Sun {
            self.break_terrain(tick);
        }
        thing::strike_all(tick, self)
    }

    fn break_terrain(&self, tick: &mut Tick) {
        for square in self.area.tiles().filter(|&square| self.reaches(square)) {
            let tile = tick.world[self.room].terrain.tile(Point::new(square.left, square.top));
            if let Some((flag, kind)) = tile.piece.zip(self.force.breaks(tile.terrain))
                && !tick.state.flags.has(flag)
            {
                tick.state.flags.set(flag);
                tick.events.push(Event::new(Source::Piece(flag), kind, square.feet()));
            }
        }
    }
}
