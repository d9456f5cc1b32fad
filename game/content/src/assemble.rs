//! Joins rooms into a world, and checks what the rules take for granted.

use crate::room::Draft;
use crate::{BrokenFile, Content, WorldFiles, screen_xml::screen, tables, tiles};
use serde::Deserialize;
use std::collections::BTreeMap;
use wishfall_sim::{
    Behaviour, FlagId, Flags, HeroState, Kind, MAX_DOORS, MAX_FOOTHOLDS, MAX_PLACEMENTS,
};
use wishfall_sim::{Foe, Mind, TerrainGrid, Tile, World};
use wishfall_sim::{Piece, Placement, PlacementId, Point, Rect, Room, RoomId, Signals, TILE};

/// In pixels a tick.
const FASTEST_PLATFORM: i32 = 4;
/// How far from the origin a room may lie, in pixels.
const MAX_OFFSET: i32 = 1 << 20;

/// Tiled's `.world` format. The `tiled` crate reads it too, but brings a regular expression
/// engine along, which would be a fifth of the browser's download.
#[derive(Deserialize)]
struct WorldFile {
    maps: Vec<MapEntry>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct MapEntry {
    file_name: String,
    x: i32,
    y: i32,
}

pub(crate) fn world_from(files: &WorldFiles) -> Result<Content, BrokenFile> {
    let [world_file] = files.names_ending(".world").collect::<Vec<_>>()[..] else {
        return Err(BrokenFile::new("the world", "its folder must have exactly one .world file"));
    };
    let broken = |problem: String| BrokenFile::new(world_file, problem);
    let WorldFile { maps } =
        serde_json::from_str(files.text(world_file)?).map_err(|error| broken(error.to_string()))?;
    for tileset in files.names_ending(".tsx") {
        screen(files.text(tileset)?).map_err(|problem| BrokenFile::new(tileset, problem))?;
    }

    let kinds = tables::kinds()?;
    let mut drafts: Vec<Draft> = Vec::new();
    for MapEntry { file_name, x, y } in maps {
        if [x, y]
            .iter()
            .any(|offset| offset % TILE != 0 || !(-MAX_OFFSET..=MAX_OFFSET).contains(offset))
        {
            return Err(broken(format!(
                "{file_name} must lie on the {TILE}-pixel grid, within {MAX_OFFSET} pixels of 0, 0"
            )));
        }
        let draft = Draft::read(files, &file_name, Point::new(x, y), &kinds)?;
        if let Some(other) = drafts
            .iter()
            .find(|other| other.file == file_name || other.bounds.overlaps(draft.bounds))
        {
            return Err(broken(format!("{file_name} overlaps or repeats {}", other.file)));
        }
        drafts.push(draft);
    }
    join(drafts, kinds)
}

/// The game starts at the first room's first lantern.
pub(crate) fn join(drafts: Vec<Draft>, kinds: Vec<Kind>) -> Result<Content, BrokenFile> {
    let first = drafts.first().ok_or_else(|| BrokenFile::new("the world", "it has no rooms"))?;
    let mut flags = 0;
    let mut next_flag = || {
        flags += 1;
        FlagId((flags - 1) as u16)
    };
    let complete = |draft: &Draft| tiles::complete(&draft.tiles, draft.bounds, &mut next_flag);
    let (tiles, pieces): (Vec<_>, Vec<_>) = drafts.iter().map(complete).unzip();
    let mut rooms: Vec<_> = drafts
        .iter()
        .zip(pieces)
        .map(|(draft, pieces)| room_among(draft, pieces, &drafts, &tiles, &kinds))
        .collect();
    rooms
        .iter_mut()
        .flat_map(|room| &mut room.placements)
        .for_each(|placed| placed.flag = next_flag());
    if flags > Flags::CAPACITY {
        let problem = format!("it has more than {} things and breakable pieces", Flags::CAPACITY);
        return Err(BrokenFile::new("the world", problem));
    }
    let start = PlacementId { room: RoomId(0), index: 0 };
    let mut world = World { rooms, kinds, tuning: tables::tuning()?, start };

    pair_entrances(&mut world, &drafts)?;
    for (room, draft) in world.rooms.iter().zip(&drafts) {
        check_room(&world, room).map_err(|problem| BrokenFile::new(&draft.file, problem))?;
    }
    world.start = world.lantern_in(start.room).ok_or_else(|| {
        BrokenFile::new(&first.file, "the first room needs a lantern to start at")
    })?;
    Ok(Content { world, scenery: drafts.into_iter().map(|draft| draft.scenery).collect() })
}

fn room_among(
    draft: &Draft,
    pieces: Vec<Piece>,
    all: &[Draft],
    tiles: &[Vec<Tile>],
    kinds: &[Kind],
) -> Room {
    let surroundings = draft.bounds.grown(TerrainGrid::BORDER * TILE);
    let near: Vec<_> =
        all.iter().zip(tiles).filter(|(other, _)| other.bounds.overlaps(surroundings)).collect();
    let tile_at = |pixel| {
        near.iter()
            .find_map(|(room, tiles)| Some(tiles[room.index_of(pixel)?]))
            .unwrap_or(Tile::ROCK)
    };
    let is_guard = |placed: &&Placement| {
        let behaviour = &kinds[usize::from(placed.kind.0)].behaviour;
        matches!(behaviour, Behaviour::Foe(_)) && !behaviour.is_boss()
    };
    let guards = draft.placements.iter().filter(is_guard);
    Room {
        name: draft.file.rsplit_once('.').map_or(&*draft.file, |(stem, _)| stem).to_owned(),
        terrain: TerrainGrid::new(draft.bounds, tile_at),
        sun: draft.sun,
        placements: draft.placements.clone(),
        pieces,
        signals_of_foes: Signals(guards.fold(0, |all, foe| all | foe.signal.0)),
    }
}

/// An entrance whose link no other shares is sealed.
fn pair_entrances(world: &mut World, drafts: &[Draft]) -> Result<(), BrokenFile> {
    let mut by_link: BTreeMap<&str, Vec<PlacementId>> = BTreeMap::new();
    for (room, draft) in world.room_ids().zip(drafts) {
        for (index, link) in &draft.links {
            let sharing = by_link.entry(link).or_default();
            sharing.push(PlacementId { room, index: *index as u16 });
            if sharing.len() > 2 {
                let problem = format!("more than two entrances have the link `{link}`");
                return Err(BrokenFile::new(&draft.file, problem));
            }
        }
    }
    for pair in by_link.values().filter(|sharing| sharing.len() == 2) {
        for (from, to) in [(pair[0], pair[1]), (pair[1], pair[0])] {
            world.rooms[usize::from(from.room.0)].placements[usize::from(from.index)].leads_to =
                Some(to);
        }
    }
    Ok(())
}

fn check_room(world: &World, room: &Room) -> Result<(), String> {
    let is_door =
        |placed: &&Placement| matches!(world[placed.kind].behaviour, Behaviour::Door { .. });
    let doors: Vec<Rect> = room.placements.iter().filter(is_door).map(|door| door.area).collect();
    let behaviours = room.placements.iter().map(|placed| &world[placed.kind].behaviour);
    let is_foothold = |behaviour: &&Behaviour| {
        matches!(behaviour, Behaviour::Crate { .. } | Behaviour::Platform { .. })
    };
    if behaviours.clone().map(Behaviour::copies).sum::<usize>() > MAX_PLACEMENTS
        || doors.len() > MAX_DOORS
        || behaviours.filter(is_foothold).count() > MAX_FOOTHOLDS
    {
        return Err(format!(
            "a room may have at most {MAX_PLACEMENTS} things, {MAX_DOORS} of them doors and {MAX_FOOTHOLDS} of them platforms, crates or rafts"
        ));
    }
    for placed in &room.placements {
        if let Some(problem) = misplacement(world, room, &doors, placed) {
            let (name, bounds) = (&world[placed.kind].name, room.bounds());
            let (column, row) =
                ((placed.area.left - bounds.left) / TILE, (placed.area.top - bounds.top) / TILE);
            return Err(format!("the {name} at tile {column}, {row} {problem}"));
        }
    }
    Ok(())
}

fn misplacement(
    world: &World,
    room: &Room,
    doors: &[Rect],
    placed: &Placement,
) -> Option<&'static str> {
    let is_blocked =
        |area: Rect| room.terrain.is_solid_in(area) || doors.iter().any(|door| door.overlaps(area));
    let keeps_off_edges = |by: i32| room.bounds().joined(placed.area.grown(by)) == room.bounds();
    match world[placed.kind].behaviour {
        // A hero who leans in from the next room does not know of this room's doors.
        Behaviour::Door { .. } if !keeps_off_edges(TerrainGrid::BORDER * TILE) => {
            Some("must be at least 3 tiles from the room's edges")
        }
        Behaviour::Door { .. } => None,
        Behaviour::Loot { .. } => Some("can only come out of a chest"),
        Behaviour::Shot { .. } => Some("can only be shot"),
        Behaviour::Platform { crossing, .. } => {
            let (Point { x, y }, ticks) =
                (placed.travel, i32::from(placed.lasts.unwrap_or(crossing).0));
            if room.bounds().joined(placed.area.moved(x, y)) != room.bounds() {
                Some("travels out of the room")
            } else {
                (x.abs().max(y.abs()) > FASTEST_PLATFORM * ticks)
                    .then_some("goes faster than 15 tiles a second")
            }
        }
        ref boss if boss.is_boss() => {
            let size = world[placed.kind].size;
            let is_cramped =
                placed.area.width() < 3 * size.width || placed.area.height() < 2 * size.height;
            is_cramped.then_some("needs a rectangle of at least 12 by 5 tiles over its pool")
        }
        // A wheel's hub is not a body, and may be inside a pillar.
        Behaviour::Foe(Foe { mind: Mind::Wheel(_), .. }) => None,
        Behaviour::Lantern => {
            let hero = Rect::standing_at(placed.area.feet(), world.tuning.size);
            let distance = HeroState::LANTERN_DISTANCE;
            let cramped = is_blocked(hero.moved(-distance, 0).joined(hero.moved(distance, 0)));
            (cramped || !keeps_off_edges(0)).then_some("needs room for a hero on each side")
        }
        _ => is_blocked(placed.area).then_some("is inside a wall or a door"),
    }
}
