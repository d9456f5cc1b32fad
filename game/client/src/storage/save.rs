//! One save. It names rooms, relics, Tiled's object ids and tiles, never places in a table, so it
//! outlives edits to the world.

use super::marks::{self, Broken, Opened, Visited, find, find_piece};
use super::{life::SavedLife, run::SavedRun};
use serde::{Deserialize, Serialize};
use wishfall_content::Content;
use wishfall_sim::{Behaviour, Clock, PlacementId, Progress, Relic, World};

/// Version 1 had no `hour`, `relics` or `broken`. Version 2 knew only the first five relics, and a
/// game of that time would call a save with any other damaged. Version 3 had no `life` or `run`.
const VERSION: u32 = 4;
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
    visited: Visited,
    opened: Opened,
    #[serde(default)]
    broken: Broken,
    #[serde(default, skip_serializing_if = "SavedLife::is_blank")]
    life: Box<SavedLife>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    run: Option<Box<SavedRun>>,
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
    pub fn of(surface: &Content, progress: &Progress) -> Self {
        let world = &surface.world;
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
            visited: marks::visited(world, &progress.visited),
            opened: marks::opened(world, &progress.flags),
            broken: marks::broken(world, &progress.flags),
            life: SavedLife::of(world, &progress.life).into(),
            run: progress.run.and_then(|run| SavedRun::of(surface, run)).map(Box::new),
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
    pub fn progress(&self, surface: &Content) -> Progress {
        let world = &surface.world;
        let is_lantern = |id: &PlacementId| world[world[*id].kind].behaviour == Behaviour::Lantern;
        let lantern = find(world, &self.lantern.room, self.lantern.object).filter(is_lantern);
        Progress {
            id: u64::from_str_radix(&self.game, 16).unwrap_or_default(),
            tick: self.ticks,
            coins: self.coins,
            wished_after: self.wished_after.unwrap_or(0),
            hour: self.hour,
            bag: self.relics.iter().copied().collect(),
            lantern: lantern.unwrap_or(world.start),
            flags: marks::flags(world, &self.opened, &self.broken),
            visited: marks::visited_flags(world, &self.visited),
            life: self.life.life(world),
            run: self.run.as_ref().map(|run| run.run(surface)),
        }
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
        let has_opened = marks::carry_over(&mut new.opened, &old.opened, |room, id| {
            find(world, room, id).is_none()
        });
        let has_broken = marks::carry_over(&mut new.broken, &old.broken, |room, tile| {
            find_piece(world, room, tile).is_none()
        });
        let loses_nothing = new.game == old.game
            && new.ticks >= old.ticks
            && new.visited.is_superset(&old.visited)
            && old.relics.iter().all(|relic| new.relics.contains(relic))
            && has_opened
            && has_broken
            && new.life.covers(&old.life);
        loses_nothing.then_some(new)
    }
}
