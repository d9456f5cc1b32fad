//! Joins rooms into a world, and checks what the rules take for granted.

use crate::room::Draft;
use crate::{BrokenFile, Content, WorldFiles, screen_xml::screen, tables};
use serde::Deserialize;
use wishfall_sim::{
    Behaviour, FlagId, Flags, HeroState, Kind, MAX_DOORS, MAX_PLACEMENTS, Placement,
};
use wishfall_sim::{
    PlacementId, Point, Rect, Room, RoomId, Sun, TILE, Terrain, TerrainGrid, World,
};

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
    let rooms = drafts.iter().map(|draft| room_among(draft, &drafts)).collect();
    let start = PlacementId { room: RoomId(0), index: 0 };
    let mut world = World { rooms, kinds, tuning: tables::tuning()?, start };

    number_flags(&mut world)?;
    for (room, draft) in world.rooms.iter().zip(&drafts) {
        check_room(&world, room).map_err(|problem| BrokenFile::new(&draft.file, problem))?;
    }
    world.start = world.lantern_in(start.room).ok_or_else(|| {
        BrokenFile::new(&first.file, "the first room needs a lantern to start at")
    })?;
    Ok(Content { world, scenery: drafts.into_iter().map(|draft| draft.scenery).collect() })
}

fn room_among(draft: &Draft, all: &[Draft]) -> Room {
    let surroundings = draft.bounds.grown(TerrainGrid::BORDER * TILE);
    let near: Vec<_> = all.iter().filter(|other| other.bounds.overlaps(surroundings)).collect();
    let tile_at =
        |pixel| near.iter().find_map(|room| room.terrain_at(pixel)).unwrap_or(Terrain::Rock);
    let terrain = TerrainGrid::new(draft.bounds, tile_at);
    Room {
        name: draft.file.rsplit_once('.').map_or(&*draft.file, |(stem, _)| stem).to_owned(),
        sun: draft.sun_slope.map(|slope| Sun::cast(slope, &terrain)),
        placements: draft.placements.clone(),
        terrain,
    }
}

fn number_flags(world: &mut World) -> Result<(), BrokenFile> {
    let placements = world.rooms.iter_mut().flat_map(|room| &mut room.placements);
    for (flag, placed) in placements.enumerate() {
        if flag == Flags::CAPACITY {
            return Err(BrokenFile::new("the world", format!("it has more than {flag} things")));
        }
        placed.flag = FlagId(flag as u16);
    }
    Ok(())
}

fn check_room(world: &World, room: &Room) -> Result<(), String> {
    let is_door =
        |placed: &&Placement| matches!(world[placed.kind].behaviour, Behaviour::Door { .. });
    let doors: Vec<Rect> = room.placements.iter().filter(is_door).map(|door| door.area).collect();
    if room.placements.len() > MAX_PLACEMENTS || doors.len() > MAX_DOORS {
        return Err(format!(
            "a room may have at most {MAX_PLACEMENTS} things, {MAX_DOORS} of them doors"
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
        Behaviour::Lantern => {
            let hero = Rect::standing_at(placed.area.feet(), world.tuning.size);
            let distance = HeroState::LANTERN_DISTANCE;
            let cramped = is_blocked(hero.moved(-distance, 0).joined(hero.moved(distance, 0)));
            (cramped || !keeps_off_edges(0)).then_some("needs room for a hero on each side")
        }
        _ => is_blocked(placed.area).then_some("is inside a wall or a door"),
    }
}
