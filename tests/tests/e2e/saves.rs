//! Progress is kept for both players, whatever happens to the program or the disk.

use crate::isolation::isolated;
use crate::program::{Program, built, wishfall};
use serde_json::Value;
use std::{fs, path::Path, process::Command};

pub const FINISHED_GAME: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../game/client/tests/fixtures/save-1.json");

fn run(data: &Path, arguments: &str) -> Program {
    Program::start(wishfall(&format!("{arguments} --headless --json --data-dir")).arg(data))
}

fn import(data: &Path) {
    assert!(
        wishfall(&format!("save import {FINISHED_GAME} --data-dir"))
            .arg(data)
            .status()
            .unwrap()
            .success()
    );
}

fn newest(data: &Path) -> Value {
    serde_json::from_slice(&wishfall("save export --data-dir").arg(data).output().unwrap().stdout)
        .unwrap()
}

/// The names and contents of the saves.
fn all(data: &Path) -> Vec<(String, String)> {
    let files = fs::read_dir(data.join("saves")).unwrap().map(|file| file.unwrap().path());
    let saves = files.filter(|file| file.extension().is_some_and(|ending| ending == "json"));
    saves.map(|file| (file.display().to_string(), fs::read_to_string(file).unwrap())).collect()
}

#[test]
fn a_guest_keeps_a_copy_beside_their_own_save_and_can_host_from_it() {
    isolated(|| {
        let [host_data, guest_data] = [(); 2].map(|()| tempfile::tempdir().unwrap().keep());
        import(&host_data);
        assert!(run(&guest_data, "solo --frames 5").finish());
        let own = all(&guest_data);

        let mut host = run(&host_data, "host");
        let mut guest = run(&guest_data, &format!("join {} --frames 120", host.invite().1));
        guest.next("saved");
        assert!(guest.finish());
        drop(host);
        assert!(all(&guest_data).len() == 2 && all(&guest_data).contains(&own[0]));

        let played = newest(&guest_data)["ticks"].as_u64().unwrap();
        let mut host = run(&guest_data, "host");
        let mut guest = run(&host_data, &format!("join {}", host.invite().1));
        assert!(played > 9100 && guest.next("checksum")["tick"].as_u64().unwrap() > played);
        assert_eq!(newest(&guest_data)["coins"], 50);
    });
}

#[test]
fn a_kill_in_the_middle_of_a_write_leaves_the_last_save_whole() {
    isolated(|| {
        let data = tempfile::tempdir().unwrap().keep();
        import(&data);
        let before = all(&data);
        // The system kills a program as it writes past this limit, which is less than a save.
        let mut limited = Command::new("prlimit");
        limited
            .arg("--fsize=100")
            .arg(built("debug/wishfall"))
            .args(["solo", "--headless", "--data-dir"])
            .arg(&data);
        assert!(!Program::start(&mut limited).finish());
        assert_eq!((all(&data), fs::read_dir(data.join("saves")).unwrap().count()), (before, 2));
        assert_eq!(newest(&data)["coins"], 50);
    });
}

#[test]
fn a_full_disk_is_reported_and_harms_neither_the_save_nor_the_game() {
    isolated(|| {
        let data = tempfile::tempdir().unwrap().keep();
        // The mount is the test's own, like its network.
        assert!(
            Command::new("mount")
                .args(["-t", "tmpfs", "-o", "size=16k", "small"])
                .arg(&data)
                .status()
                .unwrap()
                .success()
        );
        import(&data);
        assert!(fs::write(data.join("filler"), [0; 20_000]).is_err());
        let before = all(&data);

        let mut game = run(&data, "solo --frames 60");
        assert!(game.finish() && game.count("saved") == 0);
        assert!(
            matches!(&game.other_lines[..], [sentence] if sentence.contains("could not be saved")),
            "{:?}",
            game.other_lines
        );
        assert_eq!(all(&data), before);
    });
}
