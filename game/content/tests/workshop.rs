//! Exporting the world, importing pictures, and packing a world for a guest.

use std::fs;
use std::path::{Path, PathBuf};
use tempfile::{TempDir, tempdir};
use wishfall_content::{Content, Source, WorldFiles, export, import};
use wishfall_sim::{Point, TILE, Terrain};

fn picture(name: &str) -> PathBuf {
    format!("tests/fixtures/pictures/{name}.png").into()
}

fn load(folder: &Path) -> Content {
    Content::from_source(Source::read(folder).unwrap()).unwrap()
}

fn exported() -> TempDir {
    let folder = tempdir().unwrap();
    export(folder.path()).unwrap();
    folder
}

/// The first room, as text.
fn drawing(content: &Content) -> Vec<String> {
    let room = &content.world.rooms[0];
    let mark = |x, y| match room.terrain.at(Point::new(x, y)) {
        _ if room.placements.iter().any(|it| it.area.feet() == Point::new(x + 8, y + 16)) => 'L',
        Terrain::Sky => '.',
        Terrain::Cave => ',',
        Terrain::Rock => '#',
        Terrain::Masonry => 'M',
        Terrain::Water => '~',
        Terrain::Cracked => 'c',
        Terrain::Vines => 'v',
        Terrain::Ledge => '-',
        Terrain::Thorns => '^',
        Terrain::Rubble => 'r',
        Terrain::Slag => 's',
    };
    let steps = |to| (0..to).step_by(TILE as usize);
    let row = |y| steps(room.bounds().right).map(|x| mark(x, y)).collect();
    steps(room.bounds().bottom).map(row).collect()
}

fn imported(name: &str) -> Vec<String> {
    let folder = tempdir().unwrap();
    import(&picture(name), Some(folder.path())).unwrap();
    drawing(&load(folder.path()))
}

fn write_png(file: &Path, (width, height): (u32, u32), colour: [u8; 3]) {
    let mut encoder = png::Encoder::new(fs::File::create(file).unwrap(), width, height);
    encoder.set_color(png::ColorType::Rgb);
    let pixels = colour.repeat((width * height) as usize);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
}

#[test]
fn an_export_is_the_built_in_world_with_what_tiled_needs() {
    let folder = exported();
    assert_eq!(load(folder.path()).fingerprint(), Content::built_in().unwrap().fingerprint());
    for file in ["terrain.png", "wishfall.tiled-project"] {
        assert!(folder.path().join(file).exists(), "{file}");
    }
}

#[test]
fn an_export_writes_nothing_if_any_file_is_in_its_way() {
    for name in ["terrain.png", "first-light.tmx", "another.world"] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join(name), "mine").unwrap();
        assert!(export(folder.path()).unwrap_err().contains(&format!("{name} is already there")));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), "mine");
    }
}

#[test]
fn every_kind_of_colour_picture_makes_the_same_room() {
    let room = [
        "#...................",
        "##................##",
        "#,,,,,,,,,--,,,,,,v#",
        "#,,,,,,,,,,,,,,,,,v#",
        "#,,,L,,,^^,,,c,,,,r#",
        "###MM######~~#######",
    ];
    for name in ["rgb", "alpha", "palette", "palette-alpha", "16-bit", "interlaced", "near-colours"]
    {
        assert_eq!(imported(name), room, "{name}");
    }
}

#[test]
fn grey_pictures_work_and_are_given_a_lantern() {
    for name in ["grey", "grey-alpha", "grey-16-bit-interlaced"] {
        let rows = imported(name);
        assert_eq!(rows[1], "##................##", "{name}");
        assert_eq!(rows[4..], ["#,L,,,,,,,,,,,,,,,,#", "###MM######,,#######"], "{name}");
    }
    assert_eq!(imported("one-bit")[4..], ["#.L................#", "###########..#######"]);
}

#[test]
fn a_picture_joins_a_world_once_and_changes_no_other_room() {
    let folder = exported();
    let before = WorldFiles::from_folder(folder.path()).unwrap();
    import(&picture("rgb"), Some(folder.path())).unwrap();
    let after = load(folder.path());
    assert_eq!(after.world.rooms.len(), Content::built_in().unwrap().world.rooms.len() + 1);
    let files = after.source.unwrap().files;
    assert!(before.0.iter().all(|(name, text)| name.ends_with(".world") || files.0[name] == *text));

    let again = import(&picture("rgb"), Some(folder.path())).err().unwrap();
    assert!(again.contains("rgb.tmx is already there"), "{again}");
    assert_eq!(WorldFiles::from_folder(folder.path()).unwrap(), files);
}

#[test]
fn with_no_folder_a_world_is_made_beside_the_picture() {
    let folder = tempdir().unwrap();
    let png = folder.path().join("Pip's <Attic>.PNG");
    fs::copy(picture("rgb"), &png).unwrap();
    import(&png, None).unwrap();
    assert!(load(&folder.path().join("pip-s-attic")).room_named("Pip's Attic").is_some());
}

#[test]
fn a_picture_that_cannot_be_a_room_is_refused_and_leaves_nothing() {
    let folder = tempdir().unwrap();
    let png = folder.path().join("room.png");
    let assert_refused = |fault: &str| {
        let sentence = import(&png, None).err().unwrap();
        assert!(sentence.contains("room.png") && sentence.contains(fault), "{fault}: {sentence}");
        assert!(!folder.path().join("room").exists());
    };
    write_png(&png, (257, 1), [0; 3]);
    assert_refused("it is 257 by 1 pixels");
    write_png(&png, (8, 8), [0x80, 0x40, 0x10]);
    assert_refused("the pixel at 0, 0 is #804010, which is not in the colour table");
    write_png(&png, (256, 256), [0; 3]);
    assert_refused("no floor with room for a lantern");
    write_png(&png, (20, 20), [0, 0xFF, 0xFF]);
    assert_refused("no floor");
    fs::write(&png, "GIF89a and so on").unwrap();
    assert_refused("not a sound PNG");
    let whole = fs::read(picture("rgb")).unwrap();
    for length in 0..whole.len() - 20 {
        fs::write(&png, &whole[..length]).unwrap();
        assert_refused("PNG");
    }
}

#[test]
fn a_packed_world_unpacks_whole_and_the_built_in_one_packs_to_nothing() {
    let folder = exported();
    import(&picture("rgb"), Some(folder.path())).unwrap();
    let sent = load(folder.path());
    let received = Content::unpack(&sent.pack()).unwrap();
    assert!(received.fingerprint() == sent.fingerprint() && received.source == sent.source);

    assert!(Content::built_in().unwrap().pack().is_empty());
    assert!(Content::unpack(&[]).unwrap().source.is_none());
}

#[test]
fn a_packed_world_is_held_to_the_limits_of_a_folder() {
    let refusal = |name: &str, text: String| {
        let mut content = Content::load(&WorldFiles::built_in()).unwrap();
        content.source.as_mut().unwrap().files.0.insert(name.to_owned(), text);
        Content::unpack(&content.pack()).unwrap_err().to_string()
    };
    assert!(refusal("../up.tmx", String::new()).contains("impossible name"));
    assert!(refusal("big.tmx", " ".repeat((4 << 20) + 1)).contains("larger than 4 MiB"));
    assert!(refusal("bomb.tmx", " ".repeat(34 << 20)).contains("damaged or too large"));
    assert!(refusal("first-light.tmx", "<map".to_owned()).contains("not valid XML"));
    assert!(Content::unpack(b"not a world").is_err());
}
