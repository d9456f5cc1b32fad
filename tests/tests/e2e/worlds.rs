//! The level tools, and a world of one's own: edited during play, and sent to others.

use crate::isolation::isolated;
use crate::program::{Program, play_in_step, player, wait_until, wishfall};
use std::{fs, path::Path, process::Command};
use tempfile::TempDir;
use wishfall_content::{Content, Source};

/// A copy of the built-in world, with one change to its first room.
pub fn world_with(from: &str, to: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    wishfall_content::export(folder.path()).unwrap();
    edit(folder.path(), from, to);
    folder
}

/// One that plays differently: it has a rock in its sky.
pub fn custom_world() -> TempDir {
    world_with("\n0,", "\n2,")
}

fn edit(world: &Path, from: &str, to: &str) {
    let room = world.join("first-light.tmx");
    let text = fs::read_to_string(&room).unwrap();
    assert!(text.contains(from), "the room has no {from:?}");
    fs::write(room, text.replacen(from, to, 1)).unwrap();
}

fn fingerprint(world: &Path) -> String {
    let content = Content::from_source(Source::read(world).unwrap()).unwrap();
    format!("{:016x}", content.fingerprint())
}

fn save_folders(data: &Path) -> Vec<String> {
    let names = fs::read_dir(data).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<_> = names.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_world_is_exported_added_to_checked_and_played() {
    isolated(|| {
        let folder = tempfile::tempdir().unwrap();
        let world = folder.path().join("mine");
        let run = |arguments: &str| Program::start(wishfall(arguments).arg(&world));
        let picture = "../game/content/tests/fixtures/pictures/16-bit.png";
        assert!(run("world export").finish() && run("world check").finish());
        run("world export").fails_with("is already there");
        assert!(run(&format!("world import {picture} --world")).finish());
        assert!(run("solo --headless --frames 30 --room 16-bit --relics all --world").finish());

        edit(&world, r#"type="lantern""#, r#"type="teapot""#);
        let mut check = run("world check --json");
        assert!(!check.finish());
        let is_it = |event: &serde_json::Value| {
            (&event["file"], &event["severity"]) == (&"first-light.tmx".into(), &"error".into())
                && event["problem"].as_str().unwrap().contains("`teapot` is not a known class")
        };
        assert!(check.events.iter().any(is_it), "{:?}", check.events);
    });
}

#[test]
fn every_room_is_the_same_after_tiled_has_saved_it() {
    isolated(|| {
        let [world, home] = [custom_world(), tempfile::tempdir().unwrap()];
        let before = fingerprint(world.path());
        let files = fs::read_dir(world.path()).unwrap().map(|file| file.unwrap().path());
        for room in files.filter(|file| file.extension().is_some_and(|ending| ending == "tmx")) {
            let mut tiled = Command::new("tiled");
            tiled.env("QT_QPA_PLATFORM", "offscreen").env("HOME", home.path());
            assert!(
                tiled
                    .args(["--export-map", "tmx"])
                    .args([&room, &room])
                    .status()
                    .unwrap()
                    .success()
            );
            assert!(fs::read_to_string(&room).unwrap().contains("tiledversion"), "{room:?}");
        }
        assert_eq!(fingerprint(world.path()), before);
    });
}

#[test]
fn a_guest_and_a_spectator_get_the_hosts_world_and_each_edit_of_it() {
    isolated(|| {
        let (world, data) = (custom_world(), tempfile::tempdir().unwrap());
        let mut host = player(&format!("host --world {}", world.path().display()));
        let link = host.invite().1;
        let mut guest = player(&format!("join {link} --data-dir {}", data.path().display()));
        let mut watcher = player(&format!("watch {link}"));
        let mut all_follow = |host: &mut Program| {
            for other in [&mut guest, &mut watcher] {
                assert_eq!(other.next("world")["fingerprint"], fingerprint(world.path()));
            }
            play_in_step(host, &mut watcher);
            play_in_step(host, &mut guest)
        };
        let played = all_follow(&mut host);

        edit(world.path(), "</map>", "</mop>");
        host.says("Cannot load first-light.tmx: it is not valid XML");
        edit(world.path(), "\n0,", "\n2,");
        edit(world.path(), "</mop>", "</map>");
        assert!(all_follow(&mut host) > played);
        assert_eq!((host.count("world"), host.count("desync")), (1, 0));

        wait_until("the guest has saved", || !save_folders(data.path()).is_empty());
        let folders = save_folders(data.path());
        assert!(folders.len() == 1 && folders[0].starts_with("saves-"), "{folders:?}");
    });
}

#[test]
fn a_guests_own_world_keeps_its_saves_to_itself() {
    isolated(|| {
        let [theirs, ours, data] = [(); 3].map(|()| tempfile::tempdir().unwrap().keep());
        let [theirs, ours] = [theirs, ours].map(|folder| folder.join("cave"));
        [&theirs, &ours].into_iter().for_each(|world| _ = wishfall_content::export(world).unwrap());
        edit(&theirs, "\n0,", "\n2,");
        let flags = format!("--world {} --data-dir {}", ours.display(), data.display());
        let visit = |host: &str| {
            let mut host = player(host);
            assert!(player(&format!("join {} --frames 30 {flags}", host.invite().1)).finish());
            save_folders(&data)
        };
        assert_eq!(visit("host"), ["saves"]);
        let folders = visit(&format!("host --world {}", theirs.display()));
        assert!(folders.len() == 2 && folders[1].starts_with("saves-cave-"), "{folders:?}");
        edit(&ours, "\n0,", "\n2,");
        assert_eq!(visit(&format!("host --world {}", theirs.display())).len(), 3);

        // Nor does another folder of ours with the same name.
        let flags = format!("--world {} --data-dir {}", theirs.display(), data.display());
        assert!(player(&format!("solo --frames 30 {flags}")).finish());
        assert_eq!(save_folders(&data).len(), 4);
    });
}
