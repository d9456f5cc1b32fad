//! Saves and settings open whole, and nothing is ever written over that holds more.

use std::{fs, path::PathBuf};
use tempfile::TempDir;
use wishfall::{Options, Save, Saves, Settings};
use wishfall_content::Content;
use wishfall_sim::{Bag, Progress, Relic, State, World};

/// One file of each format version that has been released. They are never edited.
const SAVE_1: &str = include_str!("fixtures/save-1.json");
const SAVE_2: &str = include_str!("fixtures/save-2.json");
const AFTER_THE_FIRST_BOSS: &str = include_str!("fixtures/save-2-after-the-first-boss.json");
const SAVE_3: &str = include_str!("fixtures/save-3.json");
const SETTINGS_1: &str = include_str!("fixtures/settings-1.json");

fn world() -> World {
    Content::built_in().unwrap().world
}

fn folder() -> (TempDir, Saves) {
    let folder = tempfile::tempdir().unwrap();
    let saves =
        Saves::open(&Options { data_dir: Some(folder.path().into()), ..Options::default() });
    (folder, saves)
}

fn files(folder: &TempDir) -> Vec<PathBuf> {
    let mut files: Vec<_> = fs::read_dir(folder.path().join("saves"))
        .unwrap()
        .map(|file| file.unwrap().path())
        .collect();
    files.sort();
    files
}

/// Game number `id`, in which these of the second room's things have been opened.
fn save(world: &World, id: u64, opened: &[usize]) -> Save {
    let mut progress = Progress { id, ..Progress::new(world.start) };
    opened.iter().for_each(|&index| progress.flags.set(world.rooms[1].placements[index].flag));
    Save::of(world, &progress)
}

/// As if at the same moment as the `original`.
fn saved_again(world: &World, state: &State, original: &Save) -> Save {
    let mut again = Save::of(world, &state.progress(world));
    again.saved_at = original.saved_at;
    again
}

#[test]
fn a_version_1_save_opens_whole() {
    let (world, save) = (world(), Save::parse(SAVE_1).unwrap());
    let state = State::resume(&world, save.progress(&world));
    assert_eq!(state.check(&world), Ok(()));
    assert_eq!((state.tick, state.coins, state.wished_after), (9000, 50, 8700));
    assert_eq!(world[state.pip.room].name, "where-the-star-fell");
    let on: Vec<_> = state
        .live_entities()
        .filter(|thing| thing.is_on())
        .map(|thing| &*world[thing.kind].name)
        .collect();
    assert_eq!(on, ["door", "chest", "lantern", "star"]);

    assert_eq!(saved_again(&world, &state, &save), save);
}

#[test]
fn a_version_2_save_opens_whole() {
    let (world, save) = (world(), Save::parse(SAVE_2).unwrap());
    let state = State::resume(&world, save.progress(&world));
    assert_eq!((state.sun_is_up(), state.gable.selected()), (false, Some(Relic::InkSword)));
    let again = saved_again(&world, &state, &save);
    assert_eq!(again.text(), SAVE_2.replace(r#""version": 2"#, r#""version": 3"#));
}

#[test]
fn a_save_that_finished_the_first_act_keeps_everything_and_has_the_rest_to_do() {
    let (world, save) = (world(), Save::parse(AFTER_THE_FIRST_BOSS).unwrap());
    let state = State::resume(&world, save.progress(&world));
    assert_eq!(state.check(&world), Ok(()));
    assert_eq!(world[state.pip.room].name, "room-for-two");
    let found = state.completion(&world);
    let tallies = [found.rooms, found.relics, found.bosses, found.endings];
    assert_eq!(tallies.map(|tally| tally.found), [26, 5, 1, 0]);
    assert_eq!(saved_again(&world, &state, &save), save);
}

#[test]
fn a_version_3_save_opens_whole() {
    let (world, save) = (world(), Save::parse(SAVE_3).unwrap());
    let state = State::resume(&world, save.progress(&world));
    assert_eq!((state.bag, state.blocks_in_satchel(&world)), (Bag::FULL, 2));
    assert_eq!(saved_again(&world, &state, &save).text(), SAVE_3);
}

#[test]
fn every_relic_thing_and_broken_piece_of_the_world_is_kept() {
    let world = world();
    let mut progress = Progress { bag: Bag::FULL, hour: 20_000, ..Progress::new(world.start) };
    for room in &world.rooms {
        room.placements.iter().for_each(|placed| progress.flags.set(placed.flag));
        room.pieces.iter().for_each(|piece| progress.flags.set(piece.flag));
    }
    let text = Save::of(&world, &progress).text();
    assert_eq!(Save::parse(&text).unwrap().progress(&world), progress);
}

#[test]
fn a_save_is_not_replaced_by_one_without_its_relic_or_its_broken_rock() {
    let (world, (folder, saves)) = (world(), folder());
    let fresh = Progress::new(world.start);
    let mut broken = fresh;
    broken.flags.set(world.rooms.iter().find_map(|room| room.pieces.first()).unwrap().flag);
    for progress in [Progress { bag: Bag::FULL, ..fresh }, broken, fresh] {
        saves.keep(&Save::of(&world, &progress), &world).unwrap();
    }
    assert_eq!(files(&folder).len(), 3);
}

#[test]
fn version_1_settings_open_whole() {
    let settings = Settings::parse(SETTINGS_1).unwrap();
    assert_eq!(serde_json::to_string_pretty(&settings).unwrap() + "\n", SETTINGS_1);
    assert_eq!(Settings::parse(r#"{ "version": 1 }"#), Ok(Settings::default()));
}

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    let as_windows_saves = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(Save::parse(&as_windows_saves(SAVE_1)).unwrap(), Save::parse(SAVE_1).unwrap());
    assert_eq!(
        Settings::parse(&as_windows_saves(SETTINGS_1)).unwrap(),
        Settings::parse(SETTINGS_1).unwrap()
    );
}

#[test]
fn further_progress_replaces_a_save_but_a_fork_or_another_game_never_does() {
    let (world, (folder, saves)) = (world(), folder());
    let counts = [(1, &[0][..]), (1, &[0, 3]), (1, &[0, 4]), (1, &[0, 4, 2]), (2, &[0, 2, 3, 4])]
        .map(|(id, opened)| {
            saves.keep(&save(&world, id, opened), &world).unwrap();
            files(&folder).len()
        });
    assert_eq!(counts, [1, 1, 2, 2, 3]);
}

#[test]
fn an_older_copy_is_imported_beside_the_one_that_went_on() {
    let (world, (folder, saves)) = (world(), folder());
    saves.import(SAVE_1, &world).unwrap();
    saves
        .import(&format!("Here!\n```json\n{}```", SAVE_1.replace("9000", "8800")), &world)
        .unwrap();
    assert_eq!(files(&folder).len(), 2);
}

#[test]
fn a_damaged_or_newer_save_is_reported_and_left_as_it_is() {
    let (world, (folder, saves)) = (world(), folder());
    for (text, cause) in [
        (SAVE_1[..200].to_owned(), "damaged"),
        (SAVE_1.replace(r#""version": 1"#, r#""version": 4"#), "newer"),
    ] {
        saves.import(SAVE_1, &world).unwrap();
        let file = files(&folder).pop().unwrap();
        fs::write(&file, &text).unwrap();
        assert!(
            saves
                .list()
                .unwrap()
                .iter()
                .any(|slot| slot.save.as_ref().is_err_and(|sentence| sentence.contains(cause)))
        );

        saves.import(SAVE_1, &world).unwrap();
        assert_eq!(fs::read_to_string(file).unwrap(), text);
    }
}

#[test]
fn what_a_save_says_of_rooms_that_are_gone_is_kept() {
    let (world, (folder, saves)) = (world(), folder());
    let text = SAVE_1.replace("where-the-star-fell", "attic");
    saves.import(&text, &world).unwrap();
    let progress = Save::parse(&text).unwrap().progress(&world);
    assert_eq!(progress.lantern, world.start);

    saves.keep(&Save::of(&world, &Progress { coins: 77, ..progress }), &world).unwrap();
    let [file] = &files(&folder)[..] else { panic!() };
    let kept: serde_json::Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
    assert_eq!(
        (&kept["coins"], &kept["opened"]["attic"]),
        (&77.into(), &serde_json::json!([5, 6, 7, 8]))
    );
}

#[test]
fn an_import_cannot_name_its_own_file_or_hold_an_impossible_game() {
    let (world, (_folder, saves)) = (world(), folder());
    for (from, to) in
        [("00c0ffee00c0ffee", "../../settings"), ("9000", "4000000000"), ("\"coins\"", "\"gems\"")]
    {
        assert!(
            saves.import(&SAVE_1.replace(from, to), &world).unwrap_err().contains("damaged"),
            "{to}"
        );
    }
    let at_a_chest = Save::parse(&SAVE_1.replace(r#""object": 7"#, r#""object": 6"#)).unwrap();
    assert_eq!(State::resume(&world, at_a_chest.progress(&world)).check(&world), Ok(()));
}
