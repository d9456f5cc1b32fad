//! Joins rooms into a world. It goes on past a fault where it can, so that all of them are found.

use crate::room::{Draft, RoomReader};
use crate::{BrokenFile, Content, WorldFiles, placing, screen_xml::screen, tiles};
use crate::{hollow::Quarry, tables::Tables};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use wishfall_sim::{Behaviour, FlagId, Flags, Kind, Piece, Placement, PlacementId, Point, Room};
use wishfall_sim::{Relic, RoomId, Signals, TILE, TerrainGrid, Tile, World};

const MAX_ROOMS: usize = 1024;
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
    let (tables, mut faults) = (Tables::load()?, Vec::new());
    let drafts = read_rooms(files, &tables.kinds, &mut faults)?;
    faults.into_iter().next().map_or_else(|| join(drafts, tables), Err)
}

/// Leaves out the rooms that cannot be read or placed, with a fault for each.
pub(crate) fn read_rooms(
    files: &WorldFiles,
    kinds: &[Kind],
    faults: &mut Vec<BrokenFile>,
) -> Result<Vec<Draft>, BrokenFile> {
    let [world_file] = files.names_ending(".world").collect::<Vec<_>>()[..] else {
        return Err(BrokenFile::new("the world", "its folder must have exactly one .world file"));
    };
    let broken = |problem: String| BrokenFile::new(world_file, problem);
    let WorldFile { maps } =
        serde_json::from_str(files.text(world_file)?).map_err(|error| broken(error.to_string()))?;
    if maps.len() > MAX_ROOMS {
        return Err(broken(format!("it has more than {MAX_ROOMS} rooms")));
    }
    for tileset in files.names_ending(".tsx") {
        screen(files.text(tileset)?).map_err(|problem| BrokenFile::new(tileset, problem))?;
    }

    let (mut reader, mut drafts) = (RoomReader::new(files, kinds), Vec::<Draft>::new());
    let mut listed = BTreeSet::new();
    for MapEntry { file_name, x, y } in &maps {
        let file = file_name.trim_start_matches("./");
        let is_off =
            |offset: &i32| offset % TILE != 0 || !(-MAX_OFFSET..=MAX_OFFSET).contains(offset);
        let draft = if is_off(x) || is_off(y) {
            Err(broken(format!(
                "{file} must lie on the {TILE}-pixel grid, within {MAX_OFFSET} pixels of 0, 0"
            )))
        } else if !listed.insert(file) {
            Err(broken(format!("{file} is listed twice")))
        } else {
            reader.read(file, Point::new(*x, *y))
        };
        let placed = draft.and_then(|draft| {
            match drafts.iter().find(|other| other.bounds.overlaps(draft.bounds)) {
                Some(other) => Err(broken(format!("{file} overlaps {}", other.file))),
                None => Ok(draft),
            }
        });
        match placed {
            Ok(draft) => drafts.push(draft),
            Err(fault) => faults.push(fault),
        }
    }
    Ok(drafts)
}

pub(crate) fn join(drafts: Vec<Draft>, tables: Tables) -> Result<Content, BrokenFile> {
    let mut faults = Vec::new();
    let mut world = join_despite_faults(&drafts, tables, &mut faults)?;
    faults.extend(choose_start(&mut world, &drafts).err());
    let afterlives = world.rooms.iter().zip(&drafts).filter(|(room, _)| room.afterlife.is_some());
    let quarry = Quarry::with_afterlives(afterlives.map(|(_, draft)| draft.clone()).collect());
    let scenery = drafts.into_iter().map(|draft| draft.scenery).collect();
    let content = Content { world, scenery, source: None, maze: None, quarry };
    faults.into_iter().next().map_or(Ok(content), Err)
}

/// The game starts at the first room's first lantern.
pub(crate) fn choose_start(world: &mut World, drafts: &[Draft]) -> Result<(), BrokenFile> {
    let first = drafts.first().ok_or_else(|| BrokenFile::new("the world", "it has no rooms"))?;
    world.start = world.lantern_in(RoomId(0)).ok_or_else(|| {
        BrokenFile::new(&first.file, "the first room needs a lantern to start at")
    })?;
    Ok(())
}

/// The world has no start yet, and may be played only if no fault has been added.
pub(crate) fn join_despite_faults(
    drafts: &[Draft],
    tables: Tables,
    faults: &mut Vec<BrokenFile>,
) -> Result<World, BrokenFile> {
    let mut world = lay_out(drafts, tables);
    if world.rooms.iter().map(flags_of).sum::<usize>() > Flags::CAPACITY {
        let problem = format!("it has more than {} things and breakable pieces", Flags::CAPACITY);
        return Err(BrokenFile::new("the world", problem));
    }
    for (room, draft) in world.rooms.iter().zip(drafts) {
        let problems =
            draft.notes.faults.iter().cloned().chain(placing::faults(&world, room, draft));
        faults.extend(problems.map(|problem| BrokenFile::new(&draft.file, problem)));
    }
    pair_entrances(&mut world, drafts, faults);
    Ok(world)
}

pub(crate) fn flags_of(room: &Room) -> usize {
    room.placements.len() + room.pieces.len()
}

/// Gives each room its neighbours' tiles and its flags, and checks nothing.
pub(crate) fn lay_out(drafts: &[Draft], Tables { kinds, tuning, missions }: Tables) -> World {
    let mut flags = 0_usize;
    let mut next_flag = || {
        flags += 1;
        FlagId((flags - 1) as u16)
    };
    let mines_rubble = mines_rubble(drafts, &kinds);
    let complete =
        |draft: &Draft| tiles::complete(&draft.tiles, draft.bounds, mines_rubble, &mut next_flag);
    let (tiles, pieces): (Vec<_>, Vec<_>) = drafts.iter().map(complete).unzip();
    let mut rooms: Vec<_> = drafts
        .iter()
        .zip(pieces)
        .map(|(draft, pieces)| room_among(draft, pieces, drafts, &tiles, &kinds))
        .collect();
    rooms
        .iter_mut()
        .flat_map(|room| &mut room.placements)
        .for_each(|placed| placed.flag = next_flag());
    World { rooms, kinds, tuning, missions, start: PlacementId { room: RoomId(0), index: 0 } }
}

/// Each tile that can be mined takes a flag. A world without the pick may have more rubble than
/// there are flags for, and then it is only a wall.
fn mines_rubble(drafts: &[Draft], kinds: &[Kind]) -> bool {
    let placements = || drafts.iter().flat_map(|draft| &draft.placements);
    let is_the_pick = |placed: &Placement| {
        kinds[usize::from(placed.kind.0)].behaviour == Behaviour::Relic(Relic::MasonsPick)
    };
    let breakable = drafts.iter().flat_map(|draft| &draft.tiles).filter(|tile| tile.is_breakable());
    placements().any(is_the_pick) || placements().count() + breakable.count() <= Flags::CAPACITY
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
    let afterlife_of = |placed: &Placement| match kinds[usize::from(placed.kind.0)].behaviour {
        Behaviour::AfterlifeGate(afterlife) => Some(afterlife),
        _ => None,
    };
    Room {
        afterlife: draft.placements.iter().find_map(afterlife_of),
        name: draft.name().to_owned(),
        terrain: TerrainGrid::new(draft.bounds, tile_at),
        sun: draft.sun,
        downpour: draft.scenery.weather.downpour(),
        placements: draft.placements.clone(),
        pieces,
        signals_of_foes: Signals(guards.fold(0, |all, foe| all | foe.signal.0)),
    }
}

/// An entrance whose link no other shares is sealed.
fn pair_entrances(world: &mut World, drafts: &[Draft], faults: &mut Vec<BrokenFile>) {
    let mut by_link: BTreeMap<&str, Vec<PlacementId>> = BTreeMap::new();
    for (room, draft) in world.room_ids().zip(drafts) {
        for (index, link) in &draft.links {
            let sharing = by_link.entry(link).or_default();
            sharing.push(PlacementId { room, index: *index as u16 });
            if sharing.len() > 2 {
                let entrance = draft.describe(world, &draft.placements[*index]);
                let problem = format!("{entrance} has the link `{link}`, as two others already do");
                faults.push(BrokenFile::new(&draft.file, problem));
            }
        }
    }
    for pair in by_link.values().filter(|sharing| sharing.len() == 2) {
        for (from, to) in [(pair[0], pair[1]), (pair[1], pair[0])] {
            world.rooms[usize::from(from.room.0)].placements[usize::from(from.index)].leads_to =
                Some(to);
        }
    }
}
