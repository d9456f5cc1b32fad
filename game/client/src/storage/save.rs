//! One save. It names rooms, relics, Tiled's object ids and tiles, never places in a table, so it
//! outlives edits to the world.

use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use wishfall_sim::{Behaviour, Clock, Piece, PlacementId, Progress, Relic, World};

/// Version 1 had no `hour`, `relics` or `broken`. Version 2 knew only the first five relics, and a
/// game of that time would call a save with any other damaged.
const VERSION: u32 = 3;
/// A little under what a snapshot may hold, and more than half a year of play.
const MAX_TICKS: u32 = 1 << 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    version: u32,
    /// Both players' copies of one game have the same number, in 16 hexadecimal digits.
    pub(super) game: String,
    /// Seconds since 1970.
    pub saved_at: u64,
    pub ticks: u32,
    pub coins: u32,
    pub wished_after: Option<u32>,
    /// Ticks since sunrise.
    #[serde(default = "noon")]
    hour: u16,
    #[serde(default)]
    pub relics: Vec<Relic>,
    pub lantern: Object,
    visited: BTreeSet<String>,
    /// Object ids, by room.
    opened: BTreeMap<String, BTreeSet<u32>>,
    /// The column and row of each broken piece's first tile, by room.
    #[serde(default)]
    broken: BTreeMap<String, BTreeSet<[u16; 2]>>,
}

fn noon() -> u16 {
    Clock::NOON
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Object {
    pub room: String,
    object: u32,
}

impl Save {
    pub fn of(world: &World, progress: &Progress) -> Self {
        let visited = world.room_ids().filter(|room| progress.visited.has(room.flag()));
        let opened = world.rooms.iter().map(|room| {
            let opened = room.placements.iter().filter(|placed| progress.flags.has(placed.flag));
            (room.name.clone(), opened.map(|placed| placed.object).collect::<BTreeSet<_>>())
        });
        let broken = world.rooms.iter().map(|room| {
            let broken = room.pieces.iter().filter(|piece| progress.flags.has(piece.flag));
            (room.name.clone(), broken.map(|piece| piece.first_tile).collect::<BTreeSet<_>>())
        });
        Self {
            version: VERSION,
            hour: progress.hour,
            relics: progress.bag.relics().collect(),
            game: format!("{:016x}", progress.id),
            saved_at: super::seconds_since_1970(),
            ticks: progress.tick.min(MAX_TICKS),
            coins: progress.coins,
            wished_after: Some(progress.wished_after).filter(|&ticks| ticks > 0),
            lantern: Object {
                room: world[progress.lantern.room].name.clone(),
                object: world[progress.lantern].object,
            },
            visited: visited.map(|room| world[room].name.clone()).collect(),
            opened: opened.filter(|(_, objects)| !objects.is_empty()).collect(),
            broken: broken.filter(|(_, pieces)| !pieces.is_empty()).collect(),
        }
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        let mut save: Self = super::parse(text, VERSION)?;
        let id = u64::from_str_radix(&save.game, 16)
            .map_err(|_| "it is damaged (`game` is not a hexadecimal number)")?;
        if save.ticks > MAX_TICKS {
            return Err("it is damaged (`ticks` is too large)".to_owned());
        }
        // It becomes part of a file's name.
        save.game = format!("{id:016x}");
        save.version = VERSION;
        Ok(save)
    }

    pub fn text(&self) -> String {
        super::to_text(self)
    }

    /// If the world no longer has the lantern, the heroes wake at its start.
    pub fn progress(&self, world: &World) -> Progress {
        let is_lantern = |id: &PlacementId| world[world[*id].kind].behaviour == Behaviour::Lantern;
        let lantern = find(world, &self.lantern.room, self.lantern.object).filter(is_lantern);
        let mut progress = Progress {
            id: u64::from_str_radix(&self.game, 16).unwrap_or_default(),
            tick: self.ticks,
            coins: self.coins,
            wished_after: self.wished_after.unwrap_or(0),
            hour: self.hour,
            bag: self.relics.iter().copied().collect(),
            ..Progress::new(lantern.unwrap_or(world.start))
        };
        for room in world.room_ids().filter(|&room| self.visited.contains(&world[room].name)) {
            progress.visited.set(room.flag());
        }
        for id in self.all_opened().filter_map(|(room, object)| find(world, room, object)) {
            progress.flags.set(world[id].flag);
        }
        for piece in self.all_broken().filter_map(|(room, tile)| find_piece(world, room, tile)) {
            progress.flags.set(piece.flag);
        }
        progress
    }

    /// This save, to be written over `old`, unless that would lose anything. What `old` says of
    /// rooms and things that the world lacks is carried along.
    pub(crate) fn replacing(&self, old: &Self, world: &World) -> Option<Self> {
        let mut new = self.clone();
        new.visited.extend(
            old.visited
                .iter()
                .filter(|name| world.rooms.iter().all(|room| room.name != **name))
                .cloned(),
        );
        for (room, object) in
            old.all_opened().filter(|(room, object)| find(world, room, *object).is_none())
        {
            new.opened.entry(room.to_owned()).or_default().insert(object);
        }
        for (room, tile) in
            old.all_broken().filter(|(room, tile)| find_piece(world, room, *tile).is_none())
        {
            new.broken.entry(room.to_owned()).or_default().insert(tile);
        }
        let is_broken = |(room, tile): (&str, [u16; 2])| {
            new.broken.get(room).is_some_and(|broken| broken.contains(&tile))
        };
        let has = |(room, object): (&str, u32)| {
            new.opened.get(room).is_some_and(|opened| opened.contains(&object))
        };
        let loses_nothing = new.game == old.game
            && new.ticks >= old.ticks
            && new.visited.is_superset(&old.visited)
            && old.relics.iter().all(|relic| new.relics.contains(relic))
            && old.all_broken().all(is_broken)
            && old.all_opened().all(has);
        loses_nothing.then_some(new)
    }

    fn all_broken(&self) -> impl Iterator<Item = (&str, [u16; 2])> {
        self.broken
            .iter()
            .flat_map(|(room, tiles)| tiles.iter().map(move |&tile| (room.as_str(), tile)))
    }

    fn all_opened(&self) -> impl Iterator<Item = (&str, u32)> {
        self.opened
            .iter()
            .flat_map(|(room, objects)| objects.iter().map(move |&object| (room.as_str(), object)))
    }
}

fn find(world: &World, room: &str, object: u32) -> Option<PlacementId> {
    let room = world.room_ids().find(|&id| world[id].name == room)?;
    let index = world[room].placements.iter().position(|placed| placed.object == object)?;
    Some(PlacementId { room, index: index as u16 })
}

fn find_piece<'w>(world: &'w World, room: &str, tile: [u16; 2]) -> Option<&'w Piece> {
    let room = world.rooms.iter().find(|other| other.name == room)?;
    room.pieces.iter().find(|piece| piece.first_tile == tile)
}
