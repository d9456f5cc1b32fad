//! `world check` on little worlds drawn as text.

use wishfall_content::{Severity, WorldFiles, check};

/// Rooms side by side, with `|` between them. Terrain is ` .#M~%&-^@` in the tileset's order, with
/// `'` for the sky. Things stand in cave and share one signal and one link. Rooms have a sun.
fn world(drawing: &str) -> WorldFiles {
    #[rustfmt::skip]
    const THINGS: [(char, &str); 18] = [
        ('L', "lantern"), ('*', "star"), ('D', "door"), ('N', "door"), ('/', "lever"),
        ('K', "lock"), ('_', "plate"), ('=', "heavy_plate"), ('W', "pinwheel"), ('B', "brazier"),
        ('O', "entrance"), ('1', "ink_sword"), ('2', "drill_bracers"), ('3', "tide_sash"),
        ('4', "frost_ink"), ('5', "gust"), ('b', "burr"), ('?', "teapot"),
    ];
    let object = |(id, (mark, x, y)): (usize, (char, usize, usize))| {
        let (_, class) = THINGS.iter().find(|(known, _)| *known == mark)?;
        let property = match mark {
            'O' => r#"<property name="link" value="way"/>"#,
            'N' => {
                r#"<property name="signal" value="go"/><property name="all" type="bool" value="true"/>"#
            }
            _ if "D/K_=WB".contains(mark) => r#"<property name="signal" value="go"/>"#,
            _ => "",
        };
        let (x, y) = (x * 16 + 8, y * 16 + 16);
        Some(format!(
            r#"<object id="{id}" type="{class}" x="{x}" y="{y}"><properties>{property}</properties></object>"#
        ))
    };
    let rows: Vec<Vec<_>> =
        drawing.split_whitespace().map(|row| row.split('|').collect()).collect();
    let (mut files, mut maps, mut left) = (WorldFiles::built_in(), Vec::new(), 0);
    files.0.retain(|name, _| name.ends_with(".tsx"));
    for (room, columns) in rows[0].iter().map(|row| row.len()).enumerate() {
        let marks = || rows.iter().flat_map(|row| row[room].chars());
        let gids: Vec<_> =
            marks().map(|mark| "'.#M~%&-^@".find(mark).unwrap_or(1).to_string()).collect();
        let placed = marks().enumerate().map(|(at, mark)| (at, (mark, at % columns, at / columns)));
        let (csv, objects) = (gids.join(","), placed.filter_map(object).collect::<String>());
        let size = format!(r#"width="{columns}" height="{}""#, rows.len());
        let text = format!(
            r#"<map version="1.10" orientation="orthogonal" {size} tilewidth="16" tileheight="16">
            <properties><property name="sun" type="float" value="0"/></properties>
            <tileset firstgid="1" source="terrain.tsx"/>
            <layer {size}><data encoding="csv">{csv}</data></layer>
            <objectgroup>{objects}</objectgroup></map>"#
        );
        files.0.insert(format!("{room}.tmx"), text);
        maps.push(format!(r#"{{"fileName": "{room}.tmx", "x": {left}, "y": 0}}"#));
        left += columns * 16;
    }
    files.0.insert("a.world".to_owned(), format!(r#"{{"maps": [{}]}}"#, maps.join(",")));
    files
}

fn said(files: &WorldFiles) -> Vec<String> {
    check(files).iter().map(ToString::to_string).collect()
}

/// The classes of what cannot be reached.
fn unreachable(drawing: &str) -> Vec<String> {
    let errors = check(&world(drawing)).into_iter().filter(|it| it.severity == Severity::Error);
    let class = |problem: &str| {
        assert!(problem.contains("is unreachable"), "{problem}");
        problem.split(' ').nth(1).unwrap().to_owned()
    };
    errors.map(|finding| class(&finding.problem)).collect()
}

/// Three things by the start, a gate three tiles tall, and two things beyond it.
fn corridor(near: &str, gate: &str, far: &str) -> String {
    let [top, middle, bottom] = [0, 1, 2].map(|row| &gate[row..=row]);
    let [near, far] = [near, far].map(|things| things.replace("", "."));
    let wall = "###################\n".repeat(3);
    format!(
        "{wall} #..........{top}......# #..........{middle}......# #..L{near}{bottom}{far}.# {wall}"
    )
}

const NOTHING: [&str; 0] = [];

#[test]
fn the_built_in_world_has_no_errors() {
    let errors =
        check(&WorldFiles::built_in()).into_iter().filter(|it| it.severity == Severity::Error);
    assert_eq!(errors.map(|error| error.to_string()).collect::<Vec<_>>(), NOTHING);
}

#[test]
fn every_problem_is_reported_with_its_file_and_place() {
    let found = said(&world(
        "#############|##########
         #############|##########
         #############|##########
         #............|#........#
         #.........#..|#........#
         #..L..?..O#..|#...D.b#?#
         #############|#####.####
         #############|#####.####
         #############|#####.####",
    ));
    let expected = [
        "0.tmx: error: object 71 at tile 6, 5: `teapot` is not a known class.",
        "0.tmx: error: the entrance (object 74) at tile 9, 5 is inside a wall or a door.",
        "0.tmx: error: at tile 12, 3, the 3-tile exit in the right edge is unmatched: it leads into the next room's wall.",
        "0.tmx: warning: the entrance (object 74) at tile 9, 5 is sealed: it needs one other with its `link`.",
        "1.tmx: error: object 58 at tile 8, 5: `teapot` is not a known class.",
        "1.tmx: error: the door (object 54) at tile 4, 5 waits for `go`, which nothing in its room sends.",
        "1.tmx: error: at tile 5, 8, the 1-tile exit in the bottom edge is unmatched: it leads to no room.",
        "1.tmx: warning: neither hero can get into this room.",
    ];
    assert_eq!(found, expected);
}

#[test]
fn open_country_and_skylights_are_not_exits_but_a_gap_in_a_wall_is() {
    assert_eq!(said(&world("'''''|#''# '''''|#''# ''L''|#''# #####|####")).len(), 1);
    let found = said(&world("##### '...# '.L.# #####"));
    assert!(found.len() == 1 && found[0].contains("tile 0, 1, the 2-tile exit"), "{found:?}");
}

#[test]
fn a_room_that_cannot_be_read_hides_no_other_rooms_problems_and_invents_none() {
    let mut files =
        world("#####|#####|##### #....|.....|....# #.L..|..1..|..?.# #####|#####|#####");
    files.0.insert("1.tmx".to_owned(), "<map".to_owned());
    let found = said(&files);
    let expected =
        ["1.tmx: error: it is not valid XML", "2.tmx: error: object", "the world: warning"];
    assert!(
        found.len() == 3 && found.iter().zip(expected).all(|(it, start)| it.starts_with(start)),
        "{found:?}"
    );
}

#[test]
fn slips_that_do_no_harm_are_warnings() {
    let mut files = world(&corridor("/..", "..D", ".."));
    let room = files.0["0.tmx"].replacen("signal", "singal", 1).replacen("\"sun\"", "\"Sun\"", 1);
    files.0.extend([("0.tmx".to_owned(), room), ("spare.tmx".to_owned(), String::new())]);
    let found = said(&files).join("\n");
    for remark in
        ["property `singal` does nothing", "property `Sun` does nothing", "spare.tmx: warning"]
    {
        assert!(found.contains(remark), "{found}");
    }
}

#[test]
fn a_relic_opens_its_own_gate_only_from_the_near_side() {
    assert_eq!(unreachable(&corridor("2..", "%%%", "1*")), NOTHING);
    assert_eq!(unreachable(&corridor("1..", "%%%", "2*")), ["drill_bracers", "star"]);
    assert_eq!(unreachable(&corridor("1..", "&&&", "2*")), NOTHING);
    assert_eq!(unreachable(&corridor("2..", "&&&", "1.")), ["ink_sword"]);
    assert_eq!(unreachable(&corridor("125", "@@@", "3.")), ["tide_sash"]);
    assert_eq!(unreachable(&corridor("...", "-^^", "1*")), NOTHING);
}

#[test]
fn only_pip_fits_through_one_tile() {
    assert_eq!(unreachable(&corridor("...", "##.", "21")), ["ink_sword"]);
    assert_eq!(unreachable(&corridor("...", "#..", "21")), NOTHING);
    assert_eq!(unreachable(&corridor("2..", "##%", "3*")), ["star"]);
}

#[test]
fn a_door_opens_if_its_sender_can_be_worked() {
    for (near, gate, far, is_open) in [
        ("/..", "..D", "2.", true),
        ("K..", "..D", "2.", true),
        ("=..", "..D", "2.", true),
        ("B..", "..D", "2.", false),
        ("...", "..D", "2/", false),
        ("4..", "..D", "2/", true),
        ("4..", "..D", "2K", false),
        ("W..", "..D", "25", false),
        ("W5.", "..D", "2.", true),
        ("/..", "..D", "2_", true),
        ("/..", "..N", "2_", false),
    ] {
        let drawing = corridor(near, gate, far);
        assert_eq!(unreachable(&drawing).is_empty(), is_open, "{drawing}");
    }
}

#[test]
fn entrances_lead_through_walls_in_pairs() {
    assert_eq!(unreachable(&corridor("O..", "###", "O1")), NOTHING);
    assert_eq!(unreachable(&corridor("O..", "###", "1.")), ["ink_sword"]);
}

#[test]
fn a_deep_dive_needs_the_sash_or_sunlight() {
    let dive = |roof: &str, near: char, depth: usize| {
        let shafts = "######~~#~~#####\n".repeat(depth - 1);
        let top = format!("######{roof}######## #.......#......# #.L.{near}...#....2.#");
        unreachable(&format!("{top} {shafts} ######~~~~~##### ################"))
    };
    assert_eq!(dive("##", '.', 5), NOTHING);
    assert_eq!(dive("##", '.', 6), ["drill_bracers"]);
    assert_eq!(dive("##", '3', 20), NOTHING);
    assert_eq!(dive("''", '.', 20), NOTHING);
}

#[test]
fn keys_may_be_found_in_any_order_across_rooms() {
    let rooms = |first: char| {
        format!(
            "############|#######|######
             #...&.......|...%...|.....#
             #.5.&..L..{first}.|...%...|..1..#
             ############|#######|######"
        )
    };
    assert_eq!(unreachable(&rooms('2')), NOTHING);
    assert_eq!(unreachable(&rooms('3')), ["gust", "ink_sword"]);
}
