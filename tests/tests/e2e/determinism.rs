//! The same inputs give the same game, rolled back or not, in every build.

use crate::chromium::{Chromium, Desktop, probed_web_folder};
use crate::isolation::{isolated, isolated_and_alone};
use crate::program::{Program, SERVER, agreed_checksums, built, server_for, wishfall};
use std::process::Command;

fn passes(command: &mut Command, frames: u64) -> Program {
    let mut program = Program::start(command);
    let done = program.next("done");
    assert!(
        program.finish() && done["frames"] == frames && done["desyncs"] == 0,
        "{done} {:?}",
        program.other_lines
    );
    program
}

#[test]
fn the_sync_test_passes_100_000_frames_at_depth_8() {
    isolated(|| {
        let program = passes(&mut wishfall("synctest --frames 100000 --depth 8 --json"), 100_000);
        assert_eq!(program.events[0]["rollbacks"], 100_000 - 9);
    });
}

#[test]
fn the_sync_test_passes_in_every_room_and_along_the_whole_route() {
    isolated(|| {
        for room in wishfall_content::Content::built_in().unwrap().world.rooms {
            passes(
                &mut wishfall(&format!(
                    "synctest --frames 5000 --depth 30 --room {} --relics all --json",
                    room.name
                )),
                5000,
            );
        }
        passes(&mut wishfall("synctest --frames 5000 --input bot --json"), 5000);
    });
}

/// A recording holds the checksum of every tick, and a replay fails at the first that differs. It
/// also holds the fingerprint, and so a whole floor of the Hollow.
#[test]
fn one_recording_plays_alike_in_debug_release_and_the_browser() {
    isolated_and_alone(|| {
        let web = probed_web_folder();
        let (desktop, _server) = (Desktop::start(), server_for(web.path()));
        for script in ["bot", "random:5", "random:6 --hollow 7 --floor 12"] {
            let name = format!("{}.wfrec", script.replace([':', ' '], ""));
            let file = web.path().join(&name);
            passes(
                wishfall(&format!("synctest --frames 6008 --input {script} --json --record"))
                    .arg(&file),
                6008,
            );

            let replay = |build| {
                passes(
                    Command::new(built(build)).args(["replay", "--headless", "--json"]).arg(&file),
                    6000,
                )
            };
            let (debug, release) = (replay("debug/wishfall"), replay("release/wishfall"));
            let mut browser =
                Chromium::open(&desktop, &format!("{SERVER}/?replay={name}&headless&json"));
            let done = browser.page.next("done");
            assert!(done["frames"] == 6000 && done["desyncs"] == 0, "{done}");
            assert_eq!(
                (agreed_checksums(&debug, &release), agreed_checksums(&debug, &browser.page)),
                (100, 100)
            );
        }
    });
}
