//! Saves and settings open whole, and nothing is ever written over that holds more.

use std::{fs, path::PathBuf, sync::LazyLock};
use tempfile::TempDir;
use wishfall::{Options, Save, Saves, Settings};
use wishfall_content::Content;
use wishfall_sim::{
    Bag, Boon, Deed, Descent, Errand, Feat, Guild, Hero, Progress, Relic, Stage, State,
};
use wishfall_sim::{Ware, World};

/// One file of each format version that has been released. They are never edited.
const SAVE_1: &str = include_str!("fixtures/save-1.json");
const SAVE_2: &str = include_str!("fixtures/save-2.json");
const AFTER_THE_FIRST_BOSS: &str = include_str!("fixtures/save-2-after-the-first-boss.json");
const SAVE_3: &str = include_str!("fixtures/save-3.json");
const SAVE_4: &str = include_str!("fixtures/save-4.json");
const SETTINGS_1: &str = include_str!("fixtures/settings-1.json");

static CONTENT: LazyLock<Content> = LazyLock::new(|| Content::built_in().unwrap());

fn world() -> World {
    CONTENT.world.clone()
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
    Save::of(&CONTENT, &progress)
}

/// As if at the same moment as the `original`.
fn saved_again(world: &World, state: &State, original: &Save) -> Save {
    let mut again = Save::of(&CONTENT, &state.progress(world));
    again.saved_at = original.saved_at;
    again
}

#[test]
fn a_version_1_save_opens_whole() {
    let (world, save) = (world(), Save::parse(SAVE_1).unwrap());
    let state = State::resume(&world, save.progress(&CONTENT));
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
    let state = State::resume(&world, save.progress(&CONTENT));
    assert_eq!((state.sun_is_up(), state.gable.selected()), (false, Some(Relic::InkSword)));
    let again = saved_again(&world, &state, &save);
    assert_eq!(again.text(), SAVE_2.replace(r#""version": 2"#, r#""version": 4"#));
}

#[test]
fn a_save_that_finished_the_first_act_keeps_everything_and_has_the_rest_to_do() {
    let (world, save) = (world(), Save::parse(AFTER_THE_FIRST_BOSS).unwrap());
    let state = State::resume(&world, save.progress(&CONTENT));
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
    let state = State::resume(&world, save.progress(&CONTENT));
    assert_eq!((state.bag, state.blocks_in_satchel(&world)), (Bag::FULL, 2));
    assert_eq!(
        saved_again(&world, &state, &save).text(),
        SAVE_3.replace(r#""version": 3"#, r#""version": 4"#)
    );
}

#[test]
fn a_version_4_save_opens_whole() {
    let (world, save) = (world(), Save::parse(SAVE_4).unwrap());
    let state = CONTENT.resume(save.progress(&CONTENT));
    assert_eq!(CONTENT.check(&state), Ok(()));
    assert_eq!(state.descent(), Descent { seed: 20_270_104, depth: 3, ticks: 9000 });
    assert_eq!((state.pip.health, state.full_health(Hero::Pip)), (85, 140));
    let gable = state.life[Hero::Gable];
    assert_eq!((gable.guild(), gable.outfit()), (Some(Guild::Magpies), Some(Ware::Midnight)));

    // Which rooms a floor has is the generator's affair, and may change.
    let but_rooms = |text: &str| text[..text.rfind(r#""visited""#).unwrap()].to_owned();
    assert_eq!(but_rooms(&saved_again(&world, &state, &save).text()), but_rooms(SAVE_4));
}

#[test]
fn all_of_a_life_and_a_run_is_kept() {
    let world = world();
    let mut state = CONTENT.enter_hollow(State::new(&world, world.start), 77, 6);
    for placed in
        CONTENT.floor(state.floor().unwrap()).world.rooms.iter().flat_map(|it| &it.placements)
    {
        state.flags.set(placed.flag);
    }
    let life = &mut state.life;
    for (hero, guild) in Hero::BOTH.into_iter().zip(Guild::BOTH) {
        life[hero].deeds = Deed::ALL.map(|deed| 1 + deed as u32 + hero as u32);
        (life[hero].goods, life[hero].karma) = ([1; 10], 30 - 70 * hero as i32);
        life[hero].set_guild(Some(guild));
        life[hero].set_outfit(Some(Ware::Starry));
        state.hollow.boons[hero.index()].0[Boon::Frost as usize] = 2;
    }
    life.journal.set_stage(0, Stage::Done);
    life.journal.set_stage(1, Stage::Taken);
    life.journal.counts[1] = 3;
    life.errand = Errand::new(Feat::Tell(world.people().last().unwrap()), 1, 15);
    (life.robbed, life.given_alms) = (world.people().collect(), world.people().take(1).collect());
    (life.records.bosses, life.records.ending) = ([5, 6, 7], 8);
    (2..12).for_each(|depth| life.records.note(Descent { seed: depth, depth, ticks: 99 }));

    let progress = state.progress(&world);
    let reopened = Save::parse(&Save::of(&CONTENT, &progress).text()).unwrap().progress(&CONTENT);
    assert_eq!(reopened, progress);
    assert_eq!(CONTENT.resume(reopened).progress(&world), progress);
}

#[test]
fn a_save_is_not_replaced_by_one_without_its_mission_its_goods_or_its_record() {
    let (world, (folder, saves)) = (world(), folder());
    let [mut done, mut bought, mut deep, mut stocked, fresh] = [Progress::new(world.start); 5];
    done.life.journal.set_stage(0, Stage::Done);
    bought.life[Hero::Pip].goods[Ware::Heart as usize] = 1;
    deep.life.records.note(Descent { seed: 1, depth: 1, ticks: 0 });
    stocked.life[Hero::Pip].goods[Ware::Tonic as usize] = 1;
    let counts = [done, bought, deep, stocked, fresh].map(|progress| {
        saves.keep(&Save::of(&CONTENT, &progress), &world).unwrap();
        files(&folder).len()
    });
    assert_eq!(counts, [1, 2, 3, 4, 4]);
}

#[test]
fn every_relic_thing_and_broken_piece_of_the_world_is_kept() {
    let world = world();
    let mut progress = Progress { bag: Bag::FULL, hour: 20_000, ..Progress::new(world.start) };
    for room in &world.rooms {
        room.placements.iter().for_each(|placed| progress.flags.set(placed.flag));
        room.pieces.iter().for_each(|piece| progress.flags.set(piece.flag));
    }
    let text = Save::of(&CONTENT, &progress).text();
    assert_eq!(Save::parse(&text).unwrap().progress(&CONTENT), progress);
}

#[test]
fn a_save_is_not_replaced_by_one_without_its_relic_or_its_broken_rock() {
    let (world, (folder, saves)) = (world(), folder());
    let fresh = Progress::new(world.start);
    let mut broken = fresh;
    broken.flags.set(world.rooms.iter().find_map(|room| room.pieces.first()).unwrap().flag);
    for progress in [Progress { bag: Bag::FULL, ..fresh }, broken, fresh] {
        saves.keep(&Save::of(&CONTENT, &progress), &world).unwrap();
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
        (SAVE_1.replace(r#""version": 1"#, r#""version": 5"#), "newer"),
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
    let progress = Save::parse(&text).unwrap().progress(&CONTENT);
    assert_eq!(progress.lantern, world.start);

    saves.keep(&Save::of(&CONTENT, &Progress { coins: 77, ..progress }), &world).unwrap();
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
    assert_eq!(State::resume(&world, at_a_chest.progress(&CONTENT)).check(&world), Ok(()));
}
