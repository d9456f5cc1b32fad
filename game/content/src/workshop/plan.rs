//! A room drawn as a picture, one pixel a tile.

use crate::layers::MAX_SIDE;
use png::{ColorType, Decoder, DecodingError, Transformations};
use std::io::Read;
use wishfall_sim::TILE;

/// How far a pixel may be from a colour in each channel, which lets in paint programs' own reds
/// and greys.
const TOLERANCE: u8 = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    /// Its number in `terrain.tsx`.
    Tile(u8),
    Thing,
}

const SKY: Mark = Mark::Tile(0);
const CAVE: Mark = Mark::Tile(1);
const ROCK: Mark = Mark::Tile(2);
const MASONRY: Mark = Mark::Tile(3);
const WATER: Mark = Mark::Tile(4);

const COLOURS: [([u8; 3], &str, Mark); 12] = [
    ([0xFF, 0xFF, 0xFF], "sky", SKY),
    ([0xC0, 0xC0, 0xC0], "cave", CAVE),
    ([0x00, 0x00, 0x00], "rock", ROCK),
    ([0x80, 0x80, 0x80], "masonry", MASONRY),
    ([0x00, 0x00, 0xFF], "water", WATER),
    ([0xFF, 0x80, 0x00], "cracked", Mark::Tile(5)),
    ([0x00, 0xFF, 0x00], "vines", Mark::Tile(6)),
    ([0xFF, 0xFF, 0x00], "ledge", Mark::Tile(7)),
    ([0xFF, 0x00, 0x00], "thorns", Mark::Tile(8)),
    ([0x80, 0x00, 0x80], "rubble", Mark::Tile(9)),
    ([0xFF, 0x00, 0xFF], "lantern", Mark::Thing),
    ([0x00, 0xFF, 0xFF], "chest", Mark::Thing),
];

pub(super) struct Plan {
    pub columns: usize,
    /// Row by row.
    pixels: Vec<(&'static str, Mark)>,
}

impl Plan {
    pub fn read(png: impl Read) -> Result<Self, String> {
        let mut decoder = Decoder::new(png);
        decoder.set_transformations(Transformations::EXPAND | Transformations::STRIP_16);
        let (width, height) = decoder.read_header_info().map_err(explain)?.size();
        if width.max(height) > MAX_SIDE as u32 {
            return Err(format!(
                "it is {width} by {height} pixels, and at one pixel a tile the most is {MAX_SIDE} by {MAX_SIDE}"
            ));
        }
        let mut reader = decoder.read_info().map_err(explain)?;
        let mut bytes = vec![0; reader.output_buffer_size()];
        let frame = reader.next_frame(&mut bytes).map_err(explain)?;
        let columns = frame.width as usize;
        let read = |(index, pixel): (usize, &[u8])| {
            mark_of(pixel, frame.color_type).map_err(|problem| {
                format!("the pixel at {}, {} {problem}", index % columns, index / columns)
            })
        };
        let pixels = bytes[..frame.buffer_size()].chunks_exact(frame.color_type.samples());
        Ok(Self { columns, pixels: pixels.enumerate().map(read).collect::<Result<_, _>>()? })
    }

    pub fn rows(&self) -> usize {
        self.pixels.len() / self.columns
    }

    /// A world starts at a lantern. If none is drawn, puts one on the first floor that has room.
    pub fn ensure_lantern(&mut self) -> Result<(), String> {
        let is_spot = |&index: &usize| {
            let row_is = |down, marks: [Mark; 2]| {
                (-1..=1).all(|right| {
                    self.beside(index, (right, down)).is_some_and(|it| marks.contains(&it))
                })
            };
            row_is(-1, [SKY, CAVE]) && row_is(0, [SKY, CAVE]) && row_is(1, [ROCK, MASONRY])
        };
        if self.pixels.iter().all(|&(name, _)| name != "lantern") {
            let spot = (0..self.pixels.len()).find(is_spot);
            let spot = spot.ok_or("it has no floor with room for a lantern, to start at")?;
            self.pixels[spot] = ("lantern", Mark::Thing);
        }
        Ok(())
    }

    /// As Tiled would write it. `title` holds no character that XML reserves.
    pub fn to_tmx(&self, title: &str) -> String {
        let gids: Vec<_> = (0..self.pixels.len()).map(|at| self.gid(at).to_string()).collect();
        let lines: Vec<_> = gids.chunks(self.columns).map(|row| row.join(",")).collect();
        let things = self.pixels.iter().enumerate().filter(|(_, pixel)| pixel.1 == Mark::Thing);
        let object = |(id, (index, (class, _))): (u32, (usize, &(&str, Mark)))| {
            let (column, row) = ((index % self.columns) as i32, (index / self.columns) as i32);
            let (x, y) = (column * TILE + TILE / 2, (row + 1) * TILE);
            format!(
                "  <object id=\"{id}\" type=\"{class}\" x=\"{x}\" y=\"{y}\">\n   <point/>\n  </object>\n"
            )
        };
        let objects: Vec<_> = (1..).zip(things).map(object).collect();
        let size = format!(r#"width="{}" height="{}""#, self.columns, self.rows());
        let (next_id, csv, objects) = (objects.len() + 1, lines.join(",\n"), objects.concat());
        format!(
            r##"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" {size} tilewidth="{TILE}" tileheight="{TILE}" infinite="0" backgroundcolor="#a892cc" nextlayerid="3" nextobjectid="{next_id}">
 <properties>
  <property name="title" value="{title}"/>
 </properties>
 <tileset firstgid="1" source="terrain.tsx"/>
 <layer id="1" name="terrain" {size}>
  <data encoding="csv">
{csv}
</data>
 </layer>
 <objectgroup id="2" name="things">
{objects} </objectgroup>
</map>
"##
        )
    }

    /// A thing stands before whatever is open beside or above it.
    fn gid(&self, index: usize) -> u8 {
        let around = [(-1, 0), (1, 0), (0, -1)].map(|step| self.beside(index, step));
        let behind = around.into_iter().flatten().find(|mark| [SKY, CAVE, WATER].contains(mark));
        match (self.pixels[index].1, behind) {
            (Mark::Tile(gid), _) | (Mark::Thing, Some(Mark::Tile(gid))) => gid,
            _ => 1,
        }
    }

    fn beside(&self, index: usize, (right, down): (isize, isize)) -> Option<Mark> {
        let column = (index % self.columns).checked_add_signed(right)?;
        let row = (index / self.columns).checked_add_signed(down)?;
        let pixel = self.pixels.get(row * self.columns + column).filter(|_| column < self.columns);
        pixel.map(|&(_, mark)| mark)
    }
}

fn mark_of(pixel: &[u8], format: ColorType) -> Result<(&'static str, Mark), String> {
    let (colour, alpha) = match format {
        ColorType::Grayscale | ColorType::GrayscaleAlpha => ([pixel[0]; 3], pixel.get(1)),
        _ => ([pixel[0], pixel[1], pixel[2]], pixel.get(3)),
    };
    if alpha.is_some_and(|&alpha| alpha < 128) {
        return Ok(("sky", SKY));
    }
    let distance = |to: [u8; 3]| (0..3).map(|at| to[at].abs_diff(colour[at])).fold(0, u8::max);
    let nearest = COLOURS.into_iter().min_by_key(|&(colour, ..)| distance(colour));
    let (nearest, name, mark) = nearest.expect("there are colours");
    if distance(nearest) > TOLERANCE {
        let hex = |[red, green, blue]: [u8; 3]| format!("#{red:02x}{green:02x}{blue:02x}");
        return Err(format!(
            "is {}, which is not in the colour table; the nearest is {}, {name}",
            hex(colour),
            hex(nearest)
        ));
    }
    Ok((name, mark))
}

fn explain(error: DecodingError) -> String {
    match error {
        DecodingError::IoError(error) if error.kind() == std::io::ErrorKind::UnexpectedEof => {
            "it is cut short, or not a PNG".to_owned()
        }
        DecodingError::IoError(error) => error.to_string(),
        error => format!("it is not a sound PNG ({})", error.to_string().trim_end_matches('.')),
    }
}
