//! Little rooms drawn as text, for tests of the rules.

use crate::objects::plain_placement;
use crate::{Content, Scenery, assemble, room::Draft, tables};
use wishfall_sim::{Direction, Fx, KindId, Placement, Rect, Signals, TILE, Terrain};

/// Makes a world from rows of text, with `|` between rooms. Panics on a faulty drawing.
///
/// | Mark | Is |
/// | --- | --- |
/// | `#`, `~` | rock, water |
/// | `L`, `*`, `C`, `K` | a lantern, the star, a chest, a lock |
/// | `_`, `=` | a plate, a heavy plate |
/// | `D` | the foot of a door two tiles tall; `d` for one that latches |
/// | `S` | the left end of a shutter three tiles wide, which the signal shuts |
///
/// Everything shares one signal. The sun, if any, slopes by `sun`.
pub fn sketch(drawing: &str, sun: Option<&str>) -> Content {
    let kinds = tables::kinds().expect("the tables are sound");
    let rows: Vec<Vec<&str>> =
        drawing.split_whitespace().map(|row| row.split('|').collect()).collect();
    let mut drafts: Vec<Draft> = Vec::new();
    for room in 0..rows[0].len() {
        let left = drafts.last().map_or(0, |draft| draft.bounds.right);
        let (columns, marks) =
            (rows[0][room].len() as i32, rows.iter().flat_map(|row| row[room].chars()));
        let thing = |(index, mark): (i32, char)| {
            let tile = Rect { left, top: 0, right: left + TILE, bottom: TILE };
            let tile = tile.moved(index % columns * TILE, index / columns * TILE);
            let (name, area) = match mark {
                'L' => ("lantern", tile),
                '*' => ("star", tile),
                'C' => ("chest", tile),
                'K' => ("lock", tile),
                '_' => ("plate", tile),
                '=' => ("heavy_plate", tile),
                'D' | 'd' => ("door", tile.joined(tile.moved(0, -TILE))),
                'S' => ("door", tile.joined(tile.moved(2 * TILE, 0))),
                _ => return None,
            };
            Some(Placement {
                signal: Signals(1),
                slides: if mark == 'S' { Direction::Left } else { Direction::Up },
                inverted: mark == 'S',
                latches: mark == 'd',
                ..plain_placement(&kinds, KindId::named(&kinds, name)?, area)
            })
        };
        drafts.push(Draft {
            file: format!("room-{room}"),
            bounds: Rect {
                left,
                top: 0,
                right: left + columns * TILE,
                bottom: rows.len() as i32 * TILE,
            },
            tiles: marks
                .clone()
                .map(|mark| match mark {
                    '#' => Terrain::Rock,
                    '~' => Terrain::Water,
                    _ => Terrain::Cave,
                })
                .collect(),
            sun_slope: sun.map(|slope| slope.parse::<Fx>().expect("the slope is a number")),
            placements: (0..).zip(marks).filter_map(thing).collect(),
            scenery: Scenery::default(),
        });
    }
    assemble::join(drafts, kinds).expect("the drawing is sound")
}
