//! Every layer format loads alike. The fixtures are one room, as Tiled 1.8.2 saved it in each. It
//! has flipped tiles and a group, and the infinite ones are drawn up and left of the origin.

use base64::prelude::{BASE64_STANDARD, Engine};
use std::io::Read;
use wishfall_content::{Content, WorldFiles};
use wishfall_sim::{Point, TILE, Terrain};

const FORMATS: [&str; 6] = ["csv", "xml", "base64", "gzip", "zlib", "zstd"];

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/layers/{name}.tmx")).unwrap()
}

fn load(room: String, (x, y): (i32, i32)) -> Result<Content, String> {
    let mut files = WorldFiles::built_in();
    files.0.retain(|name, _| name.ends_with(".tsx"));
    let list = format!(r#"{{"maps": [{{"fileName": "room.tmx", "x": {x}, "y": {y}}}]}}"#);
    files.0.extend([("room.tmx".to_owned(), room), ("test.world".to_owned(), list)]);
    Content::load(&files).map_err(|broken| broken.to_string())
}

/// The room in the CSV fixture, with these layers in place of its own.
fn with_layers(layers: &str) -> String {
    let room = fixture("csv");
    let (from, to) = (room.find("<layer").unwrap(), room.find("<objectgroup").unwrap());
    format!("{}{layers}{}", &room[..from], &room[to..])
}

fn zlib_layer(size: &str, tiles: u64) -> String {
    let mut packed = Vec::new();
    let zeros = std::io::repeat(0).take(4 * tiles);
    flate2::read::ZlibEncoder::new(zeros, flate2::Compression::fast())
        .read_to_end(&mut packed)
        .unwrap();
    let text = BASE64_STANDARD.encode(packed);
    format!(r#"<layer {size}><data encoding="base64" compression="zlib">{text}</data></layer>"#)
}

#[test]
fn every_format_finite_or_infinite_is_the_same_room() {
    let plain = load(fixture("csv"), (0, 0)).unwrap();
    let at = |column, row| plain.world.rooms[0].terrain.at(Point::new(column * TILE, row * TILE));
    assert_eq!([at(1, 0), at(1, 2), at(11, 5)], [Terrain::Sky, Terrain::Cave, Terrain::Water]);
    assert_eq!([at(0, 5), at(1, 5), at(3, 5)], [Terrain::Rock, Terrain::Rock, Terrain::Masonry]);
    for format in FORMATS {
        let finite = load(fixture(format), (0, 0));
        let infinite = load(fixture(&format!("{format}-infinite")), (3 * TILE, 2 * TILE));
        let fingerprints = [finite, infinite].map(|room| room.unwrap().fingerprint());
        assert_eq!(fingerprints, [plain.fingerprint(); 2], "{format}");
    }
}

#[test]
fn the_largest_room_loads_with_a_tag_for_each_tile() {
    let tiles = "<tile/>\n".repeat(256 * 255) + &"<tile gid=\"2\"/>\n".repeat(256);
    let room =
        with_layers(&format!(r#"<layer width="256" height="256"><data>{tiles}</data></layer>"#));
    let room = room.replacen(r#"width="20" height="6""#, r#"width="256" height="256""#, 1);
    let content = load(room, (0, 0)).unwrap();
    assert_eq!(content.world.rooms[0].terrain.at(Point::new(4000, 255 * TILE)), Terrain::Rock);
}

#[test]
fn what_cannot_be_read_is_refused_with_the_reason() {
    let edited = |format: &str, from: &str, to: &str| {
        assert!(fixture(format).contains(from), "{format} has no {from}");
        fixture(format).replacen(from, to, 1)
    };
    let cases = [
        (with_layers(&zlib_layer(r#"width="20" height="6""#, 1 << 22)), "more than the 120 tiles"),
        (with_layers(&zlib_layer(r#"width="20" height="6""#, 119)), "119 tiles where its size"),
        (
            with_layers(&zlib_layer(r#"width="256" height="256""#, 1 << 16).repeat(65)),
            "layers come to more than 4194304 tiles",
        ),
        (edited("xml", "<tile/>", ""), "119 tiles where its size needs 120"),
        (edited("zlib", r#""zlib""#, r#""zstd""#), "it is not Zstandard"),
        (edited("zlib", r#""zlib""#, r#""gzip""#), "cannot be unpacked"),
        (edited("zlib", r#""zlib""#, r#""lzma""#), "`lzma` is not gzip, zlib or zstd"),
        (edited("base64", "AAAA", "A!AA"), "not Base64"),
        (edited("csv", r#""csv""#, r#""json""#), "`json` is not a layer encoding"),
        (edited("csv", r#"name="all""#, r#"offsetx="8""#), "set its offset to 0"),
        (edited("csv", r#"width="20""#, r#"width="19""#), "painted outside the map"),
        (edited("csv", r#"infinite="0""#, r#"infinite="1""#), "a layer is not in chunks"),
        (edited("csv-infinite", r#"x="16" y="0""#, r#"x="1600" y="0""#), "spans 1604 by 6 tiles"),
        (edited("csv-infinite", r#"x="16" y="0""#, r#"x="2147483640" y="0""#), "`x` must be"),
    ];
    for (room, fault) in cases {
        let sentence = load(room, (0, 0)).unwrap_err();
        assert!(sentence.contains("room.tmx") && sentence.contains(fault), "{fault}: {sentence}");
    }
}

#[test]
fn no_damage_to_a_layer_panics_the_loader() {
    for seed in 0..3000 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (format, ending) = (random.choice(FORMATS), random.choice(["", "-infinite"]));
        let mut room = fixture(&format!("{}{}", format.unwrap(), ending.unwrap()));
        let at = random.usize(room.find("<data").unwrap()..room.find("</data").unwrap());
        room.replace_range(at..=at, &random.alphanumeric().to_string());
        assert!(std::panic::catch_unwind(|| load(room, (0, 0)).is_ok()).is_ok(), "seed {seed}");
    }
}
