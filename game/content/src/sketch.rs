//! Little rooms drawn as text, for tests of the rules.

use crate::objects::plain_placement;
use crate::{Content, Scenery, assemble, room::Draft, tables::Tables};
use wishfall_sim::{Direction, Fx, Kind, KindId, Placement, Point, Rect, Signals, Sun, TILE};
use wishfall_sim::{Hours, Terrain, Ticks};

/// Makes a world from rows of text, with `|` between rooms. Panics on a faulty drawing.
///
/// | Mark | Is |
/// | --- | --- |
/// | `#`, `~`, `%`, `&`, `-`, `^` | rock, water, cracked rock, vines, a ledge, thorns |
/// | `L`, `*`, `C`, `H`, `K` | a lantern, the star, a chest, a hoard, a lock |
/// | `_`, `=`, `F`, `W` | a plate, a heavy plate, a sunflower, a pinwheel |
/// | `/`, `!` | a lever; one that springs back after two seconds |
/// | `D` | the foot of a door two tiles tall; `d` latches; `N` needs every sender |
/// | `S` | the left end of a shutter three tiles wide, which the signal shuts |
/// | `X`, `R`, `O` | a crate, a raft, an entrance |
/// | `P`, `U` | the middle of a platform that shuttles four tiles right; of a lift, four up |
/// | `1` to `5` | the relics, in order |
/// | `b`, `c`, `m`, `s` | a burr, a crab, a moth, a snapper |
/// | `w`, `j`, `e`, `r` | a wheel of crows, of jellies, an eye, a ram; `g` is a burr with the signal |
/// | `:`, `@`, `k`, `f`, `B` | rubble, slag, a keg, a tile of fuse, a brazier |
/// | `h`, `E`, `T`, `u`, `$` | a chime, an echo ledge, a cart, a bunker, the last star |
/// | `<`, `>`, `V` | where a wind three tiles wide begins to blow ten tiles left, right or up |
/// | `o`, `i`, `n` | the middle of a cloud three tiles wide: dry, raining, snowing |
/// | `(`, `)`, `M`, `[`, `]` | a mirror that points left, right, up; a sun lamp, left, right |
/// | `v`, `a` | a wraith, a slagback |
/// | `Y`, `Z` | the Borer and the Eclipse, at the foot of an arena 25 tiles by 14 |
/// | `p`, `q`, `z`, `J` | the baker, who strolls four tiles right by day; the grocer, the beggar, the elder |
/// | `l`, `y`, `x`, `Q`, `I`, `t` | the two wardens, a hen, a strongbox, the noticeboard, the kitten |
/// | `?`, `,`, `G` | a dreamcap, a dream ledge, the Hollow's gate |
/// | `+`, `'`, `;`, `` ` `` | Bright's gate and a wisp; Dim's gate and a soul |
/// | `A` | Old Lamplight, whose pool is all of the room's water |
///
/// A thing stands in water if there is water above it or on both sides. Switches and doors share
/// one signal. The sun, if any, slopes by `sun` at noon.
pub fn sketch(drawing: &str, sun: Option<&str>) -> Content {
    let tables = Tables::load().expect("the tables are sound");
    let kinds = &tables.kinds;
    let rows: Vec<Vec<&str>> =
        drawing.split_whitespace().map(|row| row.split('|').collect()).collect();
    let sun = sun.map(|slope| {
        let at_noon = slope.parse::<Fx>().expect("the slope is a number");
        Sun {
            at_noon,
            swing: Fx::from_num(0.25) * if slope.starts_with('-') { -1 } else { 1 },
            orbit: None,
        }
    });
    let mut drafts: Vec<Draft> = Vec::new();
    for room in 0..rows[0].len() {
        let (left, columns) =
            (drafts.last().map_or(0, |draft| draft.bounds.right), rows[0][room].len());
        let (right, bottom) = (left + columns as i32 * TILE, rows.len() as i32 * TILE);
        let bounds = Rect { left, top: 0, right, bottom };
        let marks: Vec<char> = rows.iter().flat_map(|row| row[room].chars()).collect();
        let tiles: Vec<_> = (0..marks.len()).map(|index| terrain(&marks, index, columns)).collect();

        let water = bounds.tiles().zip(&tiles).filter(|(_, tile)| **tile == Terrain::Water);
        let pool = water.map(|(square, _)| square).reduce(Rect::joined).unwrap_or(bounds);
        let things =
            bounds.tiles().zip(marks).filter_map(|(at, mark)| thing(kinds, mark, at, pool));
        let mut placements: Vec<_> = things.collect();
        // So that things take their turns in the same order in a mirror image.
        placements.sort_by_key(|placed| placed.kind.0);
        let is_entrance =
            |index: &usize| kinds[usize::from(placements[*index].kind.0)].name == "entrance";
        let links = (0..placements.len())
            .filter(is_entrance)
            .map(|index| (index, "way".to_owned()))
            .collect();
        let (file, scenery) = (format!("room-{room}"), Scenery::default());
        drafts.push(Draft {
            file,
            bounds,
            tiles,
            sun,
            placements,
            links,
            scenery,
            depth: 0,
            notes: Default::default(),
        });
    }
    assemble::join(drafts, tables).expect("the drawing is sound")
}

fn terrain(marks: &[char], index: usize, columns: usize) -> Terrain {
    let is_water = |index: usize| marks.get(index) == Some(&'~');
    let is_sunk = is_water(index.wrapping_sub(columns))
        || (is_water(index.wrapping_sub(1)) && is_water(index + 1));
    match marks[index] {
        '#' => Terrain::Rock,
        '~' => Terrain::Water,
        '%' => Terrain::Cracked,
        '&' => Terrain::Vines,
        '-' => Terrain::Ledge,
        '^' => Terrain::Thorns,
        ':' => Terrain::Rubble,
        '@' => Terrain::Slag,
        mark if mark != '.' && is_sunk => Terrain::Water,
        _ => Terrain::Cave,
    }
}

fn thing(kinds: &[Kind], mark: char, tile: Rect, pool: Rect) -> Option<Placement> {
    #[rustfmt::skip]
    const NAMES: [(&str, &str); 64] = [
        ("L", "lantern"), ("*", "star"), ("C", "chest"), ("H", "hoard"), ("K", "lock"),
        ("_", "plate"), ("=", "heavy_plate"), ("F", "sunflower"), ("W", "pinwheel"),
        ("/!", "lever"), ("DdNS", "door"), ("X", "crate"), ("R", "raft"), ("O", "entrance"),
        ("PU", "platform"), ("1", "ink_sword"), ("2", "drill_bracers"), ("3", "tide_sash"),
        ("4", "frost_ink"), ("5", "gust"), ("bg", "burr"), ("c", "crab"), ("m", "moth"),
        ("s", "snapper"), ("w", "crow"), ("j", "jelly"), ("e", "eye"), ("r", "ram"), ("A", "angler"),
        ("k", "keg"), ("f", "fuse"), ("B", "brazier"), ("h", "chime"), ("E", "echo_ledge"),
        ("T", "cart"), ("u", "bunker"), ("<>V", "wind"), ("o", "cloud"), ("i", "raincloud"),
        ("n", "snowcloud"), ("()M", "mirror"), ("[]", "sun_lamp"), ("$", "last_star"),
        ("v", "wraith"), ("a", "slagback"), ("Y", "borer"), ("Z", "eclipse"),
        ("p", "baker"), ("q", "grocer"), ("l", "lamplighter"), ("y", "magpie"), ("z", "beggar"),
        ("x", "hen"), ("Q", "strongbox"), ("I", "noticeboard"), ("t", "kitten"), ("?", "dreamcap"),
        (",", "dream_ledge"), ("+", "bright_gate"), (";", "dim_gate"), ("'", "wisp"),
        ("`", "cinder_soul"), ("G", "hollow_gate"), ("J", "elder"),
    ];
    let (_, name) = NAMES.iter().find(|(marks, _)| marks.contains(mark))?;
    let area = match mark {
        'D' | 'd' | 'N' => tile.joined(tile.moved(0, -TILE)),
        'S' => tile.joined(tile.moved(2 * TILE, 0)),
        'P' | 'U' | 'E' | ',' => {
            Rect { top: tile.top, bottom: tile.top + TILE / 2, ..tile.grown(TILE) }
        }
        'A' => pool,
        'Y' | 'Z' => {
            Rect { top: tile.bottom - 14 * TILE, bottom: tile.bottom, ..tile.grown(12 * TILE) }
        }
        'f' => Rect { top: tile.bottom - 4, ..tile },
        'o' | 'i' | 'n' => Rect { top: tile.top, bottom: tile.bottom, ..tile.grown(TILE) },
        '>' => Rect { left: tile.left, right: tile.left + 10 * TILE, ..tile.grown(TILE) },
        '<' => Rect { left: tile.right - 10 * TILE, right: tile.right, ..tile.grown(TILE) },
        'V' => Rect { top: tile.bottom - 10 * TILE, bottom: tile.bottom, ..tile.grown(TILE) },
        _ => tile,
    };
    Some(Placement {
        signal: Signals("_=FW/!KDdNSUgABhYZ".contains(mark).into()),
        way: match mark {
            'S' | '<' | '(' | '[' => Direction::Left,
            '>' | ')' | ']' => Direction::Right,
            _ => Direction::Up,
        },
        hours: if mark == 'p' { Hours::Day } else { Hours::Always },
        inverted: mark == 'S',
        latches: mark == 'd',
        needs_all: mark == 'N',
        lasts: (mark == '!').then_some(Ticks(120)),
        travel: match mark {
            'P' | 'p' => Point::new(4 * TILE, 0),
            'U' => Point::new(0, -4 * TILE),
            _ => Point::default(),
        },
        ..plain_placement(kinds, KindId::named(kinds, name)?, area)
    })
}
