//! Reads one `.tmx` file.

use crate::layers::{MAX_LAYER_TILES, Painting};
use crate::objects::Objects;
use crate::properties::{self, Properties};
use crate::screen_xml::{number, screen};
use crate::{BrokenFile, Scenery, Weather, WorldFiles};
use std::collections::BTreeMap;
use std::{io, path::Path};
use tiled::{DefaultResourceCache, Loader, Map, Orientation, ResourceReader};
use wishfall_sim::{Fx, Kind, Placement, Point, Rect, Sun, TILE, Terrain, Ticks, World};

const USUAL_SWING: f32 = 0.15;
const MAX_TITLE_LENGTH: usize = 60;
const MAX_WORLD_TILES: usize = 1 << 20;

/// The classes of the tiles in `terrain.tsx`.
pub(crate) const TERRAINS: [(&str, Terrain); 10] = [
    ("cave", Terrain::Cave),
    ("rock", Terrain::Rock),
    ("masonry", Terrain::Masonry),
    ("water", Terrain::Water),
    ("cracked", Terrain::Cracked),
    ("vines", Terrain::Vines),
    ("ledge", Terrain::Ledge),
    ("thorns", Terrain::Thorns),
    ("rubble", Terrain::Rubble),
    ("slag", Terrain::Slag),
];

/// A room on its own, before it is joined to its neighbours.
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    pub file: String,
    pub bounds: Rect,
    /// Row by row.
    pub tiles: Vec<Terrain>,
    pub sun: Option<Sun>,
    pub placements: Vec<Placement>,
    pub links: Vec<(usize, String)>,
    pub scenery: Scenery,
    /// For a piece of the Hollow, the first floor that it may be on.
    pub depth: u16,
    pub notes: Notes,
}

/// What only a room's maker needs to know.
#[derive(Clone, Debug, Default)]
pub(crate) struct Notes {
    /// Where the map's own 0, 0 lies in the world.
    pub origin: Point,
    pub signal_names: Vec<String>,
    /// What had to be left out, which makes the room unplayable.
    pub faults: Vec<String>,
    /// What does no harm, but is probably a slip.
    pub oddities: Vec<String>,
}

impl Draft {
    pub fn name(&self) -> &str {
        self.file.rsplit_once('.').map_or(&self.file, |(stem, _)| stem)
    }

    /// Where a pixel of the world is, as Tiled counts.
    pub fn tile_at(&self, Point { x, y }: Point) -> String {
        let origin = self.notes.origin;
        format!("tile {}, {}", (x - origin.x).div_euclid(TILE), (y - origin.y).div_euclid(TILE))
    }

    pub fn describe(&self, world: &World, placed: &Placement) -> String {
        let (name, foot) = (&world[placed.kind].name, placed.area.feet().moved(0, -1));
        format!("the {name} (object {}) at {}", placed.object, self.tile_at(foot))
    }

    /// A pixel's place in `tiles`, if the room has that pixel.
    pub fn index_of(&self, Point { x, y }: Point) -> Option<usize> {
        let Rect { left, top, right, bottom } = self.bounds;
        let inside = (left..right).contains(&x) && (top..bottom).contains(&y);
        inside
            .then(|| ((y - top) / TILE * (self.bounds.width() / TILE) + (x - left) / TILE) as usize)
    }
}

/// Reads the rooms of one world. They share their tilesets, and the limits on their size.
pub(crate) struct RoomReader<'a> {
    files: &'a WorldFiles,
    kinds: &'a [Kind],
    loader: Loader<DefaultResourceCache, Shelf<'a>>,
    layer_tiles_left: usize,
    tiles_left: usize,
}

/// All that `tiled` may read: the screened room in hand, and screened tilesets.
struct Shelf<'a> {
    files: &'a WorldFiles,
    room: Option<String>,
}

impl ResourceReader for Shelf<'_> {
    type Resource = io::Cursor<String>;
    type Error = io::Error;

    fn read_from(&mut self, path: &Path) -> io::Result<Self::Resource> {
        let tileset = || {
            let text =
                self.files.text(&path.to_string_lossy()).map_err(|missing| missing.problem)?;
            screen(text).map(|_| text.to_owned())
        };
        self.room.take().map_or_else(tileset, Ok).map(io::Cursor::new).map_err(io::Error::other)
    }
}

impl<'a> RoomReader<'a> {
    pub fn new(files: &'a WorldFiles, kinds: &'a [Kind]) -> Self {
        let loader = Loader::with_reader(Shelf { files, room: None });
        Self {
            files,
            kinds,
            loader,
            layer_tiles_left: MAX_LAYER_TILES,
            tiles_left: MAX_WORLD_TILES,
        }
    }

    pub fn read(&mut self, file: &str, origin: Point) -> Result<Draft, BrokenFile> {
        let text = self.files.text(file)?;
        self.read_text(text, file, origin).map_err(|problem| BrokenFile::new(file, problem))
    }

    fn read_text(&mut self, text: &str, file: &str, origin: Point) -> Result<Draft, String> {
        let document = screen(text)?;
        let Painting { extent, gids, remainder } =
            Painting::read(&document, &mut self.layer_tiles_left)?;
        self.tiles_left = (self.tiles_left.checked_sub(gids.len()))
            .ok_or(format!("the world's rooms come to more than {MAX_WORLD_TILES} tiles"))?;
        self.loader.reader_mut().room = Some(remainder);
        let map = self.loader.load_tmx_map(file).map_err(|error| error.to_string())?;
        if map.orientation != Orientation::Orthogonal
            || [map.tile_width, map.tile_height] != [TILE as u32; 2]
        {
            return Err(format!(
                "the map must be orthogonal, with tiles of {TILE} by {TILE} pixels"
            ));
        }
        let [left, top, right, bottom] =
            [extent.left, extent.top, extent.right, extent.bottom].map(|tiles| tiles * TILE);
        let bounds = Rect { left, top, right, bottom }.moved(origin.x, origin.y);

        let Objects { placements, links, scenery, signal_names, faults, oddities } =
            Objects::read(&map, origin, bounds, self.kinds);
        let notes = Notes { origin, signal_names, faults, oddities };
        let (file, tiles) = (file.to_owned(), Vec::new());
        let mut draft =
            Draft { file, bounds, tiles, sun: None, placements, links, scenery, depth: 0, notes };
        let tilesets = document.root_element().children().filter(|tag| tag.has_tag_name("tileset"));
        let first_gids =
            tilesets.map(|tag| number(tag, "firstgid", 1..=1 << 28).map(i32::cast_unsigned));
        paint(&mut draft, &gids, &map, &first_gids.collect::<Result<Vec<_>, _>>()?);
        read_properties(&mut draft, Properties(&map.properties));
        Ok(draft)
    }
}

/// What nobody painted is sky.
fn paint(draft: &mut Draft, gids: &[u32], map: &Map, first_gids: &[u32]) {
    let terrain_of = |gid: u32| {
        let tilesets = first_gids.iter().zip(map.tilesets());
        let (first, tileset) =
            tilesets.filter(|(first, _)| **first <= gid).max_by_key(|it| it.0)?;
        let tile = tileset.get_tile(gid - first)?;
        let is_its = |(class, _): &(&str, _)| tile.user_type.trim().eq_ignore_ascii_case(class);
        TERRAINS.into_iter().find(is_its).map(|(_, terrain)| terrain)
    };
    let mut known = BTreeMap::from([(0, Terrain::Sky)]);
    for (square, &gid) in draft.bounds.tiles().zip(gids) {
        let terrain = *known.entry(gid).or_insert_with(|| {
            terrain_of(gid).unwrap_or_else(|| {
                let tile = draft.tile_at(square.centre());
                draft
                    .notes
                    .faults
                    .push(format!("{tile} is not a kind of terrain; paint with terrain.tsx"));
                Terrain::Cave
            })
        });
        draft.tiles.push(terrain);
    }
}

fn read_properties(Draft { scenery, sun, depth, notes, .. }: &mut Draft, properties: Properties) {
    fn noting<T: Default>(faults: &mut Vec<String>, value: Result<T, String>) -> T {
        value.map_err(|fault| faults.push(format!("the map's {fault}"))).unwrap_or_default()
    }
    let faults = &mut notes.faults;
    let title = properties.text("title").and_then(|title| match title.unwrap_or_default() {
        title if title.chars().count() <= MAX_TITLE_LENGTH => Ok(title),
        _ => Err(format!("`title` must be at most {MAX_TITLE_LENGTH} characters")),
    });
    scenery.title = noting(faults, title).to_owned();
    scenery.region =
        noting(faults, properties.text("region")).unwrap_or("dawnfield").to_lowercase();
    scenery.weather = noting(faults, properties.text("weather").and_then(Weather::named));
    let [slope, swing] =
        ["sun", "swing"].map(|name| noting(faults, properties.within(name, -1.0..=1.0)));
    let swing = Fx::from_num(swing.unwrap_or(USUAL_SWING));
    let orbit = noting(faults, properties.scaled("orbit", 60, 2.0..=120.0))
        .map(|ticks| Ticks(ticks as u16));
    *sun = slope.map(|slope| Sun { at_noon: Fx::from_num(slope), swing, orbit });
    // It means nothing outside the Hollow, so a bad one must not keep a world from loading.
    let first_floor = noting(&mut notes.oddities, properties.scaled("depth", 1, 1.0..=100.0));
    *depth = first_floor.unwrap_or(0) as u16;
    scenery.is_dark = noting(faults, properties.is_set("dark"));
    let oddities = properties.oddities(properties::OF_A_ROOM);
    notes.oddities.extend(oddities.iter().map(|oddity| format!("the map: {oddity}")));
}
