//! Room files as people save them load alike, and broken ones are refused with the reason.

use wishfall_content::{Content, Severity, WorldFiles, check};

const ROOM: &str = "porch.tmx";
const GATE_ROOM: &str = "gate-house.tmx";
const WORLD: &str = "test.world";

fn two_rooms() -> WorldFiles {
    let mut files = WorldFiles::from_folder("tests/fixtures/world".as_ref()).unwrap();
    files.0.extend(WorldFiles::built_in().0.remove_entry("terrain.tsx"));
    files
}

fn edited(file: &str, from: &str, to: &str) -> WorldFiles {
    let mut files = two_rooms();
    let text = files.0.get_mut(file).unwrap();
    assert!(text.contains(from), "{file} has no {from}");
    *text = text.replacen(from, to, 1);
    files
}

fn fingerprint(files: &WorldFiles) -> u64 {
    Content::load(files).unwrap().fingerprint()
}

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    let mut files = two_rooms();
    files.0.values_mut().for_each(|text| *text = format!("\u{feff}{}", text.replace('\n', "\r\n")));
    assert_eq!(fingerprint(&files), fingerprint(&two_rooms()));
}

#[test]
fn the_fingerprint_covers_what_is_played_and_not_what_is_only_seen() {
    let original = fingerprint(&two_rooms());
    assert_ne!(fingerprint(&edited(ROOM, "\n0,0,", "\n2,0,")), original);
    assert_ne!(fingerprint(&edited(ROOM, "0.42", "0.4")), original);
    assert_eq!(fingerprint(&edited(ROOM, r#"type="tree""#, r#"type="arch""#)), original);
    assert_eq!(fingerprint(&edited(ROOM, r#"type="lantern""#, r#"class=" Lantern""#)), original);
}

#[test]
fn rooms_are_found_by_file_name_or_title() {
    let content = Content::load(&two_rooms()).unwrap();
    let found = ["gate-house", "A Locked Door", " GATE_HOUSE.tmx", "gate"]
        .map(|name| content.room_named(name).map(|room| room.0));
    assert_eq!(found, [Some(1), Some(1), Some(1), None]);
}

#[test]
fn a_broken_file_is_named_with_its_fault() {
    let deep = "<a>".repeat(4000) + "</map>";
    let (lantern, place) = (r#"type="lantern""#, r#"x="64" y="96""#);
    let cases = [
        (ROOM, "</map>", "", "not valid XML"),
        (ROOM, "\n0,0,", "\n0,", "on line 8, a layer has 107 tiles where its size needs 108"),
        (ROOM, "\n0,0,", "\n0,99,", "tile 1, 0 is not a kind of terrain"),
        (ROOM, "\n0,0,", "\nx,0,", "`x` where a tile's number belongs"),
        (ROOM, r#"width="12""#, r#"width="4000000000""#, "`width` must be a whole number from 1"),
        (ROOM, r#"tilewidth="16""#, r#"tilewidth="32""#, "tiles of 16 by 16"),
        (ROOM, "terrain.tsx", "../../../secrets.tsx", "not in the world's folder"),
        (ROOM, "terrain.tsx", ROOM, "Cannot load"),
        (ROOM, "terrain.tsx", WORLD, "Cannot load"),
        (ROOM, "</map>", &deep, "XML"),
        (ROOM, lantern, r#"type="teapot""#, "object 1 at tile 4, 5: `teapot` is not a known class"),
        (ROOM, lantern, "", "it has no class"),
        (ROOM, lantern, r#"type="tree""#, "needs a lantern"),
        (ROOM, lantern, r#"type="coin""#, "only come out of a chest"),
        (ROOM, lantern, r#"template="self.tx""#, "template"),
        (ROOM, lantern, r#"type="lantern" xml:x="1""#, "namespace"),
        (ROOM, place, r#"x="64" y="130""#, "needs room for a hero"),
        (ROOM, place, r#"x="NaN" y="96""#, "outside the room"),
        (ROOM, "0.42", "7", "`sun` must be from -1 to 1"),
        (ROOM, "The Porch", &"Porch".repeat(13), "`title` must be at most 60"),
        (GATE_ROOM, r#"x="80""#, r#"x="16""#, "3 tiles from the room's edges"),
        (GATE_ROOM, r#"x="80""#, r#"x="80" rotation="90""#, "it is rotated"),
        (GATE_ROOM, r#"x="40" y="96""#, r#"x="40" y="130""#, "inside a wall"),
        ("terrain.tsx", r#"tilecount="10""#, r#"tilecount="4000000000""#, "`tilecount`"),
        (WORLD, r#""maps""#, r#""mops""#, "missing field `maps`"),
        (WORLD, r#""x": 192"#, r#""x": 176"#, "overlaps"),
        (WORLD, r#""x": 192"#, r#""x": 193"#, "16-pixel grid"),
        (WORLD, GATE_ROOM, ROOM, "listed twice"),
        (ROOM, "terrain.tsx", "terrain.tsj", "save it in Tiled's XML format"),
    ];
    for (file, from, to, fault) in cases {
        let sentence = Content::load(&edited(file, from, to)).unwrap_err().to_string();
        assert!(
            sentence.contains(file) && sentence.contains(fault) && !sentence.contains('\n'),
            "{fault}: {sentence}"
        );
    }
}

#[test]
fn no_damage_to_a_file_panics_the_loader_or_the_check() {
    let clean = two_rooms();
    for seed in 0..4000 {
        let (mut random, mut files) = (fastrand::Rng::with_seed(seed), clean.clone());
        let index = random.usize(..files.0.len());
        let text = files.0.values_mut().nth(index).unwrap();
        // Values are where the parsers differ, so most damage is aimed there.
        let starts: Vec<_> = text.match_indices(['"', '<']).map(|(at, _)| at + 1).collect();
        let at = starts[random.usize(..starts.len())];
        let end = (at + random.usize(..4)).min(text.len());
        text.replace_range(
            at..end,
            random
                .choice(["", "0", "-1", "99999999999", "4294967295", "1e30", "\"", "<", "é"])
                .unwrap(),
        );
        let verdicts = std::panic::catch_unwind(|| (Content::load(&files).is_ok(), check(&files)));
        let (loads, found) = verdicts.unwrap_or_else(|_| panic!("seed {seed}"));
        assert!(loads || found.iter().any(|it| it.severity == Severity::Error), "seed {seed}");
    }
}

#[test]
fn a_world_without_the_pick_may_have_any_amount_of_rubble() {
    let quarry = format!("{}\n", ":".repeat(60)).repeat(40);
    let air = ".".repeat(60);
    let drawing = format!("{air}\n{air}\n..L{}\n{quarry}", &air[3..]);
    assert_eq!(wishfall_content::sketch(&drawing, None).world.rooms[0].pieces.len(), 0);
}
