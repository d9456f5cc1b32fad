use super::tiles::{ABOVE, LEFT, RIGHT, Tiles};
use super::*;
use crate::view::{area_of, pixel_at};
use wishfall_content::{Content, WorldFiles, sketch};
use wishfall_sim::{Point, State, TILE, Terrain};

struct Studio {
    content: Content,
    state: State,
    materials: Materials,
    soundings: Soundings,
}

impl Studio {
    fn new(content: Content) -> Self {
        let (state, soundings) =
            (State::new(&content.world, content.world.start), Soundings::take(&content.world));
        Self { content, state, materials: Materials::load(), soundings }
    }

    fn paint(&self, corner: IVec2) -> Painting {
        let Self { content, state, materials, soundings } = self;
        Painter { content, state, materials, soundings }.paint(corner)
    }

    fn chunks(&self) -> Vec<IVec2> {
        self.content.world.rooms.iter().flat_map(|room| chunks_in(area_of(room.bounds()))).collect()
    }
}

fn alpha(image: &Image, local: IVec2) -> u8 {
    image.get_image_data()[(local.y * CHUNK + local.x) as usize][3]
}

#[test]
fn floors_are_where_they_look_and_there_is_room_to_crawl_above_them() {
    let studio = Studio::new(Content::built_in().unwrap());
    let crawl_height = studio.content.world.tuning.pip.crawl_height;
    // A sample from every room, to keep the test short.
    for corner in studio.chunks().into_iter().step_by(7) {
        let tiles = Tiles::around(&studio.content, &studio.state, corner);
        let image = studio.paint(corner).image;
        for pixel in grid(corner, corner + CHUNK, 1) {
            let looks_solid = alpha(&image, pixel - corner) == u8::MAX;
            let (down, kind) = (pixel.y.rem_euclid(TILE), tiles.tile(pixel).kind);
            let by_wall = tiles.is_solid(pixel + LEFT) || tiles.is_solid(pixel + RIGHT);
            let is_crawlway = kind.is_open() && TILE - down <= crawl_height && !by_wall;
            if (tiles.is_floor(pixel) || kind == Terrain::Ledge) && down == 0 {
                assert!(looks_solid, "a hole in the floor at {pixel}");
            } else if tiles.is_floor(pixel - ABOVE) && is_crawlway {
                assert!(!looks_solid, "rock in the way at {pixel}");
            }
        }
    }
}

#[test]
fn tunnels_and_pools_that_cross_rooms_are_filled_and_air_is_not() {
    let drawing = "
        ..........|.......
        ..........|.......
        ......L...|.......
        ##~~~###~~|~~~####
        ##~~~###~~|~~~#..#
        ##~-~#####|##~#~~#
        ##~~~~~~~~|~~~~~~#
        ###^^#####|#######
        ##########|#######";
    let studio = Studio::new(sketch(drawing, None));
    let world = &studio.content.world;
    let is_water = |pixel: IVec2| {
        let pixel = pixel_at(pixel.as_vec2());
        world.room_at(pixel).is_some_and(|room| world[room].terrain.behind(pixel) == Terrain::Water)
    };
    let mut wet_pixels = 0;
    for corner in studio.chunks() {
        let Painting { image, water_mask, notes } = studio.paint(corner);
        let tiles = Tiles::around(&studio.content, &studio.state, corner);
        for pixel in grid(corner, corner + CHUNK, 1) {
            if tiles.is_solid(pixel) || alpha(&image, pixel - corner) == u8::MAX {
                continue;
            }
            let local = (pixel - corner).as_uvec2();
            let texel = water_mask.as_ref().map(|mask| mask.get_pixel(local.x, local.y));
            let is_drawn = notes.water.iter().any(|band| band.area.contains(pixel.as_vec2() + 0.5));
            let looks_wet = is_drawn && texel.is_some_and(|texel| texel.a > 0.0 && texel.r > 0.5);
            let above = pixel - IVec2::Y * FREEBOARD;
            let is_wet = is_water(pixel) && (is_water(above) || tiles.is_solid(above));
            assert_eq!(looks_wet, is_wet, "at {pixel}");
            wet_pixels += i32::from(is_wet);
        }
    }
    assert!(wet_pixels > 30 * TILE * TILE);
}

#[test]
fn a_break_outdates_each_chunk_that_it_changes_and_so_does_its_rollback() {
    let drawing = "
        ############|########################
        ...........%|%.......................
        .L.........%|%..................&....
        ############|########################";
    let mut studio = Studio::new(sketch(drawing, None));
    let (whole, chunks) = (studio.state, studio.chunks());
    let before: Vec<_> = chunks.iter().map(|&corner| studio.paint(corner)).collect();
    let cracked = studio.content.world.rooms[0].terrain.tile(Point::new(11 * TILE, TILE));
    studio.state.flags.set(cracked.piece.unwrap());

    let (mut changed, mut kept) = (0, 0);
    for (&corner, before) in chunks.iter().zip(before) {
        let after = studio.paint(corner);
        let is_kept = before.notes.pieces.are_as_in(&studio.state);
        assert_eq!(after.notes.pieces.are_as_in(&whole), is_kept, "at {corner}");
        assert!(!is_kept || after.image.bytes == before.image.bytes, "stale at {corner}");
        changed += i32::from(after.image.bytes != before.image.bytes);
        kept += i32::from(is_kept);
    }
    assert!(changed >= 2 && kept >= 6, "{changed} changed and {kept} were kept");
}

#[test]
fn a_building_that_the_story_adds_outdates_each_chunk_that_it_changes() {
    let room = r#"<map version="1.10" orientation="orthogonal" width="40" height="24"
        tilewidth="16" tileheight="16"><objectgroup>
        <object id="1" type="lantern" x="40" y="128"/>
        <object id="2" type="cottage" x="128" y="48" width="80" height="80"><properties>
        <property name="after" value="wish"/></properties></object></objectgroup></map>"#;
    let world = r#"{"type": "world", "maps": [{"fileName": "a.tmx", "x": 0, "y": 0}]}"#;
    let files = [("a.tmx", room), ("a.world", world)]
        .map(|(name, text)| (name.to_owned(), text.to_owned()));
    let mut studio = Studio::new(Content::load(&WorldFiles(files.into())).unwrap());
    let chunks: Vec<_> = chunks_in(Rect::new(0.0, 0.0, 384.0, 192.0)).collect();
    let before: Vec<_> = chunks.iter().map(|&corner| studio.paint(corner)).collect();
    studio.state.wished_after = 1;

    let (mut changed, mut kept) = (0, 0);
    for (&corner, before) in chunks.iter().zip(before) {
        let is_kept = before.notes.has_buildings_of(&studio.content, &studio.state);
        let is_changed = studio.paint(corner).image.bytes != before.image.bytes;
        assert!(before.notes.is_blank && !(is_kept && is_changed), "at {corner}");
        changed += i32::from(is_changed);
        kept += i32::from(is_kept);
    }
    assert!(changed >= 4 && kept >= 6, "{changed} changed and {kept} were kept");
}
