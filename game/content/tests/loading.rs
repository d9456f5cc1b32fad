//! Room files as people save them load alike, and broken ones are refused with the reason.

use wishfall_content::{Content, WorldFiles};

const ROOM: &str = "first-light.tmx";
const GATE_ROOM: &str = "a-weighty-matter.tmx";
const WORLD: &str = "dawnfield.world";

fn edited(file: &str, from: &str, to: &str) -> WorldFiles {
    let mut files = WorldFiles::built_in();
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
    let mut files = WorldFiles::built_in();
    files.0.values_mut().for_each(|text| *text = format!("\u{feff}{}", text.replace('\n', "\r\n")));
    assert_eq!(fingerprint(&files), fingerprint(&WorldFiles::built_in()));
}

#[test]
fn the_fingerprint_covers_what_is_played_and_not_what_is_only_seen() {
    let original = fingerprint(&WorldFiles::built_in());
    assert_ne!(fingerprint(&edited(ROOM, "\n0,0,", "\n2,0,")), original);
    assert_ne!(fingerprint(&edited(ROOM, "0.42", "0.4")), original);
    assert_eq!(fingerprint(&edited(ROOM, r#"type="tree""#, r#"type="arch""#)), original);
    assert_eq!(fingerprint(&edited(ROOM, r#"type="lantern""#, r#"class=" Lantern""#)), original);
}

#[test]
fn rooms_are_found_by_file_name_or_title() {
    let content = Content::built_in().unwrap();
    let found = ["a-weighty-matter", "A Weighty Matter", " A_WEIGHTY_MATTER.tmx", "weighty"]
        .map(|name| content.room_named(name).map(|room| room.0));
    assert_eq!(found, [Some(1), Some(1), Some(1), None]);
}

#[test]
fn a_broken_file_is_named_with_its_fault() {
    let deep = "<a>".repeat(2000) + &"</a>".repeat(2000) + "</map>";
    let cases = [
        (ROOM, "</map>", "", "not valid XML"),
        (ROOM, "\n0,0,", "\n0,", "a layer has 1517 tiles where its size needs 1518"),
        (ROOM, "\n0,0,", "\n99,0,", "the tile at 0, 0 is not cave, water, rock or masonry"),
        (ROOM, "\n0,0,", "\nx,0,", "invalid digit"),
        (
            ROOM,
            r#"encoding="csv""#,
            r#"encoding="base64" compression="zlib""#,
            "layer format to CSV",
        ),
        (
            ROOM,
            r#"width="66""#,
            r#"width="4000000000""#,
            "`width` must be a whole number up to 256",
        ),
        (ROOM, r#"infinite="0""#, r#"infinite="1""#, "infinite"),
        (ROOM, r#"tilewidth="16""#, r#"tilewidth="32""#, "tiles of 16 by 16"),
        (ROOM, "terrain.tsx", "../../../secrets.tsx", "not in the world's folder"),
        (ROOM, "terrain.tsx", ROOM, "Cannot load"),
        (ROOM, "</map>", &deep, "XML"),
        (ROOM, r#"type="lantern""#, r#"type="lamp""#, "`lamp` is not a known class"),
        (ROOM, r#"type="lantern""#, r#"type="tree""#, "needs a lantern"),
        (ROOM, r#"type="lantern""#, r#"type="coin""#, "only come out of a chest"),
        (ROOM, r#"type="lantern""#, r#"template="self.tx""#, "template"),
        (ROOM, r#"x="112" y="272""#, r#"x="112" y="340""#, "needs room for a hero"),
        (ROOM, r#"x="112" y="272""#, r#"x="NaN" y="272""#, "outside the room"),
        (ROOM, "0.42", "7", "`sun` must be from -1 to 1"),
        (
            GATE_ROOM,
            r#"type="door" x="448""#,
            r#"type="door" x="16""#,
            "3 tiles from the room's edges",
        ),
        (
            GATE_ROOM,
            r#"type="lock" x="640" y="288""#,
            r#"type="lock" x="640" y="340""#,
            "inside a wall",
        ),
        ("terrain.tsx", r#"tilecount="9""#, r#"tilecount="4000000000""#, "`tilecount`"),
        (WORLD, r#""maps""#, r#""mops""#, "missing field `maps`"),
        (WORLD, r#""x": 1056"#, r#""x": 1040"#, "overlaps"),
        (WORLD, r#""x": 1056"#, r#""x": 1057"#, "16-pixel grid"),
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
fn no_damage_to_a_file_panics_the_loader() {
    let clean = WorldFiles::built_in();
    for seed in 0..400 {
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
        assert!(std::panic::catch_unwind(|| Content::load(&files).is_ok()).is_ok(), "seed {seed}");
    }
}
