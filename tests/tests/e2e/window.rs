//! The real window, with real key presses.

use crate::bad_input::world_with;
use crate::chromium::Desktop;
use crate::isolation::isolated_and_alone;
use crate::program::{Program, play_in_step, player, wait_until, wishfall};
use std::sync::Arc;
use wishfall::Rules;
use wishfall_content::Content;
use wishfall_netcode::{Recording, Replay};

fn open(desktop: &Desktop, arguments: &str) -> Program {
    let program = desktop.show(&mut wishfall(arguments));
    wait_until("the window is up", || desktop.try_keys("search --onlyvisible --name Wishfall"));
    program
}

#[test]
fn from_the_title_screen_a_typed_code_joins_and_keys_move_the_hero() {
    isolated_and_alone(|| {
        let (desktop, folder) = (Desktop::start(), tempfile::tempdir().unwrap());
        let file = folder.path().join("game.wfrec");
        let mut host = Program::start(wishfall("host --headless --json --record").arg(&file));
        let code = host.invite().0.to_lowercase();

        let mut guest = open(&desktop, "--json");
        desktop.keys("sleep 2 key Down Down Down Return sleep 2");
        desktop.keys(&format!("type {code}"));
        desktop.keys("key Return");
        play_in_step(&mut host, &mut guest);
        desktop.keys("keydown Right sleep 1 keyup Right");
        // An open menu does not stop the game.
        desktop.keys("key Escape");
        play_in_step(&mut host, &mut guest);
        assert_eq!(host.count("partner_left"), 0);

        let rules = Rules::new(Arc::new(Content::built_in().unwrap()));
        let start = rules.new_game(None).unwrap();
        let mut replay =
            Replay::new(Recording::read(rules, &std::fs::read(file).unwrap()).unwrap());
        replay.seek(usize::MAX).unwrap();
        let end = replay.timeline().state();
        assert!(
            end.gable.body.at.x > start.gable.body.at.x + 60
                && end.pip.body.at == start.pip.body.at
        );
    });
}

#[test]
fn the_host_removes_a_guest_which_changes_the_code() {
    isolated_and_alone(|| {
        let desktop = Desktop::start();
        let mut host = open(&desktop, "host --json");
        let old_link = host.invite().1;
        let mut guest = player(&format!("join {old_link}"));
        play_in_step(&mut host, &mut guest);

        desktop.keys("key Escape sleep 2 key Up Up Return");
        guest.fails_with("The host removed you");
        let new_link = host.invite().1;
        player(&format!("join {old_link}")).fails_with("No game has that code");
        play_in_step(&mut host, &mut player(&format!("join {new_link}")));
    });
}

#[test]
fn the_sync_test_and_screenshots_run_in_a_window_and_a_failure_ends_one() {
    isolated_and_alone(|| {
        let (desktop, folder) = (Desktop::start(), tempfile::tempdir().unwrap());
        let mut sync_test = desktop.show(&mut wishfall("synctest --window --frames 120 --json"));
        assert!(sync_test.finish() && sync_test.count("done") == 1);

        let pictures = ["first-light", "where-the-star-fell"].map(|room| {
            let file = folder.path().join(room);
            assert!(
                desktop
                    .show(wishfall(&format!("screenshot --room {room} --out")).arg(&file))
                    .finish()
            );
            std::fs::read(file).unwrap()
        });
        // A blank picture would pack into a few kilobytes.
        assert!(
            pictures[0] != pictures[1]
                && pictures.iter().all(|png| png.starts_with(b"\x89PNG") && png.len() > 50_000)
        );

        let world = world_with("</map>", "");
        desktop
            .show(wishfall("--world").arg(world.path()))
            .fails_with("Cannot load first-light.tmx");
    });
}
