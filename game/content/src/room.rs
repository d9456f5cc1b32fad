//! Reads one `.tmx` file.

use crate::objects::{Objects, Properties};
use crate::{BrokenFile, Scenery, Weather, WorldFiles, screen_xml::screen};
use std::{io, path::Path};
use tiled::{Map, Orientation};
use wishfall_sim::{Fx, Kind, Placement, Point, Rect, Sun, TILE, Terrain};

const USUAL_SWING: f32 = 0.15;

/// A room on its own, before it is joined to its neighbours.
pub(crate) struct Draft {
    pub file: String,
    pub bounds: Rect,
    /// Row by row.
    pub tiles: Vec<Terrain>,
    pub sun: Option<Sun>,
    pub placements: Vec<Placement>,
    pub links: Vec<(usize, String)>,
    pub scenery: Scenery,
}

impl Draft {
    pub fn read(
        files: &WorldFiles,
        file: &str,
        corner: Point,
        kinds: &[Kind],
    ) -> Result<Self, BrokenFile> {
        let broken = |problem| BrokenFile::new(file, problem);
        screen(files.text(file)?).map_err(broken)?;
        let map = parse(files, file).map_err(|error| BrokenFile::new(file, error))?;
        Self::from_map(&map, file, corner, kinds).map_err(broken)
    }

    fn from_map(map: &Map, file: &str, corner: Point, kinds: &[Kind]) -> Result<Self, String> {
        let square = map.orientation == Orientation::Orthogonal;
        if !square
            || [map.tile_width, map.tile_height] != [TILE as u32; 2]
            || map.width * map.height == 0
        {
            return Err(format!(
                "the map must be orthogonal, with tiles of {TILE} by {TILE} pixels"
            ));
        }
        let (right, bottom) = (map.width as i32 * TILE, map.height as i32 * TILE);
        let bounds = Rect { left: 0, top: 0, right, bottom }.moved(corner.x, corner.y);
        let Objects { placements, links, mut scenery, .. } = Objects::read(map, bounds, kinds)?;

        let properties = Properties(&map.properties);
        scenery.title = properties.text("title")?.unwrap_or_default().to_owned();
        scenery.region = properties.text("region")?.unwrap_or("dawnfield").to_lowercase();
        scenery.weather = Weather::named(properties.text("weather")?)?;
        let swing = Fx::from_num(properties.within("swing", -1.0..=1.0)?.unwrap_or(USUAL_SWING));
        let sun = properties.within("sun", -1.0..=1.0)?;
        let sun = sun.map(|slope| Sun { at_noon: Fx::from_num(slope), swing });
        Ok(Self {
            file: file.to_owned(),
            bounds,
            tiles: terrain(map)?,
            sun,
            placements,
            links,
            scenery,
        })
    }

    /// A pixel's place in `tiles`, if the room has that pixel.
    pub fn index_of(&self, Point { x, y }: Point) -> Option<usize> {
        let Rect { left, top, right, bottom } = self.bounds;
        let inside = (left..right).contains(&x) && (top..bottom).contains(&y);
        inside
            .then(|| ((y - top) / TILE * (self.bounds.width() / TILE) + (x - left) / TILE) as usize)
    }
}

fn parse(files: &WorldFiles, file: &str) -> tiled::Result<Map> {
    let read = |path: &Path| {
        let text = files.text(&path.to_string_lossy());
        text.map(str::as_bytes).map_err(|missing| io::Error::other(missing.problem))
    };
    tiled::Loader::with_reader(read).load_tmx_map(file)
}

/// Later layers paint over earlier ones, and what nobody painted is sky.
fn terrain(map: &Map) -> Result<Vec<Terrain>, String> {
    let mut tiles = vec![Terrain::Sky; (map.width * map.height) as usize];
    for layer in map.layers().filter_map(|layer| layer.as_tile_layer()) {
        for (index, terrain) in (0..).zip(&mut tiles) {
            let (column, row) = (index % map.width as i32, index / map.width as i32);
            let Some(tile) = layer.get_tile(column, row) else { continue };
            *terrain = match tile.get_tile().as_ref().map(|tile| tile.user_type.as_str()) {
                Some("cave") => Terrain::Cave,
                Some("water") => Terrain::Water,
                Some("rock") => Terrain::Rock,
                Some("masonry") => Terrain::Masonry,
                Some("cracked") => Terrain::Cracked,
                Some("vines") => Terrain::Vines,
                Some("ledge") => Terrain::Ledge,
                Some("thorns") => Terrain::Thorns,
                Some("rubble") => Terrain::Rubble,
                _ => {
                    return Err(format!(
                        "the tile at {column}, {row} is not a kind of terrain; paint with terrain.tsx"
                    ));
                }
            };
        }
    }
    Ok(tiles)
}
